//! What the game on the board is for.

use super::lesson::Lesson;
use crate::game::{Game, UiState};
use crate::puzzle::Attempt;

/// The lesson and the puzzles have games of their own, so the player's is never touched by them.
#[derive(Default)]
pub enum Activity {
    /// The player's own game is on the board.
    #[default]
    Free,
    Lesson(Box<Lesson>, Box<SetAside>),
    Puzzle(Box<Attempt>, Box<SetAside>),
}

/// The player's own game, with its past and its Undo, and how they left it.
pub struct SetAside {
    pub game: Game,
    pub ui_state: UiState,
}

impl Activity {
    pub fn is_free(&self) -> bool {
        matches!(self, Self::Free)
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        if let Self::Lesson(lesson, _) = self { Some(lesson) } else { None }
    }

    pub fn puzzle(&self) -> Option<&Attempt> {
        if let Self::Puzzle(attempt, _) = self { Some(attempt) } else { None }
    }
}
