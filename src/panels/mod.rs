//! The controls around the board.

mod buttons;
mod explain;
mod exports;
mod fields;
mod finds;
mod labels;
mod layout;
mod lesson;
mod library;
mod links;
mod patterns;
mod saves;
mod soups;
mod speed;
mod starters;
mod status;
mod time;
mod tools;

pub use buttons::Buttons;
pub use explain::Explain;
pub use exports::Exports;
pub use fields::Fields;
pub use labels::Labels;
pub use layout::Layout;
pub use lesson::Lesson;
pub use library::Library;
pub use links::Links;
pub use patterns::Patterns;
pub use saves::Saves;
pub use soups::Soups;
pub use speed::Speed;
pub use starters::Starters;
pub use status::Status;
pub use time::Time;
pub use tools::Tools;
