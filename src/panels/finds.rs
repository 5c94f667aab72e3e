//! A list of buttons that each show an object or a soup, with a few words.

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event};

use crate::dom::{self, Root};

/// A button's words, its [`app::thumbnail`] and its value.
pub type Find<'a> = (&'a str, &'a (String, String), String);

/// The buttons that are there are written over, so that the focus stays where it is.
pub fn show(root: &Root, id: &'static str, finds: &[Find]) {
    let list: Element = root.get(id);
    let mut items = dom::all(&list, "li");
    for spare in items.drain(finds.len().min(items.len())..) {
        spare.remove();
    }
    while items.len() < finds.len() {
        items.push(list.append_child(&root.instance("find")).unwrap_throw().unchecked_into());
    }
    for (item, (text, thumbnail, value)) in items.iter().zip(finds) {
        dom::find(item, "span").set_text_content(Some(text));
        dom::draw_thumbnail(item, thumbnail);
        dom::set_attribute(&dom::find(item, "button"), "value", value);
    }
}

/// The value of the button that was clicked.
pub fn chosen(event: &Event) -> Option<String> {
    dom::clicked_button(event)?.get_attribute("value")
}
