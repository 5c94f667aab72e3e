//! A running game.

use std::cell::OnceCell;
use std::fmt;
use std::num::NonZeroUsize;

use crate::engine::{Algorithm, Options, Run, Selector};
use crate::geometry::Span;
use crate::job::JobContext;
use crate::limits::GENERATION_DIGITS;
use crate::processor::Processor;
use crate::{
    Budget, Cells, Error, Generation, Grid, Picture, Point, Rect, Rule, Shape, Snapshot,
    VectorWidth, Window, World,
};

/// The work between two chances for a job to pause, and what it costs to begin that work.
const SLICE: u64 = 20_000;
const CALL_COST: u64 = 8;

/// A running game, which can be stepped, read and edited. It chooses its own [`Algorithm`].
///
/// A clone copies the engine with any unfinished step, which takes about [`Life::memory`] bytes. A
/// [`Snapshot`] is the small way to keep a state.
///
/// ```
/// use life::{Life, Pattern, Point};
///
/// let mut life = Life::new(&Pattern::parse(b"b2o$2o$bo!")?.snapshot)?;
/// let start = life.clone();
/// life.advance(1103u32)?;
/// assert_eq!((start.population(), life.population()), (5, 116));
///
/// life.set(Point::new(-9000, 0), true)?;
/// assert!(life.is_alive(Point::new(-9000, 0)));
/// # Ok::<(), life::Error>(())
/// ```
#[derive(Clone)]
pub struct Life {
    rule: Rule,
    world: World,
    generation: Generation,
    selector: Selector,
    processor: Processor,
    /// The engine's cells in neutral form, kept until they change.
    cells: OnceCell<Grid>,
    /// Likewise, since counting a large board takes as long as stepping it.
    population: OnceCell<u128>,
}

impl Life {
    /// Carries on from a snapshot. Cells outside its world are left out.
    ///
    /// # Errors
    ///
    /// - Those of [`World::check_rule`], if the rule cannot run in the world.
    /// - [`Error::TooManyStates`] if a cell has a state that the rule lacks.
    /// - [`Error::MemoryCap`] if no engine for the rule can hold the cells.
    /// - [`Error::PatternTooLarge`] if cropping the cells to the world takes too much memory.
    pub fn new(snapshot: &Snapshot) -> Result<Self, Error> {
        Self::with_options(snapshot, Options::default())
    }

    /// [`Life::new`] with a forced algorithm or another memory cap.
    ///
    /// # Errors
    ///
    /// Those of [`Life::new`]. A cap that is too small shows only when the game is stepped or
    /// edited.
    pub fn with_options(snapshot: &Snapshot, options: Options) -> Result<Self, Error> {
        snapshot.world.check_rule(&snapshot.rule)?;
        if snapshot.cells.has_states() {
            snapshot.rule.check_state(snapshot.cells.max_state()?)?;
        }
        let start = snapshot.with_cells(snapshot.cells.cropped(snapshot.world.area())?);
        let selector = Selector::new(&start, options)?;
        let Snapshot { cells, rule, world, generation } = start;
        Ok(Self {
            rule,
            world,
            generation,
            selector,
            processor: Processor::default(),
            cells: cells.into(),
            population: OnceCell::new(),
        })
    }

    /// Conway's rule in a world with dead edges, the size of these rows of 0 and 1.
    ///
    /// # Errors
    ///
    /// Those of [`Snapshot::from_seed`].
    pub fn from_seed(seed: &[impl AsRef<[u8]>]) -> Result<Self, Error> {
        Self::new(&Snapshot::from_seed(seed, Shape::Bounded)?)
    }

    /// Steps large patterns on this many threads from now on. A new game uses only the caller's,
    /// and so does any game in WebAssembly or on HashLife. The results are the same.
    ///
    /// ```
    /// use life::{Cells, Life, Point, Rect, Snapshot, World};
    ///
    /// let soup = Cells::soup(Rect::at(Point::ORIGIN, 1000, 1000), 37, 1);
    /// let mut alone = Life::new(&Snapshot::new(soup, World::INFINITE))?;
    /// let mut shared = alone.clone();
    /// shared.set_threads(std::thread::available_parallelism()?);
    /// alone.advance(100u32)?;
    /// shared.advance(100u32)?;
    /// assert_eq!(shared.cells(), alone.cells());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_threads(&mut self, threads: NonZeroUsize) {
        self.processor.set_threads(threads);
    }

    /// Steps with vectors of this width from now on, and not with the widest there are.
    pub fn set_vector_width(&mut self, width: VectorWidth) {
        self.processor.width = width;
    }

    /// The game as it stands.
    pub fn snapshot(&self) -> Snapshot {
        let (cells, rule) = (self.cells().clone(), self.rule.clone());
        Snapshot { cells, rule, world: self.world, generation: self.generation.clone() }
    }

    /// The state of every cell.
    pub fn cells(&self) -> &Grid {
        self.cells.get_or_init(|| self.selector.engine.cells())
    }

    /// The cells that are [alive](Rule::is_alive).
    pub fn live(&self) -> &Cells {
        self.cells().live_under(&self.rule)
    }

    /// What becomes of a cell.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// Where the cells live.
    pub fn world(&self) -> World {
        self.world
    }

    /// How many steps have been taken.
    pub fn generation(&self) -> &Generation {
        &self.generation
    }

    /// How many cells are [alive](Rule::is_alive).
    pub fn population(&self) -> u128 {
        match self.cells.get() {
            Some(_) => self.live().population(),
            None => *self.population.get_or_init(|| self.selector.engine.population()),
        }
    }

    /// Roughly what [`Life::population`] costs beyond a step, in units of [`Budget`]. It visits the
    /// tiles that sleep too.
    pub fn counting_cost(&self) -> u64 {
        if self.algorithm() == Algorithm::Tiles { self.memory() as u64 / 512 } else { 0 }
    }

    /// The algorithm in use just now.
    pub fn algorithm(&self) -> Algorithm {
        self.selector.algorithm
    }

    /// The bytes that the engine holds.
    pub fn memory(&self) -> usize {
        self.selector.engine.memory()
    }

    /// What a window on the world shows.
    ///
    /// This allocates a byte for each dot of the window, however few cells are alive.
    /// [`Life::try_picture`] checks first.
    ///
    /// # Panics
    ///
    /// Panics, or aborts the process, if the dots do not fit in memory. It may panic if the
    /// window's scale is above 62.
    pub fn picture(&self, window: Window) -> Picture {
        match self.cells.get() {
            Some(cells) => cells.picture(window),
            None => self.selector.engine.picture(window),
        }
    }

    /// [`Life::picture`] for a window of unknown size.
    ///
    /// # Errors
    ///
    /// [`Error::TooManyToList`] if the window has more than
    /// [`DENSE_CELLS`](crate::limits::DENSE_CELLS) dots.
    ///
    /// # Panics
    ///
    /// It may panic if the window's scale is above 62.
    pub fn try_picture(&self, window: Window) -> Result<Picture, Error> {
        Error::check_listable(window.dot_count())?;
        Ok(self.picture(window))
    }

    /// The state of a cell. It is 0 for any place outside the world.
    pub fn state(&self, cell: Point) -> u8 {
        match self.cells.get() {
            Some(cells) => cells.state(cell),
            None if !Rect::PLANE.contains(cell) => 0,
            None => self.picture(Window::of(Rect::at(cell, 1, 1))).state(0),
        }
    }

    /// Whether this cell is [alive](Rule::is_alive). No place outside the world is.
    pub fn is_alive(&self, cell: Point) -> bool {
        self.rule.is_alive(self.state(cell))
    }

    /// How many of a cell's neighbours are alive, and not dying.
    ///
    /// # Errors
    ///
    /// [`Error::OutsideWorld`] if the world has no such cell.
    pub fn alive_neighbours(&self, cell: Point) -> Result<u32, Error> {
        self.check_inside(cell)?;
        let near = Rect::at(cell, 1, 1).grown(self.rule.range());
        let picture = self.picture(Window::of(near.intersection(Rect::PLANE).unwrap_or(near)));
        let neighbours =
            self.rule.neighbours().into_iter().filter_map(|step| self.world.neighbour(cell, step));
        let states = neighbours.map(|cell| match picture.window().index_of(cell) {
            Some(index) => picture.state(index),
            None if self.rule.range() > 1 => self.cells().state(cell),
            None => self.state(cell),
        });
        Ok(states.filter(|&state| self.rule.is_counted(state)).count() as u32)
    }

    /// Gives a cell a state: a number, or `true` for 1 and `false` for 0.
    ///
    /// # Errors
    ///
    /// - [`Error::OutsideWorld`] if the world has no such cell.
    /// - [`Error::TooManyStates`] if the rule has no such state.
    /// - [`Error::MemoryCap`] if the cap has no room for it.
    pub fn set(&mut self, cell: Point, state: impl Into<u8>) -> Result<(), Error> {
        let state = state.into();
        self.check_inside(cell)?;
        self.rule.check_state(state)?;
        self.cells.take();
        self.population.take();
        self.selector.set(cell, state)
    }

    /// Advances one generation.
    ///
    /// # Errors
    ///
    /// Those of [`Life::advance_towards`].
    pub fn step(&mut self) -> Result<(), Error> {
        self.advance(1u32)
    }

    /// Advances this many generations, and returns when done.
    ///
    /// # Errors
    ///
    /// Those of [`Life::advance_towards`].
    pub fn advance(&mut self, generations: impl Into<Generation>) -> Result<(), Error> {
        let target = &self.generation + generations.into();
        self.advance_towards(&target, &mut Budget::unlimited()).map(drop)
    }

    /// Advances until generation `target` or the end of the budget, and says whether it arrived.
    /// The next call takes up any unfinished step. See [`Budget`] for an example.
    ///
    /// # Errors
    ///
    /// - [`Error::LastGeneration`] if `target` has more than [`GENERATION_DIGITS`] digits.
    /// - [`Error::MemoryCap`] if the pattern outgrows the cap.
    /// - [`Error::EdgeOfCoordinates`] if it would leave [`Rect::PLANE`].
    ///
    /// After an error the game stands at the last generation that it could reach.
    pub fn advance_towards(
        &mut self,
        target: &Generation,
        budget: &mut Budget,
    ) -> Result<bool, Error> {
        if *target <= self.generation {
            return Ok(true);
        }
        if !crate::count::fits(target) {
            return Err(Error::LastGeneration { digits: GENERATION_DIGITS });
        }
        let cells = self.cells.take();
        self.population.take();
        let Self { selector, processor, .. } = self;
        let mut run = Run { left: target - &self.generation, budget, processor };
        let outcome = processor.enter(|| selector.advance(cells, &mut run));
        self.generation = target - run.left;
        outcome.map(|()| self.generation == *target)
    }

    /// [`Life::advance`] as the work of a [`Job`](crate::Job).
    ///
    /// # Errors
    ///
    /// Those of [`Life::advance`].
    pub async fn advance_in_slices(
        &mut self,
        generations: u64,
        ctx: &JobContext,
    ) -> Result<(), Error> {
        let target = &self.generation + generations;
        while self.generation < target {
            let mut budget = Budget::new(SLICE);
            self.advance_towards(&target, &mut budget)?;
            ctx.spend_units(budget.spent() + CALL_COST).await;
        }
        Ok(())
    }

    /// The smallest rectangle around the cells whose state is not 0.
    pub fn bounds(&self) -> Option<Rect> {
        self.cells.get().map_or_else(|| self.selector.engine.bounds(), Grid::bounds)
    }

    /// The rectangle that [`Life::board`] covers: the world, or where that is endless, the pattern.
    pub fn extent(&self) -> Rect {
        let mut extent = self.world.area();
        if !self.world.is_finite() {
            let bounds = self.bounds().unwrap_or_default();
            if self.world.width().is_none() {
                extent.left = bounds.left;
                extent.right = bounds.right;
            }
            if self.world.height().is_none() {
                extent.top = bounds.top;
                extent.bottom = bounds.bottom;
            }
        }
        extent
    }

    /// Every cell of the [extent](Life::extent), with a dot set for each that is alive.
    ///
    /// # Errors
    ///
    /// [`Error::TooManyToList`] if there are more than [`DENSE_CELLS`](crate::limits::DENSE_CELLS).
    pub fn board(&self) -> Result<Picture, Error> {
        let extent = self.extent();
        Error::check_listable(extent.area())?;
        Ok(self.picture(Window::of(extent)).masked(self.rule.live_bits()))
    }

    /// The [board](Life::board) as 0 and 1, with spaces between cells and a line for each row.
    ///
    /// # Errors
    ///
    /// Those of [`Life::board`].
    pub fn to_text(&self) -> Result<String, Error> {
        let mut text = String::new();
        for row in self.board()?.rows() {
            for &alive in row {
                text.push_str(if alive { "1 " } else { "0 " });
            }
            text.pop();
            text.push('\n');
        }
        text.pop();
        Ok(text)
    }

    /// Every occupied cell in reading order, straight from the engine.
    pub(crate) fn cell_list(&self) -> Vec<Point> {
        let mut cells = Vec::new();
        self.scan(Rect::PLANE, &mut |span| cells.extend(span.cells()));
        cells.sort_unstable_by_key(Point::reading_order);
        cells
    }

    /// Visits the occupied cells inside `area`.
    pub(crate) fn scan(&self, area: Rect, visit: &mut dyn FnMut(Span)) {
        self.selector.engine.scan(area, visit);
    }

    fn check_inside(&self, cell: Point) -> Result<(), Error> {
        let Point { x, y } = cell;
        if self.world.area().contains(cell) { Ok(()) } else { Err(Error::OutsideWorld { x, y }) }
    }
}

/// A summary. It leaves out the cells, of which there may be more than any memory holds.
impl fmt::Debug for Life {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Life")
            .field("rule", &format_args!("{}", self.rule))
            .field("world", &self.world)
            .field("generation", &self.generation)
            .field("population", &self.population())
            .field("algorithm", &self.algorithm())
            .finish_non_exhaustive()
    }
}
