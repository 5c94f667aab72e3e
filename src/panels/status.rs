//! The lines of text under the board, and the toolbar.

use app::{Command, Frame};
use words::Catalogue;

use crate::dom;
use crate::listener::Listener;
use crate::runtime::Sender;
use crate::screen::Part;

pub struct Status {
    _listeners: Vec<Listener>,
}

impl Status {
    pub fn new(sender: &Sender) -> Self {
        let listeners = vec![
            sender.button("back", Command::Back),
            sender.button("undo", Command::Undo),
            sender.button("clear", Command::Clear),
            sender.button("random", Command::Random),
            sender.button("offer", Command::Accept),
        ];
        Self { _listeners: listeners }
    }
}

impl Part for Status {
    fn render(&mut self, frame: &Frame, _: &Catalogue) {
        dom::input("autoplay").set_checked(frame.autoplay);
        if frame.autoplay {
            dom::pass_focus("next", "autoplay");
        }
        dom::set_flag(&dom::get("next"), "disabled", frame.autoplay);
        dom::set_available("back", frame.can_go_back);
        dom::set_available("undo", frame.can_undo);
        dom::set_text("generation", &frame.generation);
        dom::set_text("population", &frame.population);
        dom::set_text("verdict", &frame.verdict);
        dom::set_text("speed-name", &frame.speed);
        dom::set_attribute(&dom::get("speed"), "aria-valuetext", &frame.speed);
        dom::set_text("problem", &frame.problem);
        dom::set_text("notice", &frame.notice);
        match &frame.offer {
            Some(label) => dom::set_text("offer", label),
            None => dom::pass_focus("offer", "undo"),
        }
        dom::show("offer", frame.offer.is_some());
    }
}
