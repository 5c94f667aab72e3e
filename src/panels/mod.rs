//! The controls around the board.

mod author;
mod boards;
pub mod buttons;
mod chart;
mod choice;
mod contents;
pub mod counters;
mod explain;
pub mod fields;
mod finds;
pub mod labels;
pub mod layout;
mod learn;
mod library;
pub mod patterns;
pub mod puzzle;
mod search;
mod settings;
mod share;
mod soups;
pub mod speed;
pub mod starters;
pub mod status;
mod themes;
pub mod tools;
pub mod tracing;
mod world;
