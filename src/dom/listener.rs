//! An event listener that can be entered twice.
//!
//! `focus()` fires its events at once, so a render can call the very listener that began it. A
//! closure that may change its captures, as gloo's may, throws then.

use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget};

/// Listens until it is dropped.
#[must_use]
pub struct Listener {
    target: EventTarget,
    kind: &'static str,
    captures: bool,
    handle: Closure<dyn Fn(Event)>,
}

impl Listener {
    pub fn new<E: JsCast>(
        target: &EventTarget,
        kind: &'static str,
        handle: impl Fn(&E) + 'static,
    ) -> Self {
        Self::in_phase(false, target, kind, handle)
    }

    /// Hears an event before anything inside `target` does.
    pub fn capturing<E: JsCast>(
        target: &EventTarget,
        kind: &'static str,
        handle: impl Fn(&E) + 'static,
    ) -> Self {
        Self::in_phase(true, target, kind, handle)
    }

    fn in_phase<E: JsCast>(
        captures: bool,
        target: &EventTarget,
        kind: &'static str,
        handle: impl Fn(&E) + 'static,
    ) -> Self {
        let handle = Closure::<dyn Fn(Event)>::new(move |it: Event| handle(it.unchecked_ref()));
        target
            .add_event_listener_with_callback_and_bool(
                kind,
                handle.as_ref().unchecked_ref(),
                captures,
            )
            .unwrap_throw();
        Self { target: target.clone(), kind, captures, handle }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let handle = self.handle.as_ref().unchecked_ref();
        self.target
            .remove_event_listener_with_callback_and_bool(self.kind, handle, self.captures)
            .unwrap_throw();
    }
}
