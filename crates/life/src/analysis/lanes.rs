//! The lanes that spaceships fly along.

use super::object_finder::ObjectFinder;
use super::orbit::Dynamics;
use crate::job::finish;
use crate::{Point, Rect, Snapshot};

/// The band of cells that a spaceship will pass through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lane {
    /// A point on each of its edges, beside the spaceship. A cell's point is its top-left corner.
    pub edges: [Point; 2],
    /// How far the spaceship moves in a period.
    pub step: Point,
}

impl Lane {
    /// Whether the middle of a cell lies in it, ahead of the spaceship.
    pub fn contains(&self, cell: Point) -> bool {
        let Self { edges, step } = *self;
        // In half cells, so that the middle is a whole number.
        let [from_first, from_last] = edges.map(|edge| {
            let Point { x, y } = cell - edge;
            (2 * i128::from(x) + 1, 2 * i128::from(y) + 1)
        });
        let (across, down) = (i128::from(step.x), i128::from(step.y));
        let aside = |(x, y): (i128, i128)| x * down - y * across;
        let ahead = |(x, y): (i128, i128)| x * across + y * down;
        aside(from_first) > 0 && aside(from_last) < 0 && ahead(from_first) + ahead(from_last) > 0
    }
}

impl Snapshot {
    /// The lane of each spaceship that is one cluster of cells and has a period of up to about 30.
    /// There are none unless the rule has two states, or marks besides.
    pub fn lanes(&self) -> Vec<Lane> {
        let Some(dynamics) = Dynamics::ignoring_walls(self) else { return Vec::new() };
        let groups = finish(async |ctx| {
            let mut finder = ObjectFinder::new(dynamics.on_plane(), ctx);
            finder.clusters_alone(self.live().to_vec(), false).await
        });
        let lanes = groups.iter().flatten().filter_map(|group| {
            let orbit = &group.periodic.as_ref()?.orbit;
            let (step, offset) = (orbit.step, group.cells[0] - orbit.phases[0][0]);
            let corners = orbit.phases.iter().flatten().flat_map(|&it| Rect::at(it, 2, 2).cells());
            let aside = |corner: &Point| corner.x * step.y - corner.y * step.x;
            let corners = Vec::from_iter(corners);
            let edges = [
                corners.iter().min_by_key(|it| aside(it))?,
                corners.iter().max_by_key(|it| aside(it))?,
            ];
            (step != Point::ORIGIN).then_some(Lane { edges: edges.map(|&it| it + offset), step })
        });
        lanes.collect()
    }
}
