//! The puzzles' share of a frame.

use super::course::COURSE;
use crate::message::Message;

/// The current puzzle. A teacher wrote the first three texts, if it is not one of ours.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleFrame {
    pub title: Message,
    pub task: Option<Message>,
    /// Absent until it is asked for.
    pub hint: Option<Message>,
    /// What may be changed, and the best score.
    pub terms: Message,
    /// What the last check found, a line for each cell that it explains.
    pub result: Option<Message>,
    pub is_solved: bool,
    /// Whether the answer has changed since that check, or another is under way.
    pub is_result_stale: bool,
    pub has_hint: bool,
    /// Whether there is an answer with a best score to go back to.
    pub has_best: bool,
    /// Whether it is solved, and another built-in puzzle follows.
    pub leads_on: bool,
    /// Whether the boxes are a prediction, which is not to be run.
    pub is_prediction: bool,
    /// What follows the `#` in the page's address, so that a reload comes back here.
    pub link: String,
}

/// One of our puzzles in the list.
#[derive(Clone, Debug, PartialEq)]
pub struct ExerciseFrame {
    pub title: Message,
    pub is_solved: bool,
    pub is_current: bool,
}

/// The names that links give our puzzles, in the order of the list.
pub fn exercise_keys() -> impl Iterator<Item = &'static str> {
    COURSE.iter().map(|exercise| exercise.key)
}
