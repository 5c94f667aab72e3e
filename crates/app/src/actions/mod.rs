//! What each command does, one topic a file.

mod draw;
mod fields;
mod files;
mod keep;
mod look;
mod notice;
mod share;
mod time;
mod tool;
mod world;

pub(crate) use draw::Brush;
pub(crate) use keep::Autosave;
pub(crate) use notice::{Notice, Offer};
pub(crate) use time::Clock;
pub(crate) use tool::{Piece, Tool};
