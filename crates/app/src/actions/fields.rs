//! What the text of each field asks for.

use life::limits::WORLD_SIDE;
use life::{Shape, World};

use crate::settings::DENSITY;
use crate::speed::Speed;
use crate::{App, Field, Message, entry};

impl App {
    pub(crate) fn enter(&mut self, field: Field, text: &str) -> Result<(), Message> {
        let world = self.life().world();
        let (shape, width, height) = (world.shape(), world.area().width(), world.area().height());
        match field {
            Field::Width => {
                let width = entry::number(text, 1..=WORLD_SIDE, Message::TheWidth)?;
                self.change_world(World::new(shape, width, height)?)?;
            }
            Field::Height => {
                let height = entry::number(text, 1..=WORLD_SIDE, Message::TheHeight)?;
                self.change_world(World::new(shape, width, height)?)?;
            }
            Field::World => {
                let shape =
                    Shape::named(text).ok_or_else(|| Message::unknown_world(text.into()))?;
                self.change_world(World::new(shape, width, height)?)?;
            }
            Field::Speed => {
                self.settings.speed =
                    Speed(entry::number(text, 0..=Speed::FASTEST, Message::TheSpeed)?)
            }
            Field::Density => {
                self.settings.density = entry::number(text, DENSITY, Message::TheDensity)?
            }
            Field::Generation => {
                let target = entry::generation(text)?;
                self.clock.pause();
                self.go_to(target)?;
            }
        }
        Ok(())
    }

    /// What a field holds when it is not being typed in.
    pub(crate) fn field_values(&self) -> Vec<(Field, String)> {
        let world = self.life().world();
        vec![
            (Field::Width, world.area().width().to_string()),
            (Field::Height, world.area().height().to_string()),
            (Field::World, world.shape().name().into()),
            (Field::Speed, self.settings.speed.0.to_string()),
            (Field::Density, self.settings.density.to_string()),
        ]
    }
}
