//! The player's tools: the brush, the selection, the stamp and the clipboard, and the fields that
//! change the world.
//!
//! [`Editor`] is what they remember. [`Editing`] joins it to the game and the camera for the length
//! of one command: it works out what the board should become, and asks the game for that.

mod brush;
mod clipboard;
mod cube;
mod editing;
mod limits;
mod nudge;
mod pointing;
mod random;
mod state;
mod time;
mod tools;
mod undecided;
mod world;

pub use clipboard::copied_selection;
pub use editing::Editing;
pub use state::Editor;
