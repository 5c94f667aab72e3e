//! Turns a word or a picture into cells. The browser draws it, and the rest is done here.

mod ink;
mod source;
mod word;

pub use ink::Pixels;
pub use source::{MAX_PICTURE_MEGAPIXELS, Source, Tuning};
pub use word::{WORD_FONT_PIXELS, word_lines};
