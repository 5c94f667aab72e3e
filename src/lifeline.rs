//! Keeps a stored board that crashes the page from doing so at every load.
//!
//! A mark is set before the board is opened, and cleared once the page has shown it and come to
//! rest. Code that has crashed clears nothing, so a mark found at the start means that it did. The
//! mark is in `sessionStorage`, which outlives a reload and is not shared with other tabs.

use web_sys::Storage;

use crate::dom;

const MARK: &str = "checkbox-life.opening";

/// The mark, for as long as this lives.
pub struct Lifeline {
    /// Whether the last load never got as far as clearing it.
    pub crashed: bool,
}

fn storage() -> Option<Storage> {
    dom::window().session_storage().ok()?
}

impl Lifeline {
    pub fn new() -> Self {
        let crashed = storage()
            .is_some_and(|storage| storage.get_item(MARK).is_ok_and(|mark| mark.is_some()));
        // Where storage is blocked, there is no stored board to crash on.
        let _ = storage().map(|storage| storage.set_item(MARK, ""));
        Self { crashed }
    }
}

impl Drop for Lifeline {
    fn drop(&mut self) {
        let _ = storage().map(|storage| storage.remove_item(MARK));
    }
}
