//! Sorts live cells into the sets that hang together.

use super::sets::DisjointSets;
use super::unfold::flood;
use crate::job::Meter;
use crate::{Point, World};

/// Cells this close share a neighbour, so they may act on each other.
pub(super) const TOUCH: u32 = 2;

/// The sets of cells that are joined by steps of at most [`TOUCH`], in the order of their first
/// cells. The cells must come in reading order.
pub(super) async fn clumps(world: World, cells: Vec<Point>, meter: &Meter) -> Vec<Vec<Point>> {
    if world == World::INFINITE {
        return clumps_on_plane(&cells, meter).await;
    }
    let mut left = cells.iter().copied().collect();
    meter.spend(cells.len()).await;
    let mut clumps = Vec::new();
    for cell in cells {
        let spots = flood(world, cell, TOUCH, &mut left, meter).await;
        if !spots.is_empty() {
            clumps.push(spots.iter().map(|spot| spot.cell).collect());
        }
    }
    clumps
}

/// With no seams, a cell's earlier neighbours lie in three short stretches of the list.
async fn clumps_on_plane(cells: &[Point], meter: &Meter) -> Vec<Vec<Point>> {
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
        meter.spend(1).await;
    }
    let cells_of = |members: Vec<usize>| members.iter().map(|&index| cells[index]).collect();
    sets.lists(cells.len()).into_iter().map(cells_of).collect()
}
