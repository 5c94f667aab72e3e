//! Splits live cells into clusters: the connected components of cells that are close enough to
//! interact.

use super::flatten::flood;
use super::sets::DisjointSets;
use crate::job::JobContext;
use crate::{Point, World};

/// Cells this close share a neighbour, so they may act on each other.
pub(super) const TOUCH: u32 = 2;

/// The sets of cells that are joined by steps of at most [`TOUCH`], in the order of their first
/// cells. The cells must come in reading order.
pub(super) async fn clusters(world: World, cells: Vec<Point>, ctx: &JobContext) -> Vec<Vec<Point>> {
    if world == World::INFINITE {
        return clusters_on_plane(&cells, ctx).await;
    }
    let mut left = cells.iter().copied().collect();
    ctx.spend(cells.len()).await;
    let mut clusters = Vec::new();
    for cell in cells {
        let flat_cells = flood(world, cell, TOUCH, &mut left, ctx).await;
        if !flat_cells.is_empty() {
            clusters.push(flat_cells.iter().map(|flat| flat.cell).collect());
        }
    }
    clusters
}

/// With no seams, a cell's earlier neighbours lie in three short stretches of the list.
async fn clusters_on_plane(cells: &[Point], ctx: &JobContext) -> Vec<Vec<Point>> {
    let (mut sets, reach) = (DisjointSets::new(cells.len()), i64::from(TOUCH));
    let mut starts = [0; TOUCH as usize + 1];
    for (index, cell) in cells.iter().enumerate() {
        for (row, start) in (cell.y - reach..).zip(&mut starts) {
            while cells[*start].reading_order() < (row, cell.x - reach) {
                *start += 1;
            }
            let is_near = |&other: &usize| cells[other].reading_order() <= (row, cell.x + reach);
            for other in (*start..index).take_while(is_near) {
                sets.join(index, other);
            }
        }
        ctx.spend(1).await;
    }
    let cells_of = |members: Vec<usize>| members.iter().map(|&index| cells[index]).collect();
    sets.lists(cells.len()).into_iter().map(cells_of).collect()
}
