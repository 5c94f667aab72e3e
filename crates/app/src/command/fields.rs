//! The fields that mirror a value in the app, and the commands that they send.

use super::board::{Settings, Study, World, WorldField};
use super::groups::Command;
use super::page::{Author, PuzzleField};
use crate::settings::Setting;

/// A field that is typed in or chosen from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    World(WorldField),
    Setting(Setting),
    Puzzle(PuzzleField),
    /// The text that soups are made from. As a stored setting it would make Random seem stuck at
    /// the next visit.
    Seed,
}

/// The fields other than settings, each with the id of its element.
const FIELDS: [(Field, &str); 14] = [
    (Field::World(WorldField::Width), "width"),
    (Field::World(WorldField::Height), "height"),
    (Field::World(WorldField::Shape), "world"),
    (Field::World(WorldField::Rule), "rule"),
    (Field::World(WorldField::RuleMenu), "rule-menu"),
    (Field::Seed, "seed"),
    (Field::Puzzle(PuzzleField::Goal), "puzzle-goal"),
    (Field::Puzzle(PuzzleField::Period), "puzzle-period"),
    (Field::Puzzle(PuzzleField::Object), "puzzle-object"),
    (Field::Puzzle(PuzzleField::Least), "puzzle-least"),
    (Field::Puzzle(PuzzleField::Changes), "puzzle-changes"),
    (Field::Puzzle(PuzzleField::Title), "puzzle-title"),
    (Field::Puzzle(PuzzleField::Task), "puzzle-task"),
    (Field::Puzzle(PuzzleField::Hint), "puzzle-hint"),
];

impl Field {
    /// Every field, with the id of its element. The theme has swatches instead.
    pub fn all() -> impl Iterator<Item = (Self, &'static str)> {
        let settings = Setting::ALL
            .iter()
            .filter(|it| it.0 != Setting::Theme)
            .map(|&(setting, id)| (Self::Setting(setting), id));
        FIELDS.into_iter().chain(settings)
    }

    /// The command for new text in this field.
    pub fn enter(self, text: &str) -> Command {
        let text = text.trim().to_owned();
        match self {
            Self::World(field) => World(field, text).into(),
            Self::Setting(setting) => Settings::Enter(setting, text).into(),
            Self::Puzzle(field) => Author::Enter(field, text).into(),
            Self::Seed => Study::SetSeed(text).into(),
        }
    }
}
