//! Puzzles: what one is, the built-in ones, the links that carry them, and an answer and its judging.

mod attempt;
mod course;
mod data;
mod frame;
mod goal;
mod judge;
mod limits;
mod link;
mod marks;
mod progress;
mod solve;
mod terms;

pub use attempt::Attempt;
pub use course::COURSE;
pub use data::{Puzzle, area_of, area_text, keys};
pub use frame::{ExerciseFrame, PuzzleFrame, exercise_keys};
pub use goal::{Goal, OBJECTS};
pub use judge::{CHECK_AT_ONCE, Check};
pub use limits::{EditLimits, differences};
pub use link::{LoadedPuzzle, Origin};
pub use marks::{Marks, Role};
pub use progress::Progress;
pub use solve::Solve;
