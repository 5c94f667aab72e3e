//! How the analysis runs its own copies of a game.

use crate::Options;

/// They must leave room for the game on show.
pub(super) const OPTIONS: Options = Options { algorithm: None, memory_cap: 96 << 20 };
