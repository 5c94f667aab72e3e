//! The game on the board, with its past, Undo, playback and engine options.
//!
//! This is the only code that can change the [`life::Life`] on show; everything else gets a shared
//! reference to it. [`Game`] keeps its own rules, so that no caller has to: whatever goes back in
//! time or opens another game stops Autoplay, every engine starts with the current options, and
//! every change is reported as an [`Event`].

mod edit;
mod event;
mod history;
mod jump;
mod playback;
mod script;
mod state;
mod timeline;
mod undo;
mod undo_stack;

pub use event::{Event, Replacement};
pub use history::{Board, History};
pub use jump::AT_ONCE;
pub use state::Game;
pub use undo_stack::UiState;
