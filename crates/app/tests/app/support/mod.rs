//! A page without a browser, and other things that the tests share.
pub mod boards;
mod browser;
mod commands;
pub mod field;
pub mod plain;
pub mod puzzles;
mod reference;
mod screen;
mod tab;

pub use app::command::*;
pub use browser::{BOARD, Browser, MemoryStorage, SETTINGS};
pub use commands::any_command;
use life::Point;
pub use reference::{GLIDER, State};
pub use screen::{Bar, Card, Find, Found, Screen};
pub use tab::{ADDRESS, Tab, Visit};

pub fn at(x: i64, y: i64) -> Point {
    Point::new(x, y)
}

/// The seeds of a property test. They count up from `LIFE_SEED`, or from 0.
pub fn seeds(count: u64) -> impl Iterator<Item = u64> {
    let first = std::env::var("LIFE_SEED").map_or(0, |seed| seed.parse::<u64>().unwrap());
    (0..count).map(move |index| first.wrapping_add(index))
}

/// An array of commands from several groups.
macro_rules! mixed {
    ($($command:expr),* $(,)?) => { [$(app::Command::from($command)),*] };
}
pub(crate) use mixed;
