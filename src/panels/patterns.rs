//! The starters, the Patterns panel's text box, and what the open pattern says about itself, in the
//! tab's title too.

use std::rc::Rc;

use app::command::{Files, Panel};
use app::{Frame, Message};
use life::About;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event};
use words::Catalogue;

use crate::dom::{self, Root};
use crate::platform::files;
use crate::runtime::{Component, Listeners};

/// Comments longer than this are shown cut short, and kept whole.
const MAX_CHARS: usize = 20_000;
const MAX_TITLE_CHARS: usize = 80;

/// Wires the panel's own ways to open a pattern.
pub fn listen(root: &Root, listeners: &Listeners) {
    files::on_pick(root.input("open"), listeners);
    let (text, field) = (root.input("paste"), root.input("paste"));
    listeners
        .on(&root.get("stamp-text"), "click", move |_: &Event| Some(Files::Stamp(text.value())));
    listeners.on_submit(root.input("paste"), |text| Files::Open(text.into()).into());
    listeners.add(&root.get("go-to-paste"), "click", move |_: &Event| dom::focus(&field));
}

#[derive(Default)]
pub struct Patterns {
    about: Rc<About>,
    /// The starters stand in the welcome, and lead the gallery while that is open.
    are_starters_in_gallery: bool,
}

impl Patterns {
    pub fn new(root: &Root, listeners: &Listeners) -> Self {
        let starters: Element = root.get("starters");
        listeners.on(&starters, "click", |event: &Event| {
            dom::clicked_value(event).map(Files::OpenStarter)
        });
        Self::default()
    }
}

impl Component for Patterns {
    fn render(&mut self, root: &Root, frame: &Frame, words: &Catalogue) {
        let is_gallery_open = frame.layout.panel == Some(Panel::Patterns);
        if is_gallery_open != self.are_starters_in_gallery {
            self.are_starters_in_gallery = is_gallery_open;
            let place = if is_gallery_open { "starters-in-gallery" } else { "starters-in-welcome" };
            root.get::<Element>(place).append_child(&root.get("starters")).unwrap_throw();
        }
        if !Rc::ptr_eq(&self.about, &frame.about) {
            self.about = Rc::clone(&frame.about);
            show_about(root, &frame.about, words);
        }
    }
}

fn show_about(root: &Root, about: &About, words: &Catalogue) {
    let About { name, author, comments } = about;
    for (id, text) in [("about-name", name), ("about-author", author), ("about-comments", comments)]
    {
        let cut = text.char_indices().nth(MAX_CHARS).map(|(end, _)| format!("{}…", &text[..end]));
        root.set_text(id, cut.as_ref().unwrap_or(text));
        root.show(id, !text.is_empty());
    }
    let name: String = name.chars().take(MAX_TITLE_CHARS).collect();
    let title = if name.is_empty() {
        words.label("title")
    } else {
        Some(words.say(Message::TabTitle { name }))
    };
    dom::document().set_title(&title.unwrap_or_default());
    root.show("about", *about != About::default());
}
