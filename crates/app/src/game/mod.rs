//! The game on the board, with its past.

mod chart;
mod journey;
mod timeline;
mod undo;

use std::cell::OnceCell;
use std::rc::Rc;

use chart::Chart;
use chart::Plot;
use journey::Journey;
pub use journey::foresee;
use life::{
    About, Cells, Error, Identity, Life, Options, Pattern, Point, Scout, Shape, Snapshot, Verdict,
    World,
};
use timeline::Timeline;
use undo::Moments;
pub use undo::Scene;

pub struct Game {
    life: Life,
    options: Options,
    about: Rc<About>,
    past: Timeline,
    /// Whether cells were set that the timeline has yet to hear of. A stroke is recorded once.
    unrecorded: bool,
    /// Whether the player has edited nothing since the pattern was opened.
    is_as_opened: bool,
    /// Whether an edit has dropped later ones, until that has been asked about.
    branched: bool,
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
    actions: u64,
    /// Grows whenever the game changes.
    revision: u64,
}

impl Game {
    /// An empty board of 12 by 12.
    pub fn blank() -> Result<Self, Error> {
        let empty = Snapshot::new(Cells::default(), World::new(Shape::Bounded, 12, 12)?);
        Self::new(empty.into())
    }

    /// Starts at `pattern`, with no past.
    pub fn new(pattern: Pattern) -> Result<Self, Error> {
        let life = Life::new(&pattern.snapshot)?;
        let mut game = Self {
            past: Timeline::new(life.snapshot()),
            scout: Scout::new(life.snapshot()),
            life,
            options: Options::default(),
            about: pattern.about.into(),
            unrecorded: false,
            is_as_opened: false,
            branched: false,
            journey: None,
            unmarked: 0,
            flight: OnceCell::new(),
            chart: Chart::default(),
            undo: Moments::default(),
            redo: Moments::default(),
            forgone: Moments::default(),
            actions: 0,
            revision: 0,
        };
        game.changed();
        Ok(game)
    }

    /// Replaces the past with one state that is known to lead to the present, and the edits to come.
    pub fn set_history(&mut self, origin: Snapshot, later: Vec<Snapshot>, is_as_opened: bool) {
        self.is_as_opened = is_as_opened;
        self.past = Timeline::new(origin);
        for edit in later {
            self.past.edit(edit);
        }
        self.past.checkpoint(self.life.snapshot(), self.checkpoint_room());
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

    /// The bytes that checkpoints may take. A player who lowers the cap wants little beside it.
    fn checkpoint_room(&self) -> usize {
        self.options.memory_cap / 4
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
        self.past.origin(self.life.generation())
    }

    /// The edits that Back has crossed, and that going forward will replay.
    pub fn later_edits(&mut self) -> impl Iterator<Item = &Snapshot> {
        self.record();
        self.past.edits_after(self.life.generation())
    }

    pub fn has_later_edits(&self) -> bool {
        !self.unrecorded && self.past.edits_after(self.life.generation()).next().is_some()
    }

    /// Whether an edit has dropped later ones since the last call.
    pub fn take_branching(&mut self) -> bool {
        std::mem::take(&mut self.branched)
    }

    pub fn is_as_opened(&self) -> bool {
        self.is_as_opened && !self.unrecorded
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

    pub fn can_go_back(&self) -> bool {
        self.past.start() < self.life.generation()
    }

    /// Sets one cell, as part of an action already begun.
    pub fn set(&mut self, cell: Point, alive: bool) -> Result<(), Error> {
        self.life.set(cell, alive)?;
        self.journey.take_if(|journey| journey.is_replay());
        self.branched |= self.has_later_edits();
        self.unrecorded = true;
        // Counting the cells for the chart can wait until the whole stroke is in.
        self.revision += 1;
        Ok(())
    }

    /// An action that changes the game at its generation, and keeps its past.
    pub fn edit(&mut self, state: &Snapshot, scene: Scene) -> Result<(), Error> {
        let life = self.start(state)?;
        self.remember(scene);
        self.branched |= self.has_later_edits();
        self.carry_on_from(life);
        Ok(())
    }

    fn carry_on_from(&mut self, edited: Life) {
        self.life = edited;
        self.journey = None;
        self.unrecorded = true;
        self.record();
        self.changed();
    }

    /// An action that starts another game.
    pub fn load(&mut self, pattern: Pattern, scene: Scene) -> Result<(), Error> {
        self.edit(&pattern.snapshot, scene)?;
        self.about = pattern.about.into();
        self.branched = false;
        self.set_history(self.life.snapshot(), Vec::new(), true);
        Ok(())
    }

    /// Called once the player has removed cells: with the last of them goes the pattern's name.
    pub fn forget_name_if_empty(&mut self) {
        if *self.about != About::default() && self.life.population() == 0 {
            self.about = Rc::default();
        }
    }

    /// An action that returns to the last thing drawn, unless that is on show.
    pub fn reset(&mut self, scene: Scene) -> Result<(), Error> {
        self.record();
        self.stop();
        if self.past.last_edit().generation != *self.life.generation() {
            let life = self.start(self.past.last_edit())?;
            self.remember(scene);
            self.life = life;
            self.arrived();
        }
        Ok(())
    }

    /// Tells the timeline of the cells that were set, and restarts the verdict.
    fn record(&mut self) {
        if std::mem::take(&mut self.unrecorded) {
            self.is_as_opened = false;
            self.past.edit(self.life.snapshot());
            self.chart.record(&self.life);
            self.scout = Scout::new(self.life.snapshot());
        }
    }

    /// Tidies up after landing somewhere else on the timeline.
    fn arrived(&mut self) {
        self.journey = None;
        let origin = self.past.origin(self.life.generation());
        if self.scout.origin() != origin {
            self.scout = Scout::new(origin.clone());
        }
        self.changed();
    }

    fn changed(&mut self) {
        self.revision += 1;
        self.flight.take();
        self.chart.record(&self.life);
    }
}
