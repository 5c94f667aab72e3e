//! The Explain panel: the profile, Why? and the census.

use std::rc::Rc;

use app::{CensusFrame, Command, Frame, ProfileFrame};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event};
use words::Catalogue;

use super::finds;
use crate::dom::{self, Listener, Root};
use crate::runtime::{Part, Sender};

pub struct Explain {
    root: Root,
    profile: Rc<ProfileFrame>,
    census: Rc<CensusFrame>,
    _listener: Listener,
}

impl Explain {
    pub fn new(root: &Root, sender: &Sender) -> Self {
        let listener = sender.on(&root.get("census"), "click", |event: &Event| {
            Some(Command::ChooseKind(finds::chosen(event)?.parse().ok()?))
        });
        Self {
            root: root.clone(),
            profile: Rc::default(),
            census: Rc::default(),
            _listener: listener,
        }
    }

    fn show_profile(&mut self, profile: &Rc<ProfileFrame>) {
        self.root.set_text("profile-heading", &profile.heading);
        if self.profile.rows == profile.rows {
            return;
        }
        self.profile = Rc::clone(profile);
        let list: Element = self.root.get("profile");
        list.replace_children_with_node_0();
        for measure in &profile.rows {
            let texts = [&measure.term, &measure.value, &measure.meaning];
            let row = self.root.instance("profile-row");
            for (element, text) in dom::all(&row, "dt, dd").iter().zip(texts) {
                element.set_text_content(Some(text));
            }
            list.append_child(&row).unwrap_throw();
        }
    }

    fn show_census(&mut self, census: &Rc<CensusFrame>) {
        if self.census == *census {
            return;
        }
        self.census = Rc::clone(census);
        self.root.pass_focus("census", "describe");
        let kinds = census.kinds.iter().zip(&census.pictures).zip(0usize..);
        let kinds =
            kinds.map(|((text, picture), index)| (text.as_str(), picture, index.to_string()));
        finds::show(&self.root, "census", &Vec::from_iter(kinds));
    }
}

impl Part for Explain {
    fn render(&mut self, frame: &Frame, _: &Catalogue) {
        let root = &self.root;
        root.set_text("why-place", &frame.why[0]);
        root.set_text("why", &frame.why[1]);
        root.set_text("census-heading", &frame.census.heading);
        self.show_profile(&frame.profile);
        self.show_census(&frame.census);
    }
}
