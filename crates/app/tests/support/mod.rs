//! A page without a browser, and other things that the tests share.
#![allow(dead_code, unused_imports, reason = "each test file uses a part")]

pub mod boards;
mod browser;
mod commands;
pub mod plain;
pub mod puzzles;
mod reference;
mod tab;

pub use browser::{BOARD, Browser, SETTINGS, Shelf};
pub use commands::any_command;
use life::Point;
pub use reference::{GLIDER, State};
pub use tab::{ADDRESS, Tab, Visit};

pub fn at(x: i64, y: i64) -> Point {
    Point::new(x, y)
}

/// The seeds of a property test. They count up from `LIFE_SEED`, or from 0.
pub fn seeds(count: u64) -> impl Iterator<Item = u64> {
    let first = std::env::var("LIFE_SEED").map_or(0, |seed| seed.parse::<u64>().unwrap());
    (0..count).map(move |index| first.wrapping_add(index))
}
