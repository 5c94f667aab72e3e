//! A game as people trade it.

use serde::{Deserialize, Serialize};

use crate::Snapshot;

/// A snapshot, with what its file says about it.
///
/// ```
/// use life::Pattern;
///
/// let pattern = Pattern::parse(b"#N Glider\nx = 3, y = 3\nbo$2bo$3o!")?;
/// assert_eq!(pattern.about.name, "Glider");
/// assert_eq!(pattern.snapshot.cells.population(), 5);
///
/// let for_a_link = pattern.to_code();
/// assert_eq!(Pattern::from_code(&for_a_link)?, pattern);
/// # Ok::<(), life::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pattern {
    /// The cells, rule, world and generation.
    pub snapshot: Snapshot,
    /// The name, author and comments.
    pub about: About,
}

/// Free text that travels with a pattern. A part that is missing is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct About {
    /// What it is called.
    pub name: String,
    /// Who found it.
    pub author: String,
    /// Anything else, with lines separated by `\n`.
    pub comments: String,
}

impl From<Snapshot> for Pattern {
    fn from(snapshot: Snapshot) -> Self {
        Self { snapshot, about: About::default() }
    }
}
