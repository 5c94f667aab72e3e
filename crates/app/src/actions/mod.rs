//! What each command does, one topic a file.

mod autosave;
mod clipboard;
mod cube;
mod draw;
mod fields;
mod files;
mod lesson;
mod look;
mod notice;
mod objects;
mod read;
mod saves;
mod share;
mod sound;
mod speech;
mod time;
mod tool;
mod world;

pub(crate) use autosave::Autosave;
pub(crate) use clipboard::Clipping;
pub(crate) use draw::Brush;
pub(crate) use lesson::Lesson;
pub(crate) use notice::{Notice, Offer};
pub use objects::CensusFrame;
pub(crate) use objects::Survey;
pub(crate) use saves::Saves;
pub use sound::Tone;
pub(crate) use speech::Speech;
pub(crate) use time::Clock;
pub(crate) use tool::Tool;
