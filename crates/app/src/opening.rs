//! A game on its way to the board.

use life::Pattern;

use crate::game::History;
use crate::message::Message;

/// A longer name is cut short in a notice.
const MOST_NAME_CHARS: usize = 60;

/// Where it comes from decides what is said.
pub enum Opening {
    /// From a script.
    Scripted(Pattern),
    /// From a file, pasted text or the library.
    File(Pattern),
    /// From someone's link or code.
    Link(Pattern),
    /// From the list of boards, with what that calls it.
    Stored(Box<History>, String),
}

impl Opening {
    /// What to say once it is open. `gave_way` tells of the lesson or the puzzle that it ends.
    pub fn notice(&self, gave_way: Option<Message>) -> Option<Message> {
        let name = match self {
            Self::Link(_) => return None,
            _ if gave_way.is_some() => return gave_way,
            Self::Scripted(_) => return None,
            Self::File(pattern) => &pattern.about.name,
            Self::Stored(_, name) => name,
        };
        let name: String = name.chars().take(MOST_NAME_CHARS).collect();
        Some(if name.is_empty() { Message::OpenedUnnamed } else { Message::Opened { name } })
    }
}
