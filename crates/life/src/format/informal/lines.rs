//! Text with one row a line: perhaps titles, perhaps a size, and then a drawing or a table.

use csv::ReaderBuilder;

use super::grid::{DELIMITERS, Found, Outcome, is_comment, is_gap, is_mark, mark, number, trim};
use super::{drawing, table};
use crate::Error;
use crate::format::text::{Line, Text, is_blank};
use crate::strings::excerpt;

/// With more lines of words than this, a text is some document that happens to end in digits.
const MAX_TITLE_LINES: usize = 5;

pub fn read(text: Text) -> Outcome {
    let is_bare_comment = |line: &Line| line.text == "#" && text.rest.contains('0');
    let is_head = |it: &Line| is_comment(*it) || is_bare_comment(it) || trim(it.text).is_empty();
    let first = text.into_iter().find(|line| !is_head(line) && !is_title(line))?;
    let titles = Vec::from_iter(text.until(first.onward).filter(is_title));
    let title = titles.last().copied();
    let outcome = read_below_size(first).or_else(|| read_rows(title, first.onward, false))?;
    let is_digits = title.is_none() && first.text.contains(['0', '1']);
    let is_enough = is_digits || outcome.as_ref().map_or(true, Found::has_area);
    (is_enough && titles.len() <= MAX_TITLE_LINES).then_some(outcome)
}

fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_gap).filter(|word| !word.is_empty())
}

/// Whether a line holds words or the names of columns. A row with a typo or a note in it must not
/// pass, or its cells would be lost without notice. One cell may be the 1 of `Lesson 1`.
fn is_title(line: &Line) -> bool {
    let is_cell = |word: &str| !word.is_empty() && (mark(word).is_some() || word.starts_with('#'));
    let is_row = |word: &str| word.len() > 2 && word.chars().all(is_mark) && word.contains('.');
    let others = words(line.text).filter(|word| !is_cell(word) && number(word).is_none());
    let letters = others.flat_map(str::chars).filter(|&c| c.is_alphabetic() && !is_mark(c));
    let is_words = (letters.count() > 1 || line.text.ends_with('=')) && !line.is_comment();
    let has_cells = line.text.split(DELIMITERS).map(trim).any(is_cell)
        || words(line.text).filter(|word| is_cell(word)).count() > 1
        || words(line.text).take(1).any(is_row);
    let may_be_names = !line.is_comment() || words(line.text).count() < 5;
    is_words && !has_cells || may_be_names && table::axes(words(line.text)).is_some()
}

/// Reads what follows `line`, if that gives the size of a grid or the length of a list.
fn read_below_size(line: Line) -> Outcome {
    let size = words(line.text).flat_map(|word| word.split_terminator(['x', 'X', '×']));
    let size = size.filter(|it| !it.is_empty()).take(3).map(number).collect::<Option<Vec<_>>>()?;
    let (a, b) = (*size.first()?, *size.last()?);
    let below = line.onward.non_blank().nth(1).filter(|_| size.len() < 3 && a.max(b) > 1)?;
    let is_row = line.text.chars().all(|c| is_gap(c) || is_mark(c));
    let found = match read_rows(None, below.onward, size.len() == 1 && a > 2)? {
        Ok(found) => found,
        Err(_) if is_row || read_rows(None, line.onward, false)?.is_ok() => return None,
        refusal => return Some(refusal),
    };
    let (text, bounds) = (excerpt(line.text), found.cells.bounds().unwrap_or_default());
    // A pair larger than all the others in both x and y is more likely a size than a cell.
    let holds = |x, y| bounds.left.min(bounds.top) >= 0 && bounds.right <= x && bounds.bottom <= y;
    let cause = match found.columns {
        Some(width) if [[a, b], [b, a]].contains(&[width, found.rows]) => return Some(Ok(found)),
        None if size == [found.rows] => return Some(Ok(found)),
        None if size.len() == 1 => Error::SizeWrong { text },
        None if holds(a, b) || holds(b, a) => Error::SizeOrCell { text },
        Some(3..) if !is_row => Error::SizeWrong { text },
        _ => return None,
    };
    Some(Err(line.error(cause)))
}

/// Tries the likelier of a drawing and a table first. If both fail, the first one's error is
/// reported.
pub fn read_rows(title: Option<Line>, text: Text, is_list: bool) -> Outcome {
    let first = text.non_blank().next()?;
    let starts = || text.non_blank().take(3).map(|line| line.untrimmed.trim_start());
    let count = |delimiter: &char| starts().flat_map(|line| line.matches(*delimiter)).count();
    let delimiter = DELIMITERS.into_iter().rev().max_by_key(count).filter(|it| count(it) > 0);
    let as_drawing = || drawing::read(text, title.is_some()).filter(|_| delimiter.is_none());
    let as_table = || {
        let names = title.map_or("", |title| title.untrimmed.trim_start_matches(['#', '%', ' ']));
        let names = rows(Text::new(names), delimiter).next().map(|row| row.1).unwrap_or_default();
        table::read(names, &mut rows(text, delimiter), is_list)
    };
    if delimiter.is_none() && (!first.text.contains(is_blank) || drawing::has_no_dead_marks(text)) {
        return as_drawing().or_else(as_table);
    }
    let is_binary = || !is_list && text.rest.chars().all(|c| is_blank(c) || "01".contains(c));
    match as_table() {
        Some(Ok(Found { columns: None, .. }))
            if title.is_none() && is_binary() && as_drawing().is_some_and(|it| it.is_ok()) =>
        {
            Some(Err(first.error(Error::GridOrCoordinates)))
        }
        Some(Ok(found)) => Some(Ok(found)),
        refusal => as_drawing().filter(|it| it.is_ok() || refusal.is_none()).or(refusal),
    }
}

/// Without a delimiter, the fields are the words.
fn rows(text: Text<'_>, delimiter: Option<char>) -> Box<dyn Iterator<Item = table::Row<'_>> + '_> {
    let Some(delimiter) = delimiter else {
        let lines = text.non_blank().filter(|&line| !is_comment(line));
        return Box::new(lines.map(|line| (line.onward, words(line.text).collect())));
    };
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter as u8).has_headers(false).flexible(true);
    let mut place = text;
    Box::new(builder.from_reader(text.rest.as_bytes()).into_records().filter_map(move |record| {
        let record = record.expect("a text in memory is UTF-8, and its rows may differ");
        let passed = text.rest.len() - place.rest.len();
        place = place.skipping(record.position()?.byte() as usize - passed);
        let line = place.past(|c| c == '\n').next()?;
        let is_row = !is_comment(line) && (record.len() > 1 || !line.text.is_empty());
        is_row.then_some((line.onward, record))
    }))
}
