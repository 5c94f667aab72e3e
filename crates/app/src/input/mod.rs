//! Where commands come from: what keys and pointers mean.

mod gesture;
mod keys;

pub use gesture::{Gesture, PointerMode};
pub use keys::Key;
