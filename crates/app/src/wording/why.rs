//! Why a cell lives or dies, in words.

use life::{Fate, Life, Point, Rect, Why};

use crate::message::Message;

pub fn why(cell: Point, life: &Life) -> Message {
    let Why { alive, neighbours, fate, inverted } = life.why(cell);
    let changes = life.preview(Rect::at(cell, 1, 1))[0].changes;
    let checked_next = life.is_alive(cell) != changes;
    let inverted_next = checked_next != matches!(fate, Fate::Born | Fate::Survives);
    let fate = Box::new(match fate {
        Fate::Born => Message::WhyBorn,
        Fate::StaysDead => Message::WhyStaysDead,
        Fate::StaysDeadByArrangement => Message::WhyStaysDeadByArrangement,
        Fate::Survives => Message::WhySurvives,
        Fate::Lonely => Message::WhyLonely,
        Fate::Crowded => Message::WhyCrowded,
        Fate::DiesByArrangement => Message::WhyDiesByArrangement,
        Fate::Dies | Fate::Becomes(_) => Message::WhyDies,
    });
    let why = Message::Why { state: state(alive).into(), neighbours, fate };
    let why = match (inverted, inverted_next) {
        (false, false) => return why,
        (false, true) => Message::WhyInvertedNext { why: why.into() },
        (true, _) => Message::WhyInverted { why: why.into() },
    };
    let outcome = if checked_next { Message::BoxWillBeChecked } else { Message::BoxWillBeEmpty };
    Message::joined([why, outcome])
}

pub fn state(alive: bool) -> Message {
    if alive { Message::CellAlive } else { Message::CellDead }
}
