//! apgcodes, the names that censuses give to objects, such as `xq4_153` for the glider.

use super::draft::unexpected;
use super::text::after;
use crate::cells::Sketch;
use crate::geometry::set_bits;
use crate::{Cells, Error, Point};

/// The rows in a strip, each column of which is one character.
const STRIP: i64 = 5;

/// The number in the prefix, and the body.
fn split(code: &str) -> Option<(u128, &str)> {
    let rest = ["xs", "xp", "xq"].into_iter().find_map(|kind| after(code, kind))?;
    let (number, body) = rest.split_once('_')?;
    Some((number.parse().ok()?, body))
}

pub fn is_one(text: &str) -> bool {
    split(text).is_some()
}

/// The cells of a code, from the origin.
pub(crate) fn decode(code: &str) -> Result<Cells, Error> {
    let (number, body) = split(code).filter(|parts| !parts.1.is_empty()).ok_or(Error::CutOff)?;
    let mut values = body.chars().map(|c| c.to_digit(36).ok_or_else(|| unexpected(c)));
    let (mut sketch, mut at) = (Sketch::default(), Point::ORIGIN);
    while let Some(value) = values.next() {
        let value = value?;
        match char::from_digit(value, 36) {
            Some('w') => at.x += 2,
            Some('x') => at.x += 3,
            Some('y') => at.x += 4 + i64::from(values.next().ok_or(Error::CutOff)??),
            Some('z') => at = Point::new(0, at.y + STRIP),
            _ => {
                set_bits(value)
                    .try_for_each(|row| sketch.add_run(at + Point::new(0, row as i64), 1))?;
                at.x += 1;
            }
        }
    }
    let cells = sketch.finish_within_limit()?;
    if after(code, "xs").is_some() && cells.population() != number {
        return Err(Error::ApgcodePopulation { found: cells.population(), expected: number });
    }
    Ok(cells)
}
