//! The geometry of selecting and stamping. Nothing here changes the game.

mod footprint;
mod piece;
mod seams;
mod selected;

pub use footprint::Footprint;
pub use piece::{Grip, Held, Piece, StampMode};
pub use seams::{brought_round, straddles_twisted_world};
pub use selected::{Selected, Selection};
