//! The World panel's menus, and what the kind of world does to its fields.

use app::command::{Field, WorldField};
use app::{ControlsFrame, Frame};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlOptionElement};
use words::Catalogue;

use crate::dom::{self, Root};
use crate::runtime::{Component, Listeners};

#[derive(Default)]
pub struct World {
    tables: Vec<String>,
    /// The menu's entry for a world that it does not list, while that is on the board.
    unlisted: Option<HtmlOptionElement>,
}

impl World {
    pub fn new(root: &Root, listeners: &Listeners) -> Self {
        for (name, rule) in life::Rule::WELL_KNOWN {
            let option = HtmlOptionElement::new_with_text_and_value(name, rule).unwrap_throw();
            root.get::<Element>("other-rule").before_with_node_1(&option).unwrap_throw();
        }
        let history = Field::World(WorldField::History).enter("");
        listeners.send_on(&root.get("keep-history"), "change", history);
        Self::default()
    }

    /// Lists the player's own rule tables at the end of the rule menu.
    fn show_tables(&mut self, root: &Root, names: &[String], words: &Catalogue) {
        let group: Element = root.get("own-rules");
        if self.tables != names {
            self.tables = names.into();
            group.replace_children_with_node_0();
            names.iter().for_each(|name| _ = dom::add_option(&group, name, name));
            root.show("own-rules", !names.is_empty());
        }
        if !names.is_empty() {
            dom::set_attribute(&group, "label", &words.say(app::Message::OwnRules));
        }
    }

    /// The entry has the value of its shape, so choosing the listed one is a change too.
    fn show_unlisted_world(&mut self, root: &Root, name: Option<String>, shape: &str) {
        if self.unlisted.as_ref().map(HtmlOptionElement::text) != name {
            self.unlisted.take().inspect(|old| old.remove());
            self.unlisted = name.map(|name| dom::add_option(&root.get("world"), &name, shape));
        }
        if let Some(option) = self.unlisted.as_ref().filter(|option| !option.selected()) {
            option.set_selected(true);
        }
    }
}

impl Component for World {
    fn render(&mut self, root: &Root, frame: &Frame, words: &Catalogue) {
        let ControlsFrame { fields, tables, unlisted_world, .. } = &frame.controls;
        self.show_tables(root, tables, words);
        let shape = fields.iter().find(|entry| entry.0 == Field::World(WorldField::Shape));
        let shape = shape.map_or("", |entry| &entry.1);
        self.show_unlisted_world(root, unlisted_world.clone().map(|it| words.say(it)), shape);
        for id in ["width", "height"] {
            if shape == "infinite" {
                root.pass_focus(id, "world");
            }
            dom::set_flag(&root.get(id), "disabled", shape == "infinite");
        }
        let marks = frame.board.palette.as_ref().and_then(|palette| palette.rule.marks());
        root.input("keep-history").set_checked(marks.is_some());
    }
}
