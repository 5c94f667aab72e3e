//! Tells an embed whether it is scrolled into sight, so that it rests while it is not.

use app::Command;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{IntersectionObserver, IntersectionObserverEntry};

use crate::dom::{self, Root};
use crate::runtime::{Part, Sender};

pub struct Sight {
    observer: IntersectionObserver,
    _on_change: Closure<dyn Fn(Array)>,
}

impl Sight {
    /// How things stand until the browser has looked.
    pub fn commands() -> [Command; 2] {
        [Command::OnScreen(false), Command::Visible(!dom::document().hidden())]
    }

    pub fn new(root: &Root, sender: &Sender) -> Self {
        let sender = sender.clone();
        let on_change = Closure::<dyn Fn(Array)>::new(move |entries: Array| {
            let latest: IntersectionObserverEntry = entries.at(-1).unchecked_into();
            sender.send(Command::OnScreen(latest.is_intersecting()));
        });
        let observer = IntersectionObserver::new(on_change.as_ref().unchecked_ref()).unwrap_throw();
        observer.observe(root.element());
        Self { observer, _on_change: on_change }
    }
}

impl Drop for Sight {
    fn drop(&mut self) {
        // An entry that is already queued would call a closure that is gone.
        self.observer.take_records();
        self.observer.disconnect();
    }
}

impl Part for Sight {}
