//! Short names for the fields.

use app::Setting;
use app::command::{Field, PuzzleField, WorldField};

pub const WIDTH: Field = Field::World(WorldField::Width);
pub const HEIGHT: Field = Field::World(WorldField::Height);
pub const WORLD: Field = Field::World(WorldField::Shape);
pub const RULE: Field = Field::World(WorldField::Rule);
pub const RULE_MENU: Field = Field::World(WorldField::RuleMenu);
pub const HISTORY: Field = Field::World(WorldField::History);
pub const SEED: Field = Field::Seed;
pub const SPEED: Field = Field::Setting(Setting::Speed);
pub const DENSITY: Field = Field::Setting(Setting::Density);
pub const VERBOSITY: Field = Field::Setting(Setting::Verbosity);
pub const LANGUAGE: Field = Field::Setting(Setting::Language);
pub const ENGINE: Field = Field::Setting(Setting::Engine);
pub const MEMORY: Field = Field::Setting(Setting::Memory);
pub const SOUP_SIZE: Field = Field::Setting(Setting::SoupSize);
pub const SYMMETRY: Field = Field::Setting(Setting::Symmetry);
pub const SOUP_COUNT: Field = Field::Setting(Setting::SoupCount);
pub const FIND_ACTION: Field = Field::Setting(Setting::FindAction);
pub const PUZZLE_GOAL: Field = Field::Puzzle(PuzzleField::Goal);
pub const PUZZLE_PERIOD: Field = Field::Puzzle(PuzzleField::Period);
pub const PUZZLE_LEAST: Field = Field::Puzzle(PuzzleField::Least);
pub const PUZZLE_CHANGES: Field = Field::Puzzle(PuzzleField::Changes);
pub const PUZZLE_TITLE: Field = Field::Puzzle(PuzzleField::Title);
pub const PUZZLE_TASK: Field = Field::Puzzle(PuzzleField::Task);
pub const PUZZLE_HINT: Field = Field::Puzzle(PuzzleField::Hint);
