//! Solving puzzles and setting them. A puzzle is played on a practice game, so the player's own
//! board is set aside and never touched.

mod admission;
mod attempt;
mod frame;
mod framing;
mod progress;
mod setter;
mod solver;

pub use frame::{ExerciseFrame, PuzzleFrame, SetterFrame, exercise_keys};
pub use setter::Setter;
pub use solver::Solver;
