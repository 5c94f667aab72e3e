//! The table of checkboxes. `x` is the column and `y` the row, from 0. In a picture `#` is alive,
//! `.` is dead, and white space ends a row.

use crate::page::string;
use crate::{Page, Point};
use serde_json::json;

/// The script that draws the table `it`, one row a line.
pub(crate) const PICTURE: &str = "[...it.rows].map(row => [...row.querySelectorAll('input')]
    .map(box => box.checked ? '#' : '.').join('')).join('\\n')";

impl Page<'_> {
    /// The selector of a cell's checkbox.
    pub fn cell(&self, x: usize, y: usize) -> String {
        format!("#grid tr:nth-child({}) > td:nth-child({}) > input", y + 1, x + 1)
    }

    #[track_caller]
    pub fn cell_centre(&self, x: usize, y: usize) -> Point {
        self.centre(&self.cell(x, y))
    }

    #[track_caller]
    pub fn click_cell(&self, x: usize, y: usize) {
        self.click(&self.cell(x, y));
    }

    /// The side of a box, in pixels.
    #[track_caller]
    pub fn cell_size(&self) -> i32 {
        self.eval_on("#grid input", "it.offsetWidth").as_i64().expect("a width is a number") as i32
    }

    /// Clicks each live cell of `picture`, placed with its top left corner at `x`, `y`.
    #[track_caller]
    pub fn draw(&self, x: usize, y: usize, picture: &str) {
        for (x, y) in live_cells(x, y, picture) {
            self.click_cell(x, y);
        }
    }

    /// Loads a world of this size, with dead edges, that holds `picture` at `x`, `y`.
    #[track_caller]
    pub fn load(&self, (width, height): (usize, usize), x: usize, y: usize, picture: &str) {
        self.eval(&format!(
            "const seed = Array.from({{ length: {height} }}, () => new Uint8Array({width}));
             for (const [x, y] of {}) seed[y][x] = 1;
             lifePage.load(new Life(seed))",
            json!(live_cells(x, y, picture))
        ));
    }

    /// The world's cell in the top left box.
    #[track_caller]
    pub fn corner(&self) -> (usize, usize) {
        // Only the cursor's box is sure to be renamed at once.
        let place = "it.ariaLabel.replaceAll(',', '').match(/\\d+/g).reverse()
            .map((n, i) => n - 1 - [it.closest('td').cellIndex, it.closest('tr').rowIndex][i])";
        serde_json::from_value(self.eval_on("#grid [tabindex='0']", place))
            .expect("a place is two numbers")
    }

    /// The boxes as a picture, one row a line.
    #[track_caller]
    pub fn board(&self) -> String {
        string(&self.eval_on("#grid", PICTURE))
    }

    /// Asserts that the board holds `picture` at `x`, `y`, and nothing else.
    #[track_caller]
    pub fn assert_board(&self, x: usize, y: usize, picture: &str) {
        let board = self.board();
        assert!(
            live_cells(0, 0, &board) == live_cells(x, y, picture),
            "expected only `{picture}` at {x}, {y}, but the board is\n{board}"
        );
    }

    /// The cell that has the focus, if one has.
    #[track_caller]
    pub fn focused_cell(&self) -> Option<(usize, usize)> {
        let place = self.eval(
            "const cell = document.activeElement.closest('#grid td');
             cell && [cell.cellIndex, cell.parentElement.rowIndex]",
        );
        serde_json::from_value(place).expect("a place is two numbers")
    }
}

fn live_cells(left: usize, top: usize, picture: &str) -> Vec<(usize, usize)> {
    let rows = picture.split_whitespace().enumerate();
    rows.flat_map(|(y, row)| row.match_indices('#').map(move |(x, _)| (left + x, top + y)))
        .collect()
}
