//! Undo and Redo.

use std::rc::Rc;

use life::{Error, Life};

use super::event::{Event, Replacement};
use super::state::Game;
use super::undo_stack::{UiState, UndoEntry, UndoStack};

impl Game {
    pub fn can_undo(&self) -> bool {
        self.undo.last().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.redo.last().is_some()
    }

    /// How many actions have been taken and not undone.
    pub fn actions(&self) -> u64 {
        self.actions
    }

    /// Begins an action that Undo takes back as a whole.
    pub fn begin_action(&mut self, ui_state: UiState) {
        let entry = self.entry(ui_state);
        self.undo.push(entry);
        self.actions += 1;
        self.redo_before_action = std::mem::take(&mut self.redo);
    }

    /// Leaves nothing to undo or redo.
    pub fn forget_actions(&mut self) {
        self.undo = UndoStack::default();
        self.redo = UndoStack::default();
        self.redo_before_action = UndoStack::default();
    }

    /// Takes back the last action, if there is one.
    pub fn undo(&mut self, ui_state: UiState) -> Result<(), Error> {
        let Some(last) = self.undo.last() else { return Ok(()) };
        let life = self.start(&last.state)?;
        let present = self.entry(ui_state);
        self.redo.push(present);
        let entry = self.undo.pop().expect("it was there above");
        self.return_to(entry, life);
        Ok(())
    }

    /// Returns to where Undo was pressed, if it was.
    pub fn redo(&mut self, ui_state: UiState) -> Result<(), Error> {
        let Some(last) = self.redo.last() else { return Ok(()) };
        let life = self.start(&last.state)?;
        let present = self.entry(ui_state);
        self.undo.push(present);
        let entry = self.redo.pop().expect("it was there above");
        self.return_to(entry, life);
        Ok(())
    }

    /// Takes back the last action and leaves no trace of it, not even for Redo.
    pub fn abandon_action(&mut self) -> Result<(), Error> {
        let Some(last) = self.undo.last() else { return Ok(()) };
        let life = self.start(&last.state)?;
        self.forget_action(life);
        Ok(())
    }

    /// Carries on from `life` as if the last action had never been taken.
    pub(super) fn forget_action(&mut self, life: Life) {
        let entry = self.undo.pop().expect("an action has begun");
        self.redo = std::mem::take(&mut self.redo_before_action);
        self.take_past_from(entry);
        self.replace(life, Event::Edited { dropped_later_edits: false });
    }

    fn return_to(&mut self, entry: UndoEntry, life: Life) {
        self.pause();
        let is_same_pattern = Rc::ptr_eq(&self.about, &entry.about);
        let mut ui_state = self.take_past_from(entry);
        if is_same_pattern {
            ui_state.is_looking = None;
        }
        self.replace(life, Event::Replaced(Replacement::Undone(ui_state)));
        self.report_seek();
    }

    fn take_past_from(&mut self, entry: UndoEntry) -> UiState {
        self.change_board(entry.board);
        self.about = entry.about;
        self.past = entry.past;
        self.is_edited = entry.is_edited;
        self.actions = entry.actions;
        entry.ui_state
    }

    fn entry(&mut self, ui_state: UiState) -> UndoEntry {
        self.record();
        UndoEntry {
            state: self.life.snapshot(),
            about: Rc::clone(&self.about),
            past: self.past.edits(),
            board: Rc::clone(&self.board),
            is_edited: self.is_edited,
            ui_state,
            actions: self.actions,
        }
    }
}
