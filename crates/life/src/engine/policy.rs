//! Engine selection: decides when another engine would be faster.
//!
//! HashLife may be a million times faster than tiles or fifty times slower, and a pattern's shape
//! does not show which. So the policy compares the measured cost of the running engine with a
//! [forecast](super::forecast) for the other. An engine's *pace* is its work per generation, and a
//! *review* is a point at which the engine may be changed. On tiles and on the array, the work
//! between reviews doubles each time, so changing engines takes a bounded share of the time.
//!
//! A long run is also reviewed before its first step, from a few generations on a copy of the tiles.

use num_traits::ToPrimitive;

use super::dense::Dense;
use super::forecast::{Horizon, Size, is_repetitive};
use super::states::StateTiles;
use super::tiles::Tiles;
use super::{Algorithm, Engine, Run};
use crate::kernel::Kernel;
use crate::{Budget, Family, Generation, Grid, Shape, Snapshot, VectorWidth, World};

/// The least work between reviews, about a millisecond's worth.
const MIN_INTERVAL: f64 = 40_000.0;

/// HashLife is tried if tiles would take this many times its forecast and this much more.
const MARGIN: f64 = 1.2;
const MIN_GAIN: f64 = 20_000.0;

/// The generations of a sample: those in which ash falls asleep, and then those that are measured.
const SAMPLE: [u32; 2] = [6, 2];

/// A sample is given up after this much work, since it cannot pause.
const MAX_SAMPLE_WORK: u64 = 200_000;

/// A soup is still settling while the tiles' pace or the population falls to this share from one
/// review to the next.
const SETTLING_PACE: f64 = 0.8;
const SETTLING_POPULATION: f64 = 0.93;

/// Below this pace for each occupied leaf, it has settled.
const ASH_PACE: f64 = 0.02;

/// The work that an engine should get to do, for each unit spent on measuring the pattern.
const WORK_PER_MEASURE: f64 = 16.0;

/// Work that nobody would notice being lost, about a twentieth of a second's worth.
const UNNOTICED: f64 = 2e6;

/// HashLife gets at least this much work before a long run gives up on it.
const MIN_PATIENCE: f64 = 2e7;

/// A pattern that has grown on HashLife is expected to go on for this many times as long.
const GROWTH_TRUST: f64 = 16.0;

/// A game starts on the array if a generation costs that no more than this.
const CHEAP_DENSE_PACE: f64 = 4096.0;

/// What tiles spend on a generation of one occupied leaf, against a block in the kernel, until they
/// have been measured.
const LEAF_PACE: f64 = 0.8;

/// The same in a repetitive pattern. That is most often a salvo, whose gliders each keep several
/// tiles awake, far apart in memory.
const SALVO_LEAF_PACE: f64 = 2.0;

/// In a world this narrow, most of each tile lies outside it and wastes memory. So a pattern there
/// with more leaves than this starts on HashLife.
const THREAD_WIDTH: u64 = 8;
const MAX_LEAVES_IN_THREAD: f64 = 65_536.0;

/// An engine to change to, with the present cells.
pub(super) type Change = Option<(Algorithm, Grid)>;

#[derive(Clone)]
pub(super) struct Policy {
    /// The rule and the world, with no cells.
    game: Snapshot,
    rule_cost: f64,
    memory_cap: usize,
    /// A pattern of more leaves is kept off tiles.
    max_leaves: f64,
    /// The pattern when it was last measured, and the work since.
    size: Size,
    unmeasured_work: f64,
    /// Its leaves when the running engine began, and how many a generation has added on HashLife.
    first_leaves: f64,
    growth: f64,
    /// The work and the generations since the last review, or on HashLife since it began.
    work: f64,
    generations: f64,
    /// The work after which the next review is due, on tiles or the array.
    interval: f64,
    /// The tiles' pace for each occupied leaf.
    leaf_pace: f64,
    /// Their whole pace and the population at the last review.
    last_review: Option<(f64, f64)>,
    /// The factor by which HashLife overran its forecast when it last lost to tiles. It halves with
    /// each review.
    doubt: f64,
    /// The work that HashLife gets before it is abandoned. It grows with each trial that HashLife
    /// loses.
    patience: f64,
    /// The consecutive runs of about this length so far. As many again are expected, as under
    /// Autoplay.
    played: Horizon,
    run_length: f64,
    left: f64,
    /// Whether the run is the first of its length, and has had no review.
    is_new_run: bool,
}

impl Policy {
    pub fn new(snapshot: &Snapshot, memory_cap: usize) -> Self {
        let cells = snapshot.cells.occupied();
        let rule_cost = Kernel::new(snapshot).cost(VectorWidth::widest());
        let leaf_cost = match snapshot.rule.binary() {
            Some(_) => rule_cost,
            None => 3.0 * StateTiles::leaf_cost(&snapshot.rule),
        };
        Self {
            max_leaves: f64::INFINITY,
            game: snapshot.with_cells(Grid::default()),
            rule_cost,
            memory_cap,
            size: Size::of(&snapshot.cells, rule_cost),
            unmeasured_work: 0.0,
            first_leaves: cells.occupied_leaves() as f64,
            growth: 0.0,
            work: 0.0,
            generations: 0.0,
            interval: 0.0,
            leaf_pace: leaf_cost * if is_repetitive(cells) { SALVO_LEAF_PACE } else { LEAF_PACE },
            last_review: None,
            doubt: 1.0,
            patience: MIN_PATIENCE,
            played: Horizon::default(),
            run_length: 0.0,
            left: 0.0,
            is_new_run: false,
        }
    }

    pub fn first_choice(&self, cells: &Grid) -> Algorithm {
        let area = self.game.world.area();
        let is_full_thread = area.width().min(area.height()) <= THREAD_WIDTH
            && self.size.leaves > MAX_LEAVES_IN_THREAD;
        match self.dense_pace() {
            Some(pace) if pace <= CHEAP_DENSE_PACE || !suits_tiles(self.size.leaves, pace) => {
                Algorithm::Dense
            }
            // Tiles step a table's cells one by one, so remembering pays from the start.
            _ if self.game.rule.table().is_some() => Algorithm::HashLife,
            _ if is_repetitive(cells.occupied()) || is_full_thread || !self.fits_tiles(cells) => {
                Algorithm::HashLife
            }
            _ => Algorithm::Tiles,
        }
    }

    /// Whether an algorithm can run these cells at all.
    pub fn can_hold(&self, algorithm: Algorithm, cells: &Grid) -> bool {
        let Snapshot { rule, world, .. } = &self.game;
        match (algorithm, rule.binary()) {
            (Algorithm::Dense, _) => self.dense_pace().is_some(),
            (Algorithm::Tiles, Some(_)) => Tiles::can_hold(cells.occupied(), self.memory_cap),
            (Algorithm::Tiles, None) => StateTiles::can_hold(rule, cells, self.memory_cap),
            (Algorithm::HashLife, Some(_)) => true,
            (Algorithm::HashLife, None) => {
                let has_seams = *world != World::INFINITE && world.shape() != Shape::Bounded;
                !has_seams && !matches!(rule.family(), Family::Larger(_))
            }
        }
    }

    fn dense_pace(&self) -> Option<f64> {
        self.game.rule.binary().and(Dense::pace(self.game.world, self.memory_cap))
    }

    fn fits_tiles(&self, cells: &Grid) -> bool {
        self.size.leaves <= self.max_leaves && self.can_hold(Algorithm::Tiles, cells)
    }

    /// Notes that the pattern, as last measured, has turned out too large for tiles.
    pub fn note_too_large_for_tiles(&mut self) {
        self.max_leaves = self.max_leaves.min(0.9 * self.size.leaves);
    }

    /// Notes that another engine starts on these cells, and gives what the change costs.
    pub fn note_change(&mut self, cells: &Grid) -> u64 {
        self.measure(cells);
        self.first_leaves = self.size.leaves;
        self.growth = 0.0;
        self.work = 0.0;
        self.generations = 0.0;
        self.last_review = None;
        self.size.copy_cost() as u64
    }

    /// Notes a call that has so many generations to go.
    pub fn note_call(&mut self, left: &Generation) {
        let left = float(left);
        if left > self.left {
            // What was learnt on one run says little about one of another order of length.
            if !(self.run_length / 16.0..self.run_length * 16.0).contains(&left) {
                self.played = Horizon::default();
                self.interval = self.size.tree_cost();
                self.is_new_run = true;
            }
            self.run_length = left;
        }
        self.left = left;
    }

    /// Notes work done, and the generations that it has covered and left.
    pub fn note_work(&mut self, work: u64, generations: &Generation, left: &Generation) {
        self.work += work as f64;
        self.unmeasured_work += work as f64;
        self.generations += float(generations);
        self.left = float(left);
        if self.left == 0.0 {
            self.played.generations += self.run_length;
            self.played.runs += 1.0;
        }
    }

    /// `cells` are the engine's, if they are at hand.
    pub fn review(
        &mut self,
        algorithm: Algorithm,
        engine: &dyn Engine,
        cells: Option<Grid>,
        run: &mut Run,
    ) -> Change {
        let is_new_run = std::mem::take(&mut self.is_new_run);
        match algorithm {
            Algorithm::HashLife => self.review_hashlife(engine, float(&engine.stride(&run.left))),
            Algorithm::Tiles if is_new_run => self.preview_tiles(engine, cells, run),
            // Reading the cells is work too, and under Autoplay it is most of the work.
            _ if self.work + self.size.on_tiles(0.0, self.played) < self.interval => None,
            _ => {
                let change = match algorithm {
                    Algorithm::Dense => self.review_dense(engine),
                    _ => self.review_tiles(engine),
                };
                self.interval = (2.0 * self.interval).max(MIN_INTERVAL);
                self.work = 0.0;
                self.generations = 0.0;
                change
            }
        }
    }

    fn horizon(&self) -> Horizon {
        Horizon { generations: self.left + self.played.generations, ..self.played }
    }

    fn measure(&mut self, cells: &Grid) {
        self.size = Size::of(cells, self.rule_cost);
        self.unmeasured_work = 0.0;
    }

    fn review_dense(&mut self, engine: &dyn Engine) -> Change {
        if self.work < MIN_INTERVAL {
            return None;
        }
        let pace = self.work / self.generations.max(1.0);
        suits_tiles(engine.population() as f64 / 4.0, pace)
            .then(|| (Algorithm::Tiles, engine.cells()))
    }

    /// The review before a run's first step. A soup is left to settle first.
    fn preview_tiles(&mut self, engine: &dyn Engine, cells: Option<Grid>, run: &mut Run) -> Change {
        if self.size.is_field
            || !self.favours_hashlife(self.leaf_pace * self.size.leaves)
            || engine.memory() > self.memory_cap / 2
        {
            return None;
        }
        let (pace, population) = sample(engine, run)?;
        let is_settling = population < SETTLING_POPULATION * engine.population() as f64;
        if is_settling || !self.favours_hashlife(pace) {
            return None;
        }
        self.consider_hashlife(cells.unwrap_or_else(|| engine.cells()), pace)
    }

    fn review_tiles(&mut self, engine: &dyn Engine) -> Change {
        let pace = self.work / self.generations.max(1.0);
        if self.dense_pace().is_some_and(|dense| dense < pace) {
            return Some((Algorithm::Dense, engine.cells()));
        }
        let has_settled = self.has_settled(pace, engine.population() as f64);
        self.doubt = (self.doubt / 2.0).max(1.0);
        if !has_settled {
            return None;
        }
        // A pattern can become repetitive as it grows, which only a new measure shows.
        let is_stale = self.unmeasured_work > WORK_PER_MEASURE * self.size.copy_cost()
            && self.size.on_tiles(pace, self.horizon()) > MIN_GAIN;
        if !is_stale && !self.favours_hashlife(pace) {
            return None;
        }
        self.consider_hashlife(engine.cells(), pace)
    }

    fn consider_hashlife(&mut self, cells: Grid, pace: f64) -> Change {
        self.measure(&cells);
        self.leaf_pace = pace / self.size.leaves;
        self.favours_hashlife(pace).then_some((Algorithm::HashLife, cells))
    }

    /// Compares this review with the last, and keeps it for the next.
    fn has_settled(&mut self, pace: f64, population: f64) -> bool {
        let is_steady = self.last_review.is_some_and(|(last_pace, last_population)| {
            pace >= SETTLING_PACE * last_pace && population >= SETTLING_POPULATION * last_population
        });
        self.last_review = Some((pace, population));
        is_steady || pace < ASH_PACE * self.size.leaves
    }

    fn favours_hashlife(&self, pace: f64) -> bool {
        let hashlife =
            self.doubt * self.size.on_hashlife(pace, self.horizon()) + self.size.copy_cost();
        self.size.on_tiles(pace, self.horizon()) > MARGIN * hashlife + MIN_GAIN
    }

    fn review_hashlife(&mut self, engine: &dyn Engine, stride: f64) -> Change {
        let generations = self.generations + stride;
        if !self.favours_tiles(generations) {
            return None;
        }
        // The pattern may have grown, and the tiles' pace with it. At the end of a run the caller is
        // about to have it read anyway.
        let wait = if self.size.leaves > self.max_leaves { WORK_PER_MEASURE } else { 2.0 };
        if self.work > 0.0 && self.left > 0.0 && self.unmeasured_work < wait * self.size.tree_cost()
        {
            return None;
        }
        let cells = engine.cells();
        self.measure(&cells);
        self.growth = (self.size.leaves - self.first_leaves).max(0.0) / self.generations.max(1.0);
        if !self.fits_tiles(&cells) {
            self.note_too_large_for_tiles();
            return None;
        }
        if !self.favours_tiles(generations) {
            return None;
        }
        let forecast = self
            .size
            .on_hashlife(self.leaf_pace * self.size.leaves, Horizon { generations, runs: 0.0 });
        self.doubt = (self.work / forecast).max(2.0);
        self.patience = self.patience.max(2.0 * self.work);
        self.interval = self.work.max(MIN_INTERVAL);
        Some((Algorithm::Tiles, cells))
    }

    fn favours_tiles(&self, generations: f64) -> bool {
        let (size, horizon) = (self.size, self.horizon());
        let pace = self.leaf_pace * size.leaves;
        let tiles = size.on_tiles(pace, horizon) + size.copy_cost() + MIN_INTERVAL;
        if self.work == 0.0 {
            return size.on_hashlife(pace, horizon) > tiles;
        }
        // The first steps say little about the later ones, so they get a share of the tiles' work.
        if self.work < (tiles / 2.0).min(UNNOTICED).max(tiles / 8.0).min(self.patience) {
            return false;
        }
        // Over a vast distance any forecast favours HashLife, even if it never gathers speed.
        let patience =
            self.patience.max(size.on_hashlife(pace, Horizon { generations: 65_536.0, runs: 0.0 }));
        let growing = self.growth * horizon.generations.min(GROWTH_TRUST * self.generations) / 2.0;
        let tiles = tiles + self.leaf_pace * growing * horizon.generations;
        size.on_hashlife_after(self.work, generations, horizon) > tiles
            || self.work > patience.max(2.0 * pace * generations)
    }
}

/// The pace and the population of a copy of the engine, a few generations on.
fn sample(engine: &dyn Engine, run: &mut Run) -> Option<(f64, f64)> {
    let (mut copy, mut pace) = (engine.boxed_clone(), 0.0);
    for generations in SAMPLE {
        let mut budget = Budget::new(MAX_SAMPLE_WORK);
        let mut part =
            Run { left: generations.into(), budget: &mut budget, processor: run.processor };
        let is_done = copy.advance(&mut part).is_ok() && part.left == Generation::ZERO;
        run.budget.spend(budget.spent());
        pace = is_done.then_some(budget.spent() as f64 / f64::from(generations))?;
    }
    Some((pace, copy.population() as f64))
}

fn float(count: &Generation) -> f64 {
    count.to_f64().unwrap_or(f64::MAX)
}

/// Whether tiles would beat the array. They are slow at a world's edge, so the margin is wide.
fn suits_tiles(leaves: f64, dense_pace: f64) -> bool {
    leaves * 64.0 < dense_pace
}
