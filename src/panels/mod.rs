//! The controls around the board.

mod explain;
mod fields;
mod lesson;
mod library;
mod patterns;
mod saves;
mod sharing;
mod status;
mod time;
mod tools;

use app::Command;
pub use explain::Explain;
pub use fields::Fields;
pub use lesson::Lesson;
pub use library::Library;
use life::Point;
pub use patterns::Patterns;
pub use saves::Saves;
pub use sharing::Sharing;
pub use status::Status;
pub use time::Time;
pub use tools::Tools;

use crate::listener::Listener;
use crate::runtime::Sender;

/// The buttons that zoom and pan.
pub fn view_buttons(sender: &Sender) -> Vec<Listener> {
    vec![
        sender.button("zoom-in", Command::Zoom { steps: 1, about: None }),
        sender.button("zoom-out", Command::Zoom { steps: -1, about: None }),
        sender.button("fit", Command::Fit),
        sender.button("pan-left", Command::Page(Point::new(-1, 0))),
        sender.button("pan-right", Command::Page(Point::new(1, 0))),
        sender.button("pan-up", Command::Page(Point::new(0, -1))),
        sender.button("pan-down", Command::Page(Point::new(0, 1))),
    ]
}
