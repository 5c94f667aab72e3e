//! What the states of a cell are called.

use life::Rule;
use words::Argument as Text;

use crate::message::Message;

/// Such as "alive", "wall" or "electron head".
pub fn state_name(rule: &Rule, state: u8) -> Message {
    match (rule.table(), state) {
        (Some(table), _) if rule.states() > 2 => match table.state_name(state) {
            Some(_) if table.is_built_in() && table.name() == "WireWorld" => {
                Message::WireWorldState { state }
            }
            Some(_) if table.is_built_in() => Message::AntState { state },
            Some(name) => Message::of(name),
            None => Message::StateNumber { state },
        },
        (_, 0) => Message::Dead,
        (_, 1) => Message::Alive,
        (_, 2..=6) if rule.marks().is_some() => Message::HistoryState { state },
        _ if rule.marks().is_some() => {
            let life = state_name(rule, state % 2).into();
            Message::SuperState { life, state }
        }
        _ if rule.states() == 3 => Message::Dying,
        _ => Message::DyingStage { stage: state - 1, stages: u32::from(rule.states() - 2) },
    }
}

/// The same, to begin a sentence with.
pub fn state_title(rule: &Rule, state: u8) -> Message {
    Message::of(Text::Capitalised(Box::new(state_name(rule, state).into())))
}
