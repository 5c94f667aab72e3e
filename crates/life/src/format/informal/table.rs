//! Rows of fields: a grid of cells, or a list of coordinates. Its first rows tell which, and
//! whether it has names above its columns and labels beside its rows.

use csv::StringRecord;

use super::grid::{Found, Grid, LIVE, Outcome, cell, mark, number, trim};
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

fn column(names: &StringRecord, wanted: &[&str]) -> Option<usize> {
    names.iter().position(|name| wanted.iter().any(|it| trim(name).eq_ignore_ascii_case(it)))
}

/// The columns of x and of y, if they are named.
pub fn axes(names: &StringRecord) -> Option<[usize; 2]> {
    Some([column(names, &["x", "col", "column"])?, column(names, &["y", "row"])?])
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
    let width = sample.first()?.1.len();
    let skip = usize::from(width > 2 && has_labels(&names, &sample, width));
    if names.len() + skip == width {
        names = std::iter::repeat_n("", skip).chain(&names).collect();
    }
    let filled = |row: &StringRecord| {
        <[usize; 2]>::try_from(Vec::from_iter(
            (skip..row.len()).filter(|&it| !field(row, it).is_empty()),
        ))
    };
    let pair = |(_, row): &Row| point(row, filled(row).ok()?).ok().map(|it| [it.x, it.y]);
    let pairs = Vec::from_iter(sample.iter().filter_map(pair));
    let is_binary = pairs.as_flattened().iter().all(|value| matches!(value, 0 | 1));
    let is_list =
        is_list && pairs.len() == sample.len() || pairs.len() >= FEWEST_PAIRS && !is_binary;
    let unnamed = sample.iter().find_map(|(_, row)| filled(row).ok()).filter(|_| is_list);
    if let Some(axes) = axes(&names).filter(|_| names.len() >= width).or(unnamed) {
        return Some(read_list(&names, axes, skip, sample.into_iter().chain(rows)));
    }

    let is_cells = |(_, row): &Row| row.iter().skip(skip).all(|it| mark(trim(it)).is_some());
    sample.iter().take(3).find(|row| is_cells(row))?;
    let distinct = std::collections::BTreeSet::from_iter(pairs).len();
    let may_be_list = width - skip == 2 && distinct >= FEWEST_PAIRS.max(sample.len());
    let mut grid = Grid::default();
    let added = (0..).zip(sample.into_iter().chain(rows)).try_for_each(|(y, (place, row))| {
        grid.add_row(place, y, row.iter().skip(skip).map(|field| cell(trim(field))), true)
    });
    let warning = may_be_list.then_some(Warning::MayBeCoordinates);
    Some(added.and_then(|()| Ok(Found { warning, ..grid.finish()? })))
}

fn counts_up<'a>(fields: impl Iterator<Item = &'a str> + Clone) -> bool {
    (0..=1).any(|first| fields.clone().zip(first..).all(|(field, it)| number(field) == Some(it)))
}

/// Whether the first row is `0,1,2`, or `,0,1` above rows that have labels.
fn numbers_columns(sample: &[Row]) -> bool {
    let [(_, first), (_, second), ..] = sample else { return false };
    let numbers = first.iter().map(trim).skip(usize::from(number(field(first, 0)).is_none()));
    let fewest = if field(first, 0).is_empty() && !field(second, 0).is_empty() { 2 } else { 3 };
    numbers.clone().count() >= fewest && counts_up(numbers)
}

/// Whether the first column labels the rows, as pandas and R write it below a line of names.
fn has_labels(names: &StringRecord, sample: &[Row], width: usize) -> bool {
    let labels = sample.iter().map(|(_, row)| field(row, 0));
    let (are_no_cells, count_up) = (labels.clone().any(|it| mark(it).is_none()), counts_up(labels));
    names.iter().filter(|name| !trim(name).is_empty()).count() + 1 >= width
        && if field(names, 0).is_empty() {
            are_no_cells || count_up
        } else {
            are_no_cells && count_up
        }
}

fn point(row: &StringRecord, axes: [usize; 2]) -> Result<Point, Error> {
    // In half the world, 1.000 is a thousand.
    match axes.map(|axis| number(field(row, axis)).filter(|_| !row[axis].ends_with(".000"))) {
        [Some(x), Some(y)] => Ok(Point::new(x, y)),
        _ => Err(Error::PlaceUnreadable { text: excerpt(&Vec::from_iter(row).join(",")) }),
    }
}

/// A further column may say which cells are alive. Words in any other are notes, but numbers may
/// mean something, such as a generation, so they are not dropped in silence.
fn read_list<'a>(
    names: &StringRecord,
    [x, y]: [usize; 2],
    skip: usize,
    rows: impl Iterator<Item = Row<'a>>,
) -> Result<Found, Error> {
    // Names such as `A` and `V1` say nothing, but `year` says that these are no cells.
    let words = [x, y].map(|axis| field(names, axis).matches(char::is_alphabetic).count());
    if axes(names).is_none() && words.iter().all(|&letters| letters > 1) {
        let names = excerpt(&[x, y].map(|axis| field(names, axis)).join(", "));
        return Err(Error::ColumnsUnknown { names });
    }
    let state = column(names, &["alive", "live", "state", "value", "cell"]);
    let (mut builder, mut count, mut spare) = (CellsBuilder::default(), 0, None);
    for (place, row) in rows.filter(|(_, row)| row.iter().any(|field| !trim(field).is_empty())) {
        let mut others = (skip..row.len()).filter(|&it| it != x && it != y && Some(it) != state);
        spare = spare.or_else(|| others.find(|&it| number(field(&row, it)).is_some()));
        let mark = state.map_or(Ok('1'), |state| cell(field(&row, state)));
        mark.and_then(|mark| builder.add_run(point(&row, [x, y])?, LIVE.contains(mark).into()))
            .map_err(|cause| place.error(cause))?;
        count += 1;
    }
    let warning = spare.map(|index| Warning::ColumnIgnored { column: index + 1 });
    Ok(Found { cells: builder.finish_within_limit()?, rows: count, columns: None, warning })
}
