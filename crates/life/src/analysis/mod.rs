//! What a pattern is, and what becomes of it.

mod scout;
mod spill;

pub use scout::{Scout, Verdict};

use crate::{Cells, Point, Snapshot};

/// The step that takes `earlier` to `later`, if the game has come round to the same state: so
/// exactly that all that followed the one will follow the other.
pub(crate) fn recurrence(earlier: &Snapshot, later: &Cells, elapsed: u64) -> Option<Point> {
    let in_phase = elapsed.is_multiple_of(2) || !earlier.rule.alternates() || later.is_empty();
    (in_phase && earlier.cells == *later).then_some(Point::ORIGIN)
}
