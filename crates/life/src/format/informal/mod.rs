//! Patterns as people draw them, and as their spreadsheets and programs print them: a `drawing`,
//! a `table`, or data in `brackets`. Nothing announces these forms, so they are tried last.

mod brackets;
mod drawing;
mod grid;
mod lines;
mod table;

use super::metadata::Metadata;
use super::reading::Reading;
use super::text::Text;
use crate::{Error, Point, Turn};

/// `None` if the text is in none of these forms.
pub fn read(text: Text) -> Option<Result<Reading, Error>> {
    let mut metadata = Metadata::default();
    let found = brackets::read(text, &mut metadata).or_else(|| lines::read(text))?;
    Some(found.and_then(|mut found| {
        if found.is_unnamed && names_rows_first(text) {
            found.cells = found.cells.turned(Turn::Clockwise)?.turned(Turn::FlipAcross)?;
        }
        text.filter(|&line| grid::is_comment(line)).for_each(|line| metadata.comment_line(line));
        let mut reading = metadata.finish(found.cells, Point::ORIGIN)?;
        reading.warnings.extend(found.warning);
        Ok(reading)
    }))
}

/// Whether a comment or a key gives the order of the coordinates, as `(row, col)` or `y, x`.
fn names_rows_first(text: Text) -> bool {
    let words = text.rest.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let mut neighbours = words.clone().zip(words.skip(1));
    neighbours.find_map(|pair| table::axes([pair.0, pair.1].into_iter())) == Some([1, 0])
}
