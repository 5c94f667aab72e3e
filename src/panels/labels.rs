//! Puts the markup's labels into the player's language.

use app::Message;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlTemplateElement, NodeList};
use words::Catalogue;

use crate::dom::{self, Root};
use crate::platform::navigator;
use crate::runtime::Component;

const LABELLED: &str = "[data-text], [data-label], template";

/// `data-text` holds the catalogue key of an element's text, and `data-label` that of its name.
pub struct Labels;

impl Labels {
    pub fn new(root: &Root) -> Self {
        finish(root.element(), "Ctrl");
        Self
    }
}

impl Component for Labels {
    fn change_language(&mut self, root: &Root, words: &Catalogue) {
        dom::set_attribute(root.element(), "lang", words.language().code);
        translate(root.element(), words);
    }
}

pub fn translate(within: &Element, words: &Catalogue) {
    translate_all(&within.query_selector_all(LABELLED).unwrap_throw(), words);
    finish(within, &words.say(Message::ControlKey));
}

/// Adds what follows from the labels. `control` is what the language calls the Ctrl key.
fn finish(within: &Element, control: &str) {
    // A tile may have room for its icon alone.
    for tile in dom::all(within, ".tile, #starters button, .bar .green") {
        let name = tile.get_attribute("aria-label").or_else(|| tile.text_content());
        let key = tile.get_attribute("data-key").map(|key| format!(" ({key})"));
        let title = name.unwrap_or_default() + &key.unwrap_or_default();
        dom::set_attribute(&tile, "title", &title);
    }
    for field in dom::all(within, "[placeholder][aria-label]") {
        let name = field.get_attribute("aria-label").unwrap_or_default();
        dom::set_attribute(&field, "placeholder", &name);
    }
    if navigator::is_apple() {
        for key in dom::all(within, "#keys > *") {
            let text = key.text_content().unwrap_or_default();
            key.set_text_content(Some(&text.replace(control, "Command")));
        }
    }
}

fn translate_all(elements: &NodeList, words: &Catalogue) {
    for element in (0..elements.length()).filter_map(|index| elements.get(index)) {
        let element: Element = element.unchecked_into();
        let label = |attribute| words.label(&element.get_attribute(attribute)?);
        if let Some(text) = label("data-text") {
            element.set_text_content(Some(&text));
        }
        if let Some(name) = label("data-label") {
            dom::set_attribute(&element, "aria-label", &name);
        }
        if let Some(template) = element.dyn_ref::<HtmlTemplateElement>() {
            translate_all(&template.content().query_selector_all(LABELLED).unwrap_throw(), words);
        }
    }
}
