//! A move to another generation that is under way.

use life::{Generation, Life};
use num_traits::{CheckedSub, ToPrimitive};

/// The work done inside a command, about a millisecond's worth: a small board needs no more.
pub const AT_ONCE: u64 = 25_000;

pub struct Jump {
    pub from: Generation,
    pub target: Generation,
    /// Going back, or past an edit, a replay runs beside the game and replaces it only on arrival.
    pub replay: Option<Life>,
    /// The work still to be spent on the verdict, on arrival, before the jump counts as over.
    pub verdict_work: u64,
}

impl Jump {
    pub fn is_replay(&self) -> bool {
        self.replay.is_some()
    }

    pub fn has_arrived(&self, shown: &Life) -> bool {
        !self.is_replay() && *shown.generation() >= self.target
    }

    /// How much of it is done, from 0 to 1.
    pub fn progress(&self, shown: &Life) -> f64 {
        let distance = |to: &Generation| {
            to.checked_sub(&self.from).and_then(|span| span.to_f64()).unwrap_or(0.0)
        };
        let reached = self.replay.as_ref().unwrap_or(shown).generation();
        distance(reached) / distance(&self.target).max(1.0)
    }
}
