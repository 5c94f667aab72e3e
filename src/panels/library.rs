//! The gallery of patterns.

use app::library::{self, Exhibit, Shelf};
use app::{Command, Frame, Message, Panel};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlOptionElement};
use words::Catalogue;

use crate::dom::{self, Listener, Root};
use crate::runtime::{Part, Sender};

pub struct Library {
    root: Root,
    /// The search and the kind that the gallery shows.
    listed: Option<[String; 2]>,
    /// The cards that have been made, since drawing one may take running its pattern.
    cards: Vec<(Exhibit, Element)>,
    _listeners: [Listener; 3],
}

impl Library {
    pub fn new(root: &Root, sender: &Sender) -> Self {
        for shelf in Shelf::ALL {
            let option = HtmlOptionElement::new_with_text_and_value("", shelf.key()).unwrap_throw();
            root.get::<Element>("shelf").append_child(&option).unwrap_throw();
        }
        let listeners = [
            sender.on(&root.get("search"), "input", |_: &Event| Some(Command::Refresh)),
            sender.on(&root.get("shelf"), "change", |_: &Event| Some(Command::Refresh)),
            sender.on(&root.get("library"), "click", |event: &Event| {
                let button = dom::clicked_button(event)?;
                let command = if button.get_attribute("name")? == "open" {
                    Command::OpenEntry
                } else {
                    Command::StampEntry
                };
                button.get_attribute("value")?.parse().ok().map(command)
            }),
        ];
        Self { root: root.clone(), listed: None, cards: Vec::new(), _listeners: listeners }
    }

    fn card(&mut self, exhibit: Exhibit, words: &Catalogue) -> Element {
        if let Some((_, card)) = self.cards.iter().find(|made| made.0 == exhibit) {
            return card.clone();
        }
        let (card, name) = (self.root.instance("library-entry"), exhibit.name(words));
        dom::find(&card, "b").set_text_content(Some(&name));
        let about = format!("{}\n{}", exhibit.description(words), exhibit.credit());
        dom::set_attribute(&dom::find(&card, "[name=open]"), "title", about.trim_end());
        dom::draw_thumbnail(&card, &app::thumbnail(&exhibit.picture()));
        let labels = [
            ("open", words.say(Message::OpenNamed { name: name.clone() })),
            ("stamp", words.say(Message::StampNamed { name })),
        ];
        dom::name_buttons(&card, &exhibit.index().to_string(), labels);
        self.cards.push((exhibit, card.clone()));
        card
    }
}

/// The gallery is built only once it is opened or searched, so that it costs the first screen nothing.
impl Part for Library {
    fn change_language(&mut self, _: &Catalogue) {
        self.listed = None;
        self.cards.clear();
    }

    fn render(&mut self, frame: &Frame, words: &Catalogue) {
        let root = self.root.clone();
        let wanted = [root.input("search").value(), root.input("shelf").value()];
        let is_filtered = wanted.iter().any(|text| !text.is_empty());
        let is_in_use = frame.layout.panel == Some(Panel::Patterns) || is_filtered;
        if !is_in_use || self.listed.as_ref() == Some(&wanted) {
            return;
        }
        let options = dom::all(&root.get("shelf"), "option:not([data-text])");
        for (option, shelf) in options.iter().zip(Shelf::ALL) {
            option.set_text_content(words.label(shelf.key()).as_deref());
        }
        let [query, kind] = &wanted;
        let shelf = Shelf::ALL.iter().copied().find(|shelf| shelf.key() == kind);
        let (list, found) = (root.get::<Element>("library"), library::gallery(query, shelf, words));
        list.replace_children_with_node_0();
        for &exhibit in &found {
            list.append_child(&self.card(exhibit, words)).unwrap_throw();
        }
        root.show("starters-in-gallery", !is_filtered);
        root.set_text("found", &words.say(Message::PatternsFound { count: found.len() }));
        self.listed = Some(wanted);
    }
}
