//! Keeps a stored board that crashes the page from doing so at every load.
//!
//! A mark stands in `sessionStorage` from before the board is opened until the page has shown it
//! and come to rest. That storage outlives a reload, but a duplicated tab gets a copy of it, so the
//! mark alone proves nothing. There was a crash if `www/loader.js` saw one and changed the mark to
//! say so, or if this is a reload of a page that never got as far as showing the board.

use js_sys::Reflect;

use crate::{dom, session};

/// Where storage is blocked there is no mark, but no stored board to crash on either.
const MARK: &str = "checkbox-life.opening";

/// The values of the mark.
const OPENING: &str = "";
const SHOWN: &str = "shown";
const CRASHED: &str = "crashed";

/// The mark, for as long as this lives.
pub struct Lifeline {
    /// Whether the last load crashed before it came to rest.
    pub crashed: bool,
}

fn is_reload() -> bool {
    let Some(performance) = dom::window().performance() else { return false };
    let navigation = performance.get_entries_by_type("navigation").get(0);
    Reflect::get(&navigation, &"type".into()).is_ok_and(|kind| kind == "reload")
}

impl Lifeline {
    pub fn new() -> Self {
        let crashed = match session::get(MARK).as_deref() {
            Some(CRASHED) => true,
            Some(OPENING) => is_reload(),
            _ => false,
        };
        session::set(MARK, OPENING);
        Self { crashed }
    }

    /// The board is on show, though work on it goes on.
    pub fn shown(&self) {
        session::set(MARK, SHOWN);
    }
}

impl Drop for Lifeline {
    fn drop(&mut self) {
        session::remove(MARK);
    }
}
