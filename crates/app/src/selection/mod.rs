//! The geometry of selecting and stamping. Nothing here changes the game.

mod footprint;
mod piece;
mod seams;
mod selected;

pub use footprint::Footprint;
pub use piece::{Follows, Grip, Held, MARGIN, Piece, StampMode};
pub use seams::{brought_round, straddles_twisted_world};
pub use selected::{Selected, Selection};
