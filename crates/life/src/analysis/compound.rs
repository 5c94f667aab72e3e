//! Finds an object whose parts lie too far apart to be gathered, such as a gun with a distant eater
//! or a Cordership, by running the whole pattern.

use super::options::OPTIONS;
use super::orbit::{Dynamics, LONGEST_PERIOD, MAX_EFFORT};
use super::recurrence::recurrence;
use crate::job::JobContext;
use crate::{Life, Point, Snapshot};

/// A pattern with more live cells is not run.
const MAX_CELLS: usize = 20_000;

/// A pattern that passes twice its population by this many cells is taken to be growing.
const GROWTH_MARGIN: u128 = 200;

/// Groups of cells that repeat only when they are run together.
pub(super) struct Compound {
    /// As indices of groups.
    pub members: Vec<usize>,
    /// The effort of running them for one period.
    pub effort: usize,
}

/// The compound object that holds all the `active` groups, if one shows itself within this much
/// effort.
///
/// In each generation in which all their first cells are alive again, they are tested together with
/// every other group of which that is true. This includes spaceships that shuttle between the
/// parts, and excludes those that fly away. A compound object that travels is found only if it is
/// the whole pattern.
pub(super) async fn find_compound(
    dynamics: &Dynamics,
    groups: &[&[Point]],
    active: &[usize],
    effort: usize,
    ctx: &JobContext,
) -> Option<Compound> {
    if effort == 0 || groups.iter().map(|cells| cells.len()).sum::<usize>() > MAX_CELLS {
        return None;
    }
    let end = ctx.spent() + effort as u64;
    let (first, mut life) = start(dynamics, groups.concat(), ctx).await?;
    for period in 1..=LONGEST_PERIOD {
        life.advance_in_slices(1, ctx).await.ok().filter(|()| ctx.spent() < end)?;
        if life.population() > 2 * first.cells.population() + GROWTH_MARGIN {
            return None;
        }
        let is_back = |&group: &usize| groups[group].iter().all(|&cell| life.is_alive(cell));
        let members = if has_returned(&first, &life, period, ctx).await {
            Vec::from_iter(0..groups.len())
        } else if active.iter().all(is_back) {
            Vec::from_iter((0..groups.len()).filter(is_back))
        } else {
            continue;
        };
        let cells = members.iter().flat_map(|&member| groups[member]).copied().collect();
        if let Some(effort) = effort_to_return(dynamics, cells, period, ctx).await {
            return Some(Compound { members, effort });
        }
    }
    None
}

/// The effort of one period (the sum of its populations), if the cells repeat with this period
/// within [`MAX_EFFORT`].
async fn effort_to_return(
    dynamics: &Dynamics,
    cells: Vec<Point>,
    period: usize,
    ctx: &JobContext,
) -> Option<usize> {
    let (first, mut life) = start(dynamics, cells, ctx).await?;
    let mut effort = 0;
    for _ in 0..period {
        effort += life.population();
        life.advance_in_slices(1, ctx).await.ok().filter(|()| effort <= MAX_EFFORT as u128)?;
    }
    has_returned(&first, &life, period, ctx).await.then_some(effort as usize)
}

async fn has_returned(first: &Snapshot, life: &Life, period: usize, ctx: &JobContext) -> bool {
    ctx.spend_units(life.counting_cost()).await;
    if life.population() != first.cells.population() {
        return false;
    }
    ctx.spend_units(life.cells().copy_cost()).await;
    recurrence(first, life.cells(), period as u64).is_some()
}

async fn start(
    dynamics: &Dynamics,
    cells: Vec<Point>,
    ctx: &JobContext,
) -> Option<(Snapshot, Life)> {
    ctx.spend(cells.len()).await;
    let first = dynamics.snapshot(cells);
    let life = Life::with_options(&first, OPTIONS).ok()?;
    Some((first, life))
}
