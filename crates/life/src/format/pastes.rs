//! The commands of a LifeViewer script that put cells on the board.
//!
//! A `PASTE` at the start is obeyed, and taken out of the comments so that a file written from the
//! pattern does not paste it again. Whatever else would change the cells is named in a warning.

use std::collections::{BTreeSet, HashMap};

use super::metadata::Metadata;
use super::runs::{self, Tags};
use super::text::Text;
use super::viewer::{self, Word};
use crate::Turn::{self, Clockwise, FlipAcross, FlipDown};
use crate::{Error, Grid, Point, Warning};

/// Each turns the cells about the one at their origin.
const TRANSFORMS: [(&str, &[Turn]); 8] = [
    ("IDENTITY", &[]),
    ("FLIP", &[FlipAcross, FlipDown]),
    ("FLIPX", &[FlipAcross]),
    ("FLIPY", &[FlipDown]),
    ("RCW", &[Clockwise]),
    ("RCCW", &[Clockwise, FlipAcross, FlipDown]),
    ("SWAPXY", &[Clockwise, FlipAcross]),
    ("SWAPXYFLIP", &[Clockwise, FlipDown]),
];

/// The cells with the script's pastes added. Their places count from `corner`.
pub fn apply(
    mut cells: Grid,
    corner: Point,
    metadata: &mut Metadata,
) -> Result<(Grid, Option<Warning>), Error> {
    let comments = std::mem::take(&mut metadata.about.comments);
    let words = viewer::words(&comments);
    let tags = Tags::Plain.under(&metadata.rule);
    let (mut named, mut ignored, mut kept_from) = (HashMap::new(), BTreeSet::new(), 0);
    // The commands that keep the pastes after them from being plain ones at the start.
    let (mut timing, mut mode) = (None, None);
    let mut rest = &words[..];
    while let [(start, command), following @ ..] = rest {
        rest = following;
        let argument = rest.first().map_or("", |word| word.1);
        match &*command.to_ascii_uppercase() {
            "RLE" if !rest.is_empty() => {
                rest = &rest[1..];
                if let Some(piece) = piece(&mut rest, &named, tags) {
                    named.insert(argument, piece);
                }
            }
            "PASTET" => {
                let repeats = rest.get(1).is_some_and(|word| word.1.parse::<u64>().is_ok());
                timing = (argument != "0" || repeats).then_some("PASTET");
            }
            "PASTEMODE" => mode = (!argument.eq_ignore_ascii_case("OR")).then_some("PASTEMODE"),
            "PASTE" => match (timing.or(mode), piece(&mut rest, &named, tags)) {
                (None, Some(piece)) => {
                    cells = cells.overlaid(&piece.moved(corner)?)?;
                    let (last, word) = words[words.len() - rest.len() - 1];
                    metadata.about.comments += &comments[kept_from..*start];
                    kept_from = last + word.len();
                }
                (obstacle, _) => ignored.extend([obstacle.unwrap_or("PASTE").to_owned()]),
            },
            name @ ("KILLGLIDERS" | "RANDOMIZE") => ignored.extend([name.to_owned()]),
            _ => {}
        }
    }
    metadata.about.comments += &comments[kept_from..];
    let commands = Vec::from_iter(ignored).join(", ");
    Ok((cells, (!commands.is_empty()).then_some(Warning::CommandsIgnored { commands })))
}

/// Takes a name or runs, then perhaps an x and a y, and perhaps a transform.
fn piece(words: &mut &[Word], named: &HashMap<&str, Grid>, tags: Tags) -> Option<Grid> {
    let mut cells = match named.get(words.first()?.1) {
        Some(cells) => words.split_off_first().map(|_| cells.clone())?,
        None => {
            // Long runs are broken into several words, of which the last has the `!`.
            let is_runs = |word: &&Word| word.1.contains(['o', '$', '.']) && !word.1.contains('!');
            let open = words.iter().take_while(is_runs).count();
            let is_closed = words.get(open).is_some_and(|word| word.1.ends_with('!'));
            let parts =
                words.split_off(..open + usize::from(is_closed)).filter(|it| !it.is_empty())?;
            let text = String::from_iter(parts.iter().map(|word| word.1));
            runs::read(Text::new(&text), Point::ORIGIN, tags, &mut Metadata::default()).ok()?.cells
        }
    };
    let mut place = Point::ORIGIN;
    if let [(_, x), (_, y), rest @ ..] = *words
        && let (Ok(x), Ok(y)) = (x.parse(), y.parse())
    {
        (place, *words) = (Point::new(x, y), rest);
    }
    let is_next = |name: &str| words.first().is_some_and(|word| word.1.eq_ignore_ascii_case(name));
    if let Some((_, turns)) = TRANSFORMS.iter().find(|transform| is_next(transform.0)) {
        *words = &words[1..];
        for &turn in *turns {
            let back = if turn == FlipDown { Point::new(0, 1) } else { Point::new(1, 0) };
            cells = cells.turned(turn).ok()?.moved(back).ok()?;
        }
    }
    // `XT` and `YT` make a salvo of the piece.
    let is_salvo = words.first().is_some_and(|word| matches!(word.1, "XT" | "YT"));
    cells.moved(place).ok().filter(|_| !is_salvo)
}
