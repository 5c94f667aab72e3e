//! The brush inside a puzzle's limits.

use life::{Generation, Point};

use super::editing::Editing;
use crate::message::Message;
use crate::puzzle::differences;

impl Editing<'_> {
    /// Whether a cell may be flipped now. If not, the player is told why. An answer is changed at
    /// generation 0, so a click on one that has run leads back there.
    pub(super) fn may_flip(&mut self, cell: Point) -> Result<bool, Message> {
        let Some(limits) = self.limits else { return Ok(true) };
        let (most, changes) =
            (limits.most_changes, differences(&limits.start, self.life().live())?);
        let refusal = match limits.open {
            _ if *self.life().generation() != Generation::ZERO => {
                self.editor.end_stroke();
                self.game.back_to(Generation::ZERO)?;
                Message::BackAtAnswer
            }
            Some(open) if !open.contains(cell) => {
                Message::CellIsFixed { area: Message::area(open).into() }
            }
            _ if most > 1 && changes.len() >= most as usize && !changes.contains(&cell) => {
                Message::NoChangesLeft { most }
            }
            _ => return Ok(true),
        };
        self.out.tell(refusal);
        Ok(false)
    }

    /// Sets a cell, as part of an action. Where only one change is allowed, it takes the last one's
    /// place, so that each try is one click.
    pub(super) fn set(&mut self, cell: Point, state: u8) -> Result<(), Message> {
        if let Some(limits) = self.limits.filter(|limits| limits.most_changes == 1) {
            for earlier in differences(&limits.start, self.life().live())? {
                if earlier != cell {
                    self.game.set(earlier, (!self.life().is_alive(earlier)).into())?;
                    self.out.announce(Message::ChangeMoved);
                }
            }
        }
        self.put(cell, state)
    }
}
