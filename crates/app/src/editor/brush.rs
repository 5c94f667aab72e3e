//! Setting cells one by one, in strokes, or all at once.

use life::limits::DENSE_CELLS;
use life::{Cells, Point, Rect, World};

use super::editing::Editing;
use super::state::Painting;
use crate::command::Stroke;
use crate::message::Message;
use crate::outbox::NoticeChange;
use crate::task::{Kind, Product, Task};

/// The longest side of the soup that Random makes in a world too large to fill.
const MOST_SOUP: u64 = 2048;

impl Editing<'_> {
    pub fn clear(&mut self) -> Result<(), Message> {
        self.game.stop();
        Ok(self.game.start_over(Cells::default(), self.scene())?)
    }

    /// The task of making a soup in which `density` percent of the cells are alive.
    pub fn random_task(&mut self, density: u8) -> Task {
        let world = self.life().world();
        let mut area = world.area();
        if area.area() > DENSE_CELLS {
            let in_view = self.camera.area();
            let (width, height) = (in_view.width().min(MOST_SOUP), in_view.height().min(MOST_SOUP));
            let corner = in_view.centre() - Point::new(width as i64 / 2, height as i64 / 2);
            area = Rect::at(corner, width, height);
        }
        let seed = self.editor.next_seed();
        Task::new(Kind::Random, async move |meter| {
            let cells = Cells::soup_in_slices(area, density, seed, meter).await;
            Ok(Product::Soup { cells, world })
        })
    }

    /// Starts over with a soup, unless a move in time has left the world that it was made for.
    pub fn start_soup(&mut self, soup: Cells, world: World) -> Result<(), Message> {
        if world != self.life().world() {
            self.out.tell(Message::RandomGaveWay);
            return Ok(());
        }
        Ok(self.game.start_over(soup, self.scene())?)
    }

    pub(super) fn set_cell(&mut self, dot: Point, alive: bool) -> Result<(), Message> {
        let cell = self.camera.cell_under(dot);
        self.camera.put_cursor(cell);
        if self.life().is_alive(cell) != alive {
            self.game.begin_action(self.scene());
            self.game.set(cell, alive)?;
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
        let alive = !self.life().is_alive(at);
        self.editor.painting = Some(Painting { alive, at });
        self.out.change_notice(NoticeChange::Clear);
        self.game.begin_action(self.scene());
        Ok(self.game.set(at, alive)?)
    }

    fn extend_stroke(&mut self, to: Point) -> Result<(), Message> {
        let Some(Painting { alive, at }) = self.editor.painting else { return Ok(()) };
        self.editor.painting = Some(Painting { alive, at: to });
        for cell in self.camera.stroke_cells(at, to) {
            self.game.set(cell, alive)?;
        }
        Ok(())
    }
}
