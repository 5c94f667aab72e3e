//! The view that each change of the game calls for.

use life::limits::DENSE_CELLS;
use life::{Life, Point, World};

use super::kinds::Camera;
use crate::game::{Event, Replacement, UiState};
use crate::view::{Fit, View};

impl Camera {
    /// Moves to the game's world, and chooses the view that suits what has happened.
    pub fn on_event(&mut self, event: &Event, life: &Life) {
        if !event.changes_board() {
            return;
        }
        let (old_world, old_view) = (self.world(), self.view());
        let old_centre = self.area().centre();
        self.show(life.world());
        if let Self::Flat(flat) = self
            && !matches!(event, Event::Stepped)
        {
            flat.stop_tracking();
        }
        match event {
            Event::Edited { .. } if life.world() != old_world => {
                self.after_leaving(old_world, old_centre, life);
            }
            Event::Replaced(Replacement::Opened) => {
                self.fit_pattern(life);
                self.aim_at_middle(life);
            }
            Event::Replaced(Replacement::StartedOver) if self.is_too_far_for_start(life) => {
                self.fit_pattern(life);
            }
            // The view comes back only when the change would otherwise be out of sight.
            Event::Replaced(Replacement::Undone(ui_state)) => {
                let is_in_sight = life.world() == old_world
                    && ui_state.view.fit == old_view.fit
                    && (ui_state.view.zoom == old_view.zoom || old_view.fit == Fit::Whole)
                    && self.area().contains(ui_state.view.cursor);
                if !is_in_sight {
                    self.set_view(ui_state.view);
                }
            }
            Event::Replaced(
                Replacement::Restored(view) | Replacement::ActivityEnded(UiState { view, .. }),
            ) => {
                self.set_view(*view);
            }
            Event::Replaced(Replacement::LessonBegun) => self.set_view(View::default()),
            _ => {}
        }
    }

    /// Keys lead from an overview to the cursor, and a large pattern's corner is mostly empty.
    fn aim_at_middle(&mut self, life: &Life) {
        let cell = self.cell_aimed_at(self.window().dot_over(self.area().centre()), life);
        if let Self::Flat(flat) = self
            && flat.is_overview()
        {
            flat.suggest_cursor(cell);
        }
    }

    /// Whether a soup would be a speck from here, or a cleared board would be hard to draw on.
    fn is_too_far_for_start(&self, life: &Life) -> bool {
        let is_far =
            if life.world().is_finite() { self.is_overview() } else { !self.has_large_cells() };
        self.area().area() > DENSE_CELLS || (life.population() == 0 && is_far)
    }

    /// The view after the player has chosen another world. Between two with edges it stays put.
    fn after_leaving(&mut self, old: World, old_centre: Point, life: &Life) {
        let Self::Flat(flat) = self else { return };
        if old.cube().is_some() || !old.is_finite() {
            flat.fit_pattern(life);
        } else if !life.world().is_finite() {
            flat.centre_on(old_centre);
        }
    }
}
