//! Whether one state is a repeat of another.

use crate::{Grid, Point, Rule, Snapshot, World};

/// What must come back for a repeat: every state, but of History and Super only the live cells.
pub(super) fn compared(cells: &Grid, rule: &Rule) -> Grid {
    if rule.marks().is_some() { cells.live_under(rule).clone().into() } else { cells.clone() }
}

/// How far the cells have moved, if `later` is a true repeat of `earlier`: the same shape, in the
/// same phase of a B0 rule, and in the same place unless the world is the plane.
///
/// Marks are taken to include walls. Without any, give it [`Snapshot::without_marks`].
pub(crate) fn recurrence(earlier: &Snapshot, later: &Grid, elapsed: u64) -> Option<Point> {
    let Snapshot { cells, rule, world, .. } = earlier;
    let [earlier, later] = [cells, later].map(|cells| compared(cells, rule));
    let in_phase = elapsed.is_multiple_of(2) || !rule.alternates() || later.is_empty();
    if !in_phase || earlier == later {
        return in_phase.then_some(Point::ORIGIN);
    }
    // Only where there are no edges or walls to meet does a shape that has moved go on moving.
    let (before, after) = (earlier.bounds()?, later.bounds()?);
    let step = after.corner() - before.corner();
    let may_travel =
        *world == World::INFINITE && rule.marks().is_none() && before.moved(step) == after;
    (may_travel && earlier.moved(step).ok()? == later).then_some(step)
}
