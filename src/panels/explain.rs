//! The Explain panel: Why?, Describe and the census.

use std::rc::Rc;

use app::{CensusFrame, Command, Frame, Reading};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event};
use words::Catalogue;

use crate::dom;
use crate::listener::Listener;
use crate::runtime::Sender;
use crate::screen::Part;

pub struct Explain {
    listed: Rc<CensusFrame>,
    _listeners: [Listener; 4],
}

impl Explain {
    pub fn new(sender: &Sender) -> Self {
        let listeners = [
            sender.button("describe", Command::Read(Reading::Board)),
            sender.button("sweep", Command::Read(Reading::Sweep)),
            sender.on(&dom::get("explain-panel"), "toggle", |_: &Event| {
                Some(Command::Explaining(dom::is_open("explain-panel")))
            }),
            sender.on(&dom::get("census"), "click", |event: &Event| {
                dom::target::<Element>(event)?
                    .closest("button")
                    .ok()??
                    .get_attribute("value")?
                    .parse()
                    .ok()
                    .map(Command::ChooseKind)
            }),
        ];
        Self { listed: Rc::default(), _listeners: listeners }
    }
}

impl Part for Explain {
    fn render(&mut self, frame: &Frame, _: &Catalogue) {
        dom::set_text("why-place", &frame.why[0]);
        dom::set_text("why", &frame.why[1]);
        dom::set_text("description", &frame.description);
        dom::set_text("census-heading", &frame.census.heading);
        if std::mem::replace(&mut self.listed, Rc::clone(&frame.census)).kinds == frame.census.kinds
        {
            return;
        }
        dom::pass_focus("census", "describe");
        let list: Element = dom::get("census");
        list.replace_children_with_node_0();
        for (index, kind) in frame.census.kinds.iter().enumerate() {
            let item = dom::instance("census-entry");
            let button = dom::find(&item, "button");
            button.set_text_content(Some(kind));
            dom::set_attribute(&button, "value", &index.to_string());
            list.append_child(&item).unwrap_throw();
        }
    }
}
