//! The tiles in a world with edges.
//!
//! Cells move at most one place a generation, so a pattern that is far from every edge can run
//! freely for as many generations as it is far. At an edge the steps are single: ghosts of the live
//! edge cells are set just outside, and whatever is outside afterwards is cleared.
//!
//! An odd generation is worked out only when it is read. So once the ghosts are in place, the step
//! itself takes no time, and storing its result is the first pass in preparing the next.

use super::batch::BATCH;
use super::progress::Segment;
use super::{Tiles, tile};
use crate::engine::with_edges::Sparse;
use crate::engine::{Engine, Run};
use crate::{Budget, Error, Generation};

impl Sparse for Tiles {
    fn segment(&mut self, run: &mut Run) -> Result<bool, Error> {
        let is_over = match self.segment {
            Segment::Measuring { next, least } => {
                self.segment = self.measure(next, least, run.budget);
                false
            }
            Segment::Free(u64::MAX) => self.advance(run).map(|()| false)?,
            Segment::Free(generations) => self.run_freely(generations, run)?,
            Segment::AtEdge => self.step_at_edge(run)?,
        };
        if is_over {
            self.segment = Segment::START;
        }
        Ok(is_over)
    }
}

impl Tiles {
    fn measure(&self, next: u32, mut least: u64, budget: &mut Budget) -> Segment {
        let end = self.ring.end().min(next + 8 * BATCH as u32);
        let is_nearer =
            |&id: &u32| self.world.clearance(tile::square(self.ring.places[id as usize])) < least;
        let nearer: Vec<u32> = (next..end).filter(is_nearer).collect();
        budget.spend(u64::from(end - next) / 4 + 2 * nearer.len() as u64);
        self.each_block(nearer.into_iter(), &mut |block, place| {
            if let Some(bounds) = tile::bounds(block, place) {
                least = least.min(self.world.clearance(bounds));
            }
        });
        match least {
            0 => Segment::AtEdge,
            _ if end < self.ring.end() => Segment::Measuring { next: end, least },
            _ => Segment::Free(least),
        }
    }

    fn run_freely(&mut self, generations: u64, run: &mut Run) -> Result<bool, Error> {
        let segment = Generation::from(generations).min(run.left.clone());
        let mut free = Run { left: segment.clone(), budget: run.budget, processor: run.processor };
        let outcome = self.advance(&mut free);
        let done = u64::try_from(segment - free.left).unwrap_or(generations);
        run.left -= done;
        self.segment = Segment::Free(generations - done);
        outcome.map(|()| done == generations)
    }

    fn step_at_edge(&mut self, run: &mut Run) -> Result<bool, Error> {
        if self.preparation.is_none() {
            self.begin_preparation();
        }
        if !self.prepare(true, run.budget)? {
            return Ok(false);
        }
        // While a preparation is pending, reads leave out the cells that are outside the world.
        self.begin_preparation();
        if self.is_active_at_plane_edge() {
            return Err(Error::EdgeOfCoordinates);
        }
        self.ahead = true;
        run.left -= 1u32;
        Ok(true)
    }
}
