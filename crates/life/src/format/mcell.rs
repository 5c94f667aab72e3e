//! MCell: `#` lines that give a game, a rule and a board, and runs behind `#L`.

use super::metadata::{Metadata, numbers};
use super::reading::Reading;
use super::rules::Rules;
use super::runs::{self, Tags};
use super::text::{Line, Text, is_blank};
use crate::strings::{after, excerpt};
use crate::{Error, Point, Shape, World};

/// The games whose rules are spelt as ours are.
const GAMES: [&str; 3] = ["Life", "Generations", "Larger than Life"];

pub fn is_header(line: Line) -> bool {
    after(line.text, "#MCell").is_some()
}

/// What follows the key, if the line has this one.
fn value<'a>(line: Line<'a>, key: &str) -> Option<&'a str> {
    after(line.text, key).filter(|rest| rest.is_empty() || rest.starts_with(is_blank))
}

pub fn read(text: Text, rules: Rules) -> Result<Reading, Error> {
    let field = |key| text.non_blank().find_map(|line| Some((line, value(line, key)?.trim())));
    let mut metadata = Metadata::default();
    text.non_blank().filter_map(|line| value(line, "#D")).for_each(|it| metadata.comment(it));

    // A `#GOLLY` line names the same rule as Golly knows it, whatever the game.
    if let (None, Some((line, game))) = (field("#GOLLY"), field("#GAME"))
        && !GAMES.iter().any(|known| known.eq_ignore_ascii_case(game))
    {
        return Err(line.error(Error::MCellGame { game: excerpt(game) }));
    }
    if let Some((line, rule)) = field("#GOLLY").or(field("#RULE")) {
        metadata.set_rule_among(rule, rules).map_err(|cause| line.error(cause))?;
    }
    let mut board = None;
    if let Some((line, size)) = field("#BOARD") {
        let unreadable = || line.error(Error::GridUnreadable { suffix: excerpt(size) });
        let [width, height] = numbers(&size.replace(['x', 'X'], " ")).ok_or_else(unreadable)?;
        let wraps = field("#WRAP").is_some_and(|wrap| wrap.1 != "0");
        let shape = if wraps { Shape::Torus } else { Shape::Bounded };
        let world = World::new(shape, width as u64, height as u64);
        metadata.set_world(world.map_err(|cause| line.error(cause))?)?;
        board = Some([width, height]);
    }

    let states = metadata.rule.states();
    let body = as_rle(text, states);
    let body = Text { rest: &body, ..text };
    let cells = runs::read(body, Point::ORIGIN, Tags::States(states), &mut metadata)?.cells;
    let bounds = cells.bounds().unwrap_or_default();
    let centred = |side: i64, size: u64| (side + 1 - size as i64) / 2 - side / 2;
    let step = board.map_or(Point::ORIGIN, |[width, height]| {
        Point::new(centred(width, bounds.width()), centred(height, bounds.height()))
    });
    metadata.finish(cells, step)
}

/// The runs in the letters of RLE, on the same lines. The prefixes of high states are `a` to `j`
/// here, and under a two-state rule a state is only the colour of a live cell.
fn as_rle(text: Text, states: u16) -> String {
    let letter = |c: char| match c {
        'a'..='j' if states == 2 => ' ',
        'A'..='X' if states == 2 => 'A',
        'a'..='j' => char::from(c as u8 - b'a' + b'p'),
        _ => c,
    };
    let lines = text.map(|line| value(line, "#L").unwrap_or_default());
    lines.flat_map(|runs| runs.chars().map(letter).chain(['\n'])).collect()
}
