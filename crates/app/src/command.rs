//! Everything that can be asked of the app.

use life::{Point, Rect, Snapshot};

/// A request. A `dot` is a column and row of the window, counted from its top-left corner.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A box was checked or unchecked.
    Set { dot: Point, alive: bool },
    /// Put the cursor here.
    Point(Point),
    /// Move the cursor.
    Move(Motion),
    /// Advance one generation.
    Next,
    /// Turn Autoplay on or off.
    Autoplay(bool),
    /// Autoplay's next step is due.
    Tick,
    /// Show this game.
    Load(Snapshot),
}

/// A move of the cursor, as in the ARIA grid pattern.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    By(Point),
    RowStart,
    RowEnd,
    First,
    Last,
}

impl Motion {
    /// Where the move leads, when `ends` is what Home and End go to the ends of.
    pub(crate) fn from(self, cursor: Point, ends: Rect) -> Point {
        match self {
            Self::By(step) => cursor + step,
            Self::RowStart => Point::new(ends.left, cursor.y),
            Self::RowEnd => Point::new(ends.right - 1, cursor.y),
            Self::First => ends.corner(),
            Self::Last => Point::new(ends.right - 1, ends.bottom - 1),
        }
    }
}
