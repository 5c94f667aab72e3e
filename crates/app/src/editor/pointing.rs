//! What a click, a drag or an arrow key does with each tool.

use life::Point;

use super::editing::Editing;
use super::state::Tool;
use crate::command::{Motion, Stroke};
use crate::message::Message;
use crate::selection::{Held, Selection};

impl Editing<'_> {
    /// A box was checked or unchecked.
    pub fn click(&mut self, dot: Point, alive: bool) -> Result<(), Message> {
        if self.editor.has_brush() && !self.editor.is_marking && self.life().rule().states() == 2 {
            self.set_cell(dot, alive.into())
        } else {
            self.toggle(dot)
        }
    }

    /// A click on a dot that has no box, or Space from outside the board.
    pub fn toggle(&mut self, dot: Point) -> Result<(), Message> {
        let state = self.toggled(self.camera.cell_under(dot));
        if self.editor.has_brush() { self.set_cell(dot, state) } else { self.tap(dot) }
    }

    /// A click with Look. From too far out to see the cell, it goes there.
    pub fn look_at(&mut self, dot: Point) -> Result<(), Message> {
        if self.camera.can_draw() {
            self.camera.point_at(dot);
            return Ok(());
        }
        self.zoom_into(Some(dot))
    }

    /// A click or a tap that is not the brush's. A finger cannot hover, so a tap away from what is
    /// held only brings it there.
    pub fn tap(&mut self, dot: Point) -> Result<(), Message> {
        let is_on = |held: &Held| {
            self.camera.window().dot_over(held.at) == dot
                || held.is_pinned && held.area().contains(self.camera.cell_under(dot))
        };
        match &self.editor.tool {
            Tool::Brush => {}
            Tool::Stamp(held) if is_on(held) => {
                self.gesture.ignore_second_click(self.now);
                self.place()?;
            }
            Tool::Stamp(_) | Tool::Select(_) => self.drag(Stroke::Start(dot)),
        }
        Ok(())
    }

    pub fn stroke(&mut self, stroke: Stroke) -> Result<(), Message> {
        if self.editor.has_brush() && !self.editor.is_looking() {
            return self.paint(stroke);
        }
        match (stroke, self.editor.held().and_then(|held| held.grip)) {
            (Stroke::Start(dot), None) => self.grip_selection(self.camera.cell_under(dot))?,
            (Stroke::By(_), Some(_)) => self.editor.end_stroke(),
            (Stroke::End, Some(_)) => return self.place(),
            (Stroke::Abandon, Some(grip)) => {
                self.editor.carry(grip.pressed);
                return self.place();
            }
            _ => {}
        }
        self.drag(stroke);
        Ok(())
    }

    /// Enter or Space on the overview, or a click from too far out to draw.
    pub fn zoom_into(&mut self, dot: Option<Point>) -> Result<(), Message> {
        if dot.is_none() && !self.editor.has_brush() {
            return self.place();
        }
        if dot.is_some() {
            self.gesture.ignore_second_click(self.now);
        }
        self.camera.zoom_into(dot, self.game.life());
        Ok(())
    }

    /// Moves the cursor, and with it what is held.
    pub fn move_cursor(&mut self, motion: Motion) {
        // The mouse carries a stamp without the cursor, and the keys go on from there.
        let from = self.editor.held().map_or(self.camera.cursor(), |held| held.at);
        self.camera.move_cursor(motion, from, self.game.life(), self.out);
        self.editor.carry(self.camera.cursor());
    }

    /// Drags out a selection, or drags what is held.
    fn drag(&mut self, stroke: Stroke) {
        let from = self.camera.cursor();
        match stroke {
            Stroke::Start(dot) | Stroke::To(dot) | Stroke::Straighten(dot) => {
                self.camera.point_at(dot)
            }
            Stroke::By(step) => self.move_cursor(Motion::By(step)),
            Stroke::Connect(_) | Stroke::End | Stroke::Abandon => return,
        }
        let cursor = self.camera.cursor();
        self.editor.carry(cursor);
        if let Tool::Select(selection) = &mut self.editor.tool {
            let anchor = match stroke {
                Stroke::Start(_) => cursor,
                Stroke::By(_) if !selection.extending || selection.corners[1] != from => from,
                _ => selection.corners[0],
            };
            *selection = Selection::between(anchor, cursor);
        }
    }
}
