//! What to try next. Each hint goes for good once it has been followed.

use life::Rule;

use crate::core::Core;
use crate::game::{Event, Replacement};
use crate::input::Hand;
use crate::message::Message;
use crate::settings::Switch;

/// With more live cells than this, nobody is asked to tick more.
const ENOUGH_CELLS: u128 = 20;

#[derive(Default)]
pub struct Hints {
    has_drawn: bool,
    has_played: bool,
    has_died_out: bool,
    has_looked: bool,
}

impl Hints {
    /// How to play at all.
    pub fn first_steps(&self, core: &Core) -> Option<Message> {
        if self.has_played || core.hand() != Hand::Drawing || core.game.is_practice() {
            None
        } else if core.life().population() > ENOUGH_CELLS {
            Some(Message::HintPlay)
        } else if core.life().population() > 0 {
            Some(Message::HintNext)
        } else if self.has_died_out && core.life().rule() == Rule::default() {
            Some(Message::HintDiedOut)
        } else {
            Some(if core.page.is_touch { Message::HintTap } else { Message::HintClick })
        }
    }

    /// What cannot be shown from this far out, or what the pointer does if that is not drawing.
    pub fn looking(&self, core: &Core) -> Option<Message> {
        let by_touch = core.page.is_touch;
        match core.hand() {
            _ if core.is_on(Switch::Counts) && !core.camera.has_large_cells() => {
                Some(Message::HintCountsTooSmall)
            }
            _ if core.is_on(Switch::Preview) && core.camera.is_overview() => {
                Some(Message::HintPreviewTooSmall)
            }
            Hand::Drawing if !core.camera.can_draw() => {
                Some(if by_touch { Message::HintTooFarByTouch } else { Message::HintTooFar })
            }
            Hand::Looking if !self.has_looked && core.camera.why_no_zoom().is_none() => {
                Some(if by_touch { Message::HintLookByTouch } else { Message::HintLook })
            }
            _ => None,
        }
    }

    /// The player has dragged or clicked on the board.
    pub fn note_pointing(&mut self, core: &Core) {
        self.has_looked |= core.hand() == Hand::Looking;
    }

    pub fn hear(&mut self, event: &Event, core: &Core) {
        let has_cells = event.changes_board() && !self.has_played && core.life().population() > 0;
        match event {
            // Lone cells that die at once have shown nothing of how to play.
            Event::Stepped => {
                self.has_played |= self.has_drawn && has_cells;
                self.has_died_out = self.has_drawn && !has_cells;
            }
            Event::Replaced(Replacement::Opened | Replacement::Restored(_)) => {
                self.has_played |= has_cells;
            }
            _ => self.has_drawn |= has_cells,
        }
    }
}
