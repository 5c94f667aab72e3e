//! The Soups panel: the last seed, and the search.

use std::rc::Rc;

use app::command::Files;
use app::{FoundFrame, Frame, SoupsFrame};
use web_sys::Event;
use words::Catalogue;

use super::finds;
use crate::dom::{self, Root};
use crate::runtime::{Component, LastShown, Listeners};

#[derive(Default)]
pub struct Soups {
    listed: LastShown<Rc<FoundFrame>>,
    had_finds: bool,
}

impl Soups {
    pub fn new(root: &Root, listeners: &Listeners) -> Self {
        listeners.on(&root.get("search-finds"), "click", |event: &Event| {
            dom::clicked_value(event).map(Files::PickFind)
        });
        Self::default()
    }
}

impl Component for Soups {
    fn render(&mut self, root: &Root, frame: &Frame, words: &Catalogue) {
        let is_searching = frame.controls.is_searching_soups;
        let Some(SoupsFrame { last_seed, action, can_restart, found }) = &frame.soups else {
            return;
        };
        root.say("last-seed", last_seed, words);
        root.say("search-soups", action, words);
        root.set_available("restart-search", *can_restart);
        if !self.listed.update(found, words) {
            return;
        }
        let FoundFrame { summary, rarest, longest, spaceships, oscillators, still_lifes } =
            &**found;
        root.say("search-summary", summary, words);
        root.show("search-finds", !longest.is_empty());
        for (id, list) in [
            ("rarest", rarest),
            ("longest", longest),
            ("found-spaceships", spaceships),
            ("found-oscillators", oscillators),
            ("found-still-lifes", still_lifes),
        ] {
            // A newcomer to a short list would take the place of the entry that is being read.
            let is_short = matches!(id, "rarest" | "longest");
            if !(is_searching && is_short && dom::has_focus_within(&root.get(id))) {
                finds::show(root, id, list, words);
            }
        }
        if !std::mem::replace(&mut self.had_finds, !longest.is_empty()) && self.had_finds {
            dom::scroll_into_view(&root.get("search-summary"));
        }
    }
}
