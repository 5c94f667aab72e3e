//! A picture with one character for each cell. If it has no dead marks, its spaces are dead cells.

use super::grid::{self, DEAD, Found, LIVE, Outcome, is_comment, is_mark};
use crate::Error;
use crate::format::metadata::unexpected;
use crate::format::text::{Line, Text, is_blank};

fn rows(text: Text<'_>) -> impl Iterator<Item = Line<'_>> {
    text.non_blank().filter(|&line| !is_comment(line))
}

/// Whether the text is only live marks and spaces. Equal rows of `1 1` are a table all the same.
pub fn has_no_dead_marks(text: Text) -> bool {
    let Some(first) = rows(text).next() else { return false };
    let is_table = first.text.split(is_blank).all(|word| word == "1")
        && rows(text).all(|row| row.untrimmed.trim_end() == first.untrimmed.trim_end());
    !is_table && rows(text).all(|row| row.text.chars().all(|c| is_blank(c) || LIVE.contains(c)))
}

pub fn read(text: Text, is_titled: bool) -> Outcome {
    let spaces_are_dead = has_no_dead_marks(text);
    let has = |marks: &str| rows(text).any(|row| row.text.contains(|c| marks.contains(c)));
    let is_dead = |c: char| if spaces_are_dead { is_blank(c) } else { DEAD.contains(c) };
    let is_mixed = |row: &str| row.contains(|c| LIVE.contains(c)) && row.contains(is_dead);
    rows(text).take(3).find(|row| row.text.chars().all(|c| is_mark(c) || is_blank(c)))?;
    let has_zeros = rows(text).any(|row| row.text.contains('0'));
    // A mail may end in `xxx` or `---`, and a list of numbers starts each line with a 1.
    let may_be_prose = if has_zeros {
        is_titled && rows(text).all(|row| row.text.starts_with('1'))
    } else {
        let has_mixed_row = rows(text).any(|row| is_mixed(row.untrimmed.trim_end()));
        !has(LIVE) || !has_mixed_row && (is_titled || has("-_"))
    };
    (!may_be_prose).then(|| draw(text, spaces_are_dead, has_zeros))
}

/// As in plaintext, an empty line is a row and rows may stop short, but not among rows of digits.
fn draw(text: Text, spaces_are_dead: bool, has_zeros: bool) -> Result<Found, Error> {
    let lines = text.filter(|&line| !(is_comment(line) || has_zeros && line.text.is_empty()));
    let mark = |c| Some(c).filter(|&c| c == ' ' || is_mark(c)).ok_or_else(|| unexpected(c));
    let drawn = (0..).zip(lines).filter(|(_, line)| !line.text.is_empty()).map(|(y, line)| {
        let characters = line.untrimmed.chars().filter(move |&c| spaces_are_dead || !is_blank(c));
        (y, line.onward, characters.map(|c| if is_blank(c) { ' ' } else { c }).map(mark))
    });
    let found = grid::draw(drawn, has_zeros)?;
    // Where every second column is empty, the spaces may only part the cells.
    let is_used = |parity| {
        rows(text).any(|row| row.untrimmed.chars().skip(parity).step_by(2).any(|c| !is_blank(c)))
    };
    if spaces_are_dead && found.has_area() && !(is_used(0) && is_used(1)) {
        return Err(text.past(is_blank).error(Error::SpacesForCells));
    }
    Ok(found)
}
