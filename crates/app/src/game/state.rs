//! What a game holds, what can be asked about it, and the one place where its cells are replaced.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use life::{
    About, Cells, CycleDetector, Error, Generation, Identity, Label, Life, Options, Pattern, Point,
    Shape, Snapshot, Verdict, ViewerScript, World,
};

use super::event::Event;
use super::history::{Board, History};
use super::jump::Jump;
use super::script::Script;
use super::timeline::Timeline;
use super::undo_stack::UndoStack;

/// A board of more cells than this is not copied at each press of Next.
const MAX_COPIED_CELLS: u128 = 100_000;

pub struct Game {
    pub(super) life: Life,
    pub(super) options: Options,
    pub(super) about: Rc<About>,
    pub(super) script: RefCell<Script>,
    pub(super) board: Rc<Board>,

    pub(super) past: Timeline,
    /// Whether cells were set that the timeline does not hold yet. Copying the board after each
    /// cell would make a stroke slow, so that waits until the timeline is needed.
    pub(super) unrecorded: bool,
    /// Whether the player has edited the board since it began.
    pub(super) is_edited: bool,

    pub(super) undo: UndoStack,
    pub(super) redo: UndoStack,
    /// What could be redone before the last action, in case that action is abandoned.
    pub(super) redo_before_action: UndoStack,
    /// How many actions have been taken and not undone.
    pub(super) actions: u64,

    /// When Autoplay last stepped; `None` while it is off.
    pub(super) last_step: Option<f64>,
    pub(super) loop_after: Option<u64>,
    pub(super) jump: Option<Jump>,
    pub(super) work_since_checkpoint: u64,

    pub(super) cycle_detector: CycleDetector,
    /// The spaceship that the board is, looked for once in each generation on show.
    flight: OnceCell<Option<Identity>>,

    pub(super) revision: u64,
    pub(super) events: Vec<Event>,
}

impl Game {
    /// An empty board of 12 by 12.
    pub fn blank() -> Self {
        let start =
            World::new(Shape::Bounded, 12, 12).map(|it| Snapshot::new(Cells::default(), it));
        start.and_then(|start| Self::new(&start)).expect("12 by 12 fits")
    }

    /// A game with no past.
    pub fn new(start: &Snapshot) -> Result<Self, Error> {
        let life = Life::new(start)?;
        Ok(Self {
            life,
            options: Options::default(),
            about: Rc::default(),
            script: RefCell::default(),
            board: Rc::default(),
            past: Timeline::new(start.clone()),
            unrecorded: false,
            is_edited: false,
            undo: UndoStack::default(),
            redo: UndoStack::default(),
            redo_before_action: UndoStack::default(),
            actions: 0,
            last_step: None,
            loop_after: None,
            jump: None,
            work_since_checkpoint: 0,
            cycle_detector: CycleDetector::new(start.clone()),
            flight: OnceCell::new(),
            revision: 0,
            events: Vec::new(),
        })
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// A number that grows with every change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn life(&self) -> &Life {
        &self.life
    }

    /// Whether the board has no live cell, and no mark either.
    pub fn is_blank(&self) -> bool {
        let life = &self.life;
        life.population() == 0 && (life.rule().marks().is_none() || life.cells().is_empty())
    }

    pub fn about(&self) -> &Rc<About> {
        &self.about
    }

    pub fn script(&self) -> ViewerScript {
        self.script.borrow_mut().of(&self.about).commands
    }

    /// The labels of this generation, each with the cell under its middle.
    pub fn labels(&self) -> Vec<(Point, Rc<Label>)> {
        let generation = u64::try_from(self.life.generation()).unwrap_or(u64::MAX);
        let placed = |label: &Rc<Label>| Some((label.cell_at(generation)?, Rc::clone(label)));
        self.script.borrow_mut().of(&self.about).labels.iter().filter_map(placed).collect()
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn pattern(&self) -> Pattern {
        Pattern { snapshot: self.life.snapshot(), about: About::clone(&self.about) }
    }

    /// The same for playing elsewhere. A run that has come to its script's `STOP` begins again.
    pub fn pattern_to_play(&self) -> Pattern {
        let has_stopped = self.stop_generation().as_ref() == Some(self.life.generation());
        let snapshot = if has_stopped { self.origin() } else { self.life.snapshot() };
        Pattern { snapshot, about: About::clone(&self.about) }
    }

    pub(super) fn stop_generation(&self) -> Option<Generation> {
        self.script().stop.map(Generation::from)
    }

    /// Where the present run began.
    pub fn origin(&self) -> Snapshot {
        if self.unrecorded {
            return self.life.snapshot();
        }
        self.past.origin(self.life.generation()).clone()
    }

    /// A recorded state of the present run, at least so many generations ago if it is that old.
    pub fn earlier(&self, generations: u64) -> Snapshot {
        let (origin, now) = (self.origin(), self.life.generation());
        if *now <= &origin.generation + generations {
            return origin;
        }
        self.past.before(&(now - generations)).cloned().unwrap_or(origin)
    }

    pub fn history(&self) -> History {
        let history = History {
            board: Rc::clone(&self.board),
            pattern: self.pattern(),
            edits: self.past.edited().cloned().collect(),
            is_edited: self.is_edited,
            revision: self.revision,
        };
        if self.unrecorded { history.edited(self.life.snapshot()) } else { history }
    }

    /// The one way in which the game goes over to another board, so that the last state of the
    /// one before is always reported. Call it while that is still on show.
    pub(super) fn change_board(&mut self, board: Rc<Board>) {
        if !Rc::ptr_eq(&self.board, &board) {
            self.events.push(Event::Left(self.history().into()));
        }
        self.board = board;
    }

    /// Whether Back has crossed edits that going forward will replay.
    pub fn has_later_edits(&self) -> bool {
        !self.unrecorded && self.past.edits_after(self.life.generation()).next().is_some()
    }

    /// Whether cells have been set in this generation that [`Game::edits`] does not give yet.
    pub fn has_unrecorded_stroke(&self) -> bool {
        self.unrecorded
    }

    /// Where each run began, in order, without those that such a stroke replaces.
    pub fn edits(&self) -> impl Iterator<Item = &Rc<Snapshot>> {
        let now = self.life.generation();
        self.past.shared_edits().filter(move |edit| !self.unrecorded || edit.generation < *now)
    }

    /// The latest state from which stepping alone leads to `generation`.
    pub fn state_before(&self, generation: &Generation) -> Option<&Snapshot> {
        self.past.before(generation)
    }

    /// An engine for work beside the game's own, with a share of the memory.
    pub fn start_beside(&self, state: &Snapshot) -> Result<Life, Error> {
        Life::with_options(state, Options { algorithm: None, memory_cap: self.checkpoint_bytes() })
    }

    /// The search for the verdict on this run, unless a stroke has just ended the run.
    pub fn cycle_detector(&self) -> Option<&CycleDetector> {
        (!self.unrecorded).then_some(&self.cycle_detector)
    }

    pub fn is_detecting_cycle(&self) -> bool {
        self.cycle_detector().is_some_and(|cycle_detector| cycle_detector.has_work(&self.life))
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.cycle_detector()?.verdict(self.life.generation())
    }

    /// The lone spaceship in a world with edges, once the run has lasted one of its periods.
    pub fn flight(&self) -> Option<&Identity> {
        let (origin, now) = (&self.cycle_detector()?.origin().generation, self.life.generation());
        if self.life.world() == World::INFINITE || now == origin {
            return None;
        }
        let ship = self.flight.get_or_init(|| self.life.lone_spaceship());
        ship.as_ref().filter(|ship| *now >= origin + ship.period)
    }

    /// The last state that dead edges had not changed, if they have.
    pub fn before_clipping(&self) -> Option<&Snapshot> {
        self.cycle_detector()?.before_clipping(self.life.generation())
    }

    /// Carries on with another engine or memory cap. So does a replay that is under way.
    pub fn set_options(&mut self, options: Options) -> Result<(), Error> {
        if self.options == options {
            return Ok(());
        }
        self.options = options;
        let replay = self.jump.as_mut().and_then(|jump| jump.replay.as_mut());
        for life in [&mut self.life].into_iter().chain(replay) {
            *life = Life::with_options(&life.snapshot(), options)?;
        }
        Ok(())
    }

    /// Turns Autoplay off.
    pub fn pause(&mut self) {
        self.last_step = None;
    }

    /// An engine at `state`, with the player's options. Callers make it before they change anything,
    /// so that a refusal leaves the game as it was.
    pub(super) fn start(&self, state: &Snapshot) -> Result<Life, Error> {
        Life::with_options(state, self.options)
    }

    /// Puts `life` on show. The timeline must already lead to it.
    pub(super) fn replace(&mut self, life: Life, event: Event) {
        self.life = life;
        self.unrecorded = false;
        self.jump = None;
        let origin = self.past.origin(self.life.generation());
        if self.cycle_detector.origin() != origin {
            self.cycle_detector = CycleDetector::new(origin.clone());
        }
        self.report(event);
    }

    /// Notes that the board has changed.
    pub(super) fn report(&mut self, event: Event) {
        self.revision += 1;
        self.flight.take();
        self.events.push(event);
    }

    /// Notes that the player has asked to be somewhere else in time.
    pub(super) fn report_seek(&mut self) {
        let is_small = self.life.population() <= MAX_COPIED_CELLS;
        self.events.push(Event::Seek { from: is_small.then(|| self.life.snapshot()) });
    }

    /// Adds the cells that were set to the timeline, as one edit.
    pub(super) fn record(&mut self) {
        if self.unrecorded {
            self.unrecorded = false;
            self.is_edited = true;
            self.past.edit(self.life.snapshot());
            self.cycle_detector = CycleDetector::new(self.life.snapshot());
        }
    }

    /// The bytes that checkpoints may take. A player who lowers the cap wants little beside it.
    pub(super) fn checkpoint_bytes(&self) -> usize {
        self.options.memory_cap / 4
    }
}
