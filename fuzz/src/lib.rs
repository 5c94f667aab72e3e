//! What the fuzz targets share.

mod mutate;
mod visit;

use life::Pattern;
pub use mutate::mutate_codes;
pub use visit::{Shelf, work};

/// Whatever was read must survive being saved.
pub fn assert_code_keeps(pattern: &Pattern) {
    assert_eq!(Pattern::from_code(&pattern.to_code()).as_ref(), Ok(pattern));
}
