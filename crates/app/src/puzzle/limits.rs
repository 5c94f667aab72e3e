//! Which cells a puzzle lets the player change, and which they have changed.

use life::{Cells, Error, Point, Rect};

pub struct EditLimits {
    /// The cells that changes are counted from.
    pub start: Cells,
    /// The cells that may be changed, unless all may.
    pub open: Option<Rect>,
    pub most_changes: u32,
}

/// The cells that are alive in only one of two small sets.
pub fn differences(a: &Cells, b: &Cells) -> Result<Vec<Point>, Error> {
    Ok(a.without(b)?.union(&b.without(a)?)?.to_vec())
}
