//! How a word is laid out before the browser draws it.

use crate::message::Message;

/// The size of the font that a word is drawn in.
pub const WORD_FONT_PIXELS: u32 = 88;

/// At this many pixels to a cell, a regular font's strokes are two cells wide. They turn into
/// outlines and then crumble, where thinner ones smear at once and fatter ones leave little.
pub(super) const PIXELS_PER_CELL: f64 = 4.0;

const MAX_CHARS: usize = 100;

/// A line is about this many times as long as there are lines, in characters.
const LINE_SHAPE: usize = 5;

/// The lines to draw. Several words are wrapped, so that they stay large on a narrow screen.
pub fn word_lines(text: &str) -> Result<Vec<String>, Message> {
    let length = |text: &str| text.chars().count();
    if length(text.trim()) > MAX_CHARS {
        return Err(Message::WordTooLong { most: MAX_CHARS });
    }
    let longest = text.split_whitespace().map(length).max().ok_or(Message::WordMissing)?;
    let width = longest.max((length(text.trim()) * LINE_SHAPE).isqrt());
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if length(line) + length(word) < width => line.extend([" ", word]),
            _ => lines.push(word.into()),
        }
    }
    Ok(lines)
}
