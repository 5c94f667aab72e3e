//! Small conveniences over web-sys. The writers leave alone what is already right, so a render
//! disturbs neither the layout nor a screen reader.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, EventTarget, HtmlInputElement, Window};

pub fn window() -> Window {
    web_sys::window().expect_throw("the page runs in a window")
}

pub fn document() -> Document {
    window().document().expect_throw("the window has a document")
}

/// Milliseconds on a clock that never goes back.
pub fn now() -> f64 {
    window().performance().map_or_else(js_sys::Date::now, |clock| clock.now())
}

/// The element of index.html with this id.
pub fn get<T: JsCast>(id: &str) -> T {
    let element = document().get_element_by_id(id);
    element
        .unwrap_or_else(|| wasm_bindgen::throw_str(&format!("the page lacks #{id}")))
        .unchecked_into()
}

pub fn input(id: &str) -> HtmlInputElement {
    get(id)
}

/// Listens until the handle is dropped. Unlike gloo's default, the listener may prevent defaults.
pub fn listen<E: JsCast>(
    target: &EventTarget,
    kind: &'static str,
    mut handle: impl FnMut(&E) + 'static,
) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, kind, options, move |event| {
        handle(event.unchecked_ref())
    })
}

/// The element that an event happened on, if it is a `T`.
pub fn target<T: JsCast>(event: &Event) -> Option<T> {
    event.target()?.dyn_into().ok()
}

pub fn has_focus_within(element: &Element) -> bool {
    document().active_element().is_some_and(|active| element.contains(Some(&active)))
}

pub fn set_text(id: &str, text: &str) {
    let element: Element = get(id);
    if element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
}

/// Sets or removes a boolean attribute.
pub fn set_flag(element: &Element, name: &str, on: bool) {
    element.toggle_attribute_with_force(name, on).unwrap_throw();
}
