//! The menu of the patterns that came together, in a zip or as several files.

use std::rc::Rc;

use app::Frame;
use app::command::Files;
use web_sys::Element;
use words::Catalogue;

use crate::dom::{self, Root};
use crate::runtime::{Component, Listeners};

#[derive(Default)]
pub struct Choice {
    names: Rc<[String]>,
}

impl Choice {
    pub fn new(root: &Root, listeners: &Listeners) -> Self {
        listeners.on_submit(root.input("choice"), |index| {
            Files::Choose(index.parse().unwrap_or_default()).into()
        });
        Self::default()
    }
}

impl Component for Choice {
    fn render(&mut self, root: &Root, frame: &Frame, _: &Catalogue) {
        if Rc::ptr_eq(&self.names, &frame.choices) {
            return;
        }
        self.names = Rc::clone(&frame.choices);
        let menu: Element = root.get("choice");
        menu.replace_children_with_node_0();
        for (index, name) in self.names.iter().enumerate() {
            dom::add_option(&menu, name, &index.to_string());
        }
        root.show("choice-form", !self.names.is_empty());
        if !self.names.is_empty() {
            dom::focus(&root.get("choice"));
        }
    }
}
