//! What lies around and over the table of checkboxes: its place on the page, the overview, the cube,
//! the rulers, the labels, the pointers and the keys that reach it from outside.

mod canvas;
mod colours;
pub mod cube;
mod labels;
pub mod nearby_keys;
mod palette;
pub mod places;
mod pointer;
pub mod print;
mod rulers;
mod stage;

pub use labels::ScriptLabels;
pub use pointer::Pointers;
pub use rulers::Rulers;
pub use stage::{Stage, viewport};
