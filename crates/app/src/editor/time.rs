//! The ways back in time. Each first deals with a move that is under way.

use life::Generation;

use super::editing::Editing;
use crate::message::Message;
use crate::output::Output;

impl Editing<'_> {
    pub fn back(&mut self) -> Result<(), Message> {
        let Some(target) = self.game.previous_generation() else {
            self.game.pause();
            let generation = self.life().generation().clone();
            // That nothing comes before generation 0 is plain to see.
            let say =
                if generation == Generation::default() { Output::announce } else { Output::tell };
            say(self.out, Message::HistoryStarts { generation });
            return Ok(());
        };
        self.abandon_move()?;
        self.game.back_to(target)
    }

    pub fn reset(&mut self) -> Result<(), Message> {
        self.abandon_move()?;
        self.game.reset(self.ui_state())?;
        let generation = self.life().generation().clone();
        if generation != Generation::default() {
            self.out.tell(Message::ResetToChange { generation });
        }
        Ok(())
    }

    pub fn jump_to(&mut self, target: Generation) -> Result<(), Message> {
        self.abandon_move()?;
        self.game.jump_to(target)
    }

    pub fn undo(&mut self) -> Result<(), Message> {
        let actions = self.game.actions();
        self.put_back()?;
        // A move that has left no trace was all that this Undo had to take back.
        if self.game.actions() < actions {
            self.out.announce(Message::HoldCancelled);
            return Ok(());
        }
        if !self.game.can_undo() {
            self.out.announce(Message::NothingToUndo);
        }
        Ok(self.game.undo(self.ui_state())?)
    }

    pub fn redo(&mut self) -> Result<(), Message> {
        if !self.game.can_redo() {
            self.out.announce(Message::NothingToRedo);
        }
        Ok(self.game.redo(self.ui_state())?)
    }
}
