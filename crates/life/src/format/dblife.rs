//! dblife: plaintext with counts, as in `2.3O`, and a command such as `5k10h@!` above the rows.

use super::metadata::Metadata;
use super::reading::Reading;
use super::runs::{self, Tags};
use super::text::{Line, Text};
use crate::{Error, Point};

/// A command only moves the pattern, so it is passed over.
fn is_command(line: &Line) -> bool {
    let moves = line.text.trim_end_matches('!').strip_suffix('@');
    moves.is_some_and(|moves| {
        moves.contains(['h', 'j', 'k', 'l']) && moves.chars().all(|c| "0123456789hjkl".contains(c))
    })
}

fn is_row(line: Line) -> bool {
    let is_run = |run: &str| {
        !run.starts_with('0') && matches!(run.trim_start_matches(char::is_numeric), "." | "O")
    };
    line.text.split_inclusive(['.', 'O']).all(is_run)
}

/// Reads the text if it starts with a `!` comment, and has a count or a command.
pub fn read(text: Text) -> Option<Result<Reading, Error>> {
    let cells = text.filter(|line| !line.text.starts_with('!'));
    let rows = cells.clone().skip_while(is_command);
    let is_dblife = text.rest.trim_start().starts_with('!')
        && cells.clone().any(|line| line.text.contains(char::is_numeric))
        && rows.clone().all(is_row);
    is_dblife.then(|| {
        let mut metadata = Metadata::default();
        text.for_each(|line| metadata.comment_line(line));
        let body = String::from_iter(rows.flat_map(|row| [row.text, "$"])).replace('O', "o");
        let runs = runs::read(Text::new(&body), Point::ORIGIN, Tags::Any, &mut metadata);
        metadata.finish(runs.map_err(|cause| text.error(cause))?.cells, Point::ORIGIN)
    })
}
