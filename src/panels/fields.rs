//! Every field and switch that mirrors a value in the app.

use app::{Command, Field, Frame, Switch};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlOptionElement};
use words::Catalogue;

use crate::dom;
use crate::listener::Listener;
use crate::runtime::Sender;
use crate::screen::Part;

const IDS: &[(Field, &str)] = &[
    (Field::Width, "width"),
    (Field::Height, "height"),
    (Field::World, "world"),
    (Field::Rule, "rule"),
    (Field::RuleMenu, "rule-menu"),
    (Field::Speed, "speed"),
    (Field::Density, "density"),
    (Field::Language, "language"),
    (Field::Verbosity, "verbosity"),
    (Field::Engine, "engine"),
    (Field::Memory, "memory"),
];

pub struct Fields {
    shown: Vec<(Field, String)>,
    /// The menu's entry for a world that it does not list, while that is on the board.
    unlisted: Option<HtmlOptionElement>,
    _listeners: Vec<Listener>,
}

impl Fields {
    pub fn new(sender: &Sender) -> Self {
        for (name, rule) in life::Rule::WELL_KNOWN {
            let option = HtmlOptionElement::new_with_text_and_value(name, rule).unwrap_throw();
            dom::get::<Element>("other-rule").before_with_node_1(&option).unwrap_throw();
        }
        for language in &words::LANGUAGES {
            let option = HtmlOptionElement::new_with_text_and_value(language.name, language.code)
                .unwrap_throw();
            option.set_lang(language.code);
            dom::get::<Element>("language").append_child(&option).unwrap_throw();
        }
        let field = |kind, (field, id): (Field, &'static str)| {
            sender.on(&dom::get(id), kind, move |_: &Event| {
                Some(Command::Enter(field, dom::input(id).value()))
            })
        };
        let switch = |&(switch, id): &(Switch, &'static str)| {
            sender.on(&dom::get(id), "change", move |_: &Event| {
                Some(Command::Switch(switch, dom::input(id).checked()))
            })
        };
        let mut listeners = vec![field("input", (Field::Speed, "speed"))];
        listeners.extend(IDS.iter().map(|&entry| field("change", entry)));
        listeners.extend(Switch::NAMES.iter().map(switch));
        Self { shown: Vec::new(), unlisted: None, _listeners: listeners }
    }

    /// The entry has the value of its shape, so choosing the listed one is a change too.
    fn show_unlisted_world(&mut self, frame: &Frame) {
        if self.unlisted.as_ref().map(HtmlOptionElement::text) != frame.unlisted_world {
            if let Some(old) = self.unlisted.take() {
                old.remove();
            }
            let shape = frame.fields.iter().find(|entry| entry.0 == Field::World);
            if let (Some(name), Some((_, shape))) = (&frame.unlisted_world, shape) {
                let option = HtmlOptionElement::new_with_text_and_value(name, shape).unwrap_throw();
                dom::get::<Element>("world").append_child(&option).unwrap_throw();
                self.unlisted = Some(option);
            }
        }
        if let Some(option) = self.unlisted.as_ref().filter(|option| !option.selected()) {
            option.set_selected(true);
        }
    }
}

impl Part for Fields {
    fn render(&mut self, frame: &Frame, _: &Catalogue) {
        self.show_unlisted_world(frame);
        for entry @ (field, value) in &frame.fields {
            let Some(&(_, id)) = IDS.iter().find(|known| known.0 == *field) else { continue };
            let input = dom::input(id);
            // Text that is being typed, or was just refused, stays until the field is left.
            let typing = dom::has_focus_within(&input)
                && dom::takes_text(&input)
                && self.shown.contains(entry);
            if !typing && input.value() != *value {
                input.set_value(value);
            }
        }
        let endless = frame.fields.contains(&(Field::World, "infinite".into()));
        for id in ["width", "height"] {
            if endless {
                dom::pass_focus(id, "world");
            }
            dom::set_flag(&dom::get(id), "disabled", endless);
        }
        self.shown.clone_from(&frame.fields);
        for (&(_, id), &(_, on)) in Switch::NAMES.iter().zip(&frame.switches) {
            dom::input(id).set_checked(on);
        }
    }
}
