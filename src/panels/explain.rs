//! The Explain panel: the profile, Why? and the census.

use std::rc::Rc;

use app::command::Study;
use app::{CensusFrame, ExplainFrame, Frame, ProfileFrame};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event};
use words::Catalogue;

use super::finds;
use crate::dom::{self, Root};
use crate::runtime::{Component, LastShown, Listeners};

#[derive(Default)]
pub struct Explain {
    profile: LastShown<Rc<ProfileFrame>>,
    census: LastShown<Rc<CensusFrame>>,
}

impl Explain {
    pub fn new(root: &Root, listeners: &Listeners) -> Self {
        listeners.on(&root.get("census"), "click", |event: &Event| {
            dom::clicked_value(event).map(Study::GoToKind)
        });
        Self::default()
    }
}

impl Component for Explain {
    fn render(&mut self, root: &Root, frame: &Frame, words: &Catalogue) {
        let Some(ExplainFrame { why, census, profile, .. }) = &frame.explain else { return };
        root.say("why-place", why.as_ref().map(|it| &it[0]), words);
        root.say("why", why.as_ref().map(|it| &it[1]), words);
        if self.profile.update(profile, words) {
            show_profile(root, profile, words);
        }
        if self.census.update(census, words) {
            root.say("census-heading", &census.heading, words);
            root.pass_focus("census", "describe");
            finds::show(root, "census", &census.kinds, words);
        }
    }
}

fn show_profile(root: &Root, profile: &ProfileFrame, words: &Catalogue) {
    root.say("profile-heading", &profile.heading, words);
    let list: Element = root.get("profile");
    list.replace_children_with_node_0();
    for measure in &profile.rows {
        let texts = [&measure.term, &measure.value, &measure.meaning];
        let row = root.instance("profile-row");
        for (element, text) in dom::all(&row, "dt, dd").iter().zip(texts) {
            element.set_text_content(Some(&words.say(text.clone())));
        }
        list.append_child(&row).unwrap_throw();
    }
}
