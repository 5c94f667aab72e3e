//! The verdict in words.

use life::Verdict;

use crate::Message;
use crate::game::Game;

pub fn describe(game: &Game) -> Option<Message> {
    let scout = game.scout()?;
    let Some(Verdict { empty, period, since, exact, step }) = game.verdict().cloned() else {
        return scout.is_overwhelmed().then_some(Message::TooLargeForVerdict);
    };
    let (generation, known) = (since, if exact { "exactly" } else { "roughly" }.to_owned());
    Some(match period {
        _ if scout.origin().cells.is_empty() => Message::VerdictEmpty,
        _ if empty => Message::VerdictDiedOut { generation, known },
        _ if step != life::Point::ORIGIN => {
            Message::VerdictTravels { period, dx: step.x, dy: step.y, generation, known }
        }
        1 => Message::VerdictStill { generation, known },
        _ => Message::VerdictRepeats { period, generation, known },
    })
}
