//! The generation and the population.

use app::Frame;
use words::Catalogue;

use crate::dom::{self, Root};
use crate::runtime::Part;

pub struct Counters {
    root: Root,
}

impl Counters {
    pub fn new(root: &Root) -> Self {
        Self { root: root.clone() }
    }
}

impl Part for Counters {
    fn render(&mut self, frame: &Frame, _: &Catalogue) {
        self.root.set_text("generation", &frame.generation);
        self.root.set_text("population", &frame.population);
        // They race with the board; see `view/hush.rs`.
        dom::set_unheard(&self.root.get("counters"), frame.board.racing);
    }
}
