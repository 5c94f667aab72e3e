//! The geometry of selecting and stamping. Nothing here changes the game.

mod footprint;
mod piece;
mod selected;

pub use footprint::Footprint;
pub use piece::{Grip, Held, Piece, StampMode};
pub use selected::{Selected, Selection};
