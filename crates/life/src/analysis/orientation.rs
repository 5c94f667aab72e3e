//! The ways in which a grid can be turned or mirrored.

use crate::Point;
use crate::format::apgcode;

/// A rotation or reflection: what becomes of a step right and of a step down.
#[derive(Clone, Copy)]
pub(super) struct Orientation(Point, Point);

impl Orientation {
    pub const UPRIGHT: Self = Self(Point::new(1, 0), Point::new(0, 1));

    /// The eight of a square grid, the upright one first.
    pub fn square() -> impl Iterator<Item = Self> {
        [(1, 1), (-1, 1), (1, -1), (-1, -1)].into_iter().flat_map(|(a, b)| {
            [Self(Point::new(a, 0), Point::new(0, b)), Self(Point::new(0, a), Point::new(b, 0))]
        })
    }

    /// The twelve of a hexagonal grid, which is stored sheared.
    pub fn hexagonal() -> impl Iterator<Item = Self> {
        let sixth = Self(Point::new(1, 1), Point::new(-1, 0));
        let turns = std::iter::successors(Some(Self::UPRIGHT), move |it| Some(it.then(sixth)));
        turns.take(6).flat_map(|turn| [turn, Self(turn.1, turn.0)])
    }

    /// This one followed by another.
    pub fn then(self, next: Self) -> Self {
        Self(next.turn(self.0), next.turn(self.1))
    }

    pub fn turn(self, Point { x, y }: Point) -> Point {
        Point::new(x * self.0.x + y * self.1.x, x * self.0.y + y * self.1.y)
    }

    /// The part of an apgcode after the prefix, for these cells turned this way.
    pub fn apgcode_body(self, cells: &[Point]) -> Option<String> {
        apgcode::body(&Vec::from_iter(cells.iter().map(|&cell| self.turn(cell))))
    }
}
