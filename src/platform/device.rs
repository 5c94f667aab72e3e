//! What the system says about the player's device: its motion, its colours, touch and printing.

use app::command::Host;
use web_sys::{Event, MediaQueryList};

use crate::dom::{self};
use crate::runtime::Listeners;

/// A media query, and the command that passes on its answer.
type Question = (&'static str, fn(bool) -> Host);

const QUESTIONS: [Question; 4] = [
    ("(prefers-reduced-motion: reduce)", Host::ReducedMotion),
    ("(pointer: coarse)", Host::Touch),
    ("(prefers-color-scheme: dark)", Host::DarkScheme),
    ("(forced-colors: active)", Host::ForcedColours),
];

fn ask(query: &str) -> Option<MediaQueryList> {
    dom::window().match_media(query).ok()?
}

/// The commands that tell the app how things stand now.
pub fn commands() -> [Host; 4] {
    QUESTIONS.map(|(query, command)| command(ask(query).is_some_and(|it| it.matches())))
}

pub fn listen(listeners: &Listeners) {
    listeners.send_on(&dom::window(), "beforeprint", Host::Printing(true).into());
    listeners.send_on(&dom::window(), "afterprint", Host::Printing(false).into());
    for (query, command) in QUESTIONS {
        if let Some(list) = ask(query) {
            listeners.on(&list.clone(), "change", move |_: &Event| Some(command(list.matches())));
        }
    }
}
