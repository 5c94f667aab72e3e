//! Setting cells one by one or in strokes, and clearing them all.

use life::{Cells, Point};

use super::editing::Editing;
use super::state::Painting;
use crate::command::Stroke;
use crate::message::Message;

impl Editing<'_> {
    pub fn clear(&mut self) -> Result<(), Message> {
        self.game.stop();
        // A second Clear must not stand between Undo and what the first took away.
        let has_work = self.game.can_go_back() || self.game.board().has_own_draft.get();
        if self.life().population() == 0 && !has_work {
            return Ok(());
        }
        Ok(self.game.start_over(Cells::default(), self.ui_state())?)
    }

    pub(super) fn set_cell(&mut self, dot: Point, alive: bool) -> Result<(), Message> {
        let cell = self.camera.cell_under(dot);
        self.camera.put_cursor(cell);
        if self.life().is_alive(cell) != alive && self.may_flip(cell)? {
            self.game.begin_action(self.ui_state());
            self.set(cell, alive)?;
            self.game.forget_name_if_empty();
        }
        Ok(())
    }

    pub(super) fn paint(&mut self, stroke: Stroke) -> Result<(), Message> {
        if !self.camera.can_draw() {
            self.editor.end_stroke();
            return Ok(());
        }
        match stroke {
            Stroke::Start(dot) => self.start_stroke(self.camera.cell_under(dot))?,
            Stroke::To(dot) => {
                let end = self.camera.stroke_end(dot);
                self.extend_stroke(end)?;
                self.camera.put_cursor(self.camera.area().nearest(end));
            }
            Stroke::By(step) => {
                if !self.editor.is_painting() {
                    self.start_stroke(self.camera.cursor())?;
                }
                self.camera.step_stroke(step, self.out);
                self.extend_stroke(self.camera.cursor())?;
            }
            Stroke::End => self.editor.end_stroke(),
            Stroke::Abandon => {
                if self.editor.painting.take().is_some() {
                    self.game.abandon_action()?;
                }
            }
        }
        if self.editor.painting.is_some_and(|painting| !painting.alive) {
            self.game.forget_name_if_empty();
        }
        Ok(())
    }

    /// A stroke that starts on a live cell erases.
    fn start_stroke(&mut self, at: Point) -> Result<(), Message> {
        if !self.may_flip(at)? {
            return Ok(());
        }
        let alive = !self.life().is_alive(at);
        self.editor.painting = Some(Painting { alive, at });
        self.out.notices.dismiss();
        self.game.begin_action(self.ui_state());
        self.set(at, alive)
    }

    fn extend_stroke(&mut self, to: Point) -> Result<(), Message> {
        let Some(Painting { alive, at }) = self.editor.painting else { return Ok(()) };
        self.editor.painting = Some(Painting { alive, at: to });
        for cell in self.camera.stroke_cells(at, to) {
            if self.limits.is_none() {
                self.game.set(cell, alive)?;
            } else if self.life().is_alive(cell) != alive && self.may_flip(cell)? {
                self.set(cell, alive)?;
            } else if !self.editor.is_painting() {
                break;
            }
        }
        Ok(())
    }
}
