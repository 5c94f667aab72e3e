//! What the browser stores things in, and the text form of everything stored. The boards are in
//! [`crate::boards`]. `docs/storage.md` gives the keys and the formats.

mod notebook;
mod record;
mod storage;

pub use notebook::Notebook;
pub use record::{Record, escaped, unescaped};
pub use storage::{Change, Database, Items, Nowhere, Pending, Storage, StorageError};
