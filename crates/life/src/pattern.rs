//! A game as people trade it.

use crate::Snapshot;

/// A snapshot, with what its file says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// The cells, rule, world and generation.
    pub snapshot: Snapshot,
    /// The name, author and comments.
    pub about: About,
}

/// Free text that travels with a pattern. A part that is missing is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct About {
    /// What it is called.
    pub name: String,
    /// Who found it.
    pub author: String,
    /// Anything else, with lines parted by `\n`.
    pub comments: String,
}

impl From<Snapshot> for Pattern {
    fn from(snapshot: Snapshot) -> Self {
        Self { snapshot, about: About::default() }
    }
}
