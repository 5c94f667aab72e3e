//! What each engine is expected to spend on a pattern, in units of [`Budget`](crate::Budget).
//!
//! Tiles spend about the same on every generation. HashLife spends most at first, and less on each
//! generation the more it remembers: over the large files of the community, its work grows with the
//! pattern's distinct squares and about as the square root of the distance. Chaos is the exception,
//! and shows itself by running far over that forecast.

use crate::{Cells, Grid};

/// What HashLife spends on each distinct square for one generation, or to have it read.
const SQUARE_COST: f64 = 10.0;

/// The distinct squares in a busy pattern for each unit of the tiles' pace.
const SQUARES_PER_PACE: f64 = 4.0;

/// A pattern is most likely chaos if it has so many live cells in a leaf, and this share of its
/// leaves are distinct.
const CROWDED: f64 = 64.0;
const VARIED: f64 = 0.9;

/// A large soup of any age has this many leaves, mostly distinct, and so few gaps between them that
/// it needs at most this many nodes for each. With no gap at all that would be a third.
const FIELD_LEAVES: f64 = 1024.0;
const FIELD_NODES: f64 = 0.42;

/// For each occupied leaf: what reading the tiles costs, and what copying it into or out of them does.
const LEAF_READ_COST: f64 = 1.5;
const LEAF_COPY_COST: f64 = 20.0;

/// The measures of a pattern that decide its cost on each engine.
#[derive(Clone, Copy)]
pub(super) struct Size {
    /// The squares of 16 by 16 that hold a live cell.
    pub leaves: f64,
    /// The distinct squares of all sizes.
    pub squares: f64,
    /// How many times the usual work HashLife is expected to spend on each.
    hardness: f64,
    /// The power of the distance with which its work is expected to go on growing.
    exponent: f64,
    /// Whether it looks like a large soup, of any age.
    pub is_field: bool,
}

/// The work that is still to come.
#[derive(Clone, Copy, Default)]
pub(super) struct Horizon {
    pub generations: f64,
    /// The runs that those are cut into. After each one the caller reads the cells.
    pub runs: f64,
}

/// Whether the cells are many copies of a few leaves, as no soup is.
pub(super) fn is_repetitive(cells: &Cells) -> bool {
    cells.occupied_leaves() > (8 * cells.leaves().len() as u64).max(1024)
}

impl Size {
    /// `rule_cost` is that of the rule's kernel.
    pub fn of(grid: &Grid, rule_cost: f64) -> Self {
        let squares: usize =
            grid.planes().iter().map(|it| it.leaves().len() + it.nodes().len()).sum();
        let cells = grid.occupied();
        let leaves = (cells.occupied_leaves() as f64).max(1.0);
        let variety = cells.leaves().len() as f64 / leaves;
        let is_field = leaves >= FIELD_LEAVES
            && variety > 0.5
            && (cells.nodes().len() as f64) < FIELD_NODES * leaves;
        let (disorder, exponent) = match is_repetitive(cells) {
            true => (0.5, 0.33),
            false if variety > VARIED && cells.population() as f64 > CROWDED * leaves => (8.0, 0.5),
            false if is_field => (3.0, 0.5),
            false => (1.0, 0.5),
        };
        let hardness = disorder * (0.7 + 0.3 * rule_cost);
        Self { leaves, squares: squares as f64, hardness, exponent, is_field }
    }

    /// Copying the cells into tiles, or out of them.
    pub fn copy_cost(self) -> f64 {
        self.leaves * LEAF_COPY_COST
    }

    /// Reading HashLife's tree.
    pub fn tree_cost(self) -> f64 {
        self.squares * SQUARE_COST
    }

    /// On tiles that spend `pace` on a generation.
    pub fn on_tiles(self, pace: f64, horizon: Horizon) -> f64 {
        pace * horizon.generations + self.leaves * LEAF_READ_COST * horizon.runs
    }

    /// On a HashLife that remembers nothing yet. What sleeps on tiles costs it little after the
    /// first step, so their `pace` limits the squares that count.
    pub fn on_hashlife(self, pace: f64, horizon: Horizon) -> f64 {
        let active = self.squares.min(SQUARES_PER_PACE * pace);
        let steps = self.hardness * active * SQUARE_COST * horizon.generations.sqrt();
        steps + self.tree_cost() * horizon.runs.max(1.0)
    }

    /// On a HashLife that has spent `work` on its first `generations`.
    pub fn on_hashlife_after(self, work: f64, generations: f64, horizon: Horizon) -> f64 {
        let growth = (1.0 + horizon.generations / generations).powf(self.exponent) - 1.0;
        work * growth + self.tree_cost() * horizon.runs
    }
}
