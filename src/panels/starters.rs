//! The six patterns that play at one click. They stand in the welcome, and then lead the gallery.

use app::library::Starter;
use app::{Command, Frame};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event};
use words::Catalogue;

use crate::dom::{self, Listener, Root};
use crate::runtime::{Part, Sender};

pub struct Starters {
    root: Root,
    is_in_gallery: bool,
    _listener: Listener,
}

impl Starters {
    pub fn new(root: &Root, sender: &Sender) -> Self {
        let starters: Element = root.get("starters");
        for (button, starter) in dom::all(&starters, "button").iter().zip(Starter::ALL) {
            dom::draw_thumbnail(button, &app::thumbnail(&starter.picture()));
        }
        let listener = sender.on(&starters, "click", |event: &Event| {
            dom::clicked_button(event)?.get_attribute("value")?.parse().ok().map(Command::Start)
        });
        Self { root: root.clone(), is_in_gallery: false, _listener: listener }
    }
}

impl Part for Starters {
    fn render(&mut self, frame: &Frame, _: &Catalogue) {
        if !frame.layout.welcome && !self.is_in_gallery {
            self.is_in_gallery = true;
            let place: Element = self.root.get("starters-in-gallery");
            place.append_child(&self.root.get("starters")).unwrap_throw();
        }
    }
}
