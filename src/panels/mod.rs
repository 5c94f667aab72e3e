//! The controls around the board.

pub mod author;
pub mod boards;
pub mod buttons;
pub mod chart;
pub mod choice;
pub mod counters;
pub mod explain;
pub mod fields;
mod finds;
pub mod labels;
pub mod layout;
pub mod learn;
pub mod library;
pub mod patterns;
pub mod puzzle;
pub mod share;
pub mod soups;
pub mod speed;
pub mod starters;
pub mod status;
pub mod themes;
pub mod tools;
pub mod tracing;
