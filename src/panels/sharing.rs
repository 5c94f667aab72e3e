//! Links and codes, on their way out and in.

use app::{Command, Effect, Frame};
use gloo_events::EventListener;
use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ClipboardEvent, DomException, ShareData};
use words::Catalogue;

use crate::runtime::Sender;
use crate::screen::Part;
use crate::{address, dom};

pub struct Sharing {
    sender: Sender,
    _listeners: Vec<EventListener>,
}

/// Browsers leave the clipboard and the share sheet out of `navigator` where they are not allowed.
fn navigator_has(name: &str) -> bool {
    Reflect::get(&dom::window().navigator(), &name.into()).is_ok_and(|value| value.is_truthy())
}

impl Sharing {
    pub fn new(sender: &Sender) -> Self {
        dom::show("share", navigator_has("share"));
        let listeners = vec![
            sender.button("copy-link", Command::CopyLink),
            sender.button("share", Command::Share),
            sender.form("paste-form", || Command::Open(dom::input("paste").value().into())),
            sender.on(&dom::document(), "paste", |event: &ClipboardEvent| {
                let text = event.clipboard_data()?.get_data("text/plain").ok()?;
                (!dom::is_typing(event) && !text.is_empty()).then(|| Command::Open(text.into()))
            }),
        ];
        Self { sender: sender.clone(), _listeners: listeners }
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

impl Part for Sharing {
    fn render(&mut self, frame: &Frame, _: &Catalogue) {
        match &frame.link {
            Some(link) if dom::input("link").value() != *link => dom::input("link").set_value(link),
            Some(_) => {}
            None => dom::pass_focus("link-box", "copy-link"),
        }
        dom::show("link-box", frame.link.is_some());
        for effect in &frame.effects {
            match effect {
                Effect::Copy(text) => self.copy(text),
                Effect::Share(link) => self.share(link),
                _ => {}
            }
        }
    }
}
