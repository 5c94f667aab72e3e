//! Turns DOM events into commands.

use std::cell::RefCell;

use app::Command;
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, HtmlInputElement};

use super::sender::Sender;
use crate::dom::Listener;

/// Every listener of a page or an embed. They last as long as its runtime does.
pub struct Listeners {
    pub sender: Sender,
    all: RefCell<Vec<Listener>>,
}

impl Listeners {
    pub fn new(sender: Sender) -> Self {
        Self { sender, all: RefCell::default() }
    }

    pub fn add<E: JsCast>(
        &self,
        target: &EventTarget,
        kind: &'static str,
        handle: impl Fn(&E) + 'static,
    ) {
        self.all.borrow_mut().push(Listener::new(target, kind, handle));
    }

    /// The same, but called before any listener inside `target` is.
    pub fn capture<E: JsCast>(
        &self,
        target: &EventTarget,
        kind: &'static str,
        handle: impl Fn(&E) + 'static,
    ) {
        self.all.borrow_mut().push(Listener::capturing(target, kind, handle));
    }

    /// Sends the command, if any, that each event of this kind means.
    pub fn on<E: JsCast, C: Into<Command>>(
        &self,
        target: &EventTarget,
        kind: &'static str,
        meaning: impl Fn(&E) -> Option<C> + 'static,
    ) {
        let sender = self.sender.clone();
        self.add(target, kind, move |event| {
            if let Some(command) = meaning(event) {
                sender.send(command);
            }
        });
    }

    /// Sends this command at every event of this kind.
    pub fn send_on(&self, target: &EventTarget, kind: &'static str, command: Command) {
        self.on(target, kind, move |_: &Event| Some(command.clone()));
    }

    /// Sends a command made from the text of a form's field, in place of submitting the form.
    pub fn on_submit(&self, field: HtmlInputElement, meaning: fn(String) -> Command) {
        let form = field.closest("form").ok().flatten().expect_throw("the field is in a form");
        self.on(&form, "submit", move |event: &Event| {
            event.prevent_default();
            Some(meaning(field.value()))
        });
    }
}
