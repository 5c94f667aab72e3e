//! What the page and an embed have in common: the game, its camera and its editor, the lesson or
//! the puzzle that it may be, and the commands that work on them.

mod activity;
mod device;
mod handlers;
mod lesson;
mod playback;
mod puzzle;
mod puzzle_view;
pub mod sound;
mod state;
mod theme;

pub use device::Device;
pub use state::Session;
