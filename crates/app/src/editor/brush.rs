//! Setting cells one by one or in strokes, and clearing them all.

use life::{Grid, Point};

use super::editing::Editing;
use super::state::Painting;
use crate::command::{Brush, Stroke};
use crate::message::Message;
use crate::wording;

impl Editing<'_> {
    pub fn clear(&mut self) -> Result<(), Message> {
        self.game.stop();
        // A second Clear must not stand between Undo and what the first took away.
        let has_work = self.game.can_go_back() || self.game.board().has_own_draft.get();
        if self.game.is_blank() && !has_work && self.editor.marks.is_empty() {
            return Ok(());
        }
        Ok(self.game.start_over(Grid::default(), self.ui_state())?)
    }

    /// A two-state rule has no palette, and its brush always draws live cells.
    pub fn choose_state(&mut self, choice: Brush) -> Result<(), Message> {
        let rule = self.life().rule().clone();
        let states = rule.states();
        if states == 2 {
            return Ok(());
        }
        let state = match choice {
            Brush::State(state) => state,
            Brush::AtCursor => self.life().state(self.camera.cursor()),
            Brush::Next { backwards } => {
                let step = if backwards { states - 1 } else { 1 };
                ((u16::from(self.editor.brush_state(&rule)) + step) % states) as u8
            }
        };
        rule.check_state(state)?;
        // The palette's own controls say what has been chosen.
        if !matches!(choice, Brush::State(_)) {
            self.out
                .announce(Message::BrushNow { state: wording::state_name(&rule, state).into() });
        }
        self.editor.chosen = Some((state, rule));
        self.editor.set_looking(false);
        self.editor.is_marking = false;
        Ok(())
    }

    /// A cell's state as the brush sees it. While it marks, an undecided cell is in state 1.
    fn under_brush(&self, cell: Point) -> u8 {
        match self.editor.is_marking() {
            true => self.editor.marks.contains(cell).into(),
            false => self.life().state(cell),
        }
    }

    /// Paints one cell, as part of an action. Drawing decides it, and marking leaves it if it is alive.
    pub(super) fn put(&mut self, cell: Point, state: u8) -> Result<(), Message> {
        if self.editor.is_marking() {
            return self.editor.set_mark(cell, state == 1 && !self.life().is_alive(cell));
        }
        self.editor.set_mark(cell, false)?;
        Ok(self.game.set(cell, state)?)
    }

    /// What the brush makes of a cell. It clears one that has its state already, but a second click
    /// takes back the first.
    pub(super) fn toggled(&mut self, cell: Point) -> u8 {
        let (brush, now) = (self.editor.brush_state(self.life().rule()), self.under_brush(cell));
        let last = self.editor.overwritten.take().filter(|last| last.0 == cell);
        if now == brush {
            return last.map_or(0, |last| last.1);
        }
        self.editor.overwritten = Some((cell, now));
        brush
    }

    pub(super) fn set_cell(&mut self, dot: Point, state: u8) -> Result<(), Message> {
        let cell = self.camera.cell_under(dot);
        self.camera.put_cursor(cell);
        self.editor.last_drawn = Some(cell);
        if self.editor.is_marking() && self.life().is_alive(cell) {
            self.out.tell(Message::LiveCellIsDecided);
        } else if self.under_brush(cell) != state && self.may_flip(cell)? {
            self.game.begin_action(self.ui_state());
            self.set(cell, state)?;
            self.game.forget_name_if_empty();
            // A box may change its state and keep its tick.
            if self.editor.is_marking() {
                self.out.announce(if state == 1 { Message::RoleUndecided } else { Message::Dead });
            } else if self.life().rule().states() > 2 {
                self.out.announce(wording::state_title(self.life().rule(), state));
            }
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
            Stroke::Straighten(dot) => self.straighten_stroke(dot)?,
            Stroke::Connect(dot) => self.connect(dot)?,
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
                    self.editor.marks = self.editor.marks_before_stroke.clone();
                }
            }
        }
        if self.editor.painting.is_some_and(|painting| painting.state == 0) {
            self.game.forget_name_if_empty();
        }
        Ok(())
    }

    /// A stroke that starts on a cell in the brush's state erases.
    fn start_stroke(&mut self, at: Point) -> Result<(), Message> {
        if !self.may_flip(at)? {
            return Ok(());
        }
        let state = self.toggled(at);
        let is_erasing = state != self.editor.brush_state(self.life().rule());
        self.editor.painting = Some(Painting { state: if is_erasing { 0 } else { state }, at });
        self.editor.under_line.clear();
        self.editor.marks_before_stroke = self.editor.marks.clone();
        self.editor.last_drawn = Some(at);
        self.out.notices.dismiss();
        self.game.begin_action(self.ui_state());
        self.set(at, state)
    }

    /// The stroke's start stays, and the line from it swings round to a dot.
    fn straighten_stroke(&mut self, dot: Point) -> Result<(), Message> {
        let Some(start) = self.editor.painting else { return Ok(()) };
        for (cell, state) in std::mem::take(&mut self.editor.under_line) {
            self.put(cell, state)?;
        }
        self.editor.marks = self.editor.marks_before_stroke.clone();
        self.put(start.at, start.state)?;
        let line = self.camera.stroke_cells(start.at, self.camera.stroke_end(dot));
        self.editor.under_line = line.into_iter().map(|it| (it, self.under_brush(it))).collect();
        self.paint(Stroke::To(dot))?;
        self.editor.painting = self.editor.painting.and(Some(start));
        Ok(())
    }

    /// It draws even where a stroke would erase. With no cell to start from, it is a click.
    fn connect(&mut self, dot: Point) -> Result<(), Message> {
        let (state, end) =
            (self.editor.brush_state(self.life().rule()), self.camera.cell_under(dot));
        let Some(at) = self.editor.last_drawn.filter(|&at| at != end) else {
            self.start_stroke(end)?;
            return self.paint(Stroke::End);
        };
        if self.may_flip(end)? {
            self.editor.painting = Some(Painting { state, at });
            self.game.begin_action(self.ui_state());
            self.paint(Stroke::To(dot))?;
        }
        self.paint(Stroke::End)
    }

    fn extend_stroke(&mut self, to: Point) -> Result<(), Message> {
        let Some(Painting { state, at }) = self.editor.painting else { return Ok(()) };
        self.editor.painting = Some(Painting { state, at: to });
        self.editor.last_drawn = Some(to);
        if to != at {
            self.editor.overwritten = None;
        }
        for cell in self.camera.stroke_cells(at, to) {
            if self.limits.is_none() {
                self.put(cell, state)?;
            } else if self.life().state(cell) != state && self.may_flip(cell)? {
                self.set(cell, state)?;
            } else if !self.editor.is_painting() {
                break;
            }
        }
        Ok(())
    }
}
