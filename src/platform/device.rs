//! What the system says about the player's device: less motion, and touch.

use app::Command;
use web_sys::{Event, MediaQueryList};

use crate::dom::{self, Listener};
use crate::runtime::{Part, Sender};

/// A media query, and the command that passes on its answer.
type Question = (&'static str, fn(bool) -> Command);

const QUESTIONS: [Question; 2] = [
    ("(prefers-reduced-motion: reduce)", Command::ReducedMotion),
    ("(pointer: coarse)", Command::Touch),
];

pub struct Device {
    _listeners: Vec<Listener>,
}

fn ask(query: &str) -> Option<MediaQueryList> {
    dom::window().match_media(query).ok()?
}

/// The commands that tell the app how things stand now.
pub fn commands() -> [Command; 2] {
    QUESTIONS.map(|(query, command)| command(ask(query).is_some_and(|it| it.matches())))
}

impl Device {
    pub fn new(sender: &Sender) -> Self {
        let listen = |(query, command): Question| {
            let list = ask(query)?;
            Some(sender.on(&list.clone(), "change", move |_: &Event| Some(command(list.matches()))))
        };
        Self { _listeners: QUESTIONS.into_iter().filter_map(listen).collect() }
    }
}

impl Part for Device {}
