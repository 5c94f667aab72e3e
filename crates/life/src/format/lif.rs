//! Life 1.05, which draws blocks of cells, and Life 1.06, which lists them.

use super::metadata::{Metadata, file_origin, numbers};
use super::output::Output;
use super::plaintext;
use super::reading::Reading;
use super::rules::Rules;
use super::text::{Line, Text, is_blank};
use crate::cells::CellsBuilder;
use crate::strings::{after, excerpt};
use crate::{Error, Pattern, Point, Rule, World};

pub fn is_header(line: &str) -> bool {
    after(line, "#Life").is_some_and(|version| {
        matches!(version.trim_start_matches(is_blank).get(..3), Some("1.0")) || version.is_empty()
    })
}

/// Whether this line shows a picture without a header to be Life 1.05.
pub fn is_mark(line: Line) -> bool {
    matches!(line.tagged(), Some(('P' | 'R', _)))
}

pub fn read(text: Text, rules: Rules) -> Result<Reading, Error> {
    let (mut metadata, mut builder) = (Metadata::default(), CellsBuilder::default());
    let (mut start, mut is_life) = (Point::ORIGIN, true);
    for line in text.non_blank().filter(|line| !is_header(line.text)) {
        let at_line = |cause| line.error(cause);
        let place = |text: &str| match numbers(text) {
            Some([x, y]) => Ok(Point::new(x, y)),
            None => Err(at_line(Error::PlaceUnreadable { text: excerpt(line.text) })),
        };
        match line.tagged() {
            Some(('P', "")) => start = Point::ORIGIN,
            Some(('P', corner)) => start = place(corner)?,
            Some(('N', "")) => is_life = true,
            Some(('R', _)) => is_life = false,
            Some(('D', text)) => metadata.labelled(
                text.strip_prefix(is_blank)
                    .filter(|text| !text.starts_with(is_blank))
                    .unwrap_or(text),
            ),
            Some((tag, text)) => metadata.remark(tag, text),
            None if line.is_comment() => metadata.labelled(&line.text[1..]),
            None if line
                .text
                .starts_with(|c: char| c.is_ascii_digit() || matches!(c, '-' | '+')) =>
            {
                builder.add_run(place(line.text)?, 1).map_err(at_line)?;
            }
            None => {
                plaintext::draw(line, start, &mut builder)?;
                start = start + Point::new(0, 1);
            }
        }
    }
    if !is_life {
        metadata.set_last_rule(text, rules)?;
    }
    metadata.finish(builder.finish_within_limit()?, Point::ORIGIN)
}

pub async fn write(pattern: &Pattern, output: &mut Output<'_>) -> Result<(), Error> {
    let snapshot = &pattern.snapshot;
    writeln!(output, "#Life 1.06")?;
    output.about(&pattern.about, ["#D Name:", "#D Author:", "#C"])?;
    if snapshot.rule != Rule::default() || snapshot.world != World::INFINITE {
        writeln!(output, "#R {}", snapshot.rule_and_grid())?;
    }
    output.check_fits(snapshot.cells.population().saturating_mul("0 0\n".len() as u128))?;
    output
        .stretches(&snapshot.cells, &mut |output, start, length, _| {
            let Point { x, y } = start - file_origin(snapshot.world);
            for x in x..x + length as i64 {
                write_coordinate(x, " ", output)?;
                write_coordinate(y, "\n", output)?;
            }
            Ok(())
        })
        .await
}

fn write_coordinate(coordinate: i64, ending: &str, output: &mut Output) -> Result<(), Error> {
    if coordinate < 0 {
        output.push("-")?;
    }
    output.number(coordinate.unsigned_abs())?;
    output.push(ending)
}
