//! Where a rectangle lies on a flat world.
//!
//! A stamp or a turned selection may overhang the world. On a torus that is at least its size it
//! wraps, and so lies in several parts. Past any other edge it is cut off.

use std::cell::RefCell;

use life::{Grid, JobContext, Point, Rect, Shape, World};

use crate::message::Message;

thread_local! {
    /// The piece that was laid last, where, and what came of it. One action asks for the same several
    /// times, and on a large board each would take a frame or two.
    static LAST_LAID: RefCell<Option<(Grid, Footprint, Grid)>> = const { RefCell::new(None) };
}

#[derive(Clone, PartialEq)]
pub struct Footprint(Vec<Part>);

#[derive(Clone, PartialEq)]
struct Part {
    /// The cells of the world that it covers.
    area: Rect,
    /// The step from a place in the rectangle, counted from its corner, to the cell under it.
    step: Point,
}

impl Footprint {
    pub fn new(area: Rect, world: World) -> Self {
        let whole = world.area();
        let fits = area.width() <= whole.width() && area.height() <= whole.height();
        let wraps = world.shape() == Shape::Torus && fits && !whole.encloses(area);
        let mut parts = Vec::new();
        for lap in if wraps { laps(world) } else { vec![Point::ORIGIN] } {
            if let Some(part) = area.moved(lap).intersection(whole) {
                parts.push(Part { area: part, step: area.corner() + lap });
            }
        }
        Self(parts)
    }

    /// Whether any of it has crossed a seam.
    pub fn is_wrapped(&self) -> bool {
        self.0.len() > 1
    }

    /// The cell under its top-left corner, unless that is cut off.
    pub fn corner(&self) -> Option<Point> {
        self.0.iter().find(|part| part.area.contains(part.step)).map(|part| part.step)
    }

    /// The cells of the world that it covers.
    pub fn areas(&self) -> impl Iterator<Item = Rect> {
        self.0.iter().map(|part| part.area)
    }

    /// A piece's cells, as they lie on the world.
    pub fn lay(&self, piece: &Grid) -> Result<Grid, Message> {
        let last = LAST_LAID.take().filter(|last| last.1 == *self && last.0 == *piece);
        let cells = last.map_or_else(|| self.lay_afresh(piece), |last| Ok(last.2))?;
        self.remember(piece, &cells);
        Ok(cells)
    }

    fn remember(&self, piece: &Grid, laid: &Grid) {
        LAST_LAID.set(Some((piece.clone(), self.clone(), laid.clone())));
    }

    fn lay_afresh(&self, piece: &Grid) -> Result<Grid, Message> {
        let mut cells = Grid::default();
        for &Part { area, step } in &self.0 {
            cells =
                piece.cropped(area.moved(Point::ORIGIN - step))?.moved(step)?.overlaid(&cells)?;
        }
        Ok(cells)
    }

    /// The board's cells that it covers.
    pub async fn covered(&self, board: &Grid, ctx: &JobContext) -> Result<Grid, Message> {
        self.gather(board, |_| Point::ORIGIN, ctx).await
    }

    /// The same cells as those of a piece.
    pub async fn lift(&self, board: &Grid, ctx: &JobContext) -> Result<Grid, Message> {
        let piece = self.gather(board, |part| Point::ORIGIN - part.step, ctx).await?;
        if piece.population() == board.population() {
            self.remember(&piece, board);
        }
        Ok(piece)
    }

    /// The board's cells under each part, moved by the `step` for that part.
    async fn gather(
        &self,
        board: &Grid,
        step: fn(&Part) -> Point,
        ctx: &JobContext,
    ) -> Result<Grid, Message> {
        let mut cells = Grid::default();
        for part in &self.0 {
            let under = board.cropped_in_slices(part.area, ctx).await?;
            let moved = under.moved_in_slices(step(part), ctx).await?;
            cells = moved.overlaid_in_slices(&cells, ctx).await?;
        }
        Ok(cells)
    }
}

/// The short steps that lead round a torus and back to the same cell. A shifted seam can put a
/// neighbouring copy of the world up to two widths aside.
fn laps(world: World) -> Vec<Point> {
    let round = |past: Point| world.cell_at(past).map_or(Point::ORIGIN, |cell| cell - past);
    let across = round(Point::new(world.width().unwrap_or(0) as i64, 0));
    let down = round(Point::new(0, world.height().unwrap_or(0) as i64));
    let mut laps = Vec::new();
    for Point { x, y } in Rect::at(Point::ORIGIN, 1, 1).grown(2).cells() {
        let lap = Point::new(x * across.x + y * down.x, x * across.y + y * down.y);
        // A torus that is endless one way has no laps that way.
        if !laps.contains(&lap) {
            laps.push(lap);
        }
    }
    laps
}
