//! What the browser says about itself.

use js_sys::Reflect;

use crate::dom::{self};

/// Browsers leave the clipboard and the share sheet out of `navigator` where they are not allowed.
pub fn has(name: &str) -> bool {
    Reflect::get(&dom::window().navigator(), &name.into()).is_ok_and(|value| value.is_truthy())
}

/// The browser's languages, best first.
pub fn languages() -> Vec<String> {
    dom::window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

/// Whether its keyboard has Command where others have Ctrl.
pub fn is_apple() -> bool {
    let platform = dom::window().navigator().platform().unwrap_or_default();
    platform.starts_with("Mac") || platform.starts_with("iP")
}
