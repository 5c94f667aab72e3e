//! What the player may change, and where a glider has to go, in words.

use life::Rect;

use super::data::Puzzle;
use super::goal::Goal;
use crate::message::Message;

impl Puzzle {
    /// The sentences that follow the task, when so many cells have been changed.
    pub fn terms(&self, changed: usize) -> Vec<Message> {
        let most = self.most_changes;
        let changes = match self.open {
            _ if self.goal == Goal::Predict => Message::TermsPredict,
            Some(open) => Message::TermsWithin { most, area: Message::area(open).into(), changed },
            None => Message::TermsAnywhere { most, changed },
        };
        let target = |target: Rect| Message::TermsTarget { area: Message::area(target).into() };
        [changes].into_iter().chain(self.goal.target().map(target)).collect()
    }
}
