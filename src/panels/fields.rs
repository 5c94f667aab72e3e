//! Every field and switch that mirrors a value in the app.

use std::cell::Cell;
use std::rc::Rc;

use app::command::{Field, Host, Settings};
use app::{Frame, Setting, Switch};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlInputElement};
use words::Catalogue;

use crate::dom::{self, Root};
use crate::runtime::{Component, Listeners};

/// Those of one panel, or those outside the panels.
#[derive(Default)]
pub struct Fields {
    fields: Vec<(Field, HtmlInputElement)>,
    switches: Vec<(Switch, HtmlInputElement)>,
    shown: Vec<(Field, String)>,
}

impl Fields {
    pub fn new(within: &Element, listeners: &Listeners) -> Self {
        let mut found = Self::default();
        for element in dom::all(within, "input, select, textarea") {
            let (id, input) = (element.id(), element.unchecked_into::<HtmlInputElement>());
            let source = input.clone();
            if let Some((field, _)) = Field::all().find(|entry| entry.1 == id) {
                let enter = move |_: &Event| Some(field.enter(&source.value()));
                // The speed follows its slider, and a teacher's words are stored as they are typed.
                if matches!(field, Field::Setting(Setting::Speed) | Field::Puzzle(_)) {
                    listeners.on(&input, "input", enter.clone());
                }
                listeners.on(&input, "change", enter);
                found.fields.push((field, input));
            } else if let Some(&(switch, _)) = Switch::ALL.iter().find(|entry| entry.1 == id) {
                listeners.on(&input, "change", move |_: &Event| {
                    Some(Settings::Switch(switch, source.checked()))
                });
                found.switches.push((switch, input));
            }
        }
        found
    }
}

/// A press on a button leaves the field that was typed in, and so enters it just before the click.
pub fn keep_notice_through_click(root: &Root, listeners: &Listeners) {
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
    fn render(&mut self, _: &Root, frame: &Frame, _: &Catalogue) {
        for entry @ (field, value) in &frame.controls.fields {
            let Some((_, input)) = self.fields.iter().find(|it| it.0 == *field) else { continue };
            // Text that is being typed, or was just refused, stays until the field is left.
            let typing = dom::has_focus_within(input)
                && dom::takes_text(input)
                && (self.shown.contains(entry) || input.value().trim() == value);
            if !typing && input.value() != *value {
                input.set_value(value);
            }
        }
        self.shown.clone_from(&frame.controls.fields);
        for (switch, input) in &self.switches {
            input.set_checked(frame.controls.switches.contains(switch));
        }
    }
}
