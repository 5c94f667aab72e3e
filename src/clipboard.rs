//! Text on its way out through the clipboard or the share sheet, and in by pasting.

use app::{Command, Effect, Frame};
use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ClipboardEvent, DomException, ShareData};
use words::Catalogue;

use crate::listener::Listener;
use crate::runtime::Sender;
use crate::screen::Part;
use crate::{address, dom, files};

pub struct Clipboard {
    sender: Sender,
    _listener: Listener,
}

/// Browsers leave the clipboard and the share sheet out of `navigator` where they are not allowed.
pub fn navigator_has(name: &str) -> bool {
    Reflect::get(&dom::window().navigator(), &name.into()).is_ok_and(|value| value.is_truthy())
}

impl Clipboard {
    pub fn new(sender: &Sender) -> Self {
        let receiver = sender.clone();
        let listener = Listener::new(&dom::document(), "paste", move |event: &ClipboardEvent| {
            if let Some(data) = event.clipboard_data().filter(|_| !dom::is_typing(event)) {
                files::receive(&data, &receiver, Command::Paste);
            }
        });
        Self { sender: sender.clone(), _listener: listener }
    }

    fn copy(&self, text: &str) {
        let writing = navigator_has("clipboard")
            .then(|| dom::window().navigator().clipboard().write_text(text));
        let sender = self.sender.clone();
        spawn_local(async move {
            let done = match writing {
                Some(writing) => JsFuture::from(writing).await.is_ok(),
                None => false,
            };
            sender.send(Command::Copied(done));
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
        spawn_local(async move {
            let closed = |error: &JsValue| {
                error.dyn_ref::<DomException>().is_some_and(|it| it.name() == "AbortError")
            };
            if JsFuture::from(sharing).await.is_err_and(|error| !closed(&error)) {
                sender.send(Command::CopyLink);
            }
        });
    }
}

impl Part for Clipboard {
    fn render(&mut self, frame: &Frame, _: &Catalogue) {
        for effect in &frame.effects {
            match effect {
                Effect::Copy(text) => self.copy(text),
                Effect::Share(link) => self.share(link),
                _ => {}
            }
        }
    }
}
