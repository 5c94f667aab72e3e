//! The view of a puzzle.

use life::World;

use super::activity::Activity;
use super::state::Session;
use crate::message::Message;

impl Session {
    /// Shows all of the puzzle, with the cursor where the work begins.
    pub(super) fn fit_puzzle(&mut self) {
        if let Some(attempt) = self.activity.puzzle() {
            let (area, open) = (attempt.puzzle().area(), attempt.puzzle().open);
            self.camera.show_puzzle(area, open.unwrap_or(area).corner());
        }
    }

    /// The same, but ready for work: a puzzle too large for checkboxes is shown around the cursor.
    pub(super) fn aim_at_puzzle(&mut self) {
        if self.activity.puzzle().is_some() {
            self.fit_puzzle();
            self.keep_checkboxes();
            self.editor.set_looking(false);
        }
    }

    /// Whether a drag pans, as it does where it could not paint well or a finger has no other way.
    pub(super) fn drag_pans_puzzle(&self) -> bool {
        let is_whole = self.camera.area() == self.life().world().area();
        let needs_finger = self.activity.puzzle().is_some() && self.device.is_touch && !is_whole;
        self.is_puzzle_too_small() || needs_finger
    }

    /// Whether a click could well miss its cell, and so spend a change on another.
    pub(super) fn is_puzzle_too_small(&self) -> bool {
        let camera = &self.camera;
        self.activity.puzzle().is_some()
            && (camera.is_overview() || self.device.is_touch && !camera.has_large_cells())
    }

    pub fn puzzle_view_hint(&self) -> Option<Message> {
        let area = self.activity.puzzle()?.puzzle().area();
        let [too_far, more] = if self.device.is_touch {
            [Message::HintTooFarByTouch, Message::HintMorePuzzleByTouch]
        } else {
            [Message::HintTooFar, Message::HintMorePuzzle]
        };
        // On a touch screen, a small part of a world looks like a whole one.
        let world = Some(self.life().world()).filter(|it| it.is_finite() && self.device.is_touch);
        let is_partly_hidden = !self.camera.area().encloses(world.map_or(area, World::area));
        is_partly_hidden.then_some(more).or(self.is_puzzle_too_small().then_some(too_far))
    }

    /// A puzzle's card takes its viewport only once it is shown. A puzzle that was all in view stays so,
    /// as far as checkboxes allow, or entirely while `has_panel` leaves the board small for a time.
    pub fn resize(&mut self, viewport: [u32; 2], has_panel: bool) {
        let Activity::Puzzle(attempt, _) = &mut self.activity else {
            return self.camera.set_viewport(viewport);
        };
        let (area, is_new) = (attempt.puzzle().area(), std::mem::take(&mut attempt.awaits_resize));
        let is_whole = is_new && !self.game().can_undo() || self.camera.area().encloses(area);
        let (cursor, had_checkboxes) = (self.camera.cursor(), !self.camera.is_overview());
        self.camera.set_viewport(viewport);
        if is_whole && self.is_at_start() {
            self.camera.show_puzzle(area, cursor);
            if had_checkboxes && !has_panel {
                self.keep_checkboxes();
            }
        }
    }

    fn keep_checkboxes(&mut self) {
        if self.camera.is_overview() {
            self.move_camera(|camera, life, _| camera.zoom_into(None, life));
        }
    }
}
