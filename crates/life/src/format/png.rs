//! PNG files. Ours carry their pattern's code in a text chunk, and that chunk is all that is read.

use miniz_oxide::deflate::compress_to_vec_zlib;

use crate::limits::{PNG_PATTERN_MEMORY, TEXT_BYTES};
use crate::{About, Error, Pattern};

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

/// How our text chunk starts: its kind, and its keyword.
const MARK: &[u8] = b"tEXtCheckbox Life\0";

pub fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

/// A file with these chunks before its `lines`. Of the pattern's words it keeps only the name.
pub fn write(mut chunks: Vec<Vec<u8>>, lines: &[u8], pattern: &Pattern) -> Vec<u8> {
    let Pattern { snapshot, about } = pattern;
    if snapshot.cells.memory() <= PNG_PATTERN_MEMORY {
        let about = About { name: about.name.clone(), ..About::default() };
        let code = Pattern { snapshot: snapshot.clone(), about }.to_code();
        chunks.push([MARK, code.as_bytes()].concat());
    }
    chunks.extend([[b"IDAT", &compress_to_vec_zlib(lines, 6)[..]].concat(), b"IEND".into()]);
    let mut png = SIGNATURE.to_vec();
    for chunk in chunks {
        png.extend((chunk.len() as u32 - 4).to_be_bytes());
        png.extend(&chunk);
        png.extend(crc32fast::hash(&chunk).to_be_bytes());
    }
    png
}

/// The pattern that the file carries. Its code has a checksum of its own.
pub fn read(bytes: &[u8]) -> Result<Pattern, Error> {
    let mut rest = &bytes[SIGNATURE.len()..];
    while let Some((length, chunk)) = rest.split_first_chunk() {
        let end = (u32::from_be_bytes(*length) as usize).saturating_add(4).min(chunk.len());
        if let Some(code) = chunk[..end].strip_prefix(MARK) {
            if code.len() > TEXT_BYTES {
                return Err(Error::text_too_long());
            }
            return match Pattern::from_code(&String::from_utf8_lossy(code)) {
                Err(Error::CodeDamaged) => Err(Error::PictureDamaged),
                outcome => outcome,
            };
        }
        rest = chunk.get(end + 4..).unwrap_or_default();
    }
    Err(Error::OnlyPicture)
}
