//! What the keys do.

use life::Point;

use crate::{Command, Motion};

/// Rows that Page Up and Page Down move by.
const PAGE: i64 = 10;

/// A key press, named as `KeyboardEvent.key` names it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Key<'a> {
    pub name: &'a str,
    /// Ctrl, or Command on a Mac.
    pub control: bool,
    pub shift: bool,
    pub alt: bool,
}

impl Key<'_> {
    /// What the key does while the board has focus.
    pub fn on_board(self) -> Option<Command> {
        let by = |x, y| Motion::By(Point::new(x, y));
        Some(Command::Move(match (self.name, self.control, self.alt) {
            ("ArrowLeft", false, false) => by(-1, 0),
            ("ArrowRight", false, false) => by(1, 0),
            ("ArrowUp", false, false) => by(0, -1),
            ("ArrowDown", false, false) => by(0, 1),
            ("PageUp", false, false) => by(0, -PAGE),
            ("PageDown", false, false) => by(0, PAGE),
            ("Home", false, false) => Motion::RowStart,
            ("End", false, false) => Motion::RowEnd,
            ("Home", true, false) => Motion::First,
            ("End", true, false) => Motion::Last,
            _ => return None,
        }))
    }
}
