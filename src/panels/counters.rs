//! The generation and the population.

use app::Frame;
use words::Catalogue;

use crate::dom::{self, Root};

pub fn render(root: &Root, frame: &Frame, words: &Catalogue) {
    root.set_text("generation", &words.number(&frame.generation));
    root.set_text("population", &words.number(&frame.population));
    // They change as fast as the board does; see `view/muting.rs`.
    dom::set_aria_hidden(&root.get("counters"), frame.board.racing);
}
