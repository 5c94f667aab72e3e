//! What the three readers share: how a cell is spelt, and a grid that is filled row by row.

use crate::cells::CellsBuilder;
use crate::format::text::{Line, Text, is_blank};
use crate::strings::excerpt;
use crate::{Cells, Error, Point, Warning};

pub const LIVE: &str = "1Oo*Xx#@■█●⬛";
pub const DEAD: &str = "0.-_·□░○⬜";
pub const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

/// `None` if the text is not for that reader.
pub type Outcome = Option<Result<Found, Error>>;

pub struct Found {
    pub cells: Cells,
    pub rows: i64,
    /// `None` for a list of coordinates.
    pub columns: Option<i64>,
    pub warning: Option<Warning>,
}

impl Found {
    /// Prose has a lone row or column of cells by chance, but hardly two rows of two.
    pub fn has_area(&self) -> bool {
        self.columns.is_none_or(|columns| columns.min(self.rows) > 1)
    }
}

pub fn is_mark(c: char) -> bool {
    LIVE.contains(c) || DEAD.contains(c)
}

pub fn is_gap(c: char) -> bool {
    is_blank(c) || c == '"' || DELIMITERS.contains(&c)
}

pub fn trim(field: &str) -> &str {
    field.trim_matches(is_gap)
}

/// Whether this is a comment, and not a row that starts with a live `#` or with a spreadsheet's
/// error such as `#REF!`. A row with dots in it may have one typo.
pub fn is_comment(line: Line) -> bool {
    let strays = || line.text.chars().filter(|&c| !is_mark(c) && !is_gap(c)).count();
    let is_error = |word: &str| word.ends_with(['!', '?']) || word == "#N/A";
    line.text.starts_with('!')
        || line.is_comment()
            && strays() > usize::from(line.text.contains('.'))
            && !line.text.split(is_gap).next().is_some_and(is_error)
}

/// A whole number in any spelling. A leading zero belongs to thousands or to a row of cells.
pub fn number(field: &str) -> Option<i64> {
    if matches!(field.as_bytes(), [b'0', b'0'..=b'9', ..]) {
        return None;
    }
    field.parse().ok().or_else(|| {
        let real: f64 = field.replace(['−', '–'], "-").parse().ok()?;
        (real.fract() == 0.0 && real.abs() < 1e15).then_some(real as i64)
    })
}

/// The mark that a field stands for: `1` for `1.0` or `TRUE`, and a space for an empty one.
pub fn mark(field: &str) -> Option<char> {
    let mut characters = field.chars();
    match (characters.next(), characters.next()) {
        (None, _) => Some(' '),
        (Some(c), None) => is_mark(c).then_some(c),
        _ if field.eq_ignore_ascii_case("true") => Some('1'),
        _ if field.eq_ignore_ascii_case("false") => Some('0'),
        _ => char::from_digit(number(field)?.try_into().ok().filter(|&digit| digit < 2)?, 2),
    }
}

pub fn cell(field: &str) -> Result<char, Error> {
    mark(field).ok_or_else(|| Error::GridValue { value: excerpt(field) })
}

#[derive(Default)]
pub struct Grid {
    builder: CellsBuilder,
    live: Option<char>,
    rows: i64,
    /// The first column with a mark in it, and the one after the last.
    left: Option<i64>,
    right: i64,
    shortest: Option<i64>,
}

impl Grid {
    /// Adds the row at `y`. Where rows must be even, none may end before another's last mark.
    pub fn add_row(
        &mut self,
        place: Text,
        y: i64,
        marks: impl Iterator<Item = Result<char, Error>>,
        must_be_even: bool,
    ) -> Result<(), Error> {
        let (mut length, expected) = (0, self.right);
        for mark in marks {
            mark.and_then(|mark| self.set(Point::new(length, y), mark))
                .map_err(|cause| place.error(cause))?;
            length += 1;
        }
        let shortest = self.shortest.unwrap_or(i64::MAX);
        if must_be_even && (length < expected || self.right > shortest) {
            let expected = if length < expected { expected } else { shortest } as usize;
            return Err(place.error(Error::GridRagged { found: length as usize, expected }));
        }
        (self.rows, self.shortest) = (y + 1, Some(shortest.min(length)));
        Ok(())
    }

    fn set(&mut self, place: Point, mark: char) -> Result<(), Error> {
        if mark == ' ' {
            return Ok(());
        }
        self.left = Some(self.left.map_or(place.x, |left| left.min(place.x)));
        self.right = self.right.max(place.x + 1);
        if mark == '0' || DEAD.contains(mark) {
            return Ok(());
        }
        let first = *self.live.get_or_insert(mark);
        if !first.eq_ignore_ascii_case(&mark) {
            return Err(Error::TwoLiveMarks { first, second: mark });
        }
        self.builder.add_run(place, 1)
    }

    /// The columns that are blank in every row are indentation.
    pub fn finish(self) -> Result<Found, Error> {
        let left = self.left.ok_or(Error::NoPattern)?;
        let cells = self.builder.finish_within_limit()?.moved(Point::new(-left, 0))?;
        Ok(Found { cells, rows: self.rows, columns: Some(self.right - left), warning: None })
    }
}
