//! Keeps a stored board that crashes the page from doing so at every load.
//!
//! A mark stands in `sessionStorage` from before the board is opened until the page has shown it
//! and come to rest. That storage outlives a reload, but a duplicated tab gets a copy of it, so the
//! mark alone proves nothing. There was a crash if `www/loader.js` saw one and changed the mark to
//! say so, or if this is a reload of a page that never got as far as showing the board.

use app::{Frame, Storage};
use js_sys::Reflect;
use words::Catalogue;

use super::storage::WebStorage::Session;
use crate::dom::{self, Root};
use crate::runtime::Component;

/// Where storage is blocked there is no mark, but no stored board to crash on either.
const MARK: &str = "checkbox-life.opening";

/// The values of the mark.
const READING: &str = "reading";
const OPENING: &str = "";
const SHOWN: &str = "shown";
const CRASHED: &str = "crashed";

pub struct CrashMark {
    last_load_crashed: bool,
    /// What this load last wrote, until it has taken the mark away.
    value: Option<&'static str>,
}

fn is_reload() -> bool {
    let Some(performance) = dom::window().performance() else { return false };
    let navigation = performance.get_entries_by_type("navigation").get(0);
    Reflect::get(&navigation, &"type".into()).is_ok_and(|kind| kind == "reload")
}

impl CrashMark {
    /// Reads the mark that the last load left, and sets this one's.
    pub fn set() -> Self {
        let last_load_crashed = match Session.get(MARK).ok().flatten().as_deref() {
            Some(CRASHED) => true,
            Some(OPENING) => is_reload(),
            _ => false,
        };
        let mut mark = Self { last_load_crashed, value: None };
        mark.write(READING);
        mark
    }

    /// The board has been read. Until now a reload was only impatience.
    pub fn begin_opening(&mut self) {
        self.write(OPENING);
    }

    fn write(&mut self, value: &'static str) {
        self.value = Some(value);
        let _ = Session.set(MARK, value);
    }

    pub fn last_load_crashed(&self) -> bool {
        self.last_load_crashed
    }
}

impl Component for CrashMark {
    fn render(&mut self, _: &Root, _: &Frame, _: &Catalogue) {
        if self.value == Some(OPENING) {
            self.write(SHOWN);
        }
    }

    fn come_to_rest(&mut self) {
        if self.value.take().is_some() {
            let _ = Session.remove(MARK);
        }
    }
}
