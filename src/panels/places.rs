//! The Search panel's menu of the outcomes that Find a place lights up.

use app::Frame;
use app::command::Tools;
use web_sys::{Event, HtmlInputElement};
use words::Catalogue;

use crate::dom::{self, Root};
use crate::runtime::{Component, Listeners};

#[derive(Default)]
pub struct Outcomes {
    listed: Vec<String>,
}

impl Outcomes {
    pub fn new(root: &Root, listeners: &Listeners) -> Self {
        listeners.on(&root.get("place-outcome"), "change", |event: &Event| {
            dom::target::<HtmlInputElement>(event)?.value().parse().ok().map(Tools::ShowPlaces)
        });
        Self::default()
    }
}

impl Component for Outcomes {
    fn render(&mut self, root: &Root, frame: &Frame, words: &Catalogue) {
        let Some((outcomes, chosen)) = &frame.places.menu else { return };
        let menu = root.input("place-outcome");
        let names = Vec::from_iter(outcomes.iter().map(|it| words.say(it.clone())));
        if self.listed != names {
            menu.replace_children_with_node_0();
            for (index, name) in names.iter().enumerate() {
                dom::add_option(&menu, name, &index.to_string());
            }
            self.listed = names;
        }
        if menu.value() != chosen.to_string() {
            menu.set_value(&chosen.to_string());
        }
    }
}
