//! Everything the page shows, as plain data.

use life::{Generation, Picture, Point};
use words::Phrase;

/// The state of the whole page.
#[derive(Clone, Debug)]
pub struct Frame {
    pub board: BoardFrame,
    pub generation: Generation,
    pub population: u128,
    /// When Autoplay takes its next step; `None` while it is off.
    pub next_step: Option<f64>,
    pub problem: Option<Phrase>,
}

/// The cells in view.
#[derive(Clone, Debug, Default)]
pub struct BoardFrame {
    pub picture: Picture,
    /// The column and row of the window that the cursor is on.
    pub cursor: Point,
    /// Whether the changes since the last frame are births and deaths worth animating.
    pub flash: bool,
}
