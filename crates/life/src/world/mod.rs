//! Where the cells live, and what lies past the edges.

mod cube;
pub(crate) mod edges;
mod suffix;

pub use cube::{Cube, Face};

use crate::geometry::{Point, Rect};
use crate::limits::{CUBE_SIDE, WORLD_SIDE};
use crate::{BinaryRule, Error, Family, Rule};

/// How a world's edges are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// Cells past the edge are dead.
    Bounded,
    /// Opposite edges are joined.
    Torus,
    /// There are no edges.
    Infinite,
    /// Opposite edges are joined, one pair of them with a twist.
    Klein,
    /// Opposite edges are joined, both pairs with a twist.
    Cross,
    /// The top edge is joined to the left, and the bottom to the right.
    Sphere,
    /// Six square faces, one below another, folded into a cube.
    Cube,
}

impl Shape {
    /// Every shape, with the name that the page and the console know it by.
    pub const NAMES: &[(Self, &str)] = &[
        (Self::Bounded, "bounded"),
        (Self::Torus, "torus"),
        (Self::Infinite, "infinite"),
        (Self::Klein, "klein"),
        (Self::Cross, "cross"),
        (Self::Sphere, "sphere"),
        (Self::Cube, "cube"),
    ];

    /// The shape of this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().find(|entry| entry.1 == name).map(|entry| entry.0)
    }

    /// The name that [`Shape::named`] takes.
    pub fn name(self) -> &'static str {
        Self::NAMES.iter().find(|entry| entry.0 == self).map_or("", |entry| entry.1)
    }
}

/// A shape of some size. Along each direction that has ends, its cells count from 0.
///
/// ```
/// use life::{Point, Shape, World};
///
/// let torus = World::new(Shape::Torus, 30, 20)?;
/// assert_eq!(torus, "T30,20".parse()?);
/// assert_eq!(torus.neighbour(Point::new(29, 5), Point::new(1, 0)), Some(Point::new(0, 5)));
///
/// let bounded = World::new(Shape::Bounded, 30, 20)?;
/// assert_eq!(bounded.neighbour(Point::new(29, 5), Point::new(1, 0)), None);
/// # Ok::<(), life::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct World {
    shape: Shape,
    /// The width and the height; 0 for endless.
    size: [u64; 2],
    seam: Seam,
}

/// The pair of edges that a torus joins with a shift, or a Klein bottle with its twist.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Seam {
    /// The top and bottom; otherwise the left and right.
    along_width: bool,
    shift: i64,
}

impl World {
    /// The plane.
    pub const INFINITE: Self =
        Self { shape: Shape::Infinite, size: [0; 2], seam: Seam { along_width: false, shift: 0 } };

    /// A world of this shape and size. The infinite plane ignores the size.
    ///
    /// # Errors
    ///
    /// - [`Error::WorldSize`] if a side is 0 or above [`WORLD_SIDE`].
    /// - [`Error::SphereNotSquare`] if a sphere's sides differ.
    /// - [`Error::CubeSize`] unless a cube is from 2 to [`CUBE_SIDE`] wide and six times as high.
    pub fn new(shape: Shape, width: u64, height: u64) -> Result<Self, Error> {
        if shape != Shape::Infinite && (width == 0 || height == 0) {
            return Err(Error::WorldSize { most: WORLD_SIDE });
        }
        Self::checked(shape, [width, height], Seam::default())
    }

    /// A cube of this side.
    ///
    /// # Errors
    ///
    /// [`Error::WorldSize`] for a side of 0, and [`Error::CubeSize`] for 1 or one above
    /// [`CUBE_SIDE`].
    pub fn new_cube(side: u64) -> Result<Self, Error> {
        Self::new(Shape::Cube, side, side.saturating_mul(6))
    }

    /// The same shape and seam at another size, where `None` is endless.
    ///
    /// # Errors
    ///
    /// Those of [`World::new`]. Only a bounded world, or a torus with no shift, may be endless.
    pub fn resized(self, width: Option<u64>, height: Option<u64>) -> Result<Self, Error> {
        if [width, height].contains(&Some(0)) {
            return Err(Error::WorldSize { most: WORLD_SIDE });
        }
        Self::checked(self.shape, [width, height].map(|side| side.unwrap_or(0)), self.seam)
    }

    /// Checks the size, and puts the world in canonical form so that equal worlds compare equal.
    fn checked(shape: Shape, size: [u64; 2], seam: Seam) -> Result<Self, Error> {
        let may_be_endless = matches!(shape, Shape::Bounded | Shape::Torus) && seam.shift == 0;
        match shape {
            Shape::Infinite => return Ok(Self::INFINITE),
            Shape::Cube if !(2..=CUBE_SIDE).contains(&size[0]) || size[1] != 6 * size[0] => {
                return Err(Error::CubeSize { most: CUBE_SIDE });
            }
            _ if may_be_endless && size == [0; 2] => return Ok(Self::INFINITE),
            _ if size.iter().any(|&side| side > WORLD_SIDE || side == 0 && !may_be_endless) => {
                return Err(Error::WorldSize { most: WORLD_SIDE });
            }
            Shape::Sphere if size[0] != size[1] => return Err(Error::SphereNotSquare),
            _ => {}
        }
        let length = size[usize::from(!seam.along_width)].max(1) as i64;
        let seam = match shape {
            Shape::Torus if seam.shift % length != 0 => Seam { shift: seam.shift % length, ..seam },
            // Moving the origin by a cell changes a twisted edge's shift by 2. So on an even length
            // every shift is taken as 1, and on an odd length as 0.
            Shape::Klein => Seam { shift: (seam.shift != 0 && length % 2 == 0).into(), ..seam },
            _ => Seam::default(),
        };
        Ok(Self { shape, size, seam })
    }

    /// How the edges are joined.
    pub fn shape(self) -> Shape {
        self.shape
    }

    /// The number of columns, unless they are endless.
    pub fn width(self) -> Option<u64> {
        Some(self.size[0]).filter(|&side| side > 0)
    }

    /// The number of rows, unless they are endless.
    pub fn height(self) -> Option<u64> {
        Some(self.size[1]).filter(|&side| side > 0)
    }

    /// Whether it ends in both directions.
    pub fn is_finite(self) -> bool {
        !self.size.contains(&0)
    }

    /// Whether this is a torus whose edges are joined with no shift.
    pub(crate) fn is_plain_torus(self) -> bool {
        self.shape == Shape::Torus && self.seam.shift == 0
    }

    /// Every cell of the world.
    pub fn area(self) -> Rect {
        let ends =
            |side| if side == 0 { (Rect::PLANE.left, Rect::PLANE.right) } else { (0, side as i64) };
        let [(left, right), (top, bottom)] = self.size.map(ends);
        Rect { left, top, right, bottom }
    }

    /// The cube, if it is one.
    pub fn cube(self) -> Option<Cube> {
        (self.shape == Shape::Cube).then_some(Cube { side: self.size[0] as i64 })
    }

    /// The flat part that a pattern is put on: a cube's front face, and all of any other world.
    pub fn stage(self) -> Rect {
        self.cube().map_or(self.area(), |cube| cube.area(Face::Front))
    }

    /// The first of the equal sheets that a finite world is made of, one below another. A cube has
    /// six, and any other world is one.
    pub(crate) fn sheet(self) -> Rect {
        self.cube().map_or(self.area(), |cube| cube.area(Face::Up))
    }

    /// The cell that a place on a sheet stands for, or a place just past the sheet's edge. This one
    /// map is all that tells the shapes apart.
    pub(crate) fn beyond(self, sheet: usize, place: Point) -> Option<Point> {
        self.cube()
            .map_or_else(|| self.cell_at(place), |cube| cube.cell_at(Face::ALL[sheet], place))
    }

    /// Checks that a rule can run in this world. A cube's faces do not agree on directions, and its
    /// corner cells have seven neighbours. Past a twisted seam, only the nearest cells are defined.
    ///
    /// # Errors
    ///
    /// - [`Error::RuleLargerWorld`] for Larger than Life, except on a plane or a plain torus.
    /// - On a cube, [`Error::CubeRuleArrangement`] for a rule that is not totalistic,
    ///   [`Error::CubeRuleNeighbourhood`] for one with fewer than eight neighbours, and
    ///   [`Error::CubeRuleB0`] for one with B0.
    pub fn check_rule(self, rule: &Rule) -> Result<(), Error> {
        let is_plain =
            matches!(self.shape, Shape::Bounded | Shape::Infinite) || self.is_plain_torus();
        if matches!(rule.family(), Family::Larger(_)) && !is_plain {
            return Err(Error::RuleLargerWorld);
        }
        match rule.base().filter(BinaryRule::is_totalistic) {
            _ if self.shape != Shape::Cube => Ok(()),
            None => Err(Error::CubeRuleArrangement),
            Some(base) if base.neighbours().len() < 8 => Err(Error::CubeRuleNeighbourhood),
            Some(base) if base.has_b0() => Err(Error::CubeRuleB0),
            Some(_) => Ok(()),
        }
    }

    /// The cell that `place` stands for: itself inside the world, and just past an edge whichever
    /// cell is joined on there. On a cube that depends on the face, so use [`World::neighbour`].
    pub fn cell_at(self, place: Point) -> Option<Point> {
        let area = self.area();
        if area.contains(place) {
            return Some(place);
        } else if !Self::INFINITE.area().contains(place) {
            return None;
        }
        let (Point { x, y }, Seam { along_width, shift }) = (place, self.seam);
        // Negative before the first cell, positive after the last and 0 between.
        let past = place - area.nearest(place);
        let flip_x = |shift| if past.y == 0 { x } else { area.right - 1 - shift - x };
        let flip_y = |shift| if past.x == 0 { y } else { area.bottom - 1 - shift - y };
        let (x, y) = match self.shape {
            Shape::Bounded | Shape::Infinite | Shape::Cube => return None,
            Shape::Torus if along_width => (x + past.y.signum() * shift, y),
            Shape::Torus => (x, y + past.x.signum() * shift),
            Shape::Klein if along_width => (flip_x(shift), y),
            Shape::Klein => (x, flip_y(shift)),
            Shape::Cross => (flip_x(0), flip_y(0)),
            Shape::Sphere if past.x != 0 && past.y != 0 => (x - past.x, y - past.y),
            Shape::Sphere => (y - past.y, x - past.x),
        };
        let wrap = |at: i64, side: u64| if side == 0 { at } else { at.rem_euclid(side as i64) };
        Some(Point::new(wrap(x, self.size[0]), wrap(y, self.size[1])))
            .filter(|&cell| area.contains(cell))
    }

    /// The cell one `step` away from a cell of the world, if there is one.
    pub fn neighbour(self, cell: Point, step: Point) -> Option<Point> {
        let (sheet, place) = self.cube().map_or((Face::Up, cell), |cube| cube.locate(cell));
        self.beyond(sheet as usize, place + step)
    }

    /// The places just past the edges of a sheet, each once.
    pub(crate) fn rim(self) -> impl Iterator<Item = Point> {
        let [top, bottom, left, right] = self.sheet().grown(1).sides();
        let between = |side: Rect| Rect { top: side.top + 1, bottom: side.bottom - 1, ..side };
        [top, bottom, between(left), between(right)].into_iter().flat_map(Rect::cells)
    }
}
