//! A world with edges that is too large for an array, run on a sparse engine of the plane.
//!
//! The engine runs in *segments*: as many generations as it can take before it must handle the
//! edges again, which may be just one. Ash on an edge can keep the segments short for ever, so
//! between them it checks for a repeat.
//!
//! An edge may be two billion cells long, so each engine does its part in slices, and shows
//! nothing of a step until all of it is done.

use std::cell::Cell;

use super::skip_periods::PeriodSkipper;
use super::{Engine, Run};
use crate::geometry::Span;
use crate::{Error, Grid, Picture, Point, Rect, Window};

/// Starting a segment costs this much, however small the pattern.
const SEGMENT_COST: u64 = 16;

/// An engine of the plane that can keep to the edges of the world it was started in.
pub(super) trait Sparse: Engine + Clone + 'static {
    /// Works on a segment, and says whether it is over. Work that stops for lack of budget is taken up
    /// by the next call, unless a cell is set in between.
    fn segment(&mut self, run: &mut Run) -> Result<bool, Error>;
}

#[derive(Clone)]
pub(super) struct WithEdges<Plane> {
    plane: Plane,
    /// The earlier cells with their population, or `None` if there was no room to keep them.
    period_skipper: PeriodSkipper<Option<(Grid, u128)>>,
    memory_cap: usize,
}

impl<Plane: Sparse> WithEdges<Plane> {
    pub fn new(plane: Plane, memory_cap: usize) -> Self {
        Self { plane, period_skipper: PeriodSkipper::default(), memory_cap }
    }

    fn work(&mut self, run: &mut Run) -> Result<(), Error> {
        while run.goes_on() {
            let before = run.left.clone();
            let outcome = self.plane.segment(run);
            match u64::try_from(before - &run.left) {
                Ok(generations) => self.period_skipper.count(generations),
                Err(_) => self.period_skipper.forget(),
            }
            if outcome? {
                run.budget.spend(SEGMENT_COST);
                self.look_for_repeat(run);
            }
        }
        Ok(())
    }

    fn look_for_repeat(&mut self, run: &mut Run) {
        let (plane, cost) = (&self.plane, Cell::new(0));
        let is_present = |earlier: &Option<(Grid, u128)>| {
            let Some((earlier, population)) = earlier else { return false };
            if *population != plane.population() || earlier.bounds() != plane.bounds() {
                cost.set(earlier.copy_cost() / 16);
                return false;
            }
            cost.set(earlier.copy_cost() / 4);
            *earlier == plane.cells()
        };
        let present = || {
            let cells = plane.cells();
            cost.set(cost.get() + cells.copy_cost());
            (plane.memory() + cells.memory() <= self.memory_cap)
                .then(|| (cells, plane.population()))
        };
        self.period_skipper.skip(run, is_present, present);
        run.budget.spend(cost.get());
    }
}

impl<Plane: Sparse> Engine for WithEdges<Plane> {
    fn boxed_clone(&self) -> Box<dyn Engine> {
        Box::new(self.clone())
    }

    fn set(&mut self, cell: Point, state: u8) -> Result<(), Error> {
        self.period_skipper.forget();
        self.plane.set(cell, state)
    }

    fn advance(&mut self, run: &mut Run) -> Result<(), Error> {
        let outcome = self.work(run);
        // Over the cap, the state kept for finding a cycle is dropped to leave the engine room.
        if self.memory() > self.memory_cap {
            self.period_skipper.forget();
        }
        outcome
    }

    fn scan(&self, area: Rect, visit: &mut dyn FnMut(Span)) {
        self.plane.scan(area, visit);
    }

    fn memory(&self) -> usize {
        let earlier = self.period_skipper.anchor().and_then(Option::as_ref);
        self.plane.memory() + earlier.map_or(0, |it| it.0.memory())
    }

    fn population(&self) -> u128 {
        self.plane.population()
    }

    fn bounds(&self) -> Option<Rect> {
        self.plane.bounds()
    }

    fn picture(&self, window: Window) -> Picture {
        self.plane.picture(window)
    }

    fn cells(&self) -> Grid {
        self.plane.cells()
    }
}
