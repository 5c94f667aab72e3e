//! A selected rectangle, and which of the cells in it are its own.
//!
//! Turning or moving a selection can bring it to lie over other cells. Those are not selected: the
//! next turn must leave them where they are. So a selection remembers what it put down and what was
//! there before.

use life::{Cells, Point, Rect, World};

use crate::Message;
use crate::footprint::Footprint;
use crate::piece::Piece;

#[derive(Clone)]
pub struct Selection {
    /// Opposite corners. After a turn or a move they may lie outside the world.
    pub corners: [Point; 2],
    /// Whether Shift+arrows move the second corner, rather than begin afresh.
    pub extending: bool,
    laid: Option<Laid>,
}

#[derive(Clone)]
struct Laid {
    /// The piece's cells, with any that an edge has cut off.
    own: Cells,
    /// The board's cells that it was put down over.
    beneath: Cells,
}

/// A board, parted into the selected cells and all the others.
pub struct Parted {
    pub piece: Piece,
    pub rest: Cells,
}

impl Selection {
    pub fn of(area: Rect) -> Self {
        let corners = [area.corner(), Point::new(area.right - 1, area.bottom - 1)];
        Self { corners, extending: false, laid: None }
    }

    /// One that is being dragged out from `anchor`.
    pub fn between(anchor: Point, cursor: Point) -> Self {
        Self { corners: [anchor, cursor], extending: true, laid: None }
    }

    /// The selection of a piece that is put down in `area`, on a board that does not hold it yet.
    pub fn laid(piece: &Piece, area: Rect, board: &Cells, world: World) -> Result<Self, Message> {
        let beneath = Footprint::new(area, world).covered(board)?;
        Ok(Self { laid: Some(Laid { own: piece.cells.clone(), beneath }), ..Self::of(area) })
    }

    pub fn area(&self) -> Rect {
        Rect::spanning(self.corners[0], self.corners[1])
    }

    pub fn part(&self, board: &Cells, world: World) -> Result<Parted, Message> {
        let area = self.area();
        let footprint = Footprint::new(area, world);
        let covered = footprint.covered(board)?;
        let (cells, beneath) = match &self.laid {
            Some(Laid { own, beneath }) if footprint.lay(own)?.union(beneath)? == covered => {
                (own.clone(), beneath.clone())
            }
            // The game has moved on, but what lies beneath is still there, as a still life would be.
            Some(Laid { beneath, .. }) if beneath.without(&covered)?.is_empty() => {
                (footprint.lift(&covered.without(beneath)?)?, beneath.clone())
            }
            _ => (footprint.lift(&covered)?, Cells::default()),
        };
        let rest = board.without(&covered)?.union(&beneath)?;
        Ok(Parted { piece: Piece { cells, size: [area.width(), area.height()] }, rest })
    }
}
