//! Puts the markup's labels into the player's language.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlTemplateElement, NodeList};
use words::Catalogue;

use crate::dom;

const LABELLED: &str = "[data-text], [data-label], template";

/// The browser's languages, best first.
pub fn preferred() -> Vec<String> {
    dom::window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

/// `data-text` holds the catalogue key of an element's text, and `data-label` that of its name.
pub fn translate(words: &Catalogue) {
    dom::set_attribute(&dom::root(), "lang", words.language().code);
    translate_all(&dom::document().query_selector_all(LABELLED).unwrap_throw(), words);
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
