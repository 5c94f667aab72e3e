//! The Time panel, and the progress of a long jump.

use app::{Command, Field, Frame};
use words::Catalogue;

use crate::dom;
use crate::listener::Listener;
use crate::runtime::Sender;
use crate::screen::Part;

pub struct Time {
    _listeners: Vec<Listener>,
}

impl Time {
    pub fn new(sender: &Sender) -> Self {
        let listeners = vec![
            sender.button("reset", Command::Reset),
            sender.button("redo", Command::Redo),
            sender.button("cancel", Command::Cancel),
            sender
                .form("go-form", || Command::Enter(Field::Generation, dom::input("go-to").value())),
        ];
        Self { _listeners: listeners }
    }
}

impl Part for Time {
    fn render(&mut self, frame: &Frame, _: &Catalogue) {
        dom::set_available("redo", frame.can_redo);
        dom::set_attribute(&dom::get("chart-line"), "points", &frame.chart.0);
        dom::set_text("engine-in-use", &frame.engine);
        dom::set_text("chart-caption", &frame.chart.1);
        match frame.progress {
            Some(progress) => dom::set_attribute(
                &dom::get("progress"),
                "value",
                &format!("0.{:03}", (progress * 999.0) as u32),
            ),
            None => dom::pass_focus("cancel", "next"),
        }
        dom::show("journey", frame.progress.is_some());
    }
}
