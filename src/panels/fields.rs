//! Every field and switch that mirrors a value in the app.

use std::cell::Cell;
use std::rc::Rc;

use app::command::{Field, Host, Settings, WorldField};
use app::{ControlsFrame, Frame, Setting, Switch};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlOptionElement};
use words::Catalogue;

use crate::dom::{self, Root};
use crate::runtime::{Component, Listeners};

#[derive(Default)]
pub struct Fields {
    shown: Vec<(Field, String)>,
    tables: Vec<String>,
    /// The menu's entry for a world that it does not list, while that is on the board.
    unlisted: Option<HtmlOptionElement>,
}

impl Fields {
    pub fn new(root: &Root, listeners: &Listeners) -> Self {
        for (name, rule) in life::Rule::WELL_KNOWN {
            let option = HtmlOptionElement::new_with_text_and_value(name, rule).unwrap_throw();
            root.get::<Element>("other-rule").before_with_node_1(&option).unwrap_throw();
        }
        for language in &words::LANGUAGES {
            dom::add_option(&root.get("language"), language.name, language.code)
                .set_lang(language.code);
        }
        for (field, id) in Field::all() {
            let input = root.input(id);
            let enter = move |_: &Event| Some(field.enter(&input.value()));
            // The speed follows its slider, and a teacher's words are stored as they are typed.
            if matches!(field, Field::Setting(Setting::Speed) | Field::Puzzle(_)) {
                listeners.on(&root.get(id), "input", enter.clone());
            }
            listeners.on(&root.get(id), "change", enter);
        }
        for &(switch, id) in Switch::ALL {
            let input = root.input(id);
            listeners.on(&root.get(id), "change", move |_: &Event| {
                Some(Settings::Switch(switch, input.checked()))
            });
        }
        let history = Field::World(WorldField::History).enter("");
        listeners.send_on(&root.get("keep-history"), "change", history);
        keep_notice_through_click(root, listeners);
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

/// A press on a button leaves the field that was typed in, and so enters it just before the click.
fn keep_notice_through_click(root: &Root, listeners: &Listeners) {
    let is_pressed = Rc::new(Cell::new(false));
    for (kind, value) in [("pointerdown", true), ("click", false), ("keydown", false)] {
        let is_pressed = Rc::clone(&is_pressed);
        listeners.capture(root.events(), kind, move |_: &Event| is_pressed.set(value));
    }
    listeners.on(root.events(), "change", move |event: &Event| {
        let id = dom::target::<Element>(event).filter(dom::takes_text)?.id();
        let is_field = Field::all().any(|entry| entry.1 == id);
        (is_pressed.get() && is_field).then_some(Host::KeepNotice)
    });
}

impl Component for Fields {
    fn render(&mut self, root: &Root, frame: &Frame, words: &Catalogue) {
        let ControlsFrame { fields, switches, unlisted_world, .. } = &frame.controls;
        self.show_tables(root, &frame.controls.tables, words);
        let shape = fields.iter().find(|entry| entry.0 == Field::World(WorldField::Shape));
        let shape = shape.map_or("", |entry| &entry.1);
        self.show_unlisted_world(root, unlisted_world.clone().map(|it| words.say(it)), shape);
        for (entry @ (_, value), (_, id)) in fields.iter().zip(Field::all()) {
            let input = root.input(id);
            // Text that is being typed, or was just refused, stays until the field is left.
            let typing = dom::has_focus_within(&input)
                && dom::takes_text(&input)
                && (self.shown.contains(entry) || input.value().trim() == value);
            if !typing && input.value() != *value {
                input.set_value(value);
            }
        }
        for id in ["width", "height"] {
            if shape == "infinite" {
                root.pass_focus(id, "world");
            }
            dom::set_flag(&root.get(id), "disabled", shape == "infinite");
        }
        self.shown.clone_from(fields);
        let marks = frame.board.palette.as_ref().and_then(|palette| palette.rule.marks());
        root.input("keep-history").set_checked(marks.is_some());
        for (switch, id) in Switch::ALL {
            root.input(id).set_checked(switches.contains(switch));
        }
    }
}
