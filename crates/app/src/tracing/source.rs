//! A word or a picture, and the cells that it gives at each size and threshold.

use life::{Cells, Point};

use super::ink::{Ink, Pixels};
use super::word::{PIXELS_PER_CELL, word_lines};
use crate::message::Message;

/// A larger picture is refused before the browser unpacks it.
pub const MAX_PICTURE_MEGAPIXELS: u32 = 120;

/// The cells along a picture's longer side at the usual size, unless it has fewer pixels.
const PICTURE_CELLS: f64 = 112.0;

/// The size doubles with every so many steps.
const STEPS_TO_DOUBLE: f64 = 4.0;
const MAX_STEPS: i32 = 8;

/// What the player can change about the cells. The default suits most words and pictures.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tuning {
    /// Steps up from the usual size, or down: at most 8.
    pub size: i32,
    /// From -100, where the faintest ink is alive, to 100, where only the strongest is.
    pub threshold: i32,
    /// Whether live and dead cells change places.
    pub is_inverted: bool,
}

pub struct Source {
    /// The word, or the picture's file.
    pub name: String,
    pub is_word: bool,
    ink: Ink,
    /// Cells to a pixel at the usual size.
    scale: f64,
}

impl Source {
    pub fn word(text: &str, pixels: Option<&Pixels>) -> Result<Self, Message> {
        let name = word_lines(text)?.join(" ");
        let ink = pixels.and_then(Ink::of).ok_or(Message::WordMissing)?;
        Ok(Self { name, is_word: true, ink, scale: 1.0 / PIXELS_PER_CELL })
    }

    pub fn picture(file: &str, pixels: &Pixels) -> Result<Self, Message> {
        let ink = Ink::of(pixels).ok_or_else(|| Message::PictureBlank { file: file.into() })?;
        let scale = (PICTURE_CELLS / ink.width.max(ink.height()) as f64).min(1.0);
        Ok(Self { name: file.into(), is_word: false, ink, scale })
    }

    pub fn cells(&self, Tuning { size, threshold, is_inverted }: Tuning) -> Cells {
        let doublings = f64::from(size.clamp(-MAX_STEPS, MAX_STEPS)) / STEPS_TO_DOUBLE;
        let scale = self.scale * doublings.exp2();
        let side = |pixels: usize| ((pixels as f64 * scale).round() as usize).max(1);
        let ink = self.ink.resized(side(self.ink.width), side(self.ink.height()));

        // Shrinking makes thin lines faint, so the level is chosen after it.
        let (middle, (low, high)) = (i32::from(ink.middle()), ink.range());
        let room = if threshold < 0 { middle - i32::from(low) } else { i32::from(high) - middle };
        let level = (middle + room * threshold.clamp(-100, 100) / 100).max(1);
        let is_alive = |&index: &usize| (i32::from(ink.amounts[index]) >= level) != is_inverted;
        let place = |index| Point::new((index % ink.width) as i64, (index / ink.width) as i64);
        (0..ink.amounts.len()).filter(is_alive).map(place).collect()
    }
}
