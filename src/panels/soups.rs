//! The Soups panel: the last seed, and the search.

use std::rc::Rc;

use app::{Command, FoundFrame, Frame};
use web_sys::Event;
use words::Catalogue;

use super::finds;
use crate::dom::{self, Listener, Root};
use crate::runtime::{Part, Sender};

pub struct Soups {
    root: Root,
    listed: Rc<FoundFrame>,
    _listener: Listener,
}

impl Soups {
    pub fn new(root: &Root, sender: &Sender) -> Self {
        let listener = sender.on(&root.get("search-finds"), "click", |event: &Event| {
            finds::chosen(event).map(Command::OpenSoup)
        });
        Self { root: root.clone(), listed: Rc::default(), _listener: listener }
    }
}

impl Part for Soups {
    fn render(&mut self, frame: &Frame, _: &Catalogue) {
        let (root, soups) = (&self.root, &frame.soups);
        root.set_text("last-seed", &soups.last_seed);
        root.set_text("search-soups", &soups.action);
        root.set_text("search-summary", &soups.found.summary);
        dom::set_flag(&root.get("show-soups"), "data-busy", soups.is_searching);
        let are_first_finds = self.listed.longest.is_empty() && !soups.found.longest.is_empty();
        if Rc::ptr_eq(&self.listed, &soups.found) {
            return;
        }
        self.listed = Rc::clone(&soups.found);
        let FoundFrame { rarest, longest, tally, .. } = &*soups.found;
        root.show("search-finds", !longest.is_empty());
        for (id, list) in [("rarest", rarest), ("longest", longest), ("tally", tally)] {
            // A newcomer to a short list would take the place of the entry that is being read.
            if soups.is_searching && id != "tally" && dom::has_focus_within(&root.get(id)) {
                continue;
            }
            let list = list.iter().map(|it| (it.text.as_str(), &it.thumbnail, it.soup.clone()));
            finds::show(root, id, &Vec::from_iter(list));
        }
        if are_first_finds {
            dom::scroll_into_view(&root.get("search-summary"));
        }
    }
}
