//! What the system says about the player's device: less motion, and touch.

use app::command::Host;
use web_sys::{Event, MediaQueryList};

use crate::dom::{self};
use crate::runtime::Listeners;

/// A media query, and the command that passes on its answer.
type Question = (&'static str, fn(bool) -> Host);

const QUESTIONS: [Question; 2] =
    [("(prefers-reduced-motion: reduce)", Host::ReducedMotion), ("(pointer: coarse)", Host::Touch)];

fn ask(query: &str) -> Option<MediaQueryList> {
    dom::window().match_media(query).ok()?
}

/// The commands that tell the app how things stand now.
pub fn commands() -> [Host; 2] {
    QUESTIONS.map(|(query, command)| command(ask(query).is_some_and(|it| it.matches())))
}

pub fn listen(listeners: &Listeners) {
    for (query, command) in QUESTIONS {
        if let Some(list) = ask(query) {
            listeners.on(&list.clone(), "change", move |_: &Event| Some(command(list.matches())));
        }
    }
}
