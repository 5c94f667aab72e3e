//! apgcodes, the names that censuses give to objects, such as `xq4_153` for the glider.

use super::metadata::{Metadata, unexpected};
use super::reading::Reading;
use super::text::Text;
use crate::cells::CellsBuilder;
use crate::geometry::set_bits;
use crate::strings::after;
use crate::{Cells, Error, Point, Rect, Warning};

/// The rows in a strip, each column of which is one character.
const STRIP: i64 = 5;

/// Cells that are spread wider or higher than this get no code, as it would be mostly gaps.
const WIDEST: u64 = 10_000;

/// The most empty columns that one `y` stands for.
const LONGEST_GAP: i64 = 39;

/// The number in the prefix, and the body.
fn split(code: &str) -> Option<(u128, &str)> {
    let rest = ["xs", "xp", "xq"].into_iter().find_map(|kind| after(code, kind))?;
    let body = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((rest[..rest.len() - body.len()].parse().ok()?, body.strip_prefix('_')?))
}

/// Reads the first code in a text. A rule may follow it after a slash, as in Catagolue's addresses.
pub fn read(text: Text) -> Option<Result<Reading, Error>> {
    let mut codes = text.non_blank().filter(|line| !line.is_comment()).flat_map(|line| {
        let words = line.text.split(|c: char| !c.is_ascii_alphanumeric() && !"_/-".contains(c));
        words.filter_map(move |word| Some((line, from_code_on(word)?)))
    });
    let (line, word) = codes.next()?;
    let (code, rule) = word.split_once('/').unwrap_or((word, ""));
    let (mut metadata, rule) = (Metadata::default(), rule.trim_end_matches('/'));
    let ruled = if rule.is_empty() { Ok(()) } else { metadata.set_rule(rule) };
    let reading = ruled.and_then(|()| metadata.finish(decode(code)?, Point::ORIGIN));
    Some(reading.map_err(|cause| line.error(cause)).map(|mut reading| {
        if codes.any(|(_, other)| other.split('/').next() != Some(code)) {
            reading.warn(Warning::MorePatterns);
        }
        reading
    }))
}

/// A path from the first part of it that is a code.
fn from_code_on(path: &str) -> Option<&str> {
    let mut parts = path.match_indices('/').map(|(slash, _)| &path[slash + 1..]);
    Some(path).filter(|it| split(it).is_some()).or_else(|| parts.find(|it| split(it).is_some()))
}

/// The cells of a code, from the origin.
pub(crate) fn decode(code: &str) -> Result<Cells, Error> {
    let (number, body) = split(code).filter(|parts| !parts.1.is_empty()).ok_or(Error::CutOff)?;
    let mut values = body.chars().map(|c| c.to_digit(36).ok_or_else(|| unexpected(c)));
    let (mut builder, mut at) = (CellsBuilder::default(), Point::ORIGIN);
    while let Some(value) = values.next() {
        let value = value?;
        match char::from_digit(value, 36) {
            Some('w') => at.x += 2,
            Some('x') => at.x += 3,
            Some('y') => at.x += 4 + i64::from(values.next().ok_or(Error::CutOff)??),
            Some('z') => at = Point::new(0, at.y + STRIP),
            _ => {
                set_bits(value)
                    .try_for_each(|row| builder.add_run(at + Point::new(0, row as i64), 1))?;
                at.x += 1;
            }
        }
    }
    let cells = builder.finish_within_limit()?;
    if after(code, "xs").is_some() && cells.population() != number {
        return Err(Error::ApgcodePopulation { found: cells.population(), expected: number });
    }
    Ok(cells)
}

/// The part of a code after the prefix, for these cells just as they lie.
pub(crate) fn body(cells: &[Point]) -> Option<String> {
    let bounds = cells.iter().map(|&cell| Rect::at(cell, 1, 1)).reduce(Rect::union)?;
    if bounds.width().max(bounds.height()) > WIDEST {
        return None;
    }
    let places = cells.iter().map(|&cell| cell - bounds.corner());
    // Each strip becomes one row, with the cells of a column side by side.
    let mut bits: Vec<_> =
        places.map(|at| Point::new(at.x * STRIP + at.y % STRIP, at.y / STRIP)).collect();
    bits.sort_unstable_by_key(Point::reading_order);
    let column_of = |bit: &Point| (bit.y, bit.x / STRIP);
    let (mut body, mut strip, mut x) = (String::new(), 0, 0);
    for column in bits.chunk_by(|a, b| column_of(a) == column_of(b)) {
        let place = column_of(&column[0]);
        while strip < place.0 {
            body.push('z');
            strip += 1;
            x = 0;
        }
        while x < place.1 {
            let gap = (place.1 - x).min(LONGEST_GAP);
            match gap {
                1 => body.push('0'),
                2 => body.push('w'),
                3 => body.push('x'),
                _ => body.extend(['y', char::from_digit(gap as u32 - 4, 36)?]),
            }
            x += gap;
        }
        body.push(char::from_digit(column.iter().map(|bit| 1 << (bit.x % STRIP)).sum(), 36)?);
        x += 1;
    }
    Some(body)
}
