//! What the game reports to the camera, the editor and the features.

use life::Snapshot;

use super::history::History;
use super::undo_stack::UiState;
use crate::view::View;

pub enum Event {
    /// The player has changed the cells, the world or the rule.
    Edited { dropped_later_edits: bool },
    /// Another generation is on show.
    Stepped,
    /// The player's own game has gone over to another board, and left this one so.
    Left(Box<History>),
    /// Another game is on show.
    Replaced(Replacement),
    /// The player has asked for another generation, undone, started over or stopped Autoplay, and
    /// will want to know where the game comes to rest. `from` is the state at that moment, unless
    /// it is too large to copy at every press.
    Seek { from: Option<Snapshot> },
    /// Going back or forward has passed an edit. These are the starts of the two runs.
    CrossedEdit { from: Snapshot, to: Snapshot },
    /// An edit has ended a jump short of where the player asked to go.
    JumpCutShort,
    /// Autoplay has paused at the `STOP` of the pattern's script.
    ReachedStop,
}

/// How another game came to be on show.
pub enum Replacement {
    /// From a file, a link, a save, the library or a script.
    Opened,
    /// By Clear, Random or a puzzle's Try again.
    StartedOver,
    /// From the storage, when the page loaded.
    Restored(View),
    /// By Undo or Redo.
    Undone(UiState),
    /// A blank game for the lesson. The player's own is set aside.
    LessonBegun,
    /// The same with a puzzle's board.
    PuzzleBegun,
    /// The player's own game is back, and this is how they left it.
    ActivityEnded(UiState),
}

impl Event {
    /// Whether what was worked out about the board before it is out of date.
    pub fn changes_board(&self) -> bool {
        matches!(self, Self::Edited { .. } | Self::Stepped | Self::Replaced(_))
    }

    /// Whether the game has been exchanged whole, with its Undo and its count of revisions.
    pub fn swaps_game(&self) -> bool {
        use Replacement::{ActivityEnded, LessonBegun, PuzzleBegun};
        matches!(self, Self::Replaced(LessonBegun | PuzzleBegun | ActivityEnded(_)))
    }

    /// Whether a game has begun that owes nothing to the one before.
    pub fn starts_game(&self) -> bool {
        matches!(self, Self::Replaced(Replacement::Opened | Replacement::StartedOver))
    }
}
