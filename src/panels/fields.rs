//! Every field and switch that mirrors a value in the app.

use std::cell::Cell;
use std::rc::Rc;

use app::{Command, Field, Frame, Switch};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlOptionElement};
use words::Catalogue;

use crate::dom::{self, Listener, Root};
use crate::runtime::{Part, Sender};

pub struct Fields {
    root: Root,
    shown: Vec<(Field, String)>,
    /// The menu's entry for a world that it does not list, while that is on the board.
    unlisted: Option<HtmlOptionElement>,
    _listeners: Vec<Listener>,
}

impl Fields {
    pub fn new(root: &Root, sender: &Sender) -> Self {
        for (name, rule) in life::Rule::WELL_KNOWN {
            let option = HtmlOptionElement::new_with_text_and_value(name, rule).unwrap_throw();
            root.get::<Element>("other-rule").before_with_node_1(&option).unwrap_throw();
        }
        for language in &words::LANGUAGES {
            let option = HtmlOptionElement::new_with_text_and_value(language.name, language.code)
                .unwrap_throw();
            option.set_lang(language.code);
            root.get::<Element>("language").append_child(&option).unwrap_throw();
        }
        let on_field = |field: Field, kind| {
            let input = root.input(field.id());
            sender.on(&root.get(field.id()), kind, move |_: &Event| {
                Some(Command::Enter(field, input.value()))
            })
        };
        let mut listeners = vec![on_field(Field::Speed, "input")];
        // The generation is sent only when its form is, by `time.rs`.
        for &(field, _) in Field::NAMES.iter().filter(|entry| entry.0 != Field::Generation) {
            listeners.push(on_field(field, "change"));
            // A teacher's words are stored as they are typed.
            listeners.extend(field.sets_puzzle().then(|| on_field(field, "input")));
        }
        listeners.extend(keep_notice_through_click(root, sender));
        for &(switch, id) in Switch::NAMES {
            let input = root.input(id);
            listeners.push(sender.on(&root.get(id), "change", move |_: &Event| {
                Some(Command::Switch(switch, input.checked()))
            }));
        }
        Self { root: root.clone(), shown: Vec::new(), unlisted: None, _listeners: listeners }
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
                self.root.get::<Element>("world").append_child(&option).unwrap_throw();
                self.unlisted = Some(option);
            }
        }
        if let Some(option) = self.unlisted.as_ref().filter(|option| !option.selected()) {
            option.set_selected(true);
        }
    }
}

/// A press on a button leaves the field that was typed in, and so enters it just before the click.
fn keep_notice_through_click(root: &Root, sender: &Sender) -> [Listener; 4] {
    let is_pressed = Rc::new(Cell::new(false));
    let note = |kind, value| {
        let is_pressed = Rc::clone(&is_pressed);
        Listener::capturing(root.events(), kind, move |_: &Event| is_pressed.set(value))
    };
    let [press, click, key] =
        [note("pointerdown", true), note("click", false), note("keydown", false)];
    let change = sender.on(root.events(), "change", move |event: &Event| {
        let id = dom::target::<Element>(event).filter(dom::takes_text)?.id();
        let is_field = Field::NAMES.iter().any(|entry| entry.1 == id);
        (is_pressed.get() && is_field).then_some(Command::KeepNotice)
    });
    [press, click, key, change]
}

impl Part for Fields {
    fn render(&mut self, frame: &Frame, _: &Catalogue) {
        self.show_unlisted_world(frame);
        let root = &self.root;
        for entry @ (field, value) in &frame.fields {
            let input = root.input(field.id());
            // Text that is being typed, or was just refused, stays until the field is left.
            let typing = dom::has_focus_within(&input)
                && dom::takes_text(&input)
                && (self.shown.contains(entry) || input.value().trim() == value);
            if !typing && input.value() != *value {
                input.set_value(value);
            }
        }
        let endless = frame.fields.contains(&(Field::World, "infinite".into()));
        for id in ["width", "height"] {
            if endless {
                root.pass_focus(id, "world");
            }
            dom::set_flag(&root.get(id), "disabled", endless);
        }
        self.shown.clone_from(&frame.fields);
        for (&(_, id), &(_, on)) in Switch::NAMES.iter().zip(&frame.switches) {
            root.input(id).set_checked(on);
        }
    }
}
