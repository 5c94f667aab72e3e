//! The view of a puzzle.

use life::{Rect, World};

use super::attempt::Attempt;
use super::solver::{Solver, is_at_start};
use crate::core::Core;
use crate::message::Message;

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

    /// Whether a drag pans, as it does where it could not paint well or a finger has no other way.
    pub fn drag_pans(&self, core: &Core) -> bool {
        let is_whole = core.camera.area() == core.life().world().area();
        self.is_too_small(core) || self.is_active() && core.page.is_touch && !is_whole
    }

    /// Whether a click could well miss its cell, and so spend a change on another.
    pub(super) fn is_too_small(&self, core: &Core) -> bool {
        let camera = &core.camera;
        self.is_active()
            && (camera.is_overview() || core.page.is_touch && !camera.has_large_cells())
    }

    pub fn view_hint(&self, core: &Core) -> Option<Message> {
        let [too_far, more] = if core.page.is_touch {
            [Message::HintTooFarByTouch, Message::HintMorePuzzleByTouch]
        } else {
            [Message::HintTooFar, Message::HintMorePuzzle]
        };
        self.is_partly_hidden(core).then_some(more).or(self.is_too_small(core).then_some(too_far))
    }

    fn is_partly_hidden(&self, core: &Core) -> bool {
        let stage = self.attempt.as_ref().map(|attempt| attempt.puzzle().stage());
        // On a touch screen, a small part of a world looks like a whole one.
        let world = Some(core.life().world()).filter(|it| it.is_finite() && core.page.is_touch);
        stage.is_some_and(|it| !core.camera.area().encloses(world.map_or(it, World::area)))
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
