//! A list of buttons that each show an object or a soup, with a few words.

use app::FindFrame;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use words::Catalogue;

use crate::dom::{self, Root};

/// The buttons that are there are written over, so that the focus stays where it is.
pub fn show(root: &Root, id: &'static str, finds: &[FindFrame], words: &Catalogue) {
    let list: Element = root.get(id);
    let mut items = dom::all(&list, "li");
    for spare in items.drain(finds.len().min(items.len())..) {
        spare.remove();
    }
    while items.len() < finds.len() {
        items.push(list.append_child(&root.instance("find")).unwrap_throw().unchecked_into());
    }
    for (item, find) in items.iter().zip(finds) {
        dom::find(item, "span").set_text_content(Some(&words.say(find.text.clone())));
        dom::draw_thumbnail(item, &find.thumbnail);
        dom::set_attribute(&dom::find(item, "button"), "value", &find.value);
    }
}
