//! The surface of a cube.
//!
//! Its cells are stored as six faces, one below another. To cross an edge or turn a layer, a
//! cell is converted to three-dimensional coordinates, moved there, and converted back. Those have
//! `x` to the right, `y` downward and `z` towards the viewer. They count in half cells from the
//! cube's middle, so that every cell's centre has whole coordinates.

use std::array::from_fn;

use crate::{Grid, Point, Rect};

/// A place or a direction in space.
pub type Vector = [i64; 3];

/// A face, named as it lies at first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// The top.
    Up,
    /// The side on the viewer's left.
    Left,
    /// The side towards the viewer.
    Front,
    /// The side on the viewer's right.
    Right,
    /// The side away from the viewer.
    Back,
    /// The bottom.
    Down,
}

impl Face {
    /// In the order in which they are stored.
    pub const ALL: [Self; 6] =
        [Self::Up, Self::Left, Self::Front, Self::Right, Self::Back, Self::Down];

    /// The directions in which its columns and its rows count, and the one it faces.
    pub fn axes(self) -> [Vector; 3] {
        match self {
            Self::Up => [[1, 0, 0], [0, 0, 1], [0, -1, 0]],
            Self::Left => [[0, 0, 1], [0, 1, 0], [-1, 0, 0]],
            Self::Front => [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
            Self::Right => [[0, 0, -1], [0, 1, 0], [1, 0, 0]],
            Self::Back => [[-1, 0, 0], [0, 1, 0], [0, 0, -1]],
            Self::Down => [[1, 0, 0], [0, 0, -1], [0, 1, 0]],
        }
    }

    /// Its column and row in the net, which is four faces wide and three high.
    pub fn in_net(self) -> Point {
        match self {
            Self::Up => Point::new(1, 0),
            Self::Down => Point::new(1, 2),
            side => Point::new(side as i64 - 1, 1),
        }
    }

    fn towards(self, [across, down, out]: Vector) -> Vector {
        let [columns, rows, normal] = self.axes();
        from_fn(|i| columns[i] * across + rows[i] * down + normal[i] * out)
    }
}

fn dot(a: Vector, b: Vector) -> i64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// The geometry of a cube of some side. [`World::cube`](crate::World::cube) gives one.
///
/// ```
/// use life::{Face, Point, World};
///
/// let cube = World::new_cube(4)?.cube().unwrap();
/// assert_eq!(cube.locate(Point::new(1, 10)), (Face::Front, Point::new(1, 2)));
/// # Ok::<(), life::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cube {
    pub(super) side: i64,
}

impl Cube {
    /// The cells along an edge.
    pub fn side(self) -> u64 {
        self.side as u64
    }

    /// Where a face's cells are stored.
    pub fn area(self, face: Face) -> Rect {
        Rect::at(Point::new(0, face as i64 * self.side), self.side(), self.side())
    }

    /// A cell's face, and its place on that face.
    pub fn locate(self, cell: Point) -> (Face, Point) {
        let face = Face::ALL[(cell.y / self.side).clamp(0, 5) as usize];
        (face, cell - self.area(face).corner())
    }

    /// The cell at a place on a face, or on one of its four neighbours unfolded beside it.
    pub fn cell_at(self, face: Face, place: Point) -> Option<Point> {
        let side = self.side;
        let reach = Rect::at(Point::ORIGIN, self.side(), self.side()).grown(side as u32);
        let [across, down] =
            reach.contains(place).then(|| [place.x, place.y].map(|at| 2 * at + 1 - side))?;
        let over = [across, down].map(|at| (at.abs() - side).max(0));
        let folded = [across.clamp(-side, side), down.clamp(-side, side), side - over[0] - over[1]];
        // Only three faces meet at a corner, so nothing lies diagonally past one.
        over.contains(&0).then(|| self.cell_in_space(face.towards(folded)))
    }

    /// Turns one layer a quarter turn, as on a Rubik's cube: the layer in which `cell` then moves
    /// along `step`, a step of one row or one column. An outer layer takes its face with it.
    ///
    /// This lists all of `cells`, as [`Grid::to_vec`] does, so they should be those of this cube.
    pub fn twisted(self, cells: &Grid, cell: Point, step: Point) -> Grid {
        let face = self.locate(cell).0;
        let [way, axle, out] =
            [[step.x, step.y, 0], [step.y, step.x, 0], [0, 0, 1]].map(|it| face.towards(it));
        let layer = |place: Vector| dot(place, axle).clamp(1 - self.side, self.side - 1);
        let turning = layer(self.in_space(cell));
        let moved = |cell: Point| {
            let place = self.in_space(cell);
            let turned = from_fn(|i| {
                axle[i] * dot(place, axle) + way[i] * dot(place, out) - out[i] * dot(place, way)
            });
            if layer(place) == turning { self.cell_in_space(turned) } else { cell }
        };
        cells.to_vec().into_iter().map(|(cell, state)| (moved(cell), state)).collect()
    }

    fn in_space(self, cell: Point) -> Vector {
        let (face, Point { x, y }) = self.locate(cell);
        face.towards([2 * x + 1 - self.side, 2 * y + 1 - self.side, self.side])
    }

    fn cell_in_space(self, place: Vector) -> Point {
        let face = Face::ALL
            .into_iter()
            .find(|face| dot(place, face.axes()[2]) == self.side)
            .unwrap_or(Face::Front);
        let [x, y] = [0, 1].map(|axis| (dot(place, face.axes()[axis]) + self.side) / 2);
        self.area(face).corner() + Point::new(x, y)
    }
}
