//! Plaintext: `!` comments, and a picture in `.` and `O`.

use super::metadata::{Metadata, unexpected};
use super::output::Output;
use super::reading::Reading;
use super::text::{Line, Text, is_blank};
use crate::cells::CellsBuilder;
use crate::{Error, Pattern, Point};

pub fn is_row(line: &str) -> bool {
    line.bytes().all(|byte| b".Oo*".contains(&byte))
}

/// Whether the rows have dots or are all indented alike. Otherwise their spaces are dead cells.
pub fn is_picture(text: Text) -> bool {
    let rows = || text.non_blank().filter(|line| !line.is_comment());
    let indentation = |line: Line| line.untrimmed.chars().take_while(|&c| is_blank(c)).count();
    let first = rows().next().map(indentation);
    rows().any(|row| row.text.contains('.')) || rows().all(|row| Some(indentation(row)) == first)
}

/// Adds the live cells of a row that begins at `start`.
pub fn draw(line: Line, start: Point, builder: &mut CellsBuilder) -> Result<(), Error> {
    let mut cells = (0..).zip(line.text.chars());
    let drawn = cells.try_for_each(|(x, c)| match c {
        '.' => Ok(()),
        'O' | 'o' | '*' => builder.add_run(start + Point::new(x, 0), 1),
        _ => Err(unexpected(c)),
    });
    drawn.map_err(|cause| line.error(cause))
}

pub fn read(text: Text) -> Result<Reading, Error> {
    let (mut metadata, mut builder) = (Metadata::default(), CellsBuilder::default());
    let mut start = Point::ORIGIN;
    metadata.first_cell = Some(start);
    for line in text {
        if line.text.starts_with('!')
            || line.is_comment() && line.text.contains(char::is_alphabetic)
        {
            metadata.comment_line(line);
        } else {
            draw(line, start, &mut builder)?;
            start.y += 1;
        }
    }
    metadata.finish(builder.finish_within_limit()?, Point::ORIGIN)
}

pub async fn write(pattern: &Pattern, output: &mut Output<'_>) -> Result<(), Error> {
    output.about(&pattern.about, ["!Name:", "!Author:", "!"])?;
    let cells = &pattern.snapshot.cells;
    let Some(bounds) = cells.bounds() else { return writeln!(output, ".") };
    output.check_fits(cells.population())?;
    let mut cursor = bounds.corner();
    output
        .stretches(cells, &mut |output, start, length, _| {
            if start.y > cursor.y {
                output.push("\n")?;
                // Forums and mail swallow empty lines.
                output.repeat(".\n", start.y.abs_diff(cursor.y) - 1)?;
                cursor.x = bounds.left;
            }
            output.repeat(".", start.x.abs_diff(cursor.x))?;
            cursor = start + Point::new(length as i64, 0);
            output.repeat("O", length)
        })
        .await?;
    writeln!(output)
}
