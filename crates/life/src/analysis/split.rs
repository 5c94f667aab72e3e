//! Cuts something that repeats into the pieces that would do the same alone.

use foldhash::HashMap;

use super::orbit::{Dynamics, Orbit, block};
use super::sets::DisjointSets;
use crate::Point;
use crate::job::Meter;

/// The pieces, as indices into the first phase.
///
/// Each live cell of each phase is put in one piece with its parents, the live cells around it a
/// generation earlier. A piece can then differ when alone only by a birth that its neighbours had
/// prevented. Where that would happen, it is joined to those neighbours.
pub(super) async fn pieces(dynamics: &Dynamics, orbit: &Orbit, meter: &Meter) -> Vec<Vec<usize>> {
    let (mut count, mut numbered) = (0, Vec::new());
    for phase in &orbit.phases {
        numbered.push(phase.iter().copied().zip(count..).collect::<HashMap<Point, usize>>());
        count += phase.len();
        meter.spend(phase.len() / 4).await;
    }
    let counts = |step: &Point| *step == Point::ORIGIN || dynamics.rule.neighbours().contains(step);
    let steps: Vec<(Point, usize)> = block().filter(|(step, _)| counts(step)).collect();
    // The live cells that a cell sees, each with its bit.
    let parents = |age: usize, cell: Point| -> Vec<(usize, usize)> {
        let live = |step| numbered[age].get(&dynamics.world.neighbour(cell, step)?);
        steps.iter().filter_map(|&(step, bit)| Some((*live(step)?, bit))).collect()
    };
    let (mut sets, mut crowded) = (DisjointSets::new(count), Vec::new());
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
                } else if parents.len() > 1 {
                    crowded.push((age, near));
                }
            }
            meter.spend(10).await;
        }
    }
    let mut changed = true;
    while changed {
        changed = false;
        for &(age, cell) in &crowded {
            let mut parents = parents(age, cell);
            parents.iter_mut().for_each(|parent| parent.0 = sets.find(parent.0));
            let alone = |piece| parents.iter().filter(|it| it.0 == piece).map(|it| it.1).sum();
            if parents.iter().any(|parent| dynamics.table(age).get(alone(parent.0))) {
                parents.iter().for_each(|parent| changed |= sets.join(parents[0].0, parent.0));
            }
            meter.spend(1).await;
        }
    }
    sets.lists(orbit.phases[0].len())
}
