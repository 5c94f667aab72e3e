//! Where commands come from: what keys and pointers mean.

mod gesture;
mod keys;

pub use gesture::{Gesture, Hand};
pub use keys::Key;
