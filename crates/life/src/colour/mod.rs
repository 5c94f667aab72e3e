//! The colours of a two-state pattern.
//!
//! [`Ages`] gives each dot of a picture a shade, which is a small number, and a [`Theme`] gives each
//! shade a colour. The board, its pictures and its GIFs all go through these two steps.

mod ages;
mod contrast;
mod shade;
mod theme;

pub use ages::Ages;
pub(crate) use contrast::rgb;
pub use contrast::{Colour, contrast, mix};
pub use shade::Shade;
pub use theme::Theme;
