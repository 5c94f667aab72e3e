//! Sorts commands by where they come from, and by what must happen before they are carried out.

use crate::command::{Command, Edit, Phase, Pointer, PuzzleAction, Stroke};
use crate::presentation::Link;
use crate::settings::Field;

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// The player has asked for something new. The last notice goes, and a stroke ends.
    Action,
    /// The player is in the middle of pointing, dragging or painting.
    Pointing,
    /// A time that the frame gave has come, or a slice of long work.
    Timer,
    /// The host has answered, or has news.
    Reply,
}

impl Command {
    pub(crate) fn source(&self) -> Source {
        use Command::*;
        match self {
            // Every load visits its address, which must not wipe what the load had to say.
            Visit(fragment) if Link::read(fragment).is_none() => Source::Reply,
            Refresh | ReducedMotion(_) | Explaining(_) | Visible(_) | Room(_) => Source::Reply,
            Copied(_) | KeepNotice | StorageChanged | Leave | JobDone => Source::Reply,
            Arrange(_) | Touch(_) | FocusBoard | RenewLink | OnScreen(_) => Source::Reply,
            Tick | Work(_) | Spin | Speak | Redraw | Save => Source::Timer,
            Pointer(_) | Hover(_) | Point(_) | Pan(_) | Roll(_) | Stroke(_) => Source::Pointing,
            Grab(_) | Slide(_) | SquareUp => Source::Pointing,
            _ => Source::Action,
        }
    }

    /// Whether cells that are being moved must be put back first, because the command would change
    /// the board, copy it, or take up something else.
    pub(crate) fn ends_move(&self) -> bool {
        match self {
            Self::Edit(Edit::Select | Edit::SelectAfresh | Edit::SelectAll) => true,
            Self::Edit(Edit::Paste | Edit::Draw | Edit::Look | Edit::SelectObject(_)) => true,
            Self::Enter(field, _) => field.changes_game(),
            Self::Visit(_) => self.source() == Source::Action,
            Self::Clear | Self::Random | Self::Redo | Self::Accept => true,
            Self::Lesson | Self::EndLesson => true,
            Self::Puzzle(action) => *action != PuzzleAction::ReadTask,
            Self::Load(_) | Self::Open(_) | Self::OpenFile { .. } | Self::Paste(_) => true,
            Self::OpenEntry(_) | Self::StampEntry(_) | Self::Start(_) | Self::OpenSoup(_) => true,
            Self::Boards(_) => true,
            Self::Export(_) | Self::PasteFile { .. } | Self::Stamp(_) => true,
            Self::ExportGif(_) | Self::Publish(_) | Self::Preview(_) => true,
            Self::SetShareOptions(_) | Self::PasteRefused => true,
            _ => false,
        }
    }

    /// Whether the player is at work on the board, so that a spinning cube should hold still.
    pub(crate) fn handles_board(&self) -> bool {
        use Command::*;
        matches!(self, Move(_) | Stroke(_) | Set { .. } | Page(_) | Roll(_) | Twist(_))
            || matches!(self, Toggle(_) | Look(_) | SquareUp)
    }

    /// Whether the result must show at once even under Calm, which is there to slow stepping.
    pub(crate) fn shows_at_once(&self) -> bool {
        match self {
            Self::Stroke(_) | Self::Pointer(Pointer { phase: Phase::Move, .. }) => true,
            Self::Next | Self::Back | Self::Move(_) | Self::Read(_) => false,
            _ => self.source() == Source::Action,
        }
    }

    /// Whether it can move the cursor only by changing the world under it.
    pub(crate) fn only_displaces_cursor(&self) -> bool {
        use Field::{Generation, Height, Width, World};
        matches!(self, Self::Next | Self::Back | Self::Reset | Self::Tick | Self::Accept)
            || matches!(self, Self::Enter(Width | Height | World | Generation, _))
    }

    /// Whether it is a key's way of moving the cursor.
    pub(crate) fn moves_cursor_by_key(&self) -> bool {
        matches!(self, Self::Move(_) | Self::Read(_) | Self::Stroke(Stroke::By(_)))
    }
}
