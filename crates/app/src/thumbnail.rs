//! A small picture of a pattern.

use life::{Cells, Identity, Pattern, Picture, Point, Rect, Window};

use crate::message::Message;

/// The dots across a thumbnail, at least, so that a block is not drawn as large as a gun.
const MIN_SIDE: usize = 7;

/// The dots across a pattern, at most. In a larger one, a dot covers several cells.
const MAX_SIDE: usize = 100;

/// The same for the picture that is stored with each board.
const MINIATURE_SIDE: usize = 64;

/// A button in a list of objects or soups.
#[derive(Clone, Debug, PartialEq)]
pub struct FindFrame {
    pub text: Message,
    pub thumbnail: (String, String),
    /// What its command is given.
    pub value: String,
}

/// The `viewBox` and the path of an SVG that shows any pattern, centred in a square.
pub fn thumbnail(cells: &Cells) -> (String, String) {
    let window = cells.bounds().map(|it| window_over(it, MAX_SIDE)).unwrap_or_default();
    let side = window.columns.max(window.rows).max(MIN_SIDE - 2) + 2;
    // Half dots are the unit, so that every pattern can be centred in whole numbers.
    let [left, top] = [window.columns, window.rows].map(|length| length as i64 - side as i64);
    (format!("{left} {top} {0} {0}", 2 * side), path(&cells.picture(window)))
}

/// An SVG path that covers the live dots, each two units a side.
pub fn path(picture: &Picture) -> String {
    let mut path = String::new();
    for (y, row) in picture.rows().enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|a, b| a == b) {
            if run[0] {
                path += &format!("M{} {}h{2}v2h-{2}z", 2 * x, 2 * y, 2 * run.len());
            }
            x += run.len();
        }
    }
    path
}

/// A copy of some cells that is small whatever their size. Of cells that would fill every dot from
/// afar, it is the middle.
pub fn miniature(cells: &Cells) -> Cells {
    let window = cells.bounds().map(|it| window_over(it, MINIATURE_SIDE)).unwrap_or_default();
    let mut picture = cells.picture(window);
    if window.scale > 0 && !picture.dots().contains(&false) {
        let (centre, side) = (window.area().centre(), MINIATURE_SIDE as u64);
        picture = cells.picture(Window::of(Rect::at(centre, side, side)));
    }
    let columns = picture.window().columns;
    let place = |index: usize| Point::new((index % columns) as i64, (index / columns) as i64);
    picture
        .dots()
        .iter()
        .enumerate()
        .filter(|(_, alive)| **alive)
        .map(|(index, _)| place(index))
        .collect()
}

/// An object as its apgcode has it, or no cells if it has none.
pub fn cells_of(identity: &Identity) -> Cells {
    let pattern = identity.apgcode.as_ref().and_then(|code| Pattern::parse(code.as_bytes()).ok());
    pattern.map(|pattern| pattern.snapshot.live().clone()).unwrap_or_default()
}

/// The finest window over `bounds` that has no more than `most_side` dots a side.
fn window_over(bounds: Rect, most_side: usize) -> Window {
    let mut scale = 0;
    loop {
        let corner = Point::new(bounds.left >> scale, bounds.top >> scale);
        let columns = ((bounds.right - 1) >> scale).abs_diff(corner.x) + 1;
        let rows = ((bounds.bottom - 1) >> scale).abs_diff(corner.y) + 1;
        if columns.max(rows) <= most_side as u64 {
            return Window { corner, columns: columns as usize, rows: rows as usize, scale };
        }
        scale += 1;
    }
}
