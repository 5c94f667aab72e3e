//! The live region, and the player's wish for less motion.

use app::{Command, Frame};
use web_sys::Event;
use words::Catalogue;

use crate::alarm::Alarm;
use crate::dom;
use crate::listener::Listener;
use crate::runtime::Sender;
use crate::screen::Part;

pub struct Comfort {
    sender: Sender,
    speech: Alarm,
    redraw: Alarm,
    _listener: Option<Listener>,
}

fn query() -> Option<web_sys::MediaQueryList> {
    dom::window().match_media("(prefers-reduced-motion: reduce)").ok()?
}

/// The command that tells the app what the system's setting is.
pub fn motion() -> Command {
    Command::ReducedMotion(query().is_some_and(|query| query.matches()))
}

impl Comfort {
    pub fn new(sender: &Sender) -> Self {
        let listener = query().map(|query| sender.on(&query, "change", |_: &Event| Some(motion())));
        Self {
            sender: sender.clone(),
            speech: Alarm::default(),
            redraw: Alarm::default(),
            _listener: listener,
        }
    }
}

impl Part for Comfort {
    fn render(&mut self, frame: &Frame, _: &Catalogue) {
        dom::set_text("announcer", &frame.announcement);
        self.speech.set(frame.next_speech, self.sender.later(Command::Speak));
        self.redraw.set(frame.next_redraw, self.sender.later(Command::Redraw));
    }
}
