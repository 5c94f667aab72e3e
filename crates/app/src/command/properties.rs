//! What the dispatcher needs to know about a command, whoever handles it.

use super::board::{Edit, Phase, Play, Pointer, Pointing, Puzzle, Read, Stroke, Tools, View};
use super::groups::Command;
use super::host::Timer;
use super::page::{Author, Notice};

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// The player has asked for something new. The last notice goes, and a stroke ends.
    Action,
    Timer,
    /// The middle of a gesture, a change of layout, or news from the browser.
    Other,
}

/// How a command may move the cursor.
#[derive(Clone, Copy, PartialEq)]
pub enum CursorMove {
    Key,
    Click,
    /// Only by changing the world under it.
    Displaced,
    Other,
}

impl Command {
    pub(crate) fn source(&self) -> Source {
        match self {
            Self::Timer(_) => Source::Timer,
            Self::Pointing(_) | Self::Layout(_) | Self::Host(_) => Source::Other,
            _ => Source::Action,
        }
    }

    /// Whether an embed has a use for it. A key that means any other is left to the host's page.
    pub fn suits_embed(&self) -> bool {
        !matches!(
            self,
            Self::Tools(_) | Self::Find(_) | Self::Settings(_) | Self::Read(Read::Sweep)
        )
    }

    /// Whether cells that are being moved must be put back first, because the command would change
    /// the board, copy it, or take up another tool.
    pub(crate) fn ends_move(&self) -> bool {
        use Tools::{Draw, Look, Paste, Select, SelectAll, SelectObject, ToggleSelect};
        match self {
            Self::Puzzle(Puzzle::ReadTask) | Self::Author(Author::Enter(..)) => false,
            Self::World(_) | Self::Files(_) | Self::Share(_) | Self::Boards(_) => true,
            Self::Lesson(_) | Self::Puzzle(_) | Self::Author(_) | Self::Find(_) => true,
            Self::Tools(Draw | Look | Paste | Select | SelectAll | SelectObject(_)) => true,
            Self::Tools(ToggleSelect) | Self::Notice(Notice::Accept) => true,
            _ => matches!(self, Self::Edit(Edit::Clear | Edit::Redo)),
        }
    }

    /// Whether the player is at work on the board, so that a spinning cube should hold still.
    pub(crate) fn stops_spin(&self) -> bool {
        matches!(
            self,
            Self::Edit(Edit::Set { .. } | Edit::Toggle(_) | Edit::Twist(_))
                | Self::View(View::Move(_) | View::Page(_) | View::Inspect(_))
                | Self::Pointing(Pointing::Stroke(_) | Pointing::Roll(_) | Pointing::SquareUp)
        )
    }

    /// Whether the result must show at once even under Calm, which is there to slow stepping.
    pub(crate) fn shows_at_once(&self) -> bool {
        match self {
            Self::Pointing(Pointing::Stroke(_)) => true,
            Self::Pointing(Pointing::Event(Pointer { phase, .. })) => *phase == Phase::Move,
            Self::Play(Play::Next | Play::Back) | Self::View(View::Move(_)) | Self::Read(_) => {
                false
            }
            _ => self.source() == Source::Action,
        }
    }

    pub(crate) fn cursor_move(&self) -> CursorMove {
        match self {
            Self::View(View::Move(_)) | Self::Read(_) => CursorMove::Key,
            Self::Pointing(Pointing::Stroke(Stroke::By(_))) => CursorMove::Key,
            Self::Edit(Edit::Set { .. } | Edit::Toggle(_)) => CursorMove::Click,
            Self::Play(_) | Self::World(_) | Self::Notice(_) | Self::Timer(Timer::Step) => {
                CursorMove::Displaced
            }
            _ => CursorMove::Other,
        }
    }
}
