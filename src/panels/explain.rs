//! The Explain panel: Why? and the census.

use std::rc::Rc;

use app::{CensusFrame, Command, Frame};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event};
use words::Catalogue;

use crate::dom::{self, Listener, Root};
use crate::runtime::{Part, Sender};

pub struct Explain {
    root: Root,
    listed: Rc<CensusFrame>,
    _listener: Listener,
}

impl Explain {
    pub fn new(root: &Root, sender: &Sender) -> Self {
        let listener = sender.on(&root.get("census"), "click", |event: &Event| {
            let button = dom::clicked_button(event)?;
            Some(Command::ChooseKind(button.get_attribute("value")?.parse().ok()?))
        });
        Self { root: root.clone(), listed: Rc::default(), _listener: listener }
    }
}

impl Part for Explain {
    fn render(&mut self, frame: &Frame, _: &Catalogue) {
        let root = &self.root;
        root.set_text("why-place", &frame.why[0]);
        root.set_text("why", &frame.why[1]);
        root.set_text("census-heading", &frame.census.heading);
        if self.listed.kinds == frame.census.kinds {
            return;
        }
        self.listed = Rc::clone(&frame.census);
        root.pass_focus("census", "describe");
        let list: Element = root.get("census");
        list.replace_children_with_node_0();
        for (index, kind) in frame.census.kinds.iter().enumerate() {
            let item = root.instance("census-entry");
            let button = dom::find(&item, "button");
            button.set_text_content(Some(kind));
            dom::set_attribute(&button, "value", &index.to_string());
            list.append_child(&item).unwrap_throw();
        }
    }
}
