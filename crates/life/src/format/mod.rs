//! Patterns as text.

mod code;

use percent_encoding::percent_decode_str;

use crate::{Error, Pattern};

/// What comes before the pattern in a link.
pub const LINK_MARK: &str = "#pattern=";

impl Pattern {
    /// Reads a link, or the code that a link holds.
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        let text = String::from_utf8_lossy(bytes);
        match text.split_once(LINK_MARK) {
            Some((_, value)) => Self::from_code(&percent_decode_str(value).decode_utf8_lossy()),
            None => Self::from_code(&text),
        }
    }
}
