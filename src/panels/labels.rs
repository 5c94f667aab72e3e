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
        Self::finish(root.element(), "Ctrl");
        Self
    }

    /// Adds what follows from the labels. `control` is what the language calls the Ctrl key.
    fn finish(root: &Element, control: &str) {
        // A tile may have room for its icon alone.
        for tile in dom::all(root, ".tile, #starters button, .bar .green") {
            let name = tile.get_attribute("aria-label").or_else(|| tile.text_content());
            let key = tile.get_attribute("data-key").map(|key| format!(" ({key})"));
            let title = name.unwrap_or_default() + &key.unwrap_or_default();
            dom::set_attribute(&tile, "title", &title);
        }
        for field in dom::all(root, "[placeholder][aria-label]") {
            let name = field.get_attribute("aria-label").unwrap_or_default();
            dom::set_attribute(&field, "placeholder", &name);
        }
        if navigator::is_apple() {
            for key in dom::all(root, "#keys > *") {
                let text = key.text_content().unwrap_or_default();
                key.set_text_content(Some(&text.replace(control, "Command")));
            }
        }
    }
}

impl Component for Labels {
    fn change_language(&mut self, root: &Root, words: &Catalogue) {
        let root = root.element();
        dom::set_attribute(root, "lang", words.language().code);
        translate_all(&root.query_selector_all(LABELLED).unwrap_throw(), words);
        Self::finish(root, &words.say(Message::ControlKey));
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
