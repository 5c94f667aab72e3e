//! Undecided cells: empty ones that a search may fill as it needs.
//!
//! Like a selection they are no part of the game, and Undo brings them back with it. A cell that is
//! alive counts as decided, whether or not it is marked.

use life::{Cells, Point, Rect, Snapshot};

use super::editing::Editing;
use super::state::{Editor, Tool};
use crate::game::Game;
use crate::message::Message;
use crate::selection::{Footprint, Selection};

/// The most cells of a selection that are marked. A search takes fewer still.
const MAX_CELLS: u128 = 65_536;

impl Editor {
    /// The marked cells that are empty now.
    pub fn undecided(&self, game: &Game) -> Cells {
        let Some(bounds) = self.marks.bounds() else { return Cells::default() };
        let live = game.life().live().cropped(bounds);
        live.and_then(|live| self.marks.without(&live)).unwrap_or_default()
    }

    pub(super) fn set_mark(&mut self, cell: Point, is_marked: bool) -> Result<(), Message> {
        if self.marks.contains(cell) != is_marked {
            let cell = Cells::from_iter([cell]);
            self.marks =
                if is_marked { self.marks.union(&cell) } else { self.marks.without(&cell) }?;
        }
        Ok(())
    }
}

impl Editing<'_> {
    /// The empty cells of the selection, if there is one.
    pub fn selected_empty_cells(&self) -> Result<Option<Cells>, Message> {
        let Some(area) = self.editor.selection().map(Selection::area) else { return Ok(None) };
        if area.area() > MAX_CELLS {
            return Err(Message::TooManyToMark { most: MAX_CELLS });
        }
        let footprint = Footprint::new(area, self.life().world());
        let cells = footprint.areas().flat_map(Rect::cells);
        Ok(Some(cells.filter(|&cell| !self.life().is_alive(cell)).collect()))
    }

    /// Marks the selection, or unmarks it if it is marked already. Without one, switches the brush
    /// between marking and drawing.
    pub(super) fn mark_undecided(&mut self) -> Result<(), Message> {
        let Some(cells) = self.selected_empty_cells()? else {
            self.put_back()?;
            self.editor.is_marking = !self.editor.is_marking();
            self.editor.tool = Tool::Brush;
            self.editor.set_looking(false);
            let is_marking = self.editor.is_marking;
            self.out.announce(if is_marking { Message::HintMarking } else { Message::MarkingOff });
            return Ok(());
        };
        let marks = &self.editor.marks;
        let is_marked = cells.without(marks)?.is_empty();
        self.set_marks(if is_marked { marks.without(&cells) } else { marks.union(&cells) }?);
        self.editor.tool = Tool::Brush;
        Ok(())
    }

    /// An action, unless nothing changes.
    pub(super) fn set_marks(&mut self, marks: Cells) {
        if marks != self.editor.marks {
            self.game.begin_action(self.ui_state());
            self.editor.marks = marks;
        }
        let count = self.editor.undecided(self.game).population();
        self.out.announce(Message::UndecidedCount { count });
    }

    /// An action that puts a search's answer on the board. With `decides`, the marks go. A selection
    /// grows to hold the cells that have changed, so that the next search has them all.
    pub fn show_answer(&mut self, answer: &Snapshot, decides: bool) -> Result<(), Message> {
        let added = answer.live().without(self.life().live())?.bounds();
        self.game.edit(answer, self.ui_state())?;
        if decides {
            (self.editor.marks, self.editor.is_marking) = (Cells::default(), false);
        }
        let Some(added) = added else { return Ok(()) };
        match self.editor.selection().map(Selection::area) {
            Some(area) => self.editor.tool = Tool::Select(Selection::of(area.union(added))),
            None if self.camera.is_cube() || self.camera.area().encloses(added) => {}
            None => self.camera.fit_pattern(self.game.life()),
        }
        Ok(())
    }
}
