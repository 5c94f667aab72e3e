//! Selecting a rectangle, and what can be done to it or to cells that are held over the board.

use life::{Cells, Point, Rect, Snapshot, Turn, finish};

use super::editing::Editing;
use super::state::Tool;
use crate::command::Tools;
use crate::message::Message;
use crate::output::Effect;
use crate::output::{Notice, Offer};
use crate::selection::{Follows, Footprint, Grip, Held, Piece, Selected, Selection};
use crate::task::{Kind, Task};

impl Editing<'_> {
    /// Copying and cutting may take long, and so give a task.
    pub fn use_tool(&mut self, command: Tools) -> Result<Option<Task>, Message> {
        match command {
            Tools::Select | Tools::ToggleSelect | Tools::SelectAll | Tools::SelectObject(_)
                if self.camera.is_cube() =>
            {
                self.out.tell(Message::CubeHasNoRectangles)
            }
            Tools::ToggleSelect if matches!(self.editor.tool, Tool::Select(_)) => {
                self.return_to_brush()?
            }
            Tools::ToggleSelect | Tools::Select => self.start_selecting(),
            Tools::SelectAll => self.select_all(),
            Tools::Copy => return Ok(self.copy_task(Kind::CopySelection)),
            Tools::Cut => return Ok(self.copy_task(Kind::Cut)),
            Tools::Delete => self.with_selected(Self::delete)?,
            Tools::Move => self.with_selected(Self::pick_up)?,
            Tools::Paste => self.ask_for_clipboard(),
            Tools::Turn(turn) => self.turn(turn)?,
            Tools::SelectObject(dot) => self.select_object(dot)?,
            Tools::Nudge(step) => self.nudge(step)?,
            Tools::Advance => self.shift_in_time(false)?,
            Tools::WindBack => self.shift_in_time(true)?,
            // These are the page's.
            Tools::FindPlace { .. } | Tools::FindPlaceByButton | Tools::ShowPlaces(_) => {}
            Tools::NextStampMode => self.next_stamp_mode(),
            Tools::Place => self.place()?,
            Tools::MarkUndecided => self.mark_undecided()?,
            Tools::UnmarkAll => self.set_marks(Cells::default()),
            Tools::Done => self.return_to_brush()?,
            Tools::Draw | Tools::Look => {
                self.return_to_brush()?;
                self.editor.set_looking(command == Tools::Look);
            }
        }
        Ok(None)
    }

    fn start_selecting(&mut self) {
        self.editor.tool = Tool::Select(Selection::of(Rect::at(self.camera.cursor(), 1, 1)));
        self.out.effect(Effect::FocusBoard);
    }

    fn select_all(&mut self) {
        let all = self.life().bounds().unwrap_or(self.camera.area());
        self.editor.tool = Tool::Select(Selection::of(all));
    }

    fn return_to_brush(&mut self) -> Result<(), Message> {
        if self.editor.held().is_some() {
            self.out.announce(Message::HoldCancelled);
        }
        self.put_back()?;
        self.editor.tool = Tool::Brush;
        if std::mem::take(&mut self.editor.is_marking) {
            self.out.announce(Message::MarkingOff);
        }
        Ok(())
    }

    /// Does something to the selected cells, if there is a selection.
    pub(super) fn with_selected(
        &mut self,
        action: impl FnOnce(&mut Self, Selected) -> Result<(), Message>,
    ) -> Result<(), Message> {
        let Some(selection) = self.selection() else { return Ok(()) };
        if selection.has_lost_object() {
            self.out.tell(Message::ObjectLost);
            return Ok(());
        }
        let board = self.life().snapshot();
        action(self, finish(async |ctx| selection.part(&board, ctx).await)?)
    }

    fn pick_up(&mut self, selected: Selected) -> Result<(), Message> {
        let held = self.lift(selected)?;
        self.hold(held);
        Ok(())
    }

    /// Lifts the selection for a drag that begins on the cell `pressed`, if that is one of its cells.
    /// A selection of one cell, or of no live ones, is left alone: a drag from there selects afresh.
    pub(super) fn grip_selection(&mut self, pressed: Point) -> Result<(), Message> {
        let Tool::Select(selection) = &self.editor.tool else { return Ok(()) };
        let footprint = Footprint::new(selection.area(), self.life().world());
        if selection.area().area() == 1
            || selection.has_lost_object()
            || !footprint.areas().any(|it| it.contains(pressed))
        {
            return Ok(());
        }
        self.with_selected(|editing, selected| {
            if !selected.piece.cells.is_empty() {
                let held = editing.lift(selected)?;
                let grip = Some(Grip { pressed, middle: held.at });
                editing.editor.tool = Tool::Stamp(Held { grip, ..held });
            }
            Ok(())
        })
    }

    /// Begins a move: the cells leave the board, so that a running game leaves no trace of them.
    /// Placing them, or putting them back, finishes the same action.
    fn lift(&mut self, Selected { piece, area, rest }: Selected) -> Result<Held, Message> {
        let lifted = Footprint::new(area, rest.world).lay(&piece.cells)?;
        let follows = self.editor.follows();
        self.game.edit(&rest, self.ui_state())?;
        let at = rest.world.cell_at(area.centre()).unwrap_or(area.centre());
        Ok(Held { piece, at, lifted: Some(lifted), grip: None, is_pinned: false, follows })
    }

    fn turn(&mut self, turn: Turn) -> Result<(), Message> {
        if let Tool::Stamp(held) = &mut self.editor.tool {
            held.piece = held.piece.turned(turn)?;
            return Ok(());
        }
        self.with_selected(|editing, selected| editing.turn_selected(selected, turn))
    }

    fn turn_selected(&mut self, selected: Selected, turn: Turn) -> Result<(), Message> {
        let Selected { piece, area: from, rest } = selected;
        // What an earlier turn cut off is still in the piece, and is not told of again.
        let before = Footprint::new(from, rest.world);
        let on_board = before.lay(&piece.cells)?;
        let mut shown = None;
        if on_board.population() < piece.cells.population() {
            let cells = finish(async |ctx| before.lift(&on_board, ctx).await)?;
            shown = Some(Piece { cells, size: piece.size }.turned(turn)?);
        }
        let piece = piece.turned(turn)?;
        let shown = &shown.as_ref().unwrap_or(&piece).cells;
        // Rounding towards zero makes four turns end where they began.
        let shift = |from: u64, to: u64| ((i128::from(from) - i128::from(to)) / 2) as i64;
        let [width, height] = piece.size;
        let step = Point::new(shift(from.width(), width), shift(from.height(), height));
        let area = Rect::at(from.corner() + step, width, height);
        let after = Footprint::new(area, rest.world);
        self.put_down(&piece, area, rest, self.editor.follows())?;
        self.tell_cut_off(shown.population() - after.lay(shown)?.population());
        Ok(())
    }

    /// An action that lays a piece over the rest of the board, and leaves it selected.
    pub(super) fn put_down(
        &mut self,
        piece: &Piece,
        area: Rect,
        rest: Snapshot,
        follows: Follows,
    ) -> Result<(), Message> {
        let laid = Footprint::new(area, rest.world).lay(&piece.cells)?;
        let selection = Selection::laid(piece, area, &rest)?.following(&rest, follows)?;
        self.change(&Snapshot { cells: rest.cells_with(&laid)?, ..rest })?;
        self.editor.tool = Tool::Select(selection);
        Ok(())
    }

    /// Puts down what is held, if anything is.
    pub(super) fn place(&mut self) -> Result<(), Message> {
        let Some(held) = self.editor.held().cloned() else { return Ok(()) };
        let before = self.life().snapshot();
        let laid = held.laid(before.world)?;
        let after = held.placed_on(&before, self.editor.stamp_mode())?;
        let count = held.piece.cells.population() - laid.population();
        self.out.announce(Message::Placed);
        if held.lifted.is_some() {
            let selection = Selection::laid(&held.piece, held.area(), &before)?;
            self.game.finish_action(&after)?;
            self.editor.tool = Tool::Select(selection.following(&before, held.follows)?);
            self.tell_cut_off(count);
            return Ok(());
        }
        self.change(&after)?;
        self.editor.tool = Tool::Brush;
        if count > 0 {
            let whole = held.placed_in_larger_world(&before, self.editor.stamp_mode());
            let whole = whole.ok().filter(|_| before.world.cube().is_none());
            let notice = Notice::new(
                Message::StampCutOff { count },
                whole.map(|(state, step)| Offer::WholeStamp(state, step)),
            );
            self.out.notices.show(notice);
        }
        Ok(())
    }
}
