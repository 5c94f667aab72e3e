//! Text on its way out through the clipboard or the share sheet, and in by pasting.

use std::cell::Cell;
use std::rc::Rc;

use app::command::{Files, Host};
use app::{Effect, Frame};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ClipboardEvent, DomException, Event, MouseEvent, ShareData};
use words::Catalogue;

use super::{address, files, navigator};
use crate::dom::{self, Root};
use crate::runtime::{Component, Listeners, Sender};

/// On Linux a middle click pastes whatever text was last selected, within this many milliseconds.
const MIDDLE_PASTE_MS: f64 = 250.0;

pub struct Clipboard {
    sender: Sender,
}

impl Clipboard {
    pub fn new(root: &Root, listeners: &Listeners) -> Self {
        let receiver = listeners.sender.clone();
        let ignore_until = Rc::new(Cell::new(0.0));
        let (on_click, on_key) = (Rc::clone(&ignore_until), Rc::clone(&ignore_until));
        listeners.add(root.events(), "pointerup", move |event: &MouseEvent| {
            on_click.set(if event.button() == 1 { dom::now() + MIDDLE_PASTE_MS } else { 0.0 });
        });
        listeners.add(root.events(), "keydown", move |_: &Event| on_key.set(0.0));
        listeners.add(root.events(), "paste", move |event: &ClipboardEvent| {
            // A field takes any text, but has no use for a picture.
            if dom::now() >= ignore_until.get()
                && let Some(data) = event.clipboard_data()
                && !(dom::is_typing(event) && data.types().includes(&"text/plain".into(), 0))
            {
                files::receive(&data, &receiver, Files::Paste);
            }
        });
        Self { sender: listeners.sender.clone() }
    }

    fn copy(sender: Sender, text: &str) {
        let writing = navigator::has("clipboard")
            .then(|| dom::window().navigator().clipboard().write_text(text));
        spawn_local(async move {
            let done = match writing {
                Some(writing) => JsFuture::from(writing).await.is_ok(),
                None => false,
            };
            sender.send(Host::Copied(done));
        });
    }

    fn read(&self) {
        let reading =
            navigator::has("clipboard").then(|| dom::window().navigator().clipboard().read_text());
        let sender = self.sender.clone();
        spawn_local(async move {
            let text = match reading {
                Some(reading) => JsFuture::from(reading).await.ok().and_then(|it| it.as_string()),
                None => None,
            };
            sender.send(text.map_or(Files::PasteOwnCopy, |text| Files::Paste(text.into())));
        });
    }

    fn share(&self, link: &str) {
        let data = ShareData::new();
        if address::public().is_some() {
            data.set_url(link)
        } else {
            data.set_text(link)
        }
        let (sharing, sender) =
            (dom::window().navigator().share_with_data(&data), self.sender.clone());
        let link = link.to_owned();
        spawn_local(async move {
            let closed = |error: &JsValue| {
                error.dyn_ref::<DomException>().is_some_and(|it| it.name() == "AbortError")
            };
            if JsFuture::from(sharing).await.is_err_and(|error| !closed(&error)) {
                Self::copy(sender, &link);
            }
        });
    }
}

impl Component for Clipboard {
    fn render(&mut self, _: &Root, frame: &Frame, _: &Catalogue) {
        for effect in &frame.effects {
            match effect {
                Effect::Copy(text) => Self::copy(self.sender.clone(), text),
                Effect::ReadClipboard => self.read(),
                Effect::Share(link) => self.share(link),
                _ => {}
            }
        }
    }
}
