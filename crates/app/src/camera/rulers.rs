//! The numbers along the top and the side of the board.

use life::Window;
use words::Catalogue;

use super::kinds::Camera;

/// Pixels that a number needs: down the side, and along the top for each character and besides.
const LINE_PIXELS: i128 = 18;
const CHARACTER_PIXELS: i128 = 7;
const GAP_PIXELS: i128 = 6;

/// Longer row numbers have no room beside the board.
const MAX_ROW_CHARS: usize = 6;

/// The number of a row or a column.
#[derive(Clone, Debug, PartialEq)]
pub struct RulerMark {
    /// The row or column of the window that it stands by.
    pub dot: i64,
    pub number: String,
}

impl Camera {
    /// The marks for the columns and for the rows: round numbers, as close as they can be read.
    pub fn rulers(&self, words: &Catalogue) -> [Vec<RulerMark>; 2] {
        let Self::Flat(flat) = self else { return Default::default() };
        let (Window { corner, scale, .. }, area) = (flat.window(), flat.area());
        let marks = |first: i64, end: i64, corner: i64, pixels_apart: i128| {
            let step = round_step((pixels_apart << scale) / i128::from(flat.pixels()));
            // Cell 0 is number 1.
            let mut number = (i128::from(first).div_euclid(step) + 1) * step;
            let mut marks = Vec::new();
            while number <= end.into() {
                let dot = ((number - 1) as i64 >> scale) - corner;
                marks.push(RulerMark { dot, number: words.number(&number) });
                number += step;
            }
            marks
        };
        let longest =
            |first: i64, end: i64| words.number(&(first + 1)).len().max(words.number(&end).len());
        let width = longest(area.left, area.right) as i128 * CHARACTER_PIXELS + GAP_PIXELS;
        let columns = marks(area.left, area.right, corner.x, width);
        if longest(area.top, area.bottom) > MAX_ROW_CHARS {
            return [columns, Vec::new()];
        }
        [columns, marks(area.top, area.bottom, corner.y, LINE_PIXELS)]
    }
}

/// The first of 1, 2, 5, 10, 20, 50 and so on that is more than `cells`.
fn round_step(cells: i128) -> i128 {
    let mut power = 1;
    while 5 * power <= cells {
        power *= 10;
    }
    [power, 2 * power].into_iter().find(|&step| step > cells).unwrap_or(5 * power)
}
