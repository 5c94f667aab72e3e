//! A game on its way to the board.

use life::Pattern;

use crate::game::History;
use crate::message::Message;
use crate::store::Save;

/// A longer name is cut short in a notice.
const MOST_NAME_CHARS: usize = 60;

/// Where it comes from decides what is said, and whether the game that it replaces is kept.
pub enum Opening {
    /// From a script.
    Scripted(Pattern),
    /// From a file, pasted text or the library.
    File(Pattern),
    /// From someone's link or code.
    Link(Pattern),
    Save(Save, Box<History>),
}

impl Opening {
    /// What to say once it is open. `gave_way` tells of the lesson or the puzzle that it ends.
    pub fn notice(&self, gave_way: Option<Message>) -> Option<Message> {
        let name = match self {
            Self::Link(_) => return None,
            _ if gave_way.is_some() => return gave_way,
            Self::Scripted(_) => return None,
            Self::File(pattern) => &pattern.about.name,
            Self::Save(save, _) => &save.name,
        };
        let name: String = name.chars().take(MOST_NAME_CHARS).collect();
        Some(if name.is_empty() { Message::OpenedUnnamed } else { Message::Opened { name } })
    }
}
