//! What a pattern is, and what becomes of it.

mod census;
mod flight;
mod identity;
mod names;
mod orbit;
mod recurrence;
mod scout;
mod separation;
mod sets;
mod size;
mod spill;
mod split;
mod survey;
mod unfold;
mod why;

pub use census::{Census, CensusTaker, Object};
pub use identity::{Identity, Kind};
pub use scout::{Scout, Verdict};
pub use why::{Fate, Outlook, Why};
