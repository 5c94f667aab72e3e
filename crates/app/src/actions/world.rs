//! Changing the world's size and shape.

use life::limits::WORLD_SIDE;
use life::{Point, Snapshot, World};

use crate::{App, Message};

impl App {
    /// Keeps each cell in its place, and says how many the new world has no place for.
    pub(crate) fn change_world(&mut self, world: World) -> Result<(), Message> {
        if world == self.life().world() {
            return Ok(());
        }
        let population = self.life().population();
        self.game.edit(&Snapshot { world, ..self.life().snapshot() }, self.viewport.view())?;
        match population - self.life().population() {
            0 => {}
            count => self.tell(Message::CellsCutOff { count }),
        }
        Ok(())
    }

    /// Returns to the last generation that the edges had not changed, with more room on all sides.
    pub(crate) fn enlarge_world(&mut self) -> Result<(), Message> {
        let Some(state) = self.game.spill().cloned() else { return Ok(()) };
        let area = state.world.area();
        let [width, height] =
            [area.width(), area.height()].map(|side| (side + side.max(12)).min(WORLD_SIDE));
        let world = World::new(state.world.shape(), width, height)?;
        let margin =
            Point::new((width - area.width()) as i64 / 2, (height - area.height()) as i64 / 2);
        let generation = state.generation.clone();
        self.game.edit(
            &Snapshot { world, cells: state.cells.moved(margin)?, ..state },
            self.viewport.view(),
        )?;
        self.fit_pattern();
        self.tell(Message::WorldEnlarged { width, height, generation });
        Ok(())
    }
}
