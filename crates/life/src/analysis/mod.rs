//! What a pattern is, and what becomes of it.

mod census;
mod chart;
mod flight;
mod identity;
mod job;
mod names;
mod orbit;
mod parting;
mod scout;
mod sets;
mod size;
mod spill;
mod split;
mod survey;
mod why;

pub use census::{Census, CensusTaker, Object};
pub use identity::{Identity, Kind};
pub use scout::{Scout, Verdict};
pub use why::{Fate, Outlook, Why};

use crate::{Cells, Point, Snapshot, World};

/// The step that takes `earlier` to `later`, if the game has come round to the same state: so
/// exactly that all that followed the one will follow the other.
pub(crate) fn recurrence(earlier: &Snapshot, later: &Cells, elapsed: u64) -> Option<Point> {
    let in_phase = elapsed.is_multiple_of(2) || !earlier.rule.alternates() || later.is_empty();
    if !in_phase || earlier.cells == *later {
        return in_phase.then_some(Point::ORIGIN);
    }
    // Only where there are no edges to meet does a shape that has moved go on moving.
    let (before, after) = (earlier.cells.bounds()?, later.bounds()?);
    let step = after.corner() - before.corner();
    let may_travel = earlier.world == World::INFINITE && before.moved(step) == after;
    (may_travel && earlier.cells.moved(step).ok()? == *later).then_some(step)
}
