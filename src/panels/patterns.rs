//! The Patterns panel's text box, and what the open pattern says about itself.

use std::rc::Rc;

use app::{Command, Frame};
use life::About;
use words::Catalogue;

use crate::dom;
use crate::listener::Listener;
use crate::runtime::Sender;
use crate::screen::Part;

/// Comments longer than this are shown cut short, and kept whole.
const MOST_CHARS: usize = 20_000;

pub struct Patterns {
    shown: Rc<About>,
    _listener: Listener,
}

impl Patterns {
    pub fn new(sender: &Sender) -> Self {
        let listener =
            sender.form("paste-form", || Command::Open(dom::input("paste").value().into()));
        Self { shown: Rc::default(), _listener: listener }
    }
}

impl Part for Patterns {
    fn render(&mut self, frame: &Frame, _: &Catalogue) {
        if Rc::ptr_eq(&self.shown, &frame.about) {
            return;
        }
        self.shown = Rc::clone(&frame.about);
        let About { name, author, comments } = &*frame.about;
        for (id, text) in
            [("about-name", name), ("about-author", author), ("about-comments", comments)]
        {
            let cut =
                text.char_indices().nth(MOST_CHARS).map(|(end, _)| format!("{}…", &text[..end]));
            dom::set_text(id, cut.as_ref().unwrap_or(text));
            dom::show(id, !text.is_empty());
        }
        dom::show("about", *frame.about != About::default());
    }
}
