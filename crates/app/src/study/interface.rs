//! The shape that all background work has.

use crate::game::Event;
use crate::session::Session;

/// Long work that waits for `Timer::Work`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Work {
    Background,
    /// The player is waiting for it.
    Urgent,
}

/// A question about a snapshot of the game, and its latest answer.
pub trait Study {
    /// Notes whether the answer is now out of date. `by_timer` is false if the player caused that.
    fn on_event(&mut self, _event: &Event, _by_timer: bool) {}

    /// Asks the question again if the answer is wanted and out of date. It follows every command.
    fn plan(&mut self, _is_panel_open: bool, _session: &mut Session) {}

    /// Whether [`Study::work`] would get on, which it would not while it waits for a worker.
    fn is_working(&self, session: &Session) -> bool;

    /// Spends so many units of [`life::Budget`] on the answer.
    fn work(&mut self, units: u64, session: &mut Session);

    /// `None` if the work is not worth waking up for.
    fn urgency(&self, _session: &Session) -> Option<Work> {
        Some(Work::Urgent)
    }
}
