//! Undo and Redo.

use std::collections::VecDeque;
use std::rc::Rc;

use life::{About, Error, Life, Snapshot};

use super::chart::Chart;
use super::timeline::Timeline;
use super::{Game, foresee};
use crate::selection::Selection;
use crate::viewport::View;

const MOST_MOMENTS: usize = 500;
const MOST_BYTES: usize = 128 << 20;

/// What the player was looking at and working on.
#[derive(Clone)]
pub struct Scene {
    pub view: View,
    pub selection: Option<Selection>,
}

/// All that an action can change.
#[derive(Clone)]
struct Moment {
    state: Snapshot,
    about: Rc<About>,
    past: Timeline,
    is_as_opened: bool,
    chart: Chart,
    scene: Scene,
    actions: u64,
}

impl Moment {
    /// Whether stepping alone is known to bring it to `state`.
    fn leads_to(&self, state: &Snapshot) -> bool {
        self.past.origin(&state.generation).generation <= self.state.generation
            && foresee(&self.state, &state.generation).as_ref() == Some(state)
    }
}

/// A stack that forgets its oldest moments when it grows too deep or too heavy.
#[derive(Default)]
pub struct Moments(VecDeque<Moment>);

impl Moments {
    fn push(&mut self, moment: Moment) {
        self.0.push_back(moment);
        let weight = |moment: &Moment| moment.state.cells.memory() + moment.about.comments.len();
        while self.0.len() > MOST_MOMENTS
            || self.0.len() > 1 && self.0.iter().map(weight).sum::<usize>() > MOST_BYTES
        {
            self.0.pop_front();
        }
    }

    fn pop(&mut self) -> Option<Moment> {
        self.0.pop_back()
    }
}

impl Game {
    pub fn can_undo(&self) -> bool {
        !self.undo.0.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.0.is_empty()
    }

    /// How many actions have been taken and not undone.
    pub fn actions(&self) -> u64 {
        self.actions
    }

    /// Begins an action that Undo takes back as a whole.
    pub fn remember(&mut self, scene: Scene) {
        let moment = self.moment(scene);
        self.undo.push(moment);
        self.actions += 1;
        self.forgone = std::mem::take(&mut self.redo);
    }

    /// Carries on the last action. If that brings the game to where it would be without the action,
    /// it leaves no trace.
    pub fn amend(&mut self, state: &Snapshot) -> Result<(), Error> {
        let life = self.start(state)?;
        if self.undo.0.back().is_some_and(|moment| moment.leads_to(state)) {
            self.abandon()?;
            self.life = life;
            self.arrived();
        } else {
            self.forget_half_done();
            self.carry_on_from(life);
        }
        Ok(())
    }

    /// If time has passed since the last action began, Back finds those generations as they would
    /// have been without it. Otherwise they would lack the cells that a move had lifted.
    fn forget_half_done(&mut self) {
        let Some(began) = self.undo.0.back() else { return };
        if began.state.generation < *self.life.generation() {
            self.past = began.past.until(&began.state.generation);
            self.past.checkpoint(began.state.clone(), self.checkpoint_room());
            self.chart = began.chart.clone();
        }
    }

    /// Takes back the last action, and returns the scene that it was taken in.
    pub fn undo(&mut self, scene: Scene) -> Result<Option<Scene>, Error> {
        self.swap(scene, |game| (&mut game.undo, &mut game.redo))
    }

    /// Returns to where Undo was pressed.
    pub fn redo(&mut self, scene: Scene) -> Result<Option<Scene>, Error> {
        self.swap(scene, |game| (&mut game.redo, &mut game.undo))
    }

    /// Takes back the last action and leaves no trace of it.
    pub fn abandon(&mut self) -> Result<(), Error> {
        self.undo(Scene { view: View::default(), selection: None })?;
        self.redo = std::mem::take(&mut self.forgone);
        Ok(())
    }

    fn swap(
        &mut self,
        scene: Scene,
        stacks: fn(&mut Self) -> (&mut Moments, &mut Moments),
    ) -> Result<Option<Scene>, Error> {
        let (present, options) = (self.moment(scene), self.options);
        let (from, to) = stacks(self);
        let Some(moment) = from.pop() else { return Ok(None) };
        let life = Life::with_options(&moment.state, options)
            .inspect_err(|_| from.push(moment.clone()))?;
        to.push(present);
        self.life = life;
        self.about = moment.about;
        self.past = moment.past;
        self.is_as_opened = moment.is_as_opened;
        self.chart = moment.chart;
        self.actions = moment.actions;
        self.arrived();
        Ok(Some(moment.scene))
    }

    fn moment(&mut self, scene: Scene) -> Moment {
        self.record();
        Moment {
            state: self.life.snapshot(),
            about: Rc::clone(&self.about),
            past: self.past.edits(),
            is_as_opened: self.is_as_opened,
            chart: self.chart.clone(),
            scene,
            actions: self.actions,
        }
    }
}
