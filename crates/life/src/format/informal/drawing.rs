//! A picture with one character for each cell. If it has no dead marks, its spaces are dead cells.

use super::grid::{DEAD, Found, Grid, LIVE, Outcome, is_comment, is_mark};
use crate::Error;
use crate::format::draft::unexpected;
use crate::format::text::{Line, Text, is_blank};

fn rows(text: Text<'_>) -> impl Iterator<Item = Line<'_>> {
    text.non_blank().filter(|&line| !is_comment(line))
}

/// Whether the text is only live marks and spaces. Equal rows of `1 1` are a table all the same.
pub fn has_no_dead_marks(text: Text) -> bool {
    let Some(first) = rows(text).next() else { return false };
    let is_table = first.text.split(is_blank).all(|word| word == "1")
        && rows(text).all(|row| row.untrimmed.trim_end() == first.untrimmed.trim_end());
    !is_table && rows(text).all(|row| row.text.chars().all(|c| LIVE.contains(c) || is_blank(c)))
}

pub fn read(text: Text, is_titled: bool) -> Outcome {
    let spaces_are_dead = has_no_dead_marks(text);
    let has = |marks: &str| rows(text).any(|row| row.text.contains(|c| marks.contains(c)));
    let is_dead = |c: char| if spaces_are_dead { is_blank(c) } else { DEAD.contains(c) };
    let is_mixed = |row: Line| {
        row.text.contains(|c| LIVE.contains(c)) && row.untrimmed.trim_end().contains(is_dead)
    };
    let is_clean = |row: Line| row.text.chars().all(|c| is_mark(c) || is_blank(c));
    if !rows(text).take(3).any(is_clean) {
        return None;
    }
    let has_zeros = has("0");
    // A mail may end in `xxx` or `---`, and a list of numbers starts each line with a 1.
    let may_be_prose = if has_zeros {
        is_titled && rows(text).all(|row| row.text.starts_with('1'))
    } else {
        !has(LIVE) || !rows(text).any(is_mixed) && (is_titled || has("-_"))
    };
    (!may_be_prose).then(|| draw(text, spaces_are_dead, has_zeros))
}

/// As in plaintext, an empty line is a row and rows may stop short, but not among rows of digits.
fn draw(text: Text, spaces_are_dead: bool, has_zeros: bool) -> Result<Found, Error> {
    let mut grid = Grid::default();
    let lines = text.skip_while(|line| line.text.is_empty());
    let lines = lines.filter(|&line| !(is_comment(line) || has_zeros && line.text.is_empty()));
    for (y, line) in (0..).zip(lines).filter(|(_, line)| !line.text.is_empty()) {
        let characters = line.untrimmed.chars().filter(|&c| spaces_are_dead || !is_blank(c));
        let marks = characters.map(|c| match c {
            _ if is_mark(c) => Ok(c),
            _ if is_blank(c) => Ok(' '),
            _ => Err(unexpected(c)),
        });
        grid.add_row(line.onward, y, marks, has_zeros)?;
    }
    let found = grid.finish()?;
    // Where every second column is empty, the spaces may only part the cells.
    let is_used = |parity| {
        rows(text).any(|row| row.untrimmed.chars().skip(parity).step_by(2).any(|c| !is_blank(c)))
    };
    if spaces_are_dead && found.has_area() && !(is_used(0) && is_used(1)) {
        return Err(text.past(is_blank).error(Error::SpacesForCells));
    }
    Ok(found)
}
