//! The Patterns panel's text box, and what the open pattern says about itself, in the tab's title too.

use std::rc::Rc;

use app::{Command, Frame, Message};
use life::About;
use web_sys::{Event, HtmlElement};
use words::Catalogue;

use crate::dom::{self, Listener, Root};
use crate::runtime::{Part, Sender};

/// Comments longer than this are shown cut short, and kept whole.
const MOST_CHARS: usize = 20_000;

const MOST_TITLE_CHARS: usize = 80;

pub struct Patterns {
    root: Root,
    shown: Rc<About>,
    _listeners: [Listener; 3],
}

impl Patterns {
    pub fn new(root: &Root, sender: &Sender) -> Self {
        let paste: HtmlElement = root.get("paste");
        let text = root.input("paste");
        let listeners = [
            sender.on(&root.get("stamp-text"), "click", move |_: &Event| {
                Some(Command::Stamp(text.value()))
            }),
            sender.on_submit(root.input("paste"), |text| Command::Open(text.into())),
            Listener::new(&root.get("go-to-paste"), "click", move |_: &Event| dom::focus(&paste)),
        ];
        Self { root: root.clone(), shown: Rc::default(), _listeners: listeners }
    }
}

impl Part for Patterns {
    fn render(&mut self, frame: &Frame, words: &Catalogue) {
        let root = &self.root;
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
            root.set_text(id, cut.as_ref().unwrap_or(text));
            root.show(id, !text.is_empty());
        }
        let name: String = name.chars().take(MOST_TITLE_CHARS).collect();
        let title = if name.is_empty() {
            words.label("title")
        } else {
            Some(words.say(Message::TabTitle { name }))
        };
        dom::document().set_title(&title.unwrap_or_default());
        root.show("about", *frame.about != About::default());
    }
}
