//! The puzzles' share of a frame.

use crate::puzzle::COURSE;

/// The puzzle in hand. A teacher wrote the first three texts, if it is not one of ours.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PuzzleFrame {
    pub title: String,
    pub task: String,
    /// Empty until it is asked for.
    pub hint: String,
    /// What may be changed, and the best score.
    pub terms: String,
    /// What the last check found, a line for each cell that it explains.
    pub result: String,
    pub is_solved: bool,
    /// Whether the answer has changed since that check.
    pub is_result_stale: bool,
    pub has_hint: bool,
    /// Whether there is an answer with a best score to go back to.
    pub has_best: bool,
    /// Whether another of our puzzles follows.
    pub has_next: bool,
    /// Whether the boxes are a prediction, which is not to be run.
    pub is_prediction: bool,
    /// What follows the `#` in the page's address, so that a reload comes back here.
    pub link: String,
}

/// One of our puzzles in the list.
#[derive(Clone, Debug, PartialEq)]
pub struct ExerciseFrame {
    pub title: String,
    pub is_solved: bool,
    pub is_in_hand: bool,
}

/// What the form for setting a puzzle shows besides its fields.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SetterFrame {
    /// The value of the menu of goals.
    pub goal: String,
    /// The cells that may be changed, and the target, in words.
    pub open: String,
    pub target: String,
    /// The link or embed code last made.
    pub handout: Option<String>,
}

/// The names that links give our puzzles, in the order of the list.
pub fn exercise_keys() -> impl Iterator<Item = &'static str> {
    COURSE.iter().map(|exercise| exercise.key)
}
