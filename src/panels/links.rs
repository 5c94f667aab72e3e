//! Links and embed code, the options that they share, and the preview of an embed.

use std::rc::Rc;

use app::{Command, EmbedCodeFrame, Form, Frame, Publication};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event};
use words::Catalogue;

use crate::dom::{self, Listener, Root};
use crate::platform::navigator;
use crate::runtime::{Part, Sender};

pub struct Links {
    root: Root,
    shown: Option<Rc<EmbedCodeFrame>>,
    has_autostart: bool,
    _listeners: Vec<Listener>,
}

impl Links {
    pub fn new(root: &Root, sender: &Sender) -> Self {
        root.show("share", navigator::has("share"));
        let on_click = |id, form: Option<Form>, command: fn(Publication) -> Command| {
            let panel = root.clone();
            sender.on(&root.get(id), "click", move |_: &Event| Some(command(chosen(&panel, form))))
        };
        let mut listeners = vec![
            on_click("copy-link", Some(Form::Link), Command::Publish),
            on_click("share", Some(Form::ShareSheet), Command::Publish),
            on_click("copy-embed", None, Command::Publish),
            on_click("preview-embed", None, Command::Preview),
        ];
        for (id, kind) in
            [("link-plays", "change"), ("link-loop", "input"), ("embed-form", "change")]
        {
            let panel = root.clone();
            let renew = move |_: &Event| Some(Command::SetShareOptions(chosen(&panel, None)));
            listeners.push(sender.on(&root.get(id), kind, renew));
        }
        Self { root: root.clone(), shown: None, has_autostart: false, _listeners: listeners }
    }

    fn show_embed_code(&mut self, code: Option<&EmbedCodeFrame>) {
        let root = &self.root;
        if code.is_none() {
            root.pass_focus("embed-box", "copy-embed");
        }
        root.show("embed-box", code.is_some());
        let preview: Element = root.get("embed-preview");
        preview.replace_children_with_node_0();
        let Some(EmbedCodeFrame { html, attributes, text, .. }) = code else { return };

        root.input("embed-code").set_value(html);
        let element = dom::document().create_element("checkbox-life").unwrap_throw();
        for (name, value) in attributes {
            dom::set_attribute(&element, name, value);
        }
        element.set_text_content(Some(text));
        preview.append_child(&element).unwrap_throw();
        if self.shown.is_none() {
            dom::scroll_into_view(&preview);
        }
    }
}

/// What the panel's options say. Without a `form` it is the menu's kind of embed.
fn chosen(root: &Root, form: Option<Form>) -> Publication {
    let is_iframe = root.input("embed-form").value() == "iframe";
    Publication {
        form: form.unwrap_or(if is_iframe { Form::Iframe } else { Form::Element }),
        plays: root.input("link-plays").checked(),
        loop_after: root.input("link-loop").value(),
    }
}

impl Part for Links {
    fn render(&mut self, frame: &Frame, _: &Catalogue) {
        let root = &self.root;
        match &frame.link {
            Some(link) if root.input("link").value() != *link => root.input("link").set_value(link),
            Some(_) => {}
            None => root.pass_focus("link-box", "copy-link"),
        }
        root.show("link-box", frame.link.is_some());
        if self.has_autostart != frame.has_autostart {
            self.has_autostart = frame.has_autostart;
            root.input("link-plays").set_checked(frame.has_autostart);
        }
        if self.shown != frame.embed_code {
            self.show_embed_code(frame.embed_code.as_deref());
            self.shown.clone_from(&frame.embed_code);
        }
    }
}
