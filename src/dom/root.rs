//! Where a game's elements are.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use app::Message;
use wasm_bindgen::prelude::*;
use web_sys::{Element, EventTarget, HtmlInputElement, HtmlTemplateElement};
use words::Catalogue;

use super::elements::{self, set_attribute, set_flag};

/// The element that holds one game's markup. Parts find their elements from the root that they are
/// given, never from the document, so that a document can hold several games.
#[derive(Clone)]
pub struct Root {
    element: Element,
    events: EventTarget,
    is_embed: bool,
    /// Each render asks for dozens of elements, and the markup's own never change.
    found: Rc<RefCell<BTreeMap<&'static str, Element>>>,
}

impl Root {
    /// A game that has the whole document to itself.
    pub fn of_document() -> Self {
        let document = elements::document();
        let element = document.document_element().expect_throw("the document has a root");
        Self { element, events: document.into(), is_embed: false, found: Rc::default() }
    }

    /// A game in someone else's page, which hears only the events inside it.
    pub fn of_embed(element: Element) -> Self {
        Self { events: element.clone().into(), element, is_embed: true, found: Rc::default() }
    }

    pub fn is_embed(&self) -> bool {
        self.is_embed
    }

    pub fn element(&self) -> &Element {
        &self.element
    }

    /// Where keys, pastes and drops anywhere in the game are heard.
    pub fn events(&self) -> &EventTarget {
        &self.events
    }

    /// The element of the markup with this id.
    pub fn get<T: JsCast>(&self, id: &'static str) -> T {
        let mut found = self.found.borrow_mut();
        let find = || elements::find(&self.element, &format!("#{id}"));
        found.entry(id).or_insert_with(find).clone().unchecked_into()
    }

    /// Also serves for a `select` or a `textarea`, whose `value` works alike.
    pub fn input(&self, id: &'static str) -> HtmlInputElement {
        self.get(id)
    }

    /// A fresh copy of what a `template` holds.
    pub fn instance(&self, template: &'static str) -> Element {
        let template: HtmlTemplateElement = self.get(template);
        let original = template.content().first_element_child().unwrap_throw();
        original.clone_node_with_deep(true).unwrap_throw().unchecked_into()
    }

    pub fn set_text(&self, id: &'static str, text: &str) {
        let element: Element = self.get(id);
        if element.text_content().as_deref() != Some(text) {
            element.set_text_content(Some(text));
        }
    }

    /// Writes a message, or nothing.
    pub fn say<'a>(
        &self,
        id: &'static str,
        message: impl Into<Option<&'a Message>>,
        words: &Catalogue,
    ) {
        self.set_text(id, &message.into().map(|it| words.say(it.clone())).unwrap_or_default());
    }

    /// Shows text to be copied by hand, in a field within a box. When it goes, the focus returns to
    /// the button that made it.
    pub fn show_to_copy(&self, [within, field, button]: [&'static str; 3], text: Option<&str>) {
        match text {
            Some(text) if self.input(field).value() != text => self.input(field).set_value(text),
            Some(_) => {}
            None => self.pass_focus(within, button),
        }
        self.show(within, text.is_some());
    }

    pub fn show(&self, id: &'static str, shown: bool) {
        set_flag(&self.get(id), "hidden", !shown);
    }

    /// Greys a button out without disabling it, which would drop the focus.
    pub fn set_available(&self, id: &'static str, available: bool) {
        set_attribute(&self.get(id), "aria-disabled", if available { "false" } else { "true" });
    }

    /// Moves the focus to the board, if it is in an element that is about to go.
    pub fn pass_focus_to_board(&self, from: &'static str) {
        if elements::has_focus_within(&self.get(from)) {
            let tab_stop = elements::find(&self.get("board"), "[tabindex='0']:not([hidden])");
            elements::focus(tab_stop.unchecked_ref());
        }
    }

    /// Moves the focus out of an element that is about to go, if it is there.
    pub fn pass_focus(&self, from: &'static str, to: &'static str) {
        if elements::has_focus_within(&self.get(from)) {
            elements::focus(&self.get(to));
        }
    }
}
