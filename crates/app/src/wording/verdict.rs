//! The verdict in words.

use life::{Point, Verdict};

use super::objects::{gun, title};
use crate::game::Game;
use crate::message::Message;

pub fn verdict(game: &Game) -> Option<Message> {
    let flight = game.flight().map(|ship| flight(ship.name, ship.step, ship.period));
    match (flight, fate(game)) {
        (Some(flight), Some(repeats)) => {
            Some(Message::VerdictFliesRound { flight, repeats: repeats.into() })
        }
        (Some(flight), None) => Some(Message::VerdictFlies { flight }),
        (None, fate) => fate,
    }
}

/// What the board will do for ever.
fn fate(game: &Game) -> Option<Message> {
    let cycle_detector = game.cycle_detector()?;
    if let Some(found) = cycle_detector.gun(game.life().generation()) {
        return Some(Message::VerdictGun { gun: gun(found).into() });
    }
    let Some(Verdict { empty, period, since, exact, step, name, separated }) =
        game.verdict().cloned()
    else {
        return cycle_detector.is_too_large().then_some(Message::TooLargeForVerdict);
    };
    let (generation, known) = (since, if exact { "exactly" } else { "roughly" }.to_owned());
    Some(match (period, name.map(title)) {
        _ if empty && !game.is_blank() => Message::VerdictOnlyMarks { generation, known },
        _ if cycle_detector.origin().cells.is_empty() => Message::VerdictEmpty,
        _ if empty => Message::VerdictDiedOut { generation, known },
        _ if separated => Message::VerdictSettled { generation, known },
        _ if step != Point::ORIGIN => {
            Message::VerdictTravels { flight: flight(name, step, period), generation, known }
        }
        (1, Some(name)) => Message::VerdictNamedStill { name, generation, known },
        (1, None) => Message::VerdictStill { generation, known },
        (_, Some(name)) => Message::VerdictNamedRepeats { name, period, generation, known },
        (_, None) => Message::VerdictRepeats { period, generation, known },
    })
}

fn flight(name: Option<&str>, step: Point, period: u64) -> Box<Message> {
    let named = |name| Message::VerdictName { name: title(name) };
    let name = name.map_or(Message::VerdictSpaceship, named).into();
    Message::Flight { name, course: course(step).into(), period }.into()
}

/// Which way a spaceship goes in one period, and how far.
pub(super) fn course(step: Point) -> Message {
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

/// The same without the distance: "up", "down-left" and so on.
pub fn way(step: Point) -> String {
    let vertical = ["up", "", "down"][(step.y.signum() + 1) as usize];
    let horizontal = ["left", "", "right"][(step.x.signum() + 1) as usize];
    format!("{vertical}-{horizontal}").trim_matches('-').into()
}
