//! What the player may change, where a glider has to go, and in what world, in words.

use life::{Rect, Rule, World};

use super::data::Puzzle;
use super::goal::Goal;
use crate::message::Message;
use crate::wording;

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

    /// What a teacher may have chosen, and the board does not show.
    pub fn setting(&self) -> Vec<Message> {
        let (rule, world, mut sentences) = (&self.board.rule, self.board.world, Vec::new());
        if *rule != Rule::default() {
            sentences.push(Message::TermsRule { rule: rule.to_string() });
        }
        if world != World::INFINITE {
            sentences.push(Message::TermsWorld { world: wording::world_name(world) });
        }
        sentences
    }
}
