//! Changing cells, and taking changes back.

use life::limits::DENSE_CELLS;
use life::{Cells, Error, Generation, Point, Rect, Snapshot};

use super::Tool;
use crate::game::{Game, Scene};
use crate::selection::Selection;
use crate::{App, Message, Stroke};

/// The longest side of the soup that Random makes in a world too large to fill.
const MOST_SOUP: u64 = 2048;

/// A stroke in progress.
#[derive(Clone, Copy)]
pub struct Brush {
    alive: bool,
    at: Point,
}

impl App {
    pub(crate) fn set(&mut self, dot: Point, alive: bool) -> Result<(), Message> {
        let cell = self.viewport.cell_under(dot);
        self.viewport.move_cursor(cell);
        if self.life().is_alive(cell) != alive {
            self.game.remember(self.scene());
            self.game.set(cell, alive)?;
            self.game.forget_name_if_empty();
        }
        Ok(())
    }

    pub(crate) fn stroke(&mut self, stroke: Stroke) -> Result<(), Message> {
        match stroke {
            _ if self.viewport.is_overview() => self.brush = None,
            Stroke::Start(dot) => self.put_brush_down(self.viewport.cell_under(dot))?,
            Stroke::To(dot) => {
                // The pointer may be far off the board, where nothing is painted.
                let end = self
                    .viewport
                    .area()
                    .grown(1000)
                    .nearest(self.viewport.window().cell_under(dot));
                self.drag_brush(end)?;
                self.viewport.move_cursor(self.viewport.area().nearest(end));
            }
            Stroke::By(step) => {
                if self.brush.is_none() {
                    self.put_brush_down(self.viewport.cursor())?;
                }
                match self.cube() {
                    Some(_) => self.move_on_cube(crate::Motion::By(step)),
                    None => self.viewport.move_cursor(self.viewport.cursor() + step),
                }
                self.drag_brush(self.viewport.cursor())?;
            }
            Stroke::Abandon if self.brush.take().is_some() => self.game.abandon()?,
            Stroke::End | Stroke::Abandon => self.brush = None,
        }
        if self.brush.is_some_and(|brush| !brush.alive) {
            self.game.forget_name_if_empty();
        }
        Ok(())
    }

    fn put_brush_down(&mut self, at: Point) -> Result<(), Error> {
        let alive = !self.life().is_alive(at);
        (self.notice, self.problem, self.brush) = (None, None, Some(Brush { alive, at }));
        self.game.remember(self.scene());
        self.game.set(at, alive)
    }

    fn drag_brush(&mut self, to: Point) -> Result<(), Error> {
        let Some(Brush { alive, at }) = self.brush else { return Ok(()) };
        self.brush = Some(Brush { alive, at: to });
        // On a cube, the gesture has found every cell on the way already.
        if self.cube().is_some() {
            return self.game.set(to, alive);
        }
        let in_view = self.viewport.area();
        let from = in_view.grown(1000).nearest(at);
        line(from, to)
            .filter(|&cell| in_view.contains(cell))
            .try_for_each(|cell| self.game.set(cell, alive))
    }

    /// A new game at generation 0, in the same world and under the same rule.
    pub(crate) fn start_over(&mut self, cells: Cells) -> Result<(), Message> {
        let (rule, world) = (self.life().rule(), self.life().world());
        let state = Snapshot { cells, rule, world, generation: Generation::ZERO };
        self.autosave.weight = state.cells.memory();
        self.game.load(state.into(), self.scene())?;
        self.saves.in_hand = None;
        if let Tool::Select(selection) = &mut self.tool {
            *selection = Selection::of(selection.area());
        }
        self.report_arrival();
        // From so far out, nothing could be drawn and a soup would be a speck.
        if self.viewport.area().area() > DENSE_CELLS {
            self.fit_pattern();
        }
        Ok(())
    }

    pub(crate) fn fill_randomly(&mut self) -> Result<(), Message> {
        let mut area = self.life().world().area();
        if area.area() > DENSE_CELLS {
            let in_view = self.viewport.area();
            let [width, height] =
                [in_view.width(), in_view.height()].map(|side| side.min(MOST_SOUP));
            area = Rect::at(
                in_view.centre() - Point::new(width as i64 / 2, height as i64 / 2),
                width,
                height,
            );
        }
        let soup = Cells::soup(area, self.settings.density, self.random.u64(..));
        self.start_over(soup)
    }

    pub(crate) fn scene(&self) -> Scene {
        let selection = match &self.tool {
            Tool::Select(selection) => Some(selection.clone()),
            _ => None,
        };
        Scene { view: self.viewport.view(), selection }
    }

    /// Undo or Redo. The selection returns too, and so does the view when the change would
    /// otherwise be out of sight.
    pub(crate) fn undo(
        &mut self,
        either: fn(&mut Game, Scene) -> Result<Option<Scene>, Error>,
        nothing: Message,
    ) -> Result<(), Message> {
        let (world, scene) = (self.life().world(), self.scene());
        let Some(Scene { view, selection }) = either(&mut self.game, scene)? else {
            self.tell(nothing);
            return Ok(());
        };
        match (selection, &self.tool) {
            (Some(selection), _) => self.tool = Tool::Select(selection),
            _ if self.life().world() != world => self.tool = Tool::Brush,
            (None, Tool::Select(kept)) => self.tool = Tool::Select(Selection::of(kept.area())),
            (None, _) => {}
        }
        self.clock.pause();
        self.report_arrival();
        self.viewport.set_world(self.life().world());
        if self.life().world() != world
            || view.zoom != self.viewport.view().zoom
            || !self.viewport.area().contains(view.cursor)
        {
            self.viewport.set_view(view);
        }
        Ok(())
    }
}

/// The cells of a straight line, without the first.
fn line(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let span = to - from;
    let steps = span.x.abs().max(span.y.abs());
    (1..=steps).map(move |step| {
        let share = |length: i64| (2 * length * step + steps).div_euclid(2 * steps);
        from + Point::new(share(span.x), share(span.y))
    })
}
