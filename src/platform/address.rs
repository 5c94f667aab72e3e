//! The page's address, where links arrive.

use app::command::{Embed, Host};
use app::{BOARD_MARK, Effect, Frame};
use wasm_bindgen::prelude::*;
use web_sys::Event;
use words::Catalogue;

use crate::dom::{self, Root};
use crate::runtime::{Component, Listeners};

pub fn without_fragment() -> String {
    let address = dom::window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().into()
}

/// The address, if other people could open it.
pub fn public() -> Option<String> {
    Some(without_fragment()).filter(|address| address.starts_with("http"))
}

pub fn fragment() -> String {
    dom::window().location().hash().unwrap_or_default()
}

/// Only a new load turns the page into an embed or back, or starts it on another board.
pub fn reload() {
    dom::window().location().reload().unwrap_throw();
}

pub struct Address {
    /// The current puzzle stays in the address, so that a reload comes back to it.
    puzzle: Option<String>,
}

impl Address {
    pub fn new(listeners: &Listeners) -> Self {
        let visit = |_: &Event| {
            if Embed::of_fragment(&fragment()).is_some() || fragment().starts_with(BOARD_MARK) {
                reload();
                return None;
            }
            Some(Host::Navigate(fragment()))
        };
        listeners.on(&dom::window(), "hashchange", visit);
        Self { puzzle: None }
    }
}

impl Component for Address {
    fn render(&mut self, _: &Root, frame: &Frame, _: &Catalogue) {
        let puzzle = frame.puzzle.as_ref().map(|puzzle| format!("#{}", puzzle.link));
        if frame.effects.contains(&Effect::ForgetLink) || self.puzzle != puzzle {
            // Entering a puzzle is a step in the browser's history, so that Back leaves it.
            let is_step = self.puzzle.is_none() && puzzle.is_some() && fragment().is_empty();
            self.puzzle = puzzle;
            let address = without_fragment() + self.puzzle.as_deref().unwrap_or_default();
            // A sandboxed frame may refuse, and then there is no address bar to tidy.
            let _ = dom::window().history().and_then(|history| match is_step {
                true => history.push_state_with_url(&JsValue::NULL, "", Some(&address)),
                false => history.replace_state_with_url(&JsValue::NULL, "", Some(&address)),
            });
        }
    }
}
