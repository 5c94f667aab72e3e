//! From the bytes of a file, however it was saved, to text.

use std::borrow::Cow;

use super::gzip;
use crate::Error;
use crate::limits::TEXT_BYTES;

/// The most layers of gzip that are undone. A download may add a second layer, and there must be a
/// limit because a crafted file can inflate to itself.
const GZIP_LAYERS: usize = 3;

/// The text of a file, with every line ending in `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    if bytes.len() > TEXT_BYTES {
        return Err(Error::text_too_long());
    }
    let mut bytes = Cow::Borrowed(bytes);
    for _ in 0..GZIP_LAYERS {
        if gzip::is_gzip(&bytes) {
            bytes = gzip::inflate(&bytes)?.into();
        }
    }
    let mut text = text_of(&bytes).into_owned();
    // DOS ended its files with Ctrl-Z, and some transfers pad them with zeros.
    text.truncate(text.trim_end_matches(['\0', '\x1a']).len());
    if text.contains('\0') {
        return Err(Error::BinaryFile);
    }
    // A program that writes CRLF through a layer that adds a CR of its own gives two.
    Ok(if text.contains('\r') {
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text
    })
}

/// The text in these bytes: UTF-8, unless a byte-order mark says UTF-16. A byte that makes no
/// sense becomes U+FFFD.
pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes).into(),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes).into(),
        // The strict check is several times as fast as the lossy one.
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => {
            str::from_utf8(rest).map_or_else(|_| String::from_utf8_lossy(rest), Cow::Borrowed)
        }
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xfffd, unit));
    String::from_utf16_lossy(&Vec::from_iter(units))
}
