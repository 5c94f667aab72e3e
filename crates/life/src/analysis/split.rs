//! Splits a periodic pattern into pieces that each behave the same in isolation.

use foldhash::HashMap;

use super::orbit::{Dynamics, Orbit, block};
use super::partition::{Gap, partition};
use super::sets::DisjointSets;
use crate::Point;
use crate::job::JobContext;

/// The pieces, as indices into the first phase. Each may in its turn have pieces.
///
/// Each live cell of each phase is put in one *island* with its parents, the live cells around it a
/// generation earlier. In isolation, an island can then differ only by a birth that its neighbours
/// had prevented. Where that would happen, it is joined to those neighbours. If that joins all the
/// islands, `partition` searches for another way to divide them.
pub(super) async fn pieces(
    dynamics: &Dynamics,
    orbit: &Orbit,
    ctx: &JobContext,
) -> Vec<Vec<usize>> {
    let (mut count, mut numbered) = (0, Vec::new());
    for phase in &orbit.phases {
        numbered.push(phase.iter().copied().zip(count..).collect::<HashMap<Point, usize>>());
        count += phase.len();
        ctx.spend(phase.len() / 4).await;
    }
    let counts = |step: &Point| *step == Point::ORIGIN || dynamics.rule.neighbours().contains(step);
    let steps: Vec<(Point, usize)> = block().filter(|(step, _)| counts(step)).collect();
    // The live cells that a cell sees, each with its bit.
    let parents = |age: usize, cell: Point| -> Vec<(usize, usize)> {
        let live = |step| numbered[age].get(&dynamics.world.neighbour(cell, step)?);
        steps.iter().filter_map(|&(step, bit)| Some((*live(step)?, bit))).collect()
    };
    let (mut sets, mut gaps) = (DisjointSets::new(count), Vec::new());
    for (age, phase) in orbit.phases.iter().enumerate() {
        let next = (age + 1) % numbered.len();
        let back = if next == 0 { orbit.step } else { Point::ORIGIN };
        for &cell in phase {
            let number = numbered[age][&cell];
            for near in block().filter_map(|(step, _)| dynamics.world.neighbour(cell, step)) {
                let parents = parents(age, near);
                // Each cell is looked at once, on behalf of its first parent.
                if parents.first().is_none_or(|first| first.0 != number) {
                    continue;
                }
                if let Some(&child) = numbered[next].get(&(near - back)) {
                    for parent in &parents {
                        sets.join(child, parent.0);
                    }
                } else if parents.iter().any(|it| sets.find(it.0) != sets.find(number)) {
                    gaps.push(Gap { table: dynamics.table(age), neighbours: parents });
                }
            }
            ctx.spend(10).await;
        }
    }
    let cells = orbit.phases[0].len();
    // Where only two islands meet there is no choice.
    join_around_births(&mut sets, &gaps, 2, ctx).await;
    let mut joined = sets.clone();
    join_around_births(&mut joined, &gaps, usize::MAX, ctx).await;
    match joined.lists(cells) {
        pieces if pieces.len() > 1 => pieces,
        whole => search(sets, &gaps, cells, ctx).await.unwrap_or(whole),
    }
}

/// Joins the sets around each gap where one alone would give birth, if no more than `most` meet
/// there.
async fn join_around_births(
    sets: &mut DisjointSets,
    gaps: &[Gap<'_>],
    most: usize,
    ctx: &JobContext,
) {
    let mut changed = true;
    while changed {
        changed = false;
        for gap in gaps {
            let gap = gap.renumbered(|cell| sets.find(cell));
            if gap.is_born(|set| set) && gap.islands() <= most {
                gap.neighbours
                    .iter()
                    .for_each(|it| changed |= sets.join(gap.neighbours[0].0, it.0));
            }
            ctx.spend(1).await;
        }
    }
}

/// Two or more pieces that are each some of the islands, as indices below `cells`.
async fn search(
    mut sets: DisjointSets,
    gaps: &[Gap<'_>],
    cells: usize,
    ctx: &JobContext,
) -> Option<Vec<Vec<usize>>> {
    let islands = sets.clone().lists(cells);
    let mut island_of = |cell| {
        let first = sets.find(cell);
        islands.partition_point(|island| island[0] < first)
    };
    let gaps = gaps.iter().map(|gap| gap.renumbered(&mut island_of));
    let gaps = Vec::from_iter(gaps.filter(|gap| gap.islands() > 1));
    let parts = partition(islands.len(), &gaps, ctx).await?;
    let mut pieces = vec![Vec::new(); parts.iter().max()? + 1];
    for (island, part) in islands.into_iter().zip(parts) {
        pieces[part].extend(island);
    }
    Some(pieces)
}
