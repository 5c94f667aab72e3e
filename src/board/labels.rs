//! A script's labels: a list for a screen reader, whose items the stylesheet lays over the cells.

use app::{Frame, LabelFrame};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};
use words::Catalogue;

use crate::dom::{self, Root};
use crate::runtime::Component;

#[derive(Default)]
pub struct ScriptLabels {
    /// Each item of the list, and what it shows.
    items: Vec<(HtmlElement, Option<LabelFrame>)>,
}

impl Component for ScriptLabels {
    fn change_language(&mut self, _: &Root, _: &Catalogue) {
        self.items.iter_mut().for_each(|item| item.1 = None);
    }

    fn render(&mut self, root: &Root, frame: &Frame, words: &Catalogue) {
        let labels = &frame.board.labels;
        root.show("labels", !labels.is_empty());
        self.items.drain(labels.len().min(self.items.len())..).for_each(|item| item.0.remove());
        while self.items.len() < labels.len() {
            let item = add(&root.get("labels"), "li");
            add(&item, "bdi");
            add(&item, "span").set_class_name("unseen");
            self.items.push((item.unchecked_into(), None));
        }
        for ((item, shown), label) in self.items.iter_mut().zip(labels) {
            if shown.as_ref().is_none_or(|it| it.text != label.text || it.place != label.place) {
                let place = format!(" ({})", words.say(label.place.clone()));
                item.first_child().unwrap_throw().set_text_content(Some(&label.text));
                item.last_child().unwrap_throw().set_text_content(Some(&place));
            }
            if shown.as_ref() != Some(label) {
                dom::set_attribute(item, "class", label.drawn.map_or("unseen", |_| "drawn"));
                let (dot, size) = label.drawn.unwrap_or_default();
                for (name, value) in [("--x", dot.x), ("--y", dot.y), ("--size", size.into())] {
                    dom::set_property(item, name, &value.to_string());
                }
                *shown = Some(label.clone());
            }
        }
    }
}

fn add(parent: &Element, tag: &str) -> Element {
    let child = dom::document().create_element(tag).unwrap_throw();
    parent.append_child(&child).unwrap_throw();
    child
}
