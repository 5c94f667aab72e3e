//! The gallery of patterns.

use app::command::{Files, Host, Panel};
use app::library::{self, Category, GalleryItem};
use app::{Frame, Message};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, Event};
use words::{Catalogue, LANGUAGES};

use crate::dom::{self, Root};
use crate::platform::catalogues;
use crate::runtime::{Alarm, Component, Listeners};

const WIKI_SEARCH: &str = "https://conwaylife.com/w/index.php?search=";

const DRAWING_MS: f64 = 12.0;

pub struct Library {
    /// The search and the kind that the gallery shows.
    listed: Option<[String; 2]>,
    /// The cards that have been made.
    cards: Vec<(GalleryItem, Element)>,
    /// How many of those have their pictures.
    drawn: usize,
    alarm: Alarm,
}

impl Library {
    pub fn new(root: &Root, listeners: &Listeners) -> Self {
        // A search finds a pattern by its name in any language.
        for language in &LANGUAGES {
            spawn_local(catalogues::fetch(language));
        }
        for (_, key) in Category::ALL {
            dom::add_option(&root.get("category"), "", key);
        }
        // A kind that was chosen earlier would hide what is asked for by name.
        let kind = root.input("category");
        listeners.on(&root.get("search"), "input", move |_: &Event| {
            kind.set_value("");
            Some(Host::Refresh)
        });
        listeners.send_on(&root.get("category"), "change", Host::Refresh.into());
        listeners.on(&root.get("library"), "click", |event: &Event| {
            let opens = dom::clicked_button(event)?.get_attribute("name")? == "open";
            dom::clicked_value(event).map(if opens { Files::OpenEntry } else { Files::StampEntry })
        });
        Self { listed: None, cards: Vec::new(), drawn: 0, alarm: Alarm::new(&listeners.sender) }
    }

    fn list(&mut self, root: &Root, wanted: [String; 2], words: &Catalogue) {
        let is_filtered = wanted.iter().any(|text| !text.is_empty());
        let options = dom::all(&root.get("category"), "option:not([data-text])");
        for (option, (_, key)) in options.iter().zip(Category::ALL) {
            option.set_text_content(words.label(key).as_deref());
        }
        let [query, kind] = &wanted;
        let category = Category::ALL.iter().find(|entry| entry.1 == kind).map(|entry| entry.0);
        let (list, found) =
            (root.get::<Element>("library"), library::gallery(query, category, words));
        list.replace_children_with_node_0();
        for &item in &found {
            list.append_child(&self.card(root, item, words)).unwrap_throw();
        }
        root.show("starters-in-gallery", !is_filtered);
        root.set_text("found", &words.say(Message::PatternsFound { count: found.len() }));
        let address = format!("{WIKI_SEARCH}{}", js_sys::encode_uri_component(query.trim()));
        dom::set_attribute(&root.get("search-wiki"), "href", &address);
        root.show("search-wiki", found.is_empty());
        self.listed = Some(wanted);
    }

    fn card(&mut self, root: &Root, item: GalleryItem, words: &Catalogue) -> Element {
        if let Some((_, card)) = self.cards.iter().find(|made| made.0 == item) {
            return card.clone();
        }
        let (card, name) = (root.instance("library-entry"), item.name(words));
        dom::find(&card, "b").set_text_content(Some(&name));
        let about = format!("{}\n{}", item.description(words), item.credit());
        dom::set_attribute(&dom::find(&card, "[name=open]"), "title", about.trim_end());
        let labels = [
            ("open", words.say(Message::OpenNamed { name: name.clone() })),
            ("stamp", words.say(Message::StampNamed { name })),
        ];
        for (name, label) in labels {
            let button = dom::find(&card, &format!("[name={name}]"));
            dom::set_attribute(&button, "value", &item.index().to_string());
            dom::set_attribute(&button, "aria-label", &label);
        }
        self.cards.push((item, card.clone()));
        card
    }

    /// A picture may take running its pattern, so they come a few at a time.
    fn draw_pictures(&mut self) {
        let end = dom::now() + DRAWING_MS;
        while let Some((item, card)) = self.cards.get(self.drawn) {
            if dom::now() > end {
                return self.alarm.set(Some((dom::now(), Host::Refresh.into())));
            }
            dom::draw_thumbnail(card, &app::thumbnail(&item.picture()));
            self.drawn += 1;
        }
    }
}

impl Component for Library {
    fn change_language(&mut self, _: &Root, _: &Catalogue) {
        self.listed = None;
        self.cards.clear();
        self.drawn = 0;
    }

    fn render(&mut self, root: &Root, frame: &Frame, words: &Catalogue) {
        if frame.layout.panel != Some(Panel::Patterns) {
            return;
        }
        let wanted = [root.input("search").value(), root.input("category").value()];
        if self.listed.as_ref() != Some(&wanted) {
            self.list(root, wanted, words);
        }
        self.draw_pictures();
    }
}
