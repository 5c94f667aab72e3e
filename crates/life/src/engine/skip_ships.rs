//! Skips a spaceship's laps of a torus by moving it straight to where it will be.
//!
//! Stepping it there would be slow: each crossing of a seam takes single generations, and the whole
//! world may not repeat for a very long time.

use num_traits::ToPrimitive;

use super::{Engine, Run};
use crate::{Cells, Generation, Point, Shape, World};

/// Only a run of more generations than 2 to this power is watched, and only so many cells.
const LONG_RUN_BITS: u64 = 12;
const MAX_CELLS: u128 = 1024;

/// Compares the cells with an earlier state, renewed at doubling intervals (Brent's method).
#[derive(Clone, Default)]
pub(super) struct ShipSkipper {
    anchor: Vec<Point>,
    /// The generations since the anchor.
    age: Generation,
    looks: u64,
}

impl ShipSkipper {
    /// Looks at an engine that has run `generations` since the last look. If its cells are earlier
    /// ones moved, this takes whole periods off the run, and gives the cells after them.
    pub fn skip(
        &mut self,
        engine: &dyn Engine,
        world: World,
        generations: &Generation,
        run: &mut Run,
    ) -> Option<Cells> {
        self.age += generations;
        if world.shape() != Shape::Torus || run.left.bits() <= LONG_RUN_BITS {
            return None;
        }
        self.looks += 1;
        // Counting the cells takes time too, so a crowded world is looked at ever more seldom.
        let renews = self.looks.is_power_of_two();
        if !renews && (self.anchor.is_empty() || engine.population() != self.anchor.len() as u128) {
            return None;
        }
        let cells = if engine.population() <= MAX_CELLS {
            engine.cells().occupied().to_vec()
        } else {
            Vec::new()
        };
        run.budget.spend(4 * cells.len() as u64);
        if let Some(later) = self.after_whole_periods(&cells, world, &mut run.left) {
            *self = Self::default();
            return Some(later);
        }
        if renews {
            self.anchor = cells;
            self.age = Generation::ZERO;
        }
        None
    }

    fn after_whole_periods(
        &self,
        cells: &[Point],
        world: World,
        left: &mut Generation,
    ) -> Option<Cells> {
        let step = *cells.first()? - *self.anchor.first()?;
        let is_moved = self.anchor.iter().map(|&cell| cell + step).eq(cells.iter().copied());
        // Only an even period is skipped, since a B0 rule may take turns between two tables.
        if !is_moved || self.age.bit(0) || *left < self.age {
            return None;
        }
        let periods = &*left / &self.age;
        // Any step, taken as many times as the torus has cells, leads back to its start.
        let times = match world.is_finite() {
            true => &periods % world.area().area(),
            false => periods.clone(),
        };
        let times = i128::from(times.to_i64()?);
        let moved = |from: i64, by: i64| i128::from(from) + times * i128::from(by);
        let later =
            cells.iter().map(|cell| world.wrapped(moved(cell.x, step.x), moved(cell.y, step.y)));
        let later = later.collect::<Option<Cells>>()?;
        *left -= periods * &self.age;
        Some(later)
    }
}
