//! The verdict in words.

use life::{Point, Verdict};
use words::Catalogue;

use crate::Message;
use crate::game::Game;

pub fn describe(game: &Game, words: &Catalogue) -> Option<Message> {
    let scout = game.scout()?;
    let Some(Verdict { empty, period, since, exact, step, name, parted }) = game.verdict().cloned()
    else {
        return scout.is_overwhelmed().then_some(Message::TooLargeForVerdict);
    };
    let (generation, known) = (since, if exact { "exactly" } else { "roughly" }.to_owned());
    let name = name.map(|name| capitalised(&words.say(Message::ObjectName { name: name.into() })));
    Some(match (period, name) {
        _ if scout.origin().cells.is_empty() => Message::VerdictEmpty,
        _ if empty => Message::VerdictDiedOut { generation, known },
        _ if parted => Message::VerdictSettled { generation, known },
        (_, name) if step != Point::ORIGIN => {
            let name = name.map_or(Message::VerdictSpaceship, |name| Message::VerdictName { name });
            let (name, course) = (name.into(), course(step).into());
            Message::VerdictTravels { name, course, period, generation, known }
        }
        (1, Some(name)) => Message::VerdictNamedStill { name, generation, known },
        (1, None) => Message::VerdictStill { generation, known },
        (_, Some(name)) => Message::VerdictNamedRepeats { name, period, generation, known },
        (_, None) => Message::VerdictRepeats { period, generation, known },
    })
}

fn capitalised(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Which way a spaceship goes in one period, and how far.
fn course(step: Point) -> Message {
    let vertical = if step.y < 0 { "up" } else { "down" }.to_owned();
    let horizontal = if step.x < 0 { "left" } else { "right" }.to_owned();
    match (step.y.unsigned_abs(), step.x.unsigned_abs()) {
        (cells, 0) => Message::VerdictStraight { way: vertical, cells },
        (0, cells) => Message::VerdictStraight { way: horizontal, cells },
        (rows, cells) if rows == cells => {
            Message::VerdictStraight { way: format!("{vertical}-{horizontal}"), cells }
        }
        (rows, columns) => Message::VerdictOblique { rows, vertical, columns, horizontal },
    }
}
