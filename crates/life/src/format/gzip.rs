//! The gzip wrapper around deflate (RFC 1952).

use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF as WHOLE;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress};

use crate::Error;
use crate::limits::TEXT_BYTES;

/// The checksum of both gzip and PNG.
pub static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

pub fn is_gzip(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0x1f, 0x8b])
}

/// Every member, joined.
pub fn inflate(mut bytes: &[u8]) -> Result<Vec<u8>, Error> {
    let mut inflater = Box::<DecompressorOxide>::default();
    let (mut output, mut length) = (vec![0; 1 << 16], 0);
    while is_gzip(bytes) {
        bytes = after_header(bytes).ok_or(Error::GzipDamaged)?;
        inflater.init();
        let start = length;
        loop {
            let (status, read, written) =
                decompress(&mut inflater, bytes, &mut output, length, WHOLE);
            (bytes, length) = (&bytes[read..], length + written);
            match status {
                _ if length > TEXT_BYTES => return Err(Error::text_too_long()),
                TINFLStatus::Done => break,
                TINFLStatus::HasMoreOutput => {
                    let room = if output.len() < TEXT_BYTES / 2 {
                        2 * output.len()
                    } else {
                        TEXT_BYTES + 1
                    };
                    output.resize(room, 0);
                }
                _ => return Err(Error::GzipDamaged),
            }
        }
        let member = &output[start..length];
        let trailer = [CRC.checksum(member), member.len() as u32].map(u32::to_le_bytes);
        bytes = bytes.strip_prefix(trailer.as_flattened()).ok_or(Error::GzipDamaged)?;
    }
    if bytes.iter().any(|&byte| byte != 0 && !byte.is_ascii_whitespace()) {
        return Err(Error::GzipDamaged);
    }
    output.truncate(length);
    Ok(output)
}

fn after_header(bytes: &[u8]) -> Option<&[u8]> {
    const DEFLATE: u8 = 8;
    let (&[_, _, DEFLATE, flags, ..], mut rest) = bytes.split_first_chunk::<10>()? else {
        return None;
    };
    let [checksum, extra, name, comment] = [2, 4, 8, 16].map(|flag| flags & flag != 0);
    if extra {
        let (&length, field) = rest.split_first_chunk()?;
        rest = field.get(u16::from_le_bytes(length).into()..)?;
    }
    for _ in 0..u8::from(name) + u8::from(comment) {
        rest = &rest[rest.iter().position(|&byte| byte == 0)? + 1..];
    }
    rest.get(if checksum { 2 } else { 0 }..)
}
