//! Shows and speaks a session, each at its own pace: the picture of the board, the speech for a
//! screen reader, and the cube's spin.

mod board_frame;
mod colours;
mod display;
mod labels;
mod layer;
mod palette;
mod speech;
mod spin;
mod state;

pub use board_frame::BoardFrame;
pub use colours::{Colours, Pixel};
pub use labels::LabelFrame;
pub use palette::{Look, Palette};
pub use state::Presenter;
