//! The shape that all background work has.

use crate::game::Event;
use crate::session::Session;

/// A question about a snapshot of the game, and its latest answer.
pub trait Study {
    /// Notes whether the answer is now out of date. `by_timer` is false if the player caused that.
    fn on_event(&mut self, _event: &Event, _by_timer: bool) {}

    /// Asks the question again if the answer is wanted and out of date. It follows every command.
    fn plan(&mut self, _is_panel_open: bool, _session: &mut Session) {}

    fn is_working(&self, session: &Session) -> bool;

    /// Spends so many units of [`life::Budget`] on the answer.
    fn work(&mut self, units: u64, session: &mut Session);

    /// Whether the player is waiting for the answer.
    fn is_urgent(&self) -> bool {
        true
    }
}
