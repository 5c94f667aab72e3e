//! What the fuzz targets share.

#[allow(dead_code, reason = "the app's tests use the rest")]
#[path = "../../crates/app/tests/app/support/browser.rs"]
mod browser;
mod mutate;
mod visit;

pub use browser::{BOARD, Browser, SETTINGS};
use life::Pattern;
pub use mutate::mutate_codes;
pub use visit::{visit, work};

/// Whatever was read must survive being saved.
pub fn assert_code_keeps(pattern: &Pattern) {
    assert_eq!(Pattern::from_code(&pattern.to_code()).as_ref(), Ok(pattern));
}
