//! What a pattern is, and what becomes of it.

mod census;
mod clumps;
mod cycle;
mod destiny;
mod flight;
mod gun;
mod identity;
mod mechanism;
mod names;
mod options;
mod orbit;
mod pick;
mod profile;
mod recurrence;
mod scout;
mod separation;
mod sets;
mod settle;
mod size;
mod soups;
mod spill;
mod split;
mod survey;
mod tally;
mod unfold;
mod why;

pub use census::{Census, CensusTaker, Object};
pub use cycle::Cycle;
pub use destiny::{Ash, Destiny};
pub use gun::Gun;
pub use identity::{Identity, Kind};
pub use profile::Profile;
pub use scout::{Scout, Verdict};
pub use soups::SoupSearch;
pub use tally::{Find, Methuselah, Tally};
pub use why::{Fate, Outlook, Why};
