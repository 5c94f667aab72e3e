//! Long work that the player waits for, other than a move in time: a soup, a file, a copy or
//! a search.
//!
//! A task works on what the board held when it was asked for, and changes nothing until it is done.
//! So dropping it is all that it takes to cancel it.

use life::{Grid, Job, JobContext, Outcome, Pattern, Rect, Search, World};
use serde::{Deserialize, Serialize};

use crate::command::Files;
use crate::message::Message;
use crate::output::Effect;
use crate::selection::Selected;

pub struct Task {
    pub kind: Kind,
    pub job: Job<Result<Product, Message>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Random,
    Open,
    Download,
    CopyPattern,
    CopySelection,
    Cut,
    Search,
}

/// What a task has made.
pub enum Product {
    Soup(Soup),
    /// A command, and what is in its file, unless it must read that itself.
    Read(Files, Option<Box<Read>>),
    File {
        download: Effect,
        remark: Option<Message>,
    },
    /// Text for the clipboard, and what to say once it is there.
    Text {
        text: String,
        worked: Message,
    },
    Selection(Box<CopiedSelection>),
    Searched(Box<(Request, Outcome)>),
}

/// A search, and what the page needs in order to show its answer.
#[derive(Clone)]
pub struct Request {
    pub search: Search,
    /// The generations after the answer at which Autoplay is to pause, if it is.
    pub stop_after: Option<u64>,
}

/// What a file holds.
#[derive(Clone, Serialize, Deserialize)]
pub struct Read {
    pub pattern: Pattern,
    pub warnings: Vec<Message>,
    /// Whether it is someone's link or code.
    pub is_link: bool,
}

/// Random cells, and the world that they were made for.
pub struct Soup {
    pub cells: Grid,
    pub world: World,
    /// The rectangle that they fill as a piece. Without one they are the whole board.
    pub selection: Option<Rect>,
}

pub struct CopiedSelection {
    pub selected: Selected,
    pub text: String,
}

impl Request {
    /// Whether it asks for any answer, and not for another or a smaller one.
    pub fn is_first(&self) -> bool {
        self.search.other_than.is_empty() && self.search.most_cells.is_none()
    }
}

impl Task {
    pub fn new(
        kind: Kind,
        work: impl AsyncFnOnce(&JobContext) -> Result<Product, Message> + 'static,
    ) -> Self {
        Self { kind, job: Job::new(work) }
    }
}

impl Kind {
    /// What is being done, as the progress bar says it.
    pub fn label(self) -> Message {
        match self {
            Self::Random => Message::FillingRandomly,
            Self::Open => Message::ReadingFile,
            Self::Download => Message::WritingFile,
            Self::CopyPattern | Self::CopySelection => Message::Copying,
            Self::Cut => Message::Cutting,
            Self::Search => Message::Finding,
        }
    }

    pub fn changes_board(self) -> bool {
        matches!(self, Self::Random | Self::Open | Self::Cut | Self::Search)
    }

    pub fn fills_clipboard(self) -> bool {
        matches!(self, Self::CopyPattern | Self::CopySelection | Self::Cut)
    }
}
