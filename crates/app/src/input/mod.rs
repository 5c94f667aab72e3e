//! Where commands come from: what keys and pointers mean, and what kind of thing each command is.

mod gesture;
mod keys;
mod sort;

pub use gesture::{Gesture, Hand};
pub use keys::Key;
pub use sort::Source;
