//! The view of a puzzle.

use life::Rect;

use super::attempt::Attempt;
use super::solver::{Solver, is_at_start};
use crate::core::Core;

impl Solver {
    /// Shows all of the puzzle, with the cursor where the work begins.
    pub fn fit(&self, core: &mut Core) {
        if let Some(puzzle) = self.attempt.as_ref().map(Attempt::puzzle) {
            core.camera.show_puzzle(puzzle.stage(), puzzle.open.unwrap_or(puzzle.stage()).corner());
        }
    }

    /// The same, but ready for work: a puzzle too large for checkboxes is shown around the cursor.
    pub fn aim(&self, core: &mut Core) {
        if self.is_active() {
            self.fit(core);
            keep_checkboxes(core);
            core.editor.set_looking(false);
        }
    }

    /// The card takes its room only once it is shown. A puzzle that was all in view stays so, as
    /// far as checkboxes allow, or entirely while `has_panel` leaves the board small for a time.
    pub fn set_room(&mut self, room: [u32; 2], has_panel: bool, core: &mut Core) {
        let stage = self.attempt.as_ref().map(|attempt| attempt.puzzle().stage());
        let is_first = std::mem::take(&mut self.awaits_room) && !core.game.can_undo();
        let is_whole = |&stage: &Rect| is_first || core.camera.area().encloses(stage);
        let stage = stage.filter(is_whole).filter(|_| is_at_start(core));
        let (cursor, had_checkboxes) = (core.camera.cursor(), !core.camera.is_overview());
        core.camera.set_room(room);
        if let Some(stage) = stage {
            core.camera.show_puzzle(stage, cursor);
            if had_checkboxes && !has_panel {
                keep_checkboxes(core);
            }
        }
    }
}

fn keep_checkboxes(core: &mut Core) {
    if core.camera.is_overview() {
        core.camera.zoom_into(None, core.game.life());
    }
}
