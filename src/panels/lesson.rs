//! The lesson's text and buttons.

use app::Frame;
use words::Catalogue;

use crate::dom::{self, Root};
use crate::runtime::Part;

pub struct Lesson {
    root: Root,
}

impl Lesson {
    pub fn new(root: &Root) -> Self {
        Self { root: root.clone() }
    }
}

impl Part for Lesson {
    fn render(&mut self, frame: &Frame, _: &Catalogue) {
        let root = &self.root;
        let (text, has_more) = frame.lesson.clone().unwrap_or_default();
        root.set_text("lesson-text", &text);
        root.show("continue-lesson", has_more);
        root.show("lesson-puzzles", !has_more);
        root.show("start-lesson", frame.lesson.is_none());
        root.show("first-lesson", frame.lesson.is_none());
        dom::set_flag(root.element(), "data-lesson", frame.lesson.is_some());
        root.show("lesson", frame.lesson.is_some());
    }
}
