//! How the analysis runs its own copies of a game.

use crate::Options;

/// A low memory cap, which leaves most of the memory to the displayed game.
pub(super) const OPTIONS: Options = Options { algorithm: None, memory_cap: 96 << 20 };
