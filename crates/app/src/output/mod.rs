//! What handlers have to tell the player, and to ask of the browser.

mod effect;
mod notice;
mod notices;
mod queue;

pub use effect::{Effect, Tone};
pub use notice::{CopyOutcomes, Notice, Offer};
pub use queue::Output;
