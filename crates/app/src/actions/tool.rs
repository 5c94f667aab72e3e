//! Selecting a rectangle, and stamping cells that are held over the board.

use life::{Point, Rect, Snapshot, Turn};

use crate::footprint::Footprint;
use crate::piece::{Held, Piece};
use crate::selection::{Parted, Selection};
use crate::{App, Edit, Effect, Message, Stroke};

/// What pointing at the board does.
#[derive(Clone, Default)]
pub enum Tool {
    #[default]
    Brush,
    Select(Selection),
    Stamp(Held),
}

impl Tool {
    /// The selection, or the outline of what is held.
    pub fn area(&self) -> Option<Rect> {
        match self {
            Self::Brush => None,
            Self::Select(selection) => Some(selection.area()),
            Self::Stamp(held) => Some(held.area()),
        }
    }
}

impl App {
    pub(crate) fn edit(&mut self, edit: Edit) -> Result<(), Message> {
        match (edit, self.tool.clone()) {
            (Edit::Done, _) | (Edit::Select, Tool::Select(_)) => self.tool = Tool::Brush,
            (Edit::Select, _) => {
                self.tool = Tool::Select(Selection::of(Rect::at(self.viewport.cursor(), 1, 1)));
                self.effects.push(Effect::FocusBoard);
            }
            (Edit::SelectAll, _) => {
                let all = self.life().bounds().unwrap_or(self.viewport.area());
                self.tool = Tool::Select(Selection::of(all));
            }
            (Edit::Paste, _) => self.paste_last_copy(),
            (Edit::Turn(turn), Tool::Stamp(held)) => {
                self.tool = Tool::Stamp(Held { piece: held.piece.turned(turn)?, ..held })
            }
            (Edit::Place, Tool::Stamp(held)) => self.place(&held)?,
            (Edit::Place, _) | (_, Tool::Stamp(_)) => {}
            (_, Tool::Brush) => self.tell(Message::NothingSelected),
            (_, Tool::Select(selection)) => self.edit_selection(edit, &selection)?,
        }
        Ok(())
    }

    fn edit_selection(&mut self, edit: Edit, selection: &Selection) -> Result<(), Message> {
        let board = self.life().snapshot();
        let Parted { piece, rest } = selection.part(&board)?;
        let rest = Snapshot { cells: rest, ..board };
        if matches!(edit, Edit::Copy | Edit::Cut) {
            self.copy_piece(&piece, edit == Edit::Cut)?;
        }
        match edit {
            Edit::Cut | Edit::Delete => {
                self.change(&rest)?;
                let emptied = Piece { cells: Default::default(), ..piece };
                self.tool = Tool::Select(Selection::laid(&emptied, selection.area(), &rest)?);
            }
            Edit::Move => self.lift(piece, selection.area(), &rest)?,
            Edit::Turn(turn) => self.turn(&piece, selection.area(), rest, turn)?,
            _ => {}
        }
        Ok(())
    }

    fn turn(
        &mut self,
        piece: &Piece,
        from: Rect,
        rest: Snapshot,
        turn: Turn,
    ) -> Result<(), Message> {
        // What an earlier turn cut off is still in the piece, and is not told of again.
        let before = Footprint::new(from, rest.world);
        let shown = Piece { cells: before.lift(&before.lay(&piece.cells)?)?, size: piece.size };
        let (piece, shown) = (piece.turned(turn)?, shown.turned(turn)?.cells);
        // Rounding towards zero makes four turns end where they began.
        let shift = |from: u64, to: u64| ((i128::from(from) - i128::from(to)) / 2) as i64;
        let [width, height] = piece.size;
        let step = Point::new(shift(from.width(), width), shift(from.height(), height));
        let area = Rect::at(from.corner() + step, width, height);
        let after = Footprint::new(area, rest.world);
        let laid = after.lay(&piece.cells)?;
        let selection = Selection::laid(&piece, area, &rest)?;
        self.change(&Snapshot { cells: rest.cells.union(&laid)?, ..rest })?;
        self.tell_cut_off(shown.population() - after.lay(&shown)?.population());
        self.tool = Tool::Select(selection);
        Ok(())
    }

    /// Begins a move: the cells leave the board, so that a running game leaves no trace of them.
    /// Placing them, or putting them back, ends the same action.
    fn lift(&mut self, piece: Piece, from: Rect, rest: &Snapshot) -> Result<(), Message> {
        let lifted = Footprint::new(from, rest.world).lay(&piece.cells)?;
        self.game.edit(rest, self.scene())?;
        let at = rest.world.cell_at(from.centre()).unwrap_or(from.centre());
        self.take_up(Held { piece, at, lifted: Some(lifted) });
        Ok(())
    }

    /// The game with any cells that a move has lifted back in their place.
    pub(crate) fn whole_state(&self) -> Snapshot {
        let mut state = self.life().snapshot();
        if let Tool::Stamp(Held { lifted: Some(lifted), .. }) = &self.tool
            && let Ok(cells) = state.cells.union(lifted)
        {
            state.cells = cells;
        }
        state
    }

    pub(crate) fn is_moving_cells(&self) -> bool {
        matches!(self.tool, Tool::Stamp(Held { lifted: Some(_), .. }))
    }

    /// Gives up a move.
    pub(crate) fn put_back(&mut self) -> Result<(), Message> {
        self.game.amend(&self.whole_state())?;
        self.tool = Tool::Brush;
        Ok(())
    }

    /// Gives up any move as if it had never begun, so that no generation lacks its cells.
    pub(crate) fn rewind_move(&mut self) -> Result<(), Message> {
        if self.is_moving_cells() {
            self.game.abandon()?;
            self.tool = Tool::Brush;
        }
        Ok(())
    }

    /// Holds a piece at the cursor if that is in use, or else in the middle.
    pub(crate) fn hold(&mut self, piece: Piece) {
        let at = match self.viewport.solid {
            Some(solid) => solid.cube.area(solid.front()).centre(),
            None if self.has_brush() => self.viewport.area().centre(),
            None => self.viewport.cursor(),
        };
        self.take_up(Held { piece, at, lifted: None });
    }

    fn take_up(&mut self, held: Held) {
        self.viewport.move_cursor(held.at);
        self.tool = Tool::Stamp(held);
        self.effects.push(Effect::FocusBoard);
    }

    fn place(&mut self, held: &Held) -> Result<(), Message> {
        let board = self.life().snapshot();
        let laid = held.laid(board.world)?;
        let state = Snapshot { cells: board.cells.union(&laid)?, ..board.clone() };
        if held.lifted.is_some() {
            let selection = Selection::laid(&held.piece, held.area(), &board)?;
            self.game.amend(&state)?;
            self.tool = Tool::Select(selection);
        } else {
            self.change(&state)?;
            self.tool = Tool::Brush;
        }
        self.announce(Message::Placed);
        self.tell_cut_off(held.piece.cells.population() - laid.population());
        Ok(())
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
        match &mut self.tool {
            Tool::Select(selection) => {
                let anchor = match stroke {
                    Stroke::Start(_) => cursor,
                    Stroke::By(_) if !selection.extending || selection.corners[1] != from => from,
                    _ => selection.corners[0],
                };
                *selection = Selection::between(anchor, cursor);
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
                self.gesture.ignore_second_click(self.clock.now);
                self.edit(Edit::Place)?
            }
            _ => self.drag_tool(Stroke::Start(dot)),
        }
        Ok(())
    }
}
