//! Why a cell lives or dies, in words.

use life::{Fate, Life, Point, Rect, Why};

use super::state::{state_name, state_title};
use crate::message::Message;

pub fn why(cell: Point, life: &Life) -> Message {
    let Why { alive, neighbours, fate, inverted } = life.why(cell);
    let (rule, now) = (life.rule(), life.state(cell));
    let state = Box::new(state_title(rule, if inverted { alive.into() } else { now }));
    if let Fate::Becomes(next) = fate {
        let fate = Box::new(match (now, next) {
            _ if rule.marks().is_some() && alive => Message::WhyDiesAtWall,
            _ if now == next => Message::WhyStays,
            (0, 1) if rule.table().is_none() => Message::WhyBorn,
            _ => Message::WhyBecomes { state: state_name(rule, next).into() },
        });
        // A table goes by its neighbours' states, and a dying cell by none.
        return match rule.table().is_some() || rule.is_dying(now) {
            true => Message::WhyUncounted { state, fate },
            false => Message::Why { state, neighbours, fate },
        };
    }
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
    let why = Message::Why { state, neighbours, fate };
    let why = match (inverted, inverted_next) {
        (false, false) => return why,
        (false, true) => Message::WhyInvertedNext { why: why.into() },
        (true, _) => Message::WhyInverted { why: why.into() },
    };
    let outcome = if checked_next { Message::BoxWillBeChecked } else { Message::BoxWillBeEmpty };
    Message::joined([why, outcome])
}
