//! The full page: a session with its panels, its files and its stored boards.

mod about;
mod app;
mod author;
mod chart;
mod export;
mod files;
mod hints;
mod import;
mod inbox;
mod lanes;
mod layout;
mod panels;
mod places;
mod reading;
mod search;
mod share;
mod solvability;
mod tasks;
mod tracer;
mod walls;

pub use app::{PageApp, Startup};
pub use export::{Drawing, Writing};
pub use import::is_pattern_text;
pub use places::PlacesQuestion;
pub use reading::Reading;
