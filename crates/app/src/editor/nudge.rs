//! The small changes that tune a collision: picking one object, nudging it and moving it in time.

use life::{Cells, Grid, Point, Rect, Snapshot, World};

use super::editing::Editing;
use super::state::Tool;
use crate::command::Motion;
use crate::look_ahead::{predict, wind_back};
use crate::message::Message;
use crate::output::Effect;
use crate::selection::{
    Follows, Footprint, Piece, Selected, Selection, StampMode, brought_round,
    straddles_twisted_world,
};

/// The steps of a live cell that finding a period to wind back by may take.
const WINDING_EFFORT: usize = 300_000;

impl Editing<'_> {
    pub(super) fn select_object(&mut self, dot: Option<Point>) -> Result<(), Message> {
        let cell = dot.map_or(self.camera.cursor(), |dot| self.camera.cell_under(dot));
        let Some(selection) = Selection::of_object(self.life(), cell) else {
            self.out.tell(Message::NoObjectHere);
            return Ok(());
        };
        self.editor.tool = Tool::Select(selection);
        self.out.announce(Message::ObjectSelected);
        self.out.effect(Effect::FocusBoard);
        Ok(())
    }

    pub(super) fn nudge(&mut self, step: Point) -> Result<(), Message> {
        if self.editor.held().is_some() {
            self.move_cursor(Motion::By(step));
            return Ok(());
        }
        self.with_selected(|editing, selected| editing.nudge_selected(selected, step))
    }

    /// It stops at an edge that would cut off a cell, and at a seam that would tear the cells apart.
    fn nudge_selected(&mut self, selected: Selected, step: Point) -> Result<(), Message> {
        let Selected { piece, area: from, rest } = selected;
        let area = brought_round(from.moved(step), rest.world);
        let [before, after] = [from, area].map(|area| Footprint::new(area, rest.world));
        let own = before.lay(&piece.cells)?;
        let loses_cells = after.lay(&piece.cells)?.population() < own.population();
        if loses_cells || after.areas().next().is_none() {
            self.out.tell(Message::NudgeAtEdge);
            return Ok(());
        }
        if straddles_twisted_world(own.occupied(), rest.world)? {
            self.out.tell(Message::NudgeOverSeam);
            return Ok(());
        }
        self.put_down(&piece, area, rest, self.editor.follows().max(Follows::Cells))?;
        self.keep_in_view(area);
        Ok(())
    }

    /// Takes what is held to a cell, and brings that into view.
    pub fn carry_to(&mut self, cell: Point) {
        self.camera.put_cursor(cell);
        self.editor.carry(cell);
    }

    /// The same, and the mouse no longer carries it.
    pub fn pin_to(&mut self, cell: Point) {
        self.carry_to(cell);
        if let Tool::Stamp(held) = &mut self.editor.tool {
            held.is_pinned = true;
        }
    }

    /// Gives what is held the shape of these cells, which placing it will add. Returns its new cells.
    pub fn reshape_held(&mut self, cells: &Cells) -> Result<Grid, Message> {
        let piece = Piece::of(&cells.clone().into(), cells.bounds().unwrap_or_default())?;
        if let Tool::Stamp(held) = &mut self.editor.tool {
            held.piece = piece.clone();
        }
        self.editor.stamp_mode = StampMode::Or;
        Ok(piece.cells)
    }

    /// Advances or winds back. A stamp is not in the world yet, and so it is stepped on the plane.
    pub(super) fn shift_in_time(&mut self, backwards: bool) -> Result<(), Message> {
        let board = self.life().snapshot();
        let count = stride(&board);
        let (shifted, done): (fn(&Piece, Rect, &Snapshot) -> _, _) = match backwards {
            true => (earlier, Message::WoundBack { count }),
            false => (later, Message::Advanced { count }),
        };
        if let Tool::Stamp(held) = &mut self.editor.tool {
            let plane = Snapshot { world: World::INFINITE, ..board };
            let (piece, area) = shifted(&held.piece, held.area(), &plane)?;
            held.piece = piece;
            held.at = area.centre();
            self.camera.put_cursor(area.centre());
            self.out.announce(done);
            return Ok(());
        }
        self.with_selected(|editing, Selected { piece, area, rest }| {
            let (piece, area) = shifted(&piece, area, &rest)?;
            let area = brought_round(area, rest.world);
            editing.put_down(&piece, area, rest, editing.editor.follows().max(Follows::Cells))?;
            editing.keep_in_view(area);
            editing.out.announce(done);
            Ok(())
        })
    }

    pub(super) fn next_stamp_mode(&mut self) {
        if self.editor.is_moving_cells() {
            return self.out.tell(Message::MoveHasNoMode);
        }
        self.editor.stamp_mode = self.editor.stamp_mode.next();
        self.out.tell(Message::StampModeNow { mode: self.editor.stamp_mode.name().into() });
    }

    fn keep_in_view(&mut self, area: Rect) {
        let in_view = self.camera.area();
        if in_view.intersection(area).is_none() {
            self.camera.put_cursor(area.centre());
        }
    }
}

/// Where the background alternates, only every second generation can lie on the same board.
fn stride(board: &Snapshot) -> u32 {
    if board.rule.alternates() { 2 } else { 1 }
}

/// What a piece in `area` becomes alone in the board's world, and where it then lies.
fn later(piece: &Piece, area: Rect, board: &Snapshot) -> Result<(Piece, Rect), Message> {
    let cells = Footprint::new(area, board.world).lay(&piece.cells)?;
    let later = predict(&Snapshot { cells, ..board.clone() }, &(&board.generation + stride(board)));
    Piece::lifted(&later.ok_or(Message::TooLargeToAdvance)?.cells, board.world, area)
}

/// What a piece that repeats was, and where it then lay. It stops at an edge that would cut it.
fn earlier(piece: &Piece, area: Rect, board: &Snapshot) -> Result<(Piece, Rect), Message> {
    let plane = Snapshot { world: World::INFINITE, ..board.with_cells(piece.cells.clone()) };
    let (phase, back) =
        wind_back(&plane, stride(board).into(), WINDING_EFFORT).ok_or(Message::CannotWindBack)?;
    let bounds = phase.cells.bounds().unwrap_or_default();
    let (piece, area) = (Piece::of(&phase.cells, bounds)?, bounds.moved(area.corner() - back));
    if Footprint::new(area, board.world).lay(&piece.cells)?.population() < piece.cells.population()
    {
        return Err(Message::NudgeAtEdge);
    }
    Ok((piece, area))
}
