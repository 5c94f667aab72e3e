//! Selecting a rectangle, and stamping cells that are held over the board.

use life::{Cells, Format, Pattern, Point, Rect, Snapshot, World};

use crate::piece::{Held, Piece};
use crate::{App, Edit, Effect, Message, Stroke};

/// What pointing at the board does.
#[derive(Clone, Default)]
pub enum Tool {
    #[default]
    Brush,
    /// Opposite corners of the selection. While `extending`, Shift+arrows move the second.
    Select {
        corners: [Point; 2],
        extending: bool,
    },
    Stamp(Held),
}

impl Tool {
    /// The selection, or the outline of what is held.
    pub fn area(&self) -> Option<Rect> {
        match self {
            Self::Brush => None,
            Self::Select { corners: [a, b], .. } => Some(Rect::spanning(*a, *b)),
            Self::Stamp(held) => Some(held.area()),
        }
    }
}

impl App {
    pub(crate) fn edit(&mut self, edit: Edit) -> Result<(), Message> {
        match (edit, self.tool.clone()) {
            (Edit::Done, _) | (Edit::Select, Tool::Select { .. }) => self.tool = Tool::Brush,
            (Edit::Select, _) => {
                self.select(Rect::at(self.viewport.cursor(), 1, 1));
                self.effects.push(Effect::FocusBoard);
            }
            (Edit::SelectAll, _) => {
                self.select(self.life().bounds().unwrap_or(self.viewport.area()))
            }
            (Edit::Paste, _) => {
                self.hold(self.clipboard.clone().ok_or(Message::NothingToPaste)?.0, None)
            }
            (Edit::Turn(turn), Tool::Stamp(held)) => {
                self.tool = Tool::Stamp(Held { piece: held.piece.turned(turn)?, ..held })
            }
            (Edit::Place, Tool::Stamp(held)) => self.place(&held)?,
            (Edit::Place, _) | (_, Tool::Stamp(_)) => {}
            (_, Tool::Brush) => self.tell(Message::NothingSelected),
            (_, Tool::Select { corners: [a, b], .. }) => {
                self.edit_selection(edit, Rect::spanning(a, b))?
            }
        }
        Ok(())
    }

    fn edit_selection(&mut self, edit: Edit, area: Rect) -> Result<(), Message> {
        let piece = Piece::of(self.life().cells(), area)?;
        if matches!(edit, Edit::Copy | Edit::Cut) {
            let state = Snapshot {
                rule: self.life().rule(),
                ..Snapshot::new(piece.cells.clone(), World::INFINITE)
            };
            let pattern = Pattern::from(state);
            let text = pattern.write(Format::Rle).or_else(|_| pattern.write(Format::Macrocell))?;
            self.clipboard = Some((piece.clone(), text.clone()));
            self.copy(text, [Message::SelectionCopied, Message::SelectionCopiedHere]);
        }
        match edit {
            Edit::Cut | Edit::Delete => {
                self.change(&self.replaced(Some(area), &Cells::default())?)?
            }
            Edit::Move => self.hold(piece, Some(area)),
            Edit::Turn(turn) => {
                let piece = piece.turned(turn)?;
                // Rounding towards zero makes four turns end where they began.
                let shift = |from: u64, to: u64| ((i128::from(from) - i128::from(to)) / 2) as i64;
                let [width, height] = piece.size;
                let corner = area.corner()
                    + Point::new(shift(area.width(), width), shift(area.height(), height));
                self.change(&self.replaced(Some(area), &piece.cells.moved(corner)?)?)?;
                self.select(Rect::at(corner, width, height));
            }
            _ => {}
        }
        Ok(())
    }

    fn select(&mut self, area: Rect) {
        let world = self.life().world().area();
        let corners = [area.corner(), Point::new(area.right - 1, area.bottom - 1)]
            .map(|cell| world.nearest(cell));
        self.tool = Tool::Select { corners, extending: false };
    }

    /// Holds a piece where it came from, at the cursor if that is in use, or in the middle.
    pub(crate) fn hold(&mut self, piece: Piece, source: Option<Rect>) {
        let spot = if matches!(self.tool, Tool::Brush) {
            self.viewport.area().centre()
        } else {
            self.viewport.cursor()
        };
        let spot =
            self.viewport.solid.map_or(spot, |solid| solid.cube.area(solid.front()).centre());
        let at = source.map_or(spot, Rect::centre);
        self.viewport.move_cursor(at);
        self.tool = Tool::Stamp(Held { piece, at, source });
        self.effects.push(Effect::FocusBoard);
    }

    fn place(&mut self, held: &Held) -> Result<(), Message> {
        let (cells, corner) = (&held.piece.cells, held.area().corner());
        let bent = held.bent(self.life().world());
        let stays_selected = held.source.is_some() && bent.is_none();
        let added = bent.map_or_else(|| cells.moved(corner), Ok)?;
        let state = self.replaced(held.source, &added)?;
        let lost = cells.population() - added.population();
        self.change_losing(&state, state.cells.population() + lost)?;
        match stays_selected {
            true => self.select(held.area()),
            false => self.tool = Tool::Brush,
        }
        Ok(())
    }

    /// The game with a rectangle emptied and some cells added.
    fn replaced(&self, emptied: Option<Rect>, added: &Cells) -> Result<Snapshot, Message> {
        let mut state = self.life().snapshot();
        if let Some(area) = emptied {
            state.cells = state.cells.without(&state.cells.cropped(area)?)?;
        }
        state.cells = state.cells.union(added)?;
        Ok(state)
    }

    /// A stroke of any tool but the brush.
    pub(crate) fn drag_tool(&mut self, stroke: Stroke) {
        let from = self.viewport.cursor();
        match stroke {
            Stroke::Start(dot) | Stroke::To(dot) => {
                self.viewport.move_cursor(self.viewport.cell_under(dot))
            }
            Stroke::By(step) => self.move_cursor(crate::Motion::By(step)),
            Stroke::End | Stroke::Abandon => return,
        }
        let cursor = self.viewport.cursor();
        match (&mut self.tool, stroke) {
            (Tool::Select { corners, extending }, _) => {
                let anchor = match stroke {
                    Stroke::Start(_) => cursor,
                    Stroke::By(_) if !*extending || corners[1] != from => from,
                    _ => corners[0],
                };
                (*corners, *extending) = ([anchor, cursor], true);
            }
            _ => self.carry(cursor),
        }
    }

    /// The cell under the middle of what is held, if anything is.
    pub(crate) fn held_at(&self) -> Option<Point> {
        match &self.tool {
            Tool::Stamp(held) => Some(held.at),
            _ => None,
        }
    }

    /// Moves what is held, if anything is.
    pub(crate) fn carry(&mut self, to: Point) {
        if let Tool::Stamp(held) = &mut self.tool {
            held.at = to;
        }
    }

    /// A click or a tap with any tool but the brush. A finger cannot hover, so a tap away from
    /// what is held only brings it there.
    pub(crate) fn tap(&mut self, dot: Point) -> Result<(), Message> {
        match &self.tool {
            Tool::Stamp(held) if self.viewport.window().dot_over(held.at) == dot => {
                self.edit(Edit::Place)?
            }
            _ => self.drag_tool(Stroke::Start(dot)),
        }
        Ok(())
    }
}
