//! Searches for a way to divide an object's islands (see `split`) into independent parts.

use crate::job::JobContext;
use crate::rule::Table;

/// Islands lie side by side on a surface, so four parts are enough to keep any two neighbours
/// apart.
const MAX_PARTS: usize = 4;

/// The most placings of an island that are tried for one number of parts.
const MAX_TRIALS: usize = 20_000;

/// A cell that stays dead between several islands.
pub(super) struct Gap<'a> {
    pub table: &'a Table,
    /// Each live neighbour's island, and its bit in the index of the table.
    pub neighbours: Vec<(usize, usize)>,
}

impl Gap<'_> {
    /// The same with other numbers for its islands.
    pub fn renumbered(&self, mut number: impl FnMut(usize) -> usize) -> Self {
        let neighbours = self.neighbours.iter().map(|&(island, bit)| (number(island), bit));
        Self { table: self.table, neighbours: neighbours.collect() }
    }

    /// How many islands meet here.
    pub fn islands(&self) -> usize {
        let all = &self.neighbours;
        (0..all.len()).filter(|&index| all[..index].iter().all(|it| it.0 != all[index].0)).count()
    }

    /// Whether the cell would be born beside one of the parts, if that were alone.
    pub fn is_born(&self, part_of: impl Fn(usize) -> usize) -> bool {
        let alone =
            |part| self.neighbours.iter().filter(|it| part_of(it.0) == part).map(|it| it.1).sum();
        self.neighbours.iter().any(|it| self.table.get(alone(part_of(it.0))))
    }
}

/// Each island's part, for the fewest parts above one that leave every gap dead.
pub(super) async fn partition(
    islands: usize,
    gaps: &[Gap<'_>],
    ctx: &JobContext,
) -> Option<Vec<usize>> {
    // A gap can be judged once the last of its islands is placed.
    let mut closed_by = vec![Vec::new(); islands];
    for gap in gaps {
        closed_by[gap.neighbours.iter().map(|it| it.0).max()?].push(gap);
    }
    for parts in 2..=MAX_PARTS.min(islands) {
        if let Some(found) = backtrack(parts, &closed_by, ctx).await {
            return Some(found);
        }
    }
    None
}

/// Places the islands in turn, each in a part that is in use or else in the next.
async fn backtrack(
    parts: usize,
    closed_by: &[Vec<&Gap<'_>>],
    ctx: &JobContext,
) -> Option<Vec<usize>> {
    let mut placed = vec![0];
    for _ in 0..MAX_TRIALS {
        let gaps = &closed_by[placed.len() - 1];
        ctx.spend(1 + gaps.len() / 4).await;
        if !gaps.iter().any(|gap| gap.is_born(|island| placed[island])) {
            if placed.len() < closed_by.len() {
                placed.push(0);
                continue;
            }
            if placed.contains(&1) {
                return Some(placed);
            }
        }
        // The last island that has another part to try goes there.
        loop {
            let part = placed.pop()?;
            if part + 1 < parts && placed.contains(&part) {
                placed.push(part + 1);
                break;
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::{Gap, partition};
    use crate::job::finish;
    use crate::rule::Table;

    #[test]
    fn up_to_four_islands_that_must_all_be_apart_get_a_part_each() {
        let table = Table::from_fn(|block| block == 0b11);
        let parts = |islands: usize| {
            let pairs = (0..islands).flat_map(|a| (0..a).map(move |b| vec![(a, 0b01), (b, 0b10)]));
            let gaps = Vec::from_iter(pairs.map(|neighbours| Gap { table: &table, neighbours }));
            finish(async |ctx| partition(islands, &gaps, ctx).await)
        };
        for islands in 2..=4 {
            assert_eq!(parts(islands), Some(Vec::from_iter(0..islands)));
        }
        assert_eq!([parts(1), parts(5)], [None, None]);
    }
}
