//! The window, and reading and writing single elements.

use std::str::FromStr;

use wasm_bindgen::prelude::*;
use web_sys::{
    Document, Element, Event, HtmlElement, HtmlOptionElement, ScrollIntoViewOptions,
    ScrollLogicalPosition, Window,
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

/// The element that an event happened on, if it is a `T`.
pub fn target<T: JsCast>(event: &Event) -> Option<T> {
    event.target()?.dyn_into().ok()
}

pub fn has_focus_within(element: &Element) -> bool {
    // A shadow root has this property too, and only it knows which of its elements has the focus.
    let tree: Document = element.get_root_node().unchecked_into();
    tree.active_element().is_some_and(|active| element.contains(Some(&active)))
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

/// Keeps an element from screen readers, or gives it back.
pub fn set_aria_hidden(element: &Element, is_hidden: bool) {
    if is_hidden {
        set_attribute(element, "aria-hidden", "true");
    } else {
        set_flag(element, "aria-hidden", false);
    }
}

/// Sets a custom property.
pub fn set_property(element: &HtmlElement, name: &str, value: &str) {
    element.style().set_property(name, value).unwrap_throw();
}

/// A CSS colour.
pub fn colour([red, green, blue]: life::Colour) -> String {
    format!("rgb({red} {green} {blue})")
}

/// A CSS number, to four places.
pub fn number(value: f64) -> String {
    format!("{}e-4", (value * 10_000.0).round() as i64)
}

/// The value that the stylesheet gives a property.
pub fn style_of(element: &Element, property: &str) -> String {
    let style = window().get_computed_style(element).ok().flatten();
    style.and_then(|style| style.get_property_value(property).ok()).unwrap_or_default()
}

/// The button that a click happened in.
pub fn clicked_button(event: &Event) -> Option<Element> {
    target::<Element>(event)?.closest("button").ok()?
}

/// The value of that button.
pub fn clicked_value<T: FromStr>(event: &Event) -> Option<T> {
    clicked_button(event)?.get_attribute("value")?.parse().ok()
}

pub fn add_option(menu: &Element, text: &str, value: &str) -> HtmlOptionElement {
    let option = HtmlOptionElement::new_with_text_and_value(text, value).unwrap_throw();
    menu.append_child(&option).unwrap_throw();
    option
}

/// Gives the SVG inside an element the `viewBox` and the path of [`app::thumbnail`].
pub fn draw_thumbnail(within: &Element, (view_box, path): &(String, String)) {
    set_attribute(&find(within, "svg"), "viewBox", view_box);
    set_attribute(&find(within, "path"), "d", path);
}

pub fn focus(element: &HtmlElement) {
    if !has_focus_within(element) {
        element.focus().unwrap_throw();
    }
}

/// Scrolls no further than it takes.
pub fn scroll_into_view(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// The descendant that the markup is known to have.
pub fn find(within: &Element, selector: &str) -> Element {
    let found = within.query_selector(selector).ok().flatten();
    found.unwrap_or_else(|| wasm_bindgen::throw_str(&format!("the page lacks {selector}")))
}

/// Every descendant that matches.
pub fn all(within: &Element, selector: &str) -> Vec<Element> {
    let found = within.query_selector_all(selector).unwrap_throw();
    (0..found.length()).filter_map(|index| Some(found.get(index)?.unchecked_into())).collect()
}

pub fn takes_text(element: &Element) -> bool {
    let fields = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])";
    element.matches(fields) == Ok(true)
}

/// Whether an event belongs to a field that is being typed in.
pub fn is_typing(event: &Event) -> bool {
    target(event).is_some_and(|element| takes_text(&element))
}
