//! Chooses the engine, and changes it when another would be faster.
//!
//! Nobody can tell from a pattern's looks whether HashLife will be a million times faster than
//! tiles or fifty times slower, so the selector measures. An engine's *pace* is the work that it
//! spends on a generation, and a *review* is a point at which the engine may be changed.
//!
//! Tiles go first. When many generations remain, HashLife gets a trial whose allowance grows with
//! both the work already done and the work still to do. It stays for as long as it has not fallen
//! further behind the tiles' pace than that allowance. Each review waits for twice the work of the
//! one before, so changing engines never takes more than a share of the time.

use num_traits::ToPrimitive;

use super::dense::Dense;
use super::edged::{Edged, Sparse};
use super::hashlife::HashLife;
use super::tiles::Tiles;
use super::{Algorithm, Engine, Options, Run};
use crate::{Budget, Cells, Error, Generation, Point, Snapshot, World};

/// The least work between reviews, a few milliseconds' worth.
const LEAST_INTERVAL: f64 = 100_000.0;

/// The work that an engine should get to do, for each unit spent on changing to it.
const WORK_PER_CHANGE: f64 = 6.0;

/// The dense engine is always kept if a generation costs it no more than this.
const CHEAP_DENSE_PACE: f64 = 4096.0;

/// What tiles spend on a generation of one occupied leaf, until they have been measured.
const LEAF_PACE: f64 = 0.5;

/// A pattern starts on HashLife if it has this many occupied leaves for each distinct square.
const REPETITIVE: u64 = 32;

#[derive(Clone)]
pub(crate) struct Selector {
    pub engine: Box<dyn Engine>,
    pub algorithm: Algorithm,
    options: Options,
    /// The rule and the world. Its cells are always empty, and its generation is only a parity.
    template: Snapshot,
    /// The work and the generations since the last review.
    work: f64,
    generations: f64,
    /// The work after which the next review is due; for HashLife, the lag it is allowed.
    review_interval: f64,
    /// The tiles' work for a generation of one occupied leaf, and the number of those.
    leaf_pace: f64,
    leaves: f64,
    /// What it costs to read HashLife's tree, as callers do after every run.
    read_cost: f64,
    /// The length in bits of the distance last asked for.
    distance_bits: u64,
    /// Whether the engine took over from one that ran out of memory, and has got no further yet.
    fell_back: bool,
}

impl Selector {
    /// The snapshot's cells must all be inside its world.
    pub fn new(snapshot: &Snapshot, options: Options) -> Self {
        // Only the dense engine can join a cube's faces.
        let options = match snapshot.world.cube() {
            Some(_) => Options { algorithm: Some(Algorithm::Dense), ..Options::default() },
            None => options,
        };
        let can_hold = |&algorithm: &Algorithm| match algorithm {
            Algorithm::Dense => Dense::pace(snapshot.world, options.memory_cap).is_some(),
            Algorithm::Tiles => Tiles::can_hold(&snapshot.cells, options.memory_cap),
            Algorithm::HashLife => true,
        };
        let algorithm = options
            .algorithm
            .filter(can_hold)
            .unwrap_or_else(|| first_choice(snapshot, options.memory_cap));
        let (algorithm, engine) = start(algorithm, snapshot, options.memory_cap);
        let mut selector = Self {
            engine,
            algorithm,
            options,
            template: Snapshot {
                cells: Cells::default(),
                generation: u8::from(snapshot.generation.bit(0)).into(),
                ..*snapshot
            },
            work: 0.0,
            generations: 0.0,
            review_interval: 0.0,
            leaf_pace: LEAF_PACE,
            leaves: 0.0,
            read_cost: 0.0,
            distance_bits: 0,
            fell_back: false,
        };
        selector.measure(&snapshot.cells);
        selector.restart_reviews();
        selector
    }

    pub fn set(&mut self, cell: Point, alive: bool) -> Result<(), Error> {
        let outcome = self.engine.set(cell, alive);
        if outcome.is_err() && self.options.algorithm != Some(self.algorithm) && self.fall_back() {
            return self.engine.set(cell, alive);
        }
        outcome
    }

    pub fn advance(&mut self, run: &mut Run) -> Result<(), Error> {
        if self.options.algorithm == Some(self.algorithm) {
            return self.engine.advance(run);
        }
        // What was measured on a run says little about one that is many times longer.
        if self.distance_bits + 4 < run.left.bits() {
            self.restart_reviews();
        }
        self.distance_bits = run.left.bits();
        while run.goes_on() {
            let mut budget = Budget::new(run.budget.left().min(self.review_interval as u64 / 4));
            let mut leg =
                Run { left: run.left.clone(), budget: &mut budget, processor: run.processor };
            let outcome = self.engine.advance(&mut leg);
            let done = std::mem::replace(&mut run.left, leg.left) - &run.left;
            run.budget.spend(budget.spent());
            self.work += budget.spent() as f64;
            self.generations += float(&done);
            if done.bit(0) {
                self.template.generation ^= Generation::from(1u32);
            }
            if done != Generation::ZERO {
                self.fell_back = false;
            }
            match outcome {
                // The other sparse engine may need less memory. If that fails too before finishing
                // a generation, the error stands.
                Err(Error::MemoryCap { .. }) => {
                    self.fell_back = !self.fell_back && self.fall_back();
                    if !self.fell_back {
                        return outcome;
                    }
                    run.budget.spend(self.change_cost() as u64);
                }
                // Tiles stop a little short of the edge, and HashLife exactly at it.
                Err(Error::EdgeOfCoordinates)
                    if self.algorithm == Algorithm::Tiles && self.fall_back() => {}
                other => other?,
            }
            self.review(run);
        }
        Ok(())
    }

    fn review(&mut self, run: &mut Run) {
        if self.algorithm == Algorithm::HashLife {
            self.review_hashlife(run);
        } else if self.work >= self.review_interval {
            self.review_dense_or_tiles(run);
            self.reset_counts();
        }
    }

    /// Changes from the dense engine to tiles or back if that looks faster, or gives HashLife a
    /// trial.
    fn review_dense_or_tiles(&mut self, run: &mut Run) {
        let pace = self.work / self.generations.max(1.0);
        let dense = Dense::pace(self.template.world, self.options.memory_cap);
        self.review_interval *= 2.0;
        if self.algorithm == Algorithm::Dense {
            let leaves = self.engine.population() as f64 / 4.0;
            if pace > CHEAP_DENSE_PACE && suits_tiles(leaves, pace) {
                self.change(Algorithm::Tiles, self.engine.cells());
            }
        } else if dense.is_some_and(|dense| dense < pace) {
            self.change(Algorithm::Dense, self.engine.cells());
        } else {
            self.leaves = self.engine.memory() as f64 / 128.0;
            let allowance = (float(&run.left) * pace * self.work).sqrt() / 8.0;
            if allowance >= WORK_PER_CHANGE * self.change_cost() + LEAST_INTERVAL / 4.0 {
                self.change(Algorithm::HashLife, self.engine.cells());
                run.budget.spend(self.change_cost() as u64);
                self.leaf_pace = pace / self.leaves.max(1.0);
                self.review_interval = self.review_interval.max(allowance);
            }
        }
    }

    /// Goes back to tiles if HashLife lags too far behind them. While HashLife runs, `work` holds
    /// that lag: its own work, less what tiles would have spent on the same generations.
    fn review_hashlife(&mut self, run: &mut Run) {
        if run.left == Generation::ZERO {
            self.work += self.read_cost;
            // The trial's allowance was for the run that has now ended.
            self.review_interval = self.least_interval();
        }
        let tiles_work = std::mem::take(&mut self.generations) * self.leaf_pace * self.leaves;
        self.work = (self.work - tiles_work).max(0.0);
        let stride = float(&self.engine.stride(&run.left));
        if self.work <= self.review_interval + stride * self.leaf_pace * self.leaves {
            return;
        }
        // The pattern may have grown, and the tiles' pace with it.
        let (cells, leaves) = (self.engine.cells(), self.leaves);
        self.measure(&cells);
        self.review_interval = self.review_interval.max(self.least_interval());
        let fits_tiles = !self.fell_back && Tiles::can_hold(&cells, self.options.memory_cap);
        if self.leaves < 2.0 * leaves && fits_tiles {
            self.change(Algorithm::Tiles, cells);
            run.budget.spend(self.change_cost() as u64);
        }
        self.work = 0.0;
    }

    /// Changes to the other engine of the plane, if that can take the pattern.
    fn fall_back(&mut self) -> bool {
        let (cells, cap) = (self.engine.cells(), self.options.memory_cap);
        let (other, fits) = match self.algorithm {
            Algorithm::HashLife => (Algorithm::Tiles, Tiles::can_hold(&cells, cap)),
            _ => (Algorithm::HashLife, cells.memory() < cap / 8),
        };
        if fits {
            self.change(other, cells);
            self.review_interval *= 2.0;
        }
        self.algorithm == other
    }

    fn change(&mut self, algorithm: Algorithm, cells: Cells) {
        self.measure(&cells);
        // An empty engine replaces the old one first, so that old and new never hold their memory
        // together.
        let cap = self.options.memory_cap;
        self.engine = start(Algorithm::Tiles, &self.template, cap).1;
        let (started, engine) = start(algorithm, &Snapshot { cells, ..self.template.clone() }, cap);
        self.algorithm = started;
        self.engine = engine;
        self.reset_counts();
    }

    fn restart_reviews(&mut self) {
        self.reset_counts();
        self.review_interval = self.least_interval();
    }

    fn reset_counts(&mut self) {
        self.work = 0.0;
        self.generations = 0.0;
    }

    fn least_interval(&self) -> f64 {
        LEAST_INTERVAL.max(WORK_PER_CHANGE * self.change_cost())
    }

    fn measure(&mut self, cells: &Cells) {
        self.leaves = cells.occupied_leaves() as f64;
        self.read_cost = cells.copy_cost() as f64 / 4.0;
    }

    /// Roughly what copying the cells out of the tiles and back costs.
    fn change_cost(&self) -> f64 {
        self.leaves * 32.0
    }
}

fn float(count: &Generation) -> f64 {
    count.to_f64().unwrap_or(f64::MAX)
}

/// Whether tiles would beat the dense engine. They are slow at a world's edge, so the margin is
/// wide.
fn suits_tiles(leaves: f64, dense_pace: f64) -> bool {
    leaves * 64.0 < dense_pace
}

fn first_choice(snapshot: &Snapshot, memory_cap: usize) -> Algorithm {
    let leaves = snapshot.cells.occupied_leaves();
    let distinct = (snapshot.cells.leaves().len() + snapshot.cells.nodes().len()) as u64;
    match Dense::pace(snapshot.world, memory_cap) {
        Some(pace) if pace <= CHEAP_DENSE_PACE || !suits_tiles(leaves as f64, pace) => {
            Algorithm::Dense
        }
        _ if leaves > REPETITIVE * distinct || !Tiles::can_hold(&snapshot.cells, memory_cap) => {
            Algorithm::HashLife
        }
        _ => Algorithm::Tiles,
    }
}

/// Starts an engine, and says which: HashLife takes what turns out not to fit on tiles.
fn start(
    algorithm: Algorithm,
    snapshot: &Snapshot,
    memory_cap: usize,
) -> (Algorithm, Box<dyn Engine>) {
    let tiles = match algorithm {
        Algorithm::Dense => return (algorithm, Box::new(Dense::new(snapshot))),
        Algorithm::Tiles => Tiles::new(snapshot, memory_cap),
        Algorithm::HashLife => None,
    };
    let world = snapshot.world;
    match tiles {
        Some(tiles) => (Algorithm::Tiles, with_edges(tiles, world, memory_cap)),
        None => {
            let hashlife = HashLife::new(snapshot, memory_cap);
            (Algorithm::HashLife, with_edges(hashlife, world, memory_cap))
        }
    }
}

/// Gives an engine of the plane the edges of `world`, if that has any.
fn with_edges(plane: impl Sparse, world: World, memory_cap: usize) -> Box<dyn Engine> {
    if world == World::INFINITE { Box::new(plane) } else { Box::new(Edged::new(plane, memory_cap)) }
}
