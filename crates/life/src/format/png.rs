//! PNG files. Ours carry their pattern's code in a text chunk, and that chunk is all that is read.

use crate::limits::{PNG_PATTERN_MEMORY, TEXT_BYTES};
use crate::{About, Error, Pattern, Snapshot};

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

/// How our text chunk starts: its kind, and its keyword.
const MARK: &[u8] = b"tEXtCheckbox Life\0";

pub fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

/// A file of compressed `lines`, with a byte for each pixel, which carries a state and its name.
pub fn write(
    size: [usize; 2],
    palette: &[[u8; 3]],
    lines: &[u8],
    state: Option<Snapshot>,
    name: &str,
) -> Vec<u8> {
    let (size, eight_bits_of_palette) = (size.map(|it| (it as u32).to_be_bytes()), [8, 3, 0, 0, 0]);
    let mut chunks = vec![
        [b"IHDR", size.as_flattened(), &eight_bits_of_palette].concat(),
        [b"PLTE", palette.as_flattened()].concat(),
    ];
    if let Some(snapshot) = state.filter(|it| it.cells.memory() <= PNG_PATTERN_MEMORY) {
        let about = About { name: name.into(), ..About::default() };
        chunks.push([MARK, Pattern { snapshot, about }.to_code().as_bytes()].concat());
    }
    chunks.extend([[b"IDAT", lines].concat(), b"IEND".into()]);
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
