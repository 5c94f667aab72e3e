//! Rows of fields: a grid of cells, or a list of coordinates. Its first rows tell which, and
//! whether it has names above its columns and labels beside its rows.

use csv::StringRecord;

use super::grid::{self, Found, LIVE, Outcome, cell, mark, number, trim};
use crate::cells::CellsBuilder;
use crate::format::text::Text;
use crate::strings::excerpt;
use crate::{Error, Point, Warning};

/// There are only four pairs of 0 and 1, so a list shows a larger number within this many rows.
const SAMPLE_ROWS: usize = 6;

/// Fewer pairs than this are as likely a grid with a typo in it, or no pattern.
const FEWEST_PAIRS: usize = 3;

/// Where a row starts, and its fields.
pub type Row<'a> = (Text<'a>, StringRecord);

fn field(row: &StringRecord, index: usize) -> &str {
    row.get(index).map_or("", trim)
}

/// The columns of a row that are not empty, from `skip` on.
fn filled(row: &StringRecord, skip: usize) -> Vec<usize> {
    (skip..row.len()).filter(|&index| !field(row, index).is_empty()).collect()
}

/// The columns of x and of y, if they are named.
pub fn axes<'a>(names: impl Iterator<Item = &'a str> + Clone) -> Option<[usize; 2]> {
    let column = |it: &str| names.clone().position(|name| trim(name).eq_ignore_ascii_case(it));
    let pairs = [["x", "y"], ["col", "row"], ["column", "row"], ["c", "r"], ["j", "i"]];
    // A grid's columns may be named from A to Z, or a title may hold such a letter.
    let count = if names.clone().count() < 5 { pairs.len() } else { 3 };
    pairs.into_iter().take(count).find_map(|[x, y]| Some([column(x)?, column(y)?]))
}

/// `names` is the line of words above the rows. `is_list` settles that pairs are coordinates.
pub fn read(
    mut names: StringRecord,
    rows: &mut dyn Iterator<Item = Row>,
    is_list: bool,
) -> Outcome {
    let mut sample = Vec::from_iter(rows.take(SAMPLE_ROWS));
    if numbers_columns(&sample) {
        names = sample.remove(0).1;
    }
    let width = filled(&sample.first()?.1, 0).last().map_or(0, |last| last + 1);
    let skip = usize::from(width > 2 && has_labels(&names, &sample, width));
    if names.len() + skip == width {
        names = std::iter::repeat_n("", skip).chain(&names).collect();
    }
    let two = |row: &StringRecord| <[usize; 2]>::try_from(filled(row, skip)).ok();
    let pair = |(_, row): &Row| point(row, two(row)?).ok().map(|it| [it.x, it.y]);
    let pairs = Vec::from_iter(sample.iter().filter_map(pair));
    let is_binary = pairs.as_flattened().iter().all(|value| matches!(value, 0 | 1));
    let is_list =
        is_list && pairs.len() == sample.len() || pairs.len() >= FEWEST_PAIRS && !is_binary;
    let unnamed = sample.iter().find_map(|(_, row)| two(row)).filter(|_| is_list);
    let fits = |&[x, y]: &[usize; 2]| x.max(y) < sample[0].1.len() && names.len() >= width;
    if let Some(axes) = axes(names.iter()).filter(fits).or(unnamed) {
        return Some(read_list(&names, axes, skip, sample.into_iter().chain(rows)));
    }

    let is_cells = |(_, row): &Row| row.iter().skip(skip).all(|it| mark(trim(it)).is_some());
    sample.iter().take(3).find(|row| is_cells(row))?;
    let distinct = std::collections::BTreeSet::from_iter(pairs).len();
    let may_be_list = width - skip == 2 && distinct >= FEWEST_PAIRS.max(sample.len());
    let warning = may_be_list.then_some(Warning::MayBeCoordinates);
    let drawn = (0..).zip(sample.into_iter().chain(rows)).map(|(y, (place, row))| {
        (y, place, (skip..row.len()).map(move |index| cell(field(&row, index))))
    });
    Some(grid::draw(drawn, true).map(|found| Found { warning, ..found }))
}

fn counts_up<'a>(fields: impl Iterator<Item = &'a str> + Clone) -> bool {
    (0..=1).any(|first| fields.clone().zip(first..).all(|(field, it)| number(field) == Some(it)))
}

/// Whether the first row is `0,1,2`, or `,0,1` above rows that have labels.
fn numbers_columns(sample: &[Row]) -> bool {
    let [(_, first), (_, second), ..] = sample else { return false };
    let numbers = first.iter().map(trim).skip(usize::from(number(field(first, 0)).is_none()));
    let numbers = numbers.filter(|field| !field.is_empty());
    let fewest = if field(first, 0).is_empty() && !field(second, 0).is_empty() { 2 } else { 3 };
    numbers.clone().count() >= fewest && counts_up(numbers)
}

/// Whether the first column labels the rows, as pandas and R write it below a line of names.
fn has_labels(names: &StringRecord, sample: &[Row], width: usize) -> bool {
    let labels = sample.iter().map(|(_, row)| field(row, 0));
    let (are_no_cells, count_up) = (labels.clone().any(|it| mark(it).is_none()), counts_up(labels));
    let has_corner = field(names, 0).is_empty() && (are_no_cells || count_up);
    filled(names, 0).len() + 1 >= width && (has_corner || are_no_cells && count_up)
}

fn point(row: &StringRecord, axes: [usize; 2]) -> Result<Point, Error> {
    // In many locales, 1.000 means a thousand.
    match axes.map(|axis| number(field(row, axis)).filter(|_| !row[axis].ends_with(".000"))) {
        [Some(x), Some(y)] => Ok(Point::new(x, y)),
        _ => Err(Error::PlaceUnreadable { text: excerpt(&Vec::from_iter(row).join(",")) }),
    }
}

/// A further column may say which cells are alive. Words in any other are notes, but values may
/// mean something, such as a generation, so they are not dropped in silence.
fn read_list<'a>(
    names: &StringRecord,
    [x, y]: [usize; 2],
    skip: usize,
    rows: impl Iterator<Item = Row<'a>>,
) -> Result<Found, Error> {
    // Default column names such as `A` and `V1` are accepted, but one such as `year` means that
    // this is not a pattern.
    let words = [x, y].map(|axis| field(names, axis).matches(char::is_alphabetic).count());
    let is_unnamed = axes(names.iter()).is_none();
    if is_unnamed && words.iter().all(|&letters| letters > 1) {
        let names = excerpt(&[x, y].map(|axis| field(names, axis)).join(", "));
        return Err(Error::ColumnsUnknown { names });
    }
    let is_state = |name: &str| ["live", "stat", "value"].iter().any(|it| name.contains(it));
    let state = names.iter().position(|name| is_state(&name.to_lowercase()));
    let is_value = |it: &str| number(it).is_some() || mark(it).is_some_and(|mark| mark != ' ');
    let (mut builder, mut count, mut spare) = (CellsBuilder::default(), 0, None);
    for (place, row) in rows.filter(|(_, row)| row.iter().any(|field| !trim(field).is_empty())) {
        let mut others = (skip..row.len()).filter(|&it| it != x && it != y && Some(it) != state);
        spare = spare.or_else(|| others.find(|&it| is_value(field(&row, it))));
        let mark = state.map_or(Ok('1'), |state| cell(field(&row, state)));
        mark.and_then(|mark| builder.add_run(point(&row, [x, y])?, LIVE.contains(mark).into()))
            .map_err(|cause| place.error(cause))?;
        count += 1;
    }
    let warning = spare.map(|index| Warning::ColumnIgnored { column: index + 1 });
    let cells = builder.finish_within_limit()?;
    Ok(Found { cells, rows: count, columns: None, is_unnamed, warning })
}
