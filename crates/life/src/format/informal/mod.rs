//! Patterns as people draw them, and as their spreadsheets and programs print them: a `drawing`,
//! a `table`, or data in `brackets`. Nothing announces these forms, so they are tried last.

mod brackets;
mod drawing;
mod grid;
mod lines;
mod table;

use super::draft::Draft;
use super::reading::Reading;
use super::text::Text;
use crate::{Error, Point};

/// `None` if the text is in none of these forms.
pub fn read(text: Text) -> Option<Result<Reading, Error>> {
    let mut draft = Draft::default();
    let found = brackets::read(text, &mut draft).or_else(|| lines::read(text))?;
    Some(found.and_then(|found| {
        text.filter(|&line| grid::is_comment(line)).for_each(|line| draft.comment_line(line));
        let mut reading = draft.finish(&found.cells, Point::ORIGIN)?;
        reading.warnings.extend(found.warning);
        Ok(reading)
    }))
}
