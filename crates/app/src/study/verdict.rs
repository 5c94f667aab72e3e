//! The verdict: what the run has become, such as "repeats every 2".

use super::interface::{Study, Work};
use crate::session::Session;

/// The cycle detector and its answer belong to the game, since a jump waits for them and Undo
/// replaces them. This gives the detector its turn.
#[derive(Default)]
pub struct Verdict {
    /// An embed shows no verdict, and spends none of its host's time on one.
    pub is_shown: bool,
}

impl Study for Verdict {
    fn is_working(&self, session: &Session) -> bool {
        self.is_shown && session.game().is_detecting_cycle()
    }

    fn work(&mut self, units: u64, session: &mut Session) {
        session.change_game(|game| game.work_on_verdict(units));
    }

    fn urgency(&self, session: &Session) -> Option<Work> {
        session.device.is_seen().then_some(Work::Background)
    }
}
