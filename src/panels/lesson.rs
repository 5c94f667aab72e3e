//! The lesson's text and buttons.

use app::{Command, Frame};
use words::Catalogue;

use crate::dom;
use crate::listener::Listener;
use crate::runtime::Sender;
use crate::screen::Part;

pub struct Lesson {
    _listeners: [Listener; 3],
}

impl Lesson {
    pub fn new(sender: &Sender) -> Self {
        let buttons = [
            ("start-lesson", Command::Lesson),
            ("continue-lesson", Command::Lesson),
            ("end-lesson", Command::EndLesson),
        ];
        Self { _listeners: buttons.map(|(id, command)| sender.button(id, command)) }
    }
}

impl Part for Lesson {
    fn render(&mut self, frame: &Frame, _: &Catalogue) {
        let (text, has_more) = frame.lesson.clone().unwrap_or_default();
        dom::set_text("lesson-text", &text);
        dom::show("continue-lesson", has_more);
        dom::show("start-lesson", frame.lesson.is_none());
        dom::show("lesson", frame.lesson.is_some());
    }
}
