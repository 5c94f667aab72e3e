//! Tells an embed whether it is scrolled into sight, so that it rests while it is not.

use app::command::Host;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{IntersectionObserver, IntersectionObserverEntry};

use crate::dom::{self, Root};
use crate::runtime::{Component, Listeners};

pub struct Visibility {
    observer: IntersectionObserver,
    _on_change: Closure<dyn Fn(Array)>,
}

impl Visibility {
    /// How things stand until the browser has looked.
    pub fn commands() -> [Host; 2] {
        [Host::OnScreen(false), Host::Visible(!dom::document().hidden())]
    }

    pub fn new(root: &Root, listeners: &Listeners) -> Self {
        let sender = listeners.sender.clone();
        let on_change = Closure::<dyn Fn(Array)>::new(move |entries: Array| {
            let latest: IntersectionObserverEntry = entries.at(-1).unchecked_into();
            sender.send(Host::OnScreen(latest.is_intersecting()));
        });
        let observer = IntersectionObserver::new(on_change.as_ref().unchecked_ref()).unwrap_throw();
        observer.observe(root.element());
        Self { observer, _on_change: on_change }
    }
}

impl Drop for Visibility {
    fn drop(&mut self) {
        // An entry that is already queued would call a closure that is gone.
        self.observer.take_records();
        self.observer.disconnect();
    }
}

impl Component for Visibility {}
