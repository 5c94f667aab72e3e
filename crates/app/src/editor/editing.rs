//! What every tool needs: making a change, and giving up a move.

use life::{Grid, Life, Snapshot};

use super::state::{Editor, Tool};
use crate::camera::Camera;
use crate::game::{Game, UiState};
use crate::input::Gesture;
use crate::message::Message;
use crate::output::Output;
use crate::puzzle::EditLimits;
use crate::selection::{Piece, Selected, Selection};

/// The editor at work on a game, for one command.
pub struct Editing<'a> {
    pub editor: &'a mut Editor,
    pub game: &'a mut Game,
    pub camera: &'a mut Camera,
    pub gesture: &'a mut Gesture,
    /// What may be changed, if this is a puzzle's game.
    pub limits: Option<&'a EditLimits>,
    pub out: &'a mut Output,
    pub now: f64,
}

impl Editing<'_> {
    /// Ends any move by putting its cells back where they were.
    pub fn put_back(&mut self) -> Result<(), Message> {
        if self.editor.is_moving_cells() {
            self.game.finish_action(&self.editor.whole_state(self.game))?;
            self.editor.tool = Tool::Brush;
        }
        Ok(())
    }

    /// Gives up any move as if it had never begun, so that no generation lacks its cells.
    pub(super) fn abandon_move(&mut self) -> Result<(), Message> {
        if self.editor.is_moving_cells() {
            self.game.abandon_action()?;
            self.editor.tool = Tool::Brush;
        }
        Ok(())
    }

    pub(super) fn life(&self) -> &Life {
        self.game.life()
    }

    pub(super) fn ui_state(&self) -> UiState {
        self.editor.ui_state(self.camera)
    }

    /// An action that makes the game `state`, and says how many cells its world has no place for.
    pub(super) fn change(&mut self, state: &Snapshot) -> Result<(), Message> {
        self.change_losing(state, state.cells.population())
    }

    /// The same, when there would have been `wanted` cells had nothing been cut off.
    pub(super) fn change_losing(&mut self, state: &Snapshot, wanted: u128) -> Result<(), Message> {
        let before = self.life().snapshot();
        if *state != before {
            self.game.edit(state, self.ui_state())?;
            self.tell_cut_off(wanted - self.life().cells().population());
            if !before.cells.is_empty() {
                self.game.forget_name_if_empty();
            }
        }
        Ok(())
    }

    /// The selection. A player who has the brush is told that there is none.
    pub(super) fn selection(&mut self) -> Option<Selection> {
        match &self.editor.tool {
            Tool::Select(selection) => return Some(selection.clone()),
            Tool::Brush if self.camera.is_cube() => self.out.tell(Message::CubeHasNoRectangles),
            Tool::Brush => self.out.tell(Message::SelectCellsFirst),
            Tool::Stamp(_) => {}
        }
        None
    }

    /// Takes selected cells off the board. During a long cut the player may have taken up another
    /// tool, which they keep.
    pub(super) fn delete(&mut self, selected: Selected) -> Result<(), Message> {
        let Selected { piece, area, rest } = selected;
        self.change(&rest)?;
        if matches!(&self.editor.tool, Tool::Select(selection) if selection.area() == area) {
            let emptied = Piece { cells: Grid::default(), ..piece };
            self.editor.tool = Tool::Select(Selection::laid(&emptied, area, &rest)?);
        }
        Ok(())
    }

    pub(super) fn tell_cut_off(&mut self, count: u128) {
        if count > 0 {
            self.out.tell(Message::CellsCutOff { count });
        }
    }
}
