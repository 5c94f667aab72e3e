//! What the text of each field asks for.

use life::limits::{CUBE_SIDE, WORLD_SIDE};
use life::{Rule, Shape};

use words::{Catalogue, Language};

use crate::settings::{DENSITY, MEMORY, Verbosity};
use crate::speed::Speed;
use crate::{App, Field, Message, entry};

impl App {
    pub(crate) fn enter(&mut self, field: Field, text: &str) -> Result<(), Message> {
        let sides = if self.cube().is_some() { 2..=CUBE_SIDE } else { 1..=WORLD_SIDE };
        match field {
            Field::Width => self.resize(0, entry::number(text, sides, Message::TheWidth)?)?,
            Field::Height => self.resize(1, entry::number(text, sides, Message::TheHeight)?)?,
            Field::World => self
                .reshape(Shape::named(text).ok_or_else(|| Message::unknown_world(text.into()))?)?,
            Field::Rule | Field::RuleMenu => self.set_rule(text)?,
            Field::Speed => {
                self.settings.speed =
                    Speed(entry::number(text, 0..=Speed::FASTEST, Message::TheSpeed)?)
            }
            Field::Density => {
                self.settings.density = entry::number(text, DENSITY, Message::TheDensity)?
            }
            Field::Engine => self
                .settings
                .set_engine(text)
                .ok_or(Message::UnknownChoice { name: text.into() })?,
            Field::Memory => {
                self.settings.set_mebibytes(entry::number(text, MEMORY, Message::TheMemoryCap)?)
            }
            Field::Verbosity => {
                self.settings.verbosity =
                    Verbosity::named(text).ok_or(Message::UnknownChoice { name: text.into() })?
            }
            Field::Language => {
                let language =
                    Language::of(text).ok_or(Message::UnknownChoice { name: text.into() })?;
                self.settings.language = Some(language);
                self.words = Catalogue::regional(language, &self.languages);
                self.survey.forget();
                self.speech = Default::default();
            }
            Field::Generation => self.jump_to(entry::generation(text)?)?,
        }
        Ok(self.game.set_options(self.settings.options)?)
    }

    /// What a field holds when it is not being typed in.
    pub(crate) fn field_values(&self) -> Vec<(Field, String)> {
        let world = self.life().world();
        let [width, height] =
            [world.width(), world.cube().map(|cube| cube.side()).or(world.height())]
                .map(|side| side.map(|it| it.to_string()).unwrap_or_default());
        let rule = self.life().rule().to_string();
        let listed = Rule::WELL_KNOWN
            .iter()
            .map(|entry| entry.1)
            .find(|&known| known == rule)
            .unwrap_or_default();
        vec![
            (Field::Width, width),
            (Field::Height, height),
            (Field::RuleMenu, listed.into()),
            (Field::Rule, rule),
            (Field::World, world.shape().name().into()),
            (Field::Speed, self.settings.speed.0.to_string()),
            (Field::Engine, self.settings.engine().into()),
            (Field::Memory, self.settings.mebibytes().to_string()),
            (Field::Verbosity, self.settings.verbosity.name().into()),
            (Field::Language, self.words.language().code.into()),
            (Field::Density, self.settings.density.to_string()),
        ]
    }
}
