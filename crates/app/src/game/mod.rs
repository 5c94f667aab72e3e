//! The game on the board, with its past.

mod chart;
mod journey;
mod timeline;
mod undo;

use std::cell::OnceCell;
use std::rc::Rc;

use chart::Chart;
pub use chart::Plot;
use journey::Journey;
use life::{
    About, Cells, Error, Identity, Life, Options, Pattern, Point, Scout, Shape, Snapshot, Verdict,
    World,
};
use timeline::Timeline;
use undo::{Moment, Moments};

use crate::viewport::View;

pub struct Game {
    life: Life,
    options: Options,
    about: Rc<About>,
    past: Timeline,
    /// The past as it stood after the last edit, which Back may since have crossed.
    drawn: Timeline,
    /// Whether cells were set that the timeline has yet to hear of. A stroke is recorded once.
    unrecorded: bool,
    journey: Option<Journey>,
    /// The work done since the last checkpoint.
    unmarked: u64,
    scout: Scout,
    /// The spaceship that the board is, looked for once in each generation on show.
    flight: OnceCell<Option<Identity>>,
    chart: Chart,
    undo: Moments,
    redo: Moments,
    /// What could be redone before the last action, in case that action is abandoned.
    forgone: Moments,
    /// Grows whenever the game changes.
    revision: u64,
}

impl Game {
    /// An empty board of 12 by 12.
    pub fn blank() -> Result<Self, Error> {
        let empty = Snapshot::new(Cells::default(), World::new(Shape::Bounded, 12, 12)?);
        Self::new(empty.clone().into(), empty)
    }

    /// Starts at `pattern`, which `origin` is known to lead to.
    pub fn new(pattern: Pattern, origin: Snapshot) -> Result<Self, Error> {
        let past = Timeline::new(origin.clone());
        let mut game = Self {
            life: Life::new(&pattern.snapshot)?,
            options: Options::default(),
            about: pattern.about.into(),
            drawn: past.clone(),
            past,
            unrecorded: false,
            journey: None,
            unmarked: 0,
            scout: Scout::new(origin.clone()),
            flight: OnceCell::new(),
            chart: Chart::default(),
            undo: Moments::default(),
            redo: Moments::default(),
            forgone: Moments::default(),
            revision: 0,
        };
        game.began_at(origin);
        Ok(game)
    }

    /// Replaces the past with one state that is known to lead to the present.
    pub fn began_at(&mut self, origin: Snapshot) {
        self.drawn = Timeline::new(origin);
        self.past = self.drawn.clone();
        self.past.checkpoint(self.life.snapshot());
        self.chart = Chart::default();
        self.arrived();
    }

    /// Carries on with another engine or memory cap.
    pub fn set_options(&mut self, options: Options) -> Result<(), Error> {
        if std::mem::replace(&mut self.options, options) != options {
            self.life = self.start(&self.life.snapshot())?;
        }
        Ok(())
    }

    fn start(&self, state: &Snapshot) -> Result<Life, Error> {
        Life::with_options(state, self.options)
    }

    pub fn life(&self) -> &Life {
        &self.life
    }

    pub fn about(&self) -> &Rc<About> {
        &self.about
    }

    pub fn pattern(&self) -> Pattern {
        Pattern { snapshot: self.life.snapshot(), about: About::clone(&self.about) }
    }

    /// Where the present run began.
    pub fn origin(&mut self) -> &Snapshot {
        self.record();
        self.past.origin()
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn plot(&mut self) -> Plot {
        if self.unrecorded {
            self.chart.record(&self.life);
        }
        self.chart.plot()
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.scout().and_then(|scout| scout.verdict(self.life.generation()))
    }

    /// The lone spaceship in a world with edges, once the run has lasted one of its periods.
    pub fn flight(&self) -> Option<&Identity> {
        let (origin, now) = (&self.scout()?.origin().generation, self.life.generation());
        if self.life.world() == World::INFINITE || now == origin {
            return None;
        }
        let ship = self.flight.get_or_init(|| self.life.flight());
        ship.as_ref().filter(|ship| *now >= origin + ship.period)
    }

    /// The last state that dead edges had not changed, if they have.
    pub fn spill(&self) -> Option<&Snapshot> {
        self.scout().and_then(|scout| scout.spill(self.life.generation()))
    }

    pub fn scout(&self) -> Option<&Scout> {
        (!self.unrecorded).then_some(&self.scout)
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn can_go_back(&self) -> bool {
        self.past.start() < self.life.generation()
    }

    /// Begins an action that Undo takes back as a whole.
    pub fn remember(&mut self, view: View) {
        let moment = self.moment(view);
        self.undo.push(moment);
        self.forgone = std::mem::take(&mut self.redo);
    }

    /// Sets one cell, as part of an action already begun.
    pub fn set(&mut self, cell: Point, alive: bool) -> Result<(), Error> {
        self.life.set(cell, alive)?;
        self.journey.take_if(|journey| journey.is_replay());
        self.unrecorded = true;
        // Counting the cells for the chart can wait until the whole stroke is in.
        self.revision += 1;
        Ok(())
    }

    /// An action that changes the game at its generation, and keeps its past.
    pub fn edit(&mut self, state: &Snapshot, view: View) -> Result<(), Error> {
        let life = self.start(state)?;
        self.remember(view);
        (self.life, self.journey, self.unrecorded) = (life, None, true);
        self.record();
        self.changed();
        Ok(())
    }

    /// An action that starts another game.
    pub fn load(&mut self, pattern: Pattern, view: View) -> Result<(), Error> {
        self.edit(&pattern.snapshot, view)?;
        self.about = pattern.about.into();
        self.began_at(self.life.snapshot());
        Ok(())
    }

    /// Returns to the last thing drawn.
    pub fn reset(&mut self) -> Result<(), Error> {
        self.record();
        self.life = self.start(self.drawn.origin())?;
        self.past = self.drawn.clone();
        self.arrived();
        Ok(())
    }

    /// Takes back the last action, and returns the view it was made from.
    pub fn undo(&mut self, view: View) -> Result<Option<View>, Error> {
        self.swap(view, |game| (&mut game.undo, &mut game.redo))
    }

    /// Returns to where Undo was pressed.
    pub fn redo(&mut self, view: View) -> Result<Option<View>, Error> {
        self.swap(view, |game| (&mut game.redo, &mut game.undo))
    }

    /// Takes back the last action and leaves no trace of it.
    pub fn abandon(&mut self, view: View) -> Result<(), Error> {
        self.undo(view)?;
        self.redo = std::mem::take(&mut self.forgone);
        Ok(())
    }

    fn swap(
        &mut self,
        view: View,
        stacks: fn(&mut Self) -> (&mut Moments, &mut Moments),
    ) -> Result<Option<View>, Error> {
        let (present, options) = (self.moment(view), self.options);
        let (from, to) = stacks(self);
        let Some(moment) = from.pop() else { return Ok(None) };
        let life = Life::with_options(&moment.state, options)
            .inspect_err(|_| from.push(moment.clone()))?;
        to.push(present);
        (self.life, self.about, self.past, self.drawn) =
            (life, moment.about, moment.past, moment.drawn);
        self.chart = moment.chart;
        self.arrived();
        Ok(Some(moment.view))
    }

    fn moment(&mut self, view: View) -> Moment {
        self.record();
        let (past, drawn) = (self.past.edits(), self.drawn.edits());
        let (about, chart) = (Rc::clone(&self.about), self.chart.clone());
        Moment { state: self.life.snapshot(), about, past, drawn, chart, view }
    }

    /// Tells the timeline of the cells that were set, and restarts the verdict.
    fn record(&mut self) {
        if std::mem::take(&mut self.unrecorded) {
            self.past.edit(self.life.snapshot());
            self.chart.record(&self.life);
            self.drawn = self.past.edits();
            self.scout = Scout::new(self.life.snapshot());
        }
    }

    /// Tidies up after landing somewhere in the past.
    fn arrived(&mut self) {
        self.journey = None;
        if self.scout.origin() != self.past.origin() {
            self.scout = Scout::new(self.past.origin().clone());
        }
        self.changed();
    }

    fn changed(&mut self) {
        self.revision += 1;
        self.flight.take();
        self.chart.record(&self.life);
    }
}
