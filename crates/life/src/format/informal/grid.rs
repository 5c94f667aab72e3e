//! What the three readers share: how a cell is spelt, and how rows of cells make a grid.

use crate::cells::CellsBuilder;
use crate::format::text::{Line, Text, is_blank};
use crate::strings::excerpt;
use crate::{Cells, Error, Point, Warning};

pub const LIVE: &str = "1Oo*Xx#@■█●⬛•◼☑✓✅+";
pub const DEAD: &str = "0.-_·□░○⬜◻☐~";
pub const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

/// `None` if the text is not for that reader.
pub type Outcome = Option<Result<Found, Error>>;

pub struct Found {
    pub cells: Cells,
    pub rows: i64,
    /// `None` for a list of coordinates.
    pub columns: Option<i64>,
    /// Whether it is coordinates whose columns have no names.
    pub is_unnamed: bool,
    pub warning: Option<Warning>,
}

impl Found {
    /// Prose may look like one row or column of cells by chance, but hardly like a 2 by 2 grid.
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
/// error such as `#REF!`. A row with dots in it may have one typo. Markdown's `--|` rule is one too.
pub fn is_comment(line: Line) -> bool {
    let strays = || line.text.chars().filter(|&c| !is_gap(c) && !is_mark(c)).count();
    let is_error = |word: &str| word.ends_with(['!', '?']) || word == "#N/A";
    line.text.starts_with('!')
        || line.text.starts_with(['|', '-', ':'])
            && line.text.contains("--")
            && line.text.contains('|')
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
    let is_any = |words: [&str; 3]| words.iter().any(|word| field.eq_ignore_ascii_case(word));
    let mut characters = field.chars();
    match (characters.next(), characters.next()) {
        (None, _) => Some(' '),
        (Some(c), None) => is_mark(c).then_some(c),
        _ if is_any(["true", "alive", "yes"]) => Some('1'),
        _ if is_any(["false", "dead", "no"]) => Some('0'),
        _ => char::from_digit(number(field)?.try_into().ok().filter(|&digit| digit < 2)?, 2),
    }
}

pub fn cell(field: &str) -> Result<char, Error> {
    mark(field).ok_or_else(|| Error::GridValue { value: excerpt(field) })
}

/// Each row comes with its y and its place in the text. Where rows must be even, none may end
/// before another's last mark. The columns that are blank in every row are indentation.
pub fn draw<'a, Marks: Iterator<Item = Result<char, Error>>>(
    rows: impl Iterator<Item = (i64, Text<'a>, Marks)>,
    must_be_even: bool,
) -> Result<Found, Error> {
    let (mut builder, mut live, mut dead) = (CellsBuilder::default(), None::<char>, [false; 2]);
    let (mut left, mut right, mut shortest, mut height) = (i64::MAX, 0, i64::MAX, 0);
    for (y, place, marks) in rows {
        let mut length = 0;
        for mark in marks {
            let (mark, x) = (mark.map_err(|cause| place.error(cause))?, length);
            length += 1;
            if mark == ' ' {
                continue;
            }
            (left, right) = (left.min(x), right.max(length));
            if mark == '0' || DEAD.contains(mark) {
                dead[usize::from(mark == '0')] = true;
            } else if let first = *live.get_or_insert(mark)
                && !first.eq_ignore_ascii_case(&mark)
            {
                return Err(place.error(Error::TwoLiveMarks { first, second: mark }));
            } else {
                builder.add_run(Point::new(x, y), 1)?;
            }
        }
        if must_be_even && right > shortest.min(length) {
            let expected = if length < right { right } else { shortest } as usize;
            return Err(place.error(Error::GridRagged { found: length as usize, expected }));
        }
        (height, shortest) = (y + 1, shortest.min(length));
    }
    if live.is_none() && dead == [true; 2] {
        return Err(Error::ZerosForCells);
    }
    let cells = builder.finish_within_limit()?.moved(Point::new(-left.min(right), 0))?;
    let columns = Some(right - left.min(right));
    Ok(Found { cells, rows: height, columns, is_unnamed: false, warning: None })
}
