//! What a job on the database comes back with.

use std::rc::Rc;

use super::archive::Restored;
use super::entry::StoredBoard;
use super::start::Found;
use crate::message::Message;

/// The host passes it on unread.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply(pub(super) Result<Outcome, Message>);

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// There is nothing to tell.
    Done,
    Written,
    Opened(Found),
    Stamped(Rc<StoredBoard>),
    /// Its id until now, and its new name.
    Renamed(u64, String),
    Deleted(Rc<StoredBoard>),
    Archived(String),
    Restored(Restored),
}

impl Reply {
    /// Whether it finishes something that the player asked for, and may change the board on show.
    pub(crate) fn is_action(&self) -> bool {
        use Outcome::{Deleted, Opened, Renamed, Stamped};
        matches!(self.0, Ok(Opened(_) | Stamped(_) | Renamed(..) | Deleted(_)))
    }
}
