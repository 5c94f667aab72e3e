//! Cells that have been copied or picked up.

use life::{Cells, Cube, Grid, Point, Rect, Shape, Snapshot, Turn, World, finish};

use super::footprint::Footprint;
use super::seams::area_around;
use crate::message::Message;

/// The empty cells left around a pattern when a world is made to fit it.
pub const MARGIN: u32 = 8;

/// A rectangle of cells, with its corner at the origin.
#[derive(Clone)]
pub struct Piece {
    pub cells: Grid,
    pub size: [u64; 2],
}

/// A piece held over the board.
#[derive(Clone)]
pub struct Held {
    pub piece: Piece,
    /// The cell under its middle.
    pub at: Point,
    /// For a move, the cells as they lay before they were lifted off the board.
    pub lifted: Option<Grid>,
    /// Set while a pointer drags it from where it was selected.
    pub grip: Option<Grip>,
    /// Whether it stays where a search has put it while the mouse moves, until it is moved otherwise.
    pub is_pinned: bool,
    /// For a move, what the selection follows once it is put down.
    pub follows: Follows,
}

/// What a selection goes with as the game steps.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Follows {
    Nothing,
    /// The cells that it has put down, and after they have met others it is a plain rectangle.
    Cells,
    /// An object that was picked, which is changed whole or not at all.
    Object,
}

/// How a stamp meets the cells under it.
#[derive(Clone, Copy, PartialEq)]
pub enum StampMode {
    /// Its live cells are added.
    Or,
    /// Each of its live cells toggles the one under it.
    Xor,
    /// Its whole rectangle takes the place of what was there.
    Replace,
}

/// Where the drag of a selection began.
#[derive(Clone, Copy)]
pub struct Grip {
    /// The cell that was pressed.
    pub pressed: Point,
    /// The cell that was under the piece's middle then.
    pub middle: Point,
}

impl Piece {
    pub fn of(cells: &Grid, area: Rect) -> Result<Self, Message> {
        let cells = cells.cropped(area)?.moved(Point::ORIGIN - area.corner())?;
        Ok(Self { cells, size: [area.width(), area.height()] })
    }

    /// Cells of a flat world as a piece, and where it lies: in `preferred` if that holds them all,
    /// and otherwise in the smallest rectangle that does.
    pub fn lifted(cells: &Grid, world: World, preferred: Rect) -> Result<(Self, Rect), Message> {
        let lift = |area| finish(async |ctx| Footprint::new(area, world).lift(cells, ctx).await);
        let mut area = preferred;
        let mut lifted = lift(area)?;
        if lifted.population() < cells.population() {
            area = area_around(cells, world).unwrap_or(area);
            lifted = lift(area)?;
        }
        Ok((Self { cells: lifted, size: [area.width(), area.height()] }, area))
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

impl StampMode {
    pub fn next(self) -> Self {
        match self {
            Self::Or => Self::Xor,
            Self::Xor => Self::Replace,
            Self::Replace => Self::Or,
        }
    }

    /// What the catalogues call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Or => "or",
            Self::Xor => "xor",
            Self::Replace => "replace",
        }
    }
}

impl Held {
    /// The board once it is placed.
    pub fn placed_on(&self, board: &Snapshot, mode: StampMode) -> Result<Snapshot, Message> {
        let laid = self.laid(board.world)?;
        let cells = match mode {
            StampMode::Or => board.cells_with(&laid)?,
            StampMode::Xor => {
                let (ours, theirs) = (board.live(), laid.live_under(&board.rule));
                board.cells_with(&laid)?.without(&ours.without(&ours.without(theirs)?)?)?
            }
            StampMode::Replace => {
                board.cells.without(self.covered(board)?.occupied())?.overlaid(&laid)?
            }
        };
        Ok(Snapshot { cells, ..board.clone() })
    }

    /// The same in a world that has grown around the board until all of it fits, and the step by
    /// which the board's cells have moved.
    pub fn placed_in_larger_world(
        &self,
        board: &Snapshot,
        mode: StampMode,
    ) -> Result<(Box<Snapshot>, Point), Message> {
        let (world, area) = (board.world, board.world.area().union(self.area().grown(MARGIN)));
        let [mut width, mut height] = [area.width(), area.height()];
        if world.shape() == Shape::Sphere {
            [width, height] = [width.max(height); 2];
        }
        let larger = world.resized(world.width().map(|_| width), world.height().map(|_| height))?;
        let step = larger.area().corner() - area.corner();
        let board = Snapshot { world: larger, cells: board.cells.moved(step)?, ..board.clone() };
        Ok((Self { at: self.at + step, ..self.clone() }.placed_on(&board, mode)?.into(), step))
    }

    /// Cells under its rectangle, among them all the live ones.
    fn covered(&self, board: &Snapshot) -> Result<Grid, Message> {
        let area = self.area();
        let Some(cube) = board.world.cube() else {
            let footprint = Footprint::new(area, board.world);
            return finish(async |ctx| footprint.covered(&board.cells, ctx).await);
        };
        let near = Rect::at(self.at, 1, 1).grown(2 * cube.side() as u32).intersection(area);
        let near = Cells::from_iter(near.unwrap_or_default().cells());
        Ok(over_cube(cube, &near.into(), Point::ORIGIN, self.at))
    }

    /// The cells that placing it would add: bent over the edges of a cube or the seams of a torus,
    /// and cut off at any other edge.
    pub fn laid(&self, world: World) -> Result<Grid, Message> {
        match world.cube() {
            Some(cube) => Ok(over_cube(cube, &self.piece.cells, self.area().corner(), self.at)),
            None => Footprint::new(self.area(), world).lay(&self.piece.cells),
        }
    }

    /// Whether it may lie in another shape than its own, over a cube's edges or a torus's seams.
    pub fn is_bent(&self, world: World) -> bool {
        world.cube().is_some() || Footprint::new(self.area(), world).is_wrapped()
    }

    pub fn area(&self) -> Rect {
        let [width, height] = self.piece.size;
        Rect::at(self.at - Point::new((width / 2) as i64, (height / 2) as i64), width, height)
    }
}

/// Cells laid around `at`, bent over the edges of its face. Those past a corner are left out.
fn over_cube(cube: Cube, cells: &Grid, corner: Point, at: Point) -> Grid {
    let face = cube.locate(at).0;
    let offset = corner - cube.area(face).corner();
    let reach =
        Rect::at(Point::ORIGIN - offset, cube.side(), cube.side()).grown(cube.side() as u32);
    let near = cells.cropped(reach).unwrap_or_default().to_vec();
    near.into_iter()
        .filter_map(|(cell, state)| Some((cube.cell_at(face, cell + offset)?, state)))
        .collect()
}
