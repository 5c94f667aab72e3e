//! The small changes that tune a collision: picking one object, nudging it and advancing it.

use life::{Point, Rect, Snapshot, World};

use super::editing::Editing;
use super::state::Tool;
use crate::command::Motion;
use crate::effect::Effect;
use crate::foresee::foresee;
use crate::message::Message;
use crate::selection::{Footprint, Piece, Selected, Selection};

impl Editing<'_> {
    /// Other cells inside the object's rectangle are not selected.
    pub(super) fn select_object(&mut self, dot: Option<Point>) -> Result<(), Message> {
        if let Some(why) = self.camera.why_no_selection() {
            self.out.tell(why);
            return Ok(());
        }
        let cell = dot.map_or(self.camera.cursor(), |dot| self.camera.cell_under(dot));
        let own = self.life().object_at(cell).unwrap_or_default();
        let Some(area) = own.bounds() else {
            self.out.tell(Message::NoObjectHere);
            return Ok(());
        };
        let board = self.life().snapshot();
        let rest = Snapshot { cells: board.cells.without(&own)?, ..board };
        let selection = Selection::laid(&Piece::of(&own, area)?, area, &rest)?;
        self.editor.tool = Tool::Select(selection.following(&rest)?);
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

    /// It stops at an edge that would cut off a cell.
    fn nudge_selected(&mut self, selected: Selected, step: Point) -> Result<(), Message> {
        let Selected { piece, area: from, rest } = selected;
        let area = brought_round(from.moved(step), rest.world);
        let [before, after] = [from, area].map(|area| Footprint::new(area, rest.world));
        let laid = after.lay(&piece.cells)?;
        let loses_cells = laid.population() < before.lay(&piece.cells)?.population();
        if loses_cells || after.areas().next().is_none() {
            self.out.tell(Message::NudgeAtEdge);
            return Ok(());
        }
        self.put_down(&piece, area, rest, true)?;
        self.keep_in_view(area);
        Ok(())
    }

    pub(super) fn advance(&mut self) -> Result<(), Message> {
        let board = self.life().snapshot();
        if let Tool::Stamp(held) = &mut self.editor.tool {
            let (piece, area) = advanced(&held.piece, held.area(), &board)?;
            held.piece = piece;
            held.at = area.centre();
            self.camera.put_cursor(area.centre());
            self.out.announce(Message::Advanced { count: stride(&board) });
            return Ok(());
        }
        self.with_selected(|editing, Selected { piece, area, rest }| {
            let (piece, area) = advanced(&piece, area, &rest)?;
            let area = brought_round(area, rest.world);
            let laid = Footprint::new(area, rest.world).lay(&piece.cells)?;
            editing.put_down(&piece, area, rest, true)?;
            editing.keep_in_view(area);
            editing.out.announce(Message::Advanced { count: stride(&board) });
            editing.tell_cut_off(piece.cells.population() - laid.population());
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

/// The same cells of a torus, by the rectangle whose middle is inside the world.
fn brought_round(area: Rect, world: World) -> Rect {
    let is_torus = world.shape() == life::Shape::Torus;
    match world.cell_at(area.centre()) {
        Some(centre) if is_torus => area.moved(centre - area.centre()),
        _ => area,
    }
}

/// Where the background alternates, only every second generation can lie on the same board.
fn stride(board: &Snapshot) -> u32 {
    let [even, odd] = [0u32, 1].map(|generation| board.rule.is_inverted(&generation.into()));
    if even == odd { 1 } else { 2 }
}

/// What a piece in `area` becomes alone on the plane. It keeps that rectangle for as long as it fits.
fn advanced(piece: &Piece, area: Rect, board: &Snapshot) -> Result<(Piece, Rect), Message> {
    let alone = Snapshot { cells: piece.cells.clone(), world: World::INFINITE, ..board.clone() };
    let later = foresee(&alone, &(&board.generation + stride(board)));
    let cells = later.ok_or(Message::TooLargeToAdvance)?.cells;
    let whole = Rect::at(Point::ORIGIN, area.width(), area.height());
    let kept = cells.bounds().filter(|&bounds| !whole.encloses(bounds)).unwrap_or(whole);
    Ok((Piece::of(&cells, kept)?, kept.moved(area.corner())))
}
