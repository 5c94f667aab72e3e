//! The game on the board, with its past, Undo, playback and engine options.
//!
//! This is the only code that can change the [`life::Life`] on show; everything else gets a shared
//! reference to it. [`Game`] keeps its own rules, so that no caller has to: whatever goes back in
//! time or opens another game stops Autoplay, every engine starts with the current options, and
//! every change is reported as an [`Event`].

mod chart;
mod edit;
mod event;
mod history;
mod journey;
mod moments;
mod playback;
mod state;
mod timeline;
mod undo;

pub use event::{Event, Replacement};
pub use history::{Board, History};
pub use journey::AT_ONCE;
pub use moments::Scene;
pub use state::Game;
