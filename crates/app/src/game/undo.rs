//! Undo and Redo.

use std::rc::Rc;

use life::{Error, Life};

use super::event::{Event, Replacement};
use super::moments::{Moment, Moments, Scene};
use super::state::Game;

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
    pub fn begin_action(&mut self, scene: Scene) {
        let moment = self.moment(scene);
        self.undo.push(moment);
        self.actions += 1;
        self.redo_before_action = std::mem::take(&mut self.redo);
    }

    /// Leaves nothing to undo or redo.
    pub fn forget_actions(&mut self) {
        self.undo = Moments::default();
        self.redo = Moments::default();
        self.redo_before_action = Moments::default();
    }

    /// Takes back the last action, if there is one.
    pub fn undo(&mut self, scene: Scene) -> Result<(), Error> {
        let Some(last) = self.undo.last() else { return Ok(()) };
        let life = self.start(&last.state)?;
        let present = self.moment(scene);
        self.redo.push(present);
        let moment = self.undo.pop().expect("it was there above");
        self.return_to(moment, life);
        Ok(())
    }

    /// Returns to where Undo was pressed, if it was.
    pub fn redo(&mut self, scene: Scene) -> Result<(), Error> {
        let Some(last) = self.redo.last() else { return Ok(()) };
        let life = self.start(&last.state)?;
        let present = self.moment(scene);
        self.undo.push(present);
        let moment = self.redo.pop().expect("it was there above");
        self.return_to(moment, life);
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
        let moment = self.undo.pop().expect("an action has begun");
        self.redo = std::mem::take(&mut self.redo_before_action);
        self.take_past_from(moment);
        self.replace(life, Event::Edited { dropped_later_edits: false });
    }

    fn return_to(&mut self, moment: Moment, life: Life) {
        self.pause();
        let is_same_pattern = Rc::ptr_eq(&self.about, &moment.about);
        let mut scene = self.take_past_from(moment);
        if is_same_pattern {
            scene.is_looking = None;
        }
        self.replace(life, Event::Replaced(Replacement::Undone(scene)));
        self.report_seeking();
    }

    fn take_past_from(&mut self, moment: Moment) -> Scene {
        self.change_board(moment.board);
        self.about = moment.about;
        self.past = moment.past;
        self.is_edited = moment.is_edited;
        self.chart = moment.chart;
        self.actions = moment.actions;
        moment.scene
    }

    fn moment(&mut self, scene: Scene) -> Moment {
        self.record();
        Moment {
            state: self.life.snapshot(),
            about: Rc::clone(&self.about),
            past: self.past.edits(),
            board: Rc::clone(&self.board),
            is_edited: self.is_edited,
            chart: self.chart.clone(),
            scene,
            actions: self.actions,
        }
    }
}
