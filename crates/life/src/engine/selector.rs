//! Holds the running engine, and changes it when the [`Policy`] says so or when it can go no further.

use super::dense::Dense;
use super::hashlife::HashLife;
use super::policy::Policy;
use super::skip_ships::ShipSkipper;
use super::states::StateTiles;
use super::tiles::Tiles;
use super::with_edges::{Sparse, WithEdges};
use super::{Algorithm, Engine, Options, Run};
use crate::{Budget, Error, Generation, Grid, Point, Snapshot, World};

/// The work that an engine does between two looks at it, about a millisecond's worth.
const STRETCH: u64 = 40_000;

#[derive(Clone)]
pub(crate) struct Selector {
    pub engine: Box<dyn Engine>,
    pub algorithm: Algorithm,
    options: Options,
    /// The rule and the world. Its cells are always empty, and its generation is only a parity.
    template: Snapshot,
    policy: Policy,
    ship_skipper: ShipSkipper,
    /// Whether the engine took over from one that ran out of memory, and has got no further yet.
    fell_back: bool,
}

impl Selector {
    /// The snapshot's cells must all be inside its world. It fails if no engine can hold them.
    pub fn new(snapshot: &Snapshot, mut options: Options) -> Result<Self, Error> {
        // Of the two-state engines, only the dense one can join a cube's faces.
        if snapshot.world.cube().is_some() {
            options = Options { algorithm: Some(Algorithm::Dense), ..Options::default() };
        }
        let policy = Policy::new(snapshot, options.memory_cap);
        let can_hold = |&algorithm: &Algorithm| policy.can_hold(algorithm, &snapshot.cells);
        if !can_hold(&Algorithm::HashLife) {
            let tiles = Some(Algorithm::Tiles).filter(can_hold);
            options.algorithm = Some(tiles.ok_or(Error::memory_cap(options.memory_cap))?);
        }
        let algorithm = options
            .algorithm
            .filter(can_hold)
            .unwrap_or_else(|| policy.first_choice(&snapshot.cells));
        let (algorithm, engine) = start(algorithm, snapshot, options.memory_cap);
        Ok(Self {
            engine,
            algorithm,
            options,
            template: Snapshot {
                generation: u8::from(snapshot.generation.bit(0)).into(),
                ..snapshot.with_cells(Grid::default())
            },
            policy,
            ship_skipper: ShipSkipper::default(),
            fell_back: false,
        })
    }

    fn is_forced(&self) -> bool {
        self.options.algorithm == Some(self.algorithm)
    }

    pub fn set(&mut self, cell: Point, state: u8) -> Result<(), Error> {
        self.ship_skipper = ShipSkipper::default();
        let outcome = self.engine.set(cell, state);
        if outcome.is_err() && !self.is_forced() && self.fall_back(&mut Budget::unlimited()) {
            return self.engine.set(cell, state);
        }
        outcome
    }

    /// `cells` are the engine's, if they are at hand.
    pub fn advance(&mut self, cells: Option<Grid>, run: &mut Run) -> Result<(), Error> {
        self.policy.note_call(&run.left);
        self.review(cells, run);
        while run.goes_on() {
            match self.stretch(run) {
                outcome if self.is_forced() => outcome?,
                // The other sparse engine may need less memory. If that fails too before finishing
                // a generation, the error stands.
                Err(error @ Error::MemoryCap { .. }) => {
                    self.fell_back = !self.fell_back && self.fall_back(run.budget);
                    if !self.fell_back {
                        return Err(error);
                    }
                }
                // Tiles stop a little short of the edge, and HashLife exactly at it.
                Err(Error::EdgeOfCoordinates)
                    if self.algorithm == Algorithm::Tiles && self.fall_back(run.budget) => {}
                outcome => outcome?,
            }
            self.review(None, run);
        }
        Ok(())
    }

    fn stretch(&mut self, run: &mut Run) -> Result<(), Error> {
        let mut budget = Budget::new(run.budget.left().min(STRETCH));
        let mut part =
            Run { left: run.left.clone(), budget: &mut budget, processor: run.processor };
        let outcome = self.engine.advance(&mut part);
        let done = std::mem::replace(&mut run.left, part.left) - &run.left;
        run.budget.spend(budget.spent());
        if done.bit(0) {
            self.template.generation ^= Generation::from(1u32);
        }
        if done != Generation::ZERO {
            self.fell_back = false;
            if self.template.rule.binary().is_some()
                && let Some(cells) =
                    self.ship_skipper.skip(&*self.engine, self.template.world, &done, run)
            {
                self.change(self.algorithm, cells.into(), run.budget);
            }
        }
        self.policy.note_work(budget.spent(), &done, &run.left);
        outcome
    }

    fn review(&mut self, cells: Option<Grid>, run: &mut Run) {
        if self.is_forced() || self.fell_back {
            return;
        }
        if let Some((algorithm, cells)) =
            self.policy.review(self.algorithm, &*self.engine, cells, run)
        {
            self.change(algorithm, cells, run.budget);
        }
    }

    /// Changes to the other engine of the plane, if that can take the pattern.
    fn fall_back(&mut self, budget: &mut Budget) -> bool {
        let (cells, cap) = (self.engine.cells(), self.options.memory_cap);
        let (other, fits) = match self.algorithm {
            Algorithm::HashLife => {
                (Algorithm::Tiles, self.policy.can_hold(Algorithm::Tiles, &cells))
            }
            _ => (Algorithm::HashLife, cells.memory() < cap / 8),
        };
        if fits {
            self.change(other, cells, budget);
            if other == Algorithm::HashLife {
                self.policy.note_too_large_for_tiles();
            }
        }
        self.algorithm == other
    }

    fn change(&mut self, algorithm: Algorithm, cells: Grid, budget: &mut Budget) {
        budget.spend(self.policy.note_change(&cells));
        // An empty engine replaces the old one first, so that old and new never hold their memory
        // together.
        let cap = self.options.memory_cap;
        self.engine = start(Algorithm::Tiles, &self.template, cap).1;
        let (started, engine) = start(algorithm, &self.template.with_cells(cells), cap);
        if started != algorithm {
            self.policy.note_too_large_for_tiles();
        }
        self.algorithm = started;
        self.engine = engine;
    }
}

/// Starts an engine, and says which: HashLife takes what turns out not to fit on tiles.
fn start(
    algorithm: Algorithm,
    snapshot: &Snapshot,
    memory_cap: usize,
) -> (Algorithm, Box<dyn Engine>) {
    let world = snapshot.world;
    let tiles = match algorithm {
        Algorithm::Dense => return (algorithm, Box::new(Dense::new(snapshot))),
        Algorithm::Tiles if snapshot.rule.binary().is_none() => {
            return (
                algorithm,
                with_edges(StateTiles::new(snapshot, memory_cap), world, memory_cap),
            );
        }
        Algorithm::Tiles => Tiles::new(snapshot, memory_cap),
        Algorithm::HashLife => None,
    };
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
    if world == World::INFINITE {
        Box::new(plane)
    } else {
        Box::new(WithEdges::new(plane, memory_cap))
    }
}
