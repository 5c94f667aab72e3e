//! Puzzles as data: what one is, how an answer is judged, our own course, and the links that carry them.

mod course;
mod data;
mod goal;
mod judge;
mod link;
mod terms;

pub use course::COURSE;
pub use data::{Puzzle, area_of, area_text, keys};
pub use goal::{Goal, OBJECTS};
pub use judge::{Judgement, judge};
pub use link::{Assignment, Origin};
