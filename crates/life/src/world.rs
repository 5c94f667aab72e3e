//! Where the cells live, and what lies past the edges.

use crate::Error;
use crate::geometry::{Point, Rect};
use crate::limits::WORLD_SIDE;

/// How a world's edges are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// Cells past the edge are dead.
    Bounded,
    /// Opposite edges are joined.
    Torus,
}

impl Shape {
    /// Every shape, with the name that the page and the console know it by.
    pub const NAMES: &[(Self, &str)] = &[(Self::Bounded, "bounded"), (Self::Torus, "torus")];

    /// The shape of this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().find(|entry| entry.1 == name).map(|entry| entry.0)
    }

    /// The name that [`Shape::named`] takes.
    pub fn name(self) -> &'static str {
        Self::NAMES.iter().find(|entry| entry.0 == self).map_or("", |entry| entry.1)
    }
}

/// A shape of some size. Its top-left cell is the origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct World {
    shape: Shape,
    width: u64,
    height: u64,
}

impl World {
    /// A world of this shape and size.
    pub fn new(shape: Shape, width: u64, height: u64) -> Result<Self, Error> {
        if ![width, height].iter().all(|side| (1..=WORLD_SIDE).contains(side)) {
            return Err(Error::WorldSize { most: WORLD_SIDE });
        }
        Ok(Self { shape, width, height })
    }

    /// How the edges are joined.
    pub fn shape(self) -> Shape {
        self.shape
    }

    /// Every cell of the world.
    pub fn area(self) -> Rect {
        Rect::at(Point::ORIGIN, self.width, self.height)
    }

    /// The cell that `place` stands for: itself inside the world, and just past an edge whichever
    /// cell is joined on there. This one map is all that tells the shapes apart.
    pub fn cell_at(self, place: Point) -> Option<Point> {
        if self.area().contains(place) {
            return Some(place);
        }
        let (width, height) = (self.width as i64, self.height as i64);
        match self.shape {
            Shape::Bounded => None,
            Shape::Torus => Some(Point::new(place.x.rem_euclid(width), place.y.rem_euclid(height))),
        }
    }

    /// The places just past the edges, each once.
    pub(crate) fn rim(self) -> impl Iterator<Item = Point> {
        let [top, bottom, left, right] = self.area().grown(1).sides();
        let between = |side: Rect| Rect { top: side.top + 1, bottom: side.bottom - 1, ..side };
        [top, bottom, between(left), between(right)].into_iter().flat_map(Rect::cells)
    }
}

/// As the suffix of a rule names it: `P12,12` or `T30,20`.
impl std::fmt::Display for World {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let letter = if self.shape == Shape::Torus { 'T' } else { 'P' };
        write!(f, "{letter}{},{}", self.width, self.height)
    }
}

impl std::str::FromStr for World {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (shape, size) = match text.split_at_checked(1) {
            Some(("P", size)) => (Shape::Bounded, size),
            Some(("T", size)) => (Shape::Torus, size),
            _ => return Err(Error::CodeDamaged),
        };
        let (width, height) = size.split_once(',').unwrap_or_default();
        Self::new(shape, width.parse().unwrap_or(0), height.parse().unwrap_or(0))
    }
}
