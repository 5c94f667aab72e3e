//! A page without a browser, and other things that the tests share.
#![allow(dead_code, unused_imports, reason = "each test file uses a part")]

mod commands;
mod reference;
mod storage;
mod tab;

pub use commands::any_command;
use life::Point;
pub use reference::{GLIDER, State};
pub use storage::{BOARD, Browser, SETTINGS};
pub use tab::{ADDRESS, Tab};

pub fn at(x: i64, y: i64) -> Point {
    Point::new(x, y)
}
