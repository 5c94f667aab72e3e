//! A small picture of a pattern.

use life::Cells;

/// The cells across a thumbnail, at least, so that a block is not drawn as large as a gun.
const LEAST_SIDE: u64 = 7;

/// The `viewBox` and the path of an SVG that shows a small pattern, centred in a square.
pub fn thumbnail(cells: &Cells) -> (String, String) {
    let bounds = cells.bounds().unwrap_or_default();
    let side = bounds.width().max(bounds.height()).max(LEAST_SIDE - 2) + 2;
    let [left, top] = [(bounds.left, bounds.width()), (bounds.top, bounds.height())]
        .map(|(start, length)| 2 * start - (side - length) as i64);
    // Half cells are the unit, so that every pattern can be centred in whole numbers.
    let path = cells
        .to_vec()
        .iter()
        .map(|cell| format!("M{} {}h2v2h-2z", 2 * cell.x, 2 * cell.y))
        .collect();
    (format!("{left} {top} {0} {0}", 2 * side), path)
}
