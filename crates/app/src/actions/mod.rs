//! What each command does, one topic a file.

mod draw;
mod fields;
mod keep;
mod look;
mod notice;
mod share;
mod time;
mod world;

pub(crate) use draw::Brush;
pub(crate) use keep::Autosave;
pub(crate) use notice::{Notice, Offer};
pub(crate) use time::Clock;
