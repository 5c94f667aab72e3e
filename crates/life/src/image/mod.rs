//! A game as an image, still or moving. `docs/sharing.md` says what each shows.

mod animation;
mod options;
mod painter;
mod past;
mod still;
mod view_loop;

pub use options::{CellStyle, Crop, ImageOptions};
