//! Gzip files, inflated up to the limit on text.

use std::io::Read;

use flate2::bufread::GzDecoder;

use crate::Error;
use crate::limits::TEXT_BYTES;

pub fn is_gzip(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0x1f, 0x8b])
}

/// Every member, joined. Zeros or white space may follow the last, which `MultiGzDecoder` refuses.
pub fn inflate(mut bytes: &[u8]) -> Result<Vec<u8>, Error> {
    let mut output = Vec::new();
    while is_gzip(bytes) {
        let allowed = TEXT_BYTES + 1 - output.len();
        let mut member = GzDecoder::new(&mut bytes).take(allowed as u64);
        member.read_to_end(&mut output).map_err(|_| Error::GzipDamaged)?;
        if output.len() > TEXT_BYTES {
            return Err(Error::text_too_long());
        }
    }
    if bytes.iter().any(|&byte| byte != 0 && !byte.is_ascii_whitespace()) {
        return Err(Error::GzipDamaged);
    }
    Ok(output)
}
