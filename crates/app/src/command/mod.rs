//! Everything that can be asked of the app, grouped by the part that handles it.
//!
//! A dot is a column and row of the window, counted from its top-left corner.

mod board;
mod fields;
mod groups;
mod host;
mod page;
mod properties;

pub use board::*;
pub use fields::*;
pub use groups::Command;
pub use host::*;
pub use page::*;
pub(crate) use properties::{CursorMove, Source};
