//! Cells that have been copied or picked up, and how they lie when held over a world.

use life::{Cells, Cube, Point, Rect, Shape, Turn, World};

use crate::Message;

/// A stamp is wrapped cell by cell, each time it is shown, so a larger one is cut off instead.
const MOST_WRAPPED: u128 = 20_000;

/// A rectangle of cells, with its corner at the origin.
#[derive(Clone)]
pub struct Piece {
    pub cells: Cells,
    pub size: [u64; 2],
}

/// A piece held over the board. Nothing changes until it is placed.
#[derive(Clone)]
pub struct Held {
    pub piece: Piece,
    /// The cell under its middle.
    pub at: Point,
    /// Where it is being moved from.
    pub source: Option<Rect>,
}

impl Piece {
    pub fn of(cells: &Cells, area: Rect) -> Result<Self, Message> {
        let cells = cells.cropped(area)?.moved(Point::ORIGIN - area.corner())?;
        Ok(Self { cells, size: [area.width(), area.height()] })
    }

    pub fn turned(&self, turn: Turn) -> Result<Self, Message> {
        let [width, height] = self.size;
        let (size, back) = match turn {
            Turn::Clockwise => ([height, width], [height, 0]),
            Turn::FlipAcross => (self.size, [width, 0]),
            Turn::FlipDown => (self.size, [0, height]),
        };
        let back = Rect::at(Point::ORIGIN, back[0], back[1]);
        Ok(Self {
            cells: self.cells.turned(turn)?.moved(Point::new(back.right, back.bottom))?,
            size,
        })
    }
}

impl Held {
    /// Its cells bent over the edges of a cube or the seams of a torus; `None` where it lies flat.
    pub fn bent(&self, world: World) -> Option<Cells> {
        let (area, cells) = (self.area(), &self.piece.cells);
        if let Some(cube) = world.cube() {
            return Some(over_cube(cube, cells, area.corner(), self.at));
        }
        let fits = area.width() <= world.area().width() && area.height() <= world.area().height();
        let wraps = world.shape() == Shape::Torus && fits && !world.area().encloses(area);
        (wraps && cells.population() <= MOST_WRAPPED).then(|| {
            cells.to_vec().into_iter().filter_map(|it| world.cell_at(it + area.corner())).collect()
        })
    }

    pub fn area(&self) -> Rect {
        let [width, height] = self.piece.size;
        Rect::at(self.at - Point::new((width / 2) as i64, (height / 2) as i64), width, height)
    }
}

/// Cells laid around `at`, bent over the edges of its face. Those past a corner are left out.
fn over_cube(cube: Cube, cells: &Cells, corner: Point, at: Point) -> Cells {
    let face = cube.locate(at).0;
    let offset = corner - cube.area(face).corner();
    let reach =
        Rect::at(Point::ORIGIN - offset, cube.side(), cube.side()).grown(cube.side() as u32);
    let near = cells.cropped(reach).unwrap_or_default().to_vec();
    near.into_iter().filter_map(|cell| cube.cell_at(face, cell + offset)).collect()
}
