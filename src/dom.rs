//! Small conveniences over web-sys. The writers leave alone what is already right, so a render
//! disturbs neither the layout nor a screen reader.

use wasm_bindgen::prelude::*;
use web_sys::{
    Document, Element, Event, HtmlElement, HtmlInputElement, HtmlTemplateElement, Window,
};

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

/// Also serves for a `select` or a `textarea`, whose `value` works alike.
pub fn input(id: &str) -> HtmlInputElement {
    get(id)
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

pub fn set_attribute(element: &Element, name: &str, value: &str) {
    if element.get_attribute(name).as_deref() != Some(value) {
        element.set_attribute(name, value).unwrap_throw();
    }
}

/// Sets a custom property.
pub fn set_property(element: &HtmlElement, name: &str, value: &str) {
    element.style().set_property(name, value).unwrap_throw();
}

pub fn show(id: &str, shown: bool) {
    set_flag(&get(id), "hidden", !shown);
}

/// Greys a button out without disabling it, which would drop the focus.
pub fn set_available(id: &str, available: bool) {
    set_attribute(&get(id), "aria-disabled", if available { "false" } else { "true" });
}

pub fn focus(element: &HtmlElement) {
    if !has_focus_within(element) {
        element.focus().unwrap_throw();
    }
}

/// Moves the focus out of an element that is about to go, if it is there.
pub fn pass_focus(from: &str, to: &str) {
    if has_focus_within(&get(from)) {
        focus(&get(to));
    }
}

pub fn root() -> Element {
    document().document_element().expect_throw("the document has a root")
}

/// A fresh copy of what a `template` holds.
pub fn instance(template: &str) -> Element {
    let original =
        get::<HtmlTemplateElement>(template).content().first_element_child().unwrap_throw();
    original.clone_node_with_deep(true).unwrap_throw().unchecked_into()
}

/// The descendant that the markup is known to have.
pub fn find(within: &Element, selector: &str) -> Element {
    within.query_selector(selector).ok().flatten().expect_throw(selector)
}

pub fn takes_text(element: &Element) -> bool {
    element.matches("textarea, input:not([type=checkbox], [type=range], [type=file])") == Ok(true)
}

/// Whether an event belongs to a field that is being typed in.
pub fn is_typing(event: &Event) -> bool {
    target(event).is_some_and(|element| takes_text(&element))
}

/// Gives the buttons of a list item, by their `name`, a value and a label that says whose they are.
pub fn name_buttons(item: &Element, value: &str, labels: [(&str, String); 2]) {
    for (name, label) in labels {
        let button = find(item, &format!("[name={name}]"));
        set_attribute(&button, "value", value);
        set_attribute(&button, "aria-label", &label);
    }
}

pub fn is_open(panel: &str) -> bool {
    get::<Element>(panel).has_attribute("open")
}

/// Focuses the cursor's box, or the overview.
pub fn focus_board() {
    focus(find(&get("board"), "[tabindex='0']:not([hidden])").unchecked_ref());
}
