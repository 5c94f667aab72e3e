//! What the host stores things in, and the small records that all tabs share. The boards are in
//! [`crate::boards`]. `docs/storage.md` gives the keys and the formats.

mod notebook;
mod settings;
mod storage;

pub use notebook::Notebook;
pub use settings::StoredSettings;
pub use storage::{Change, Database, Items, Nowhere, Pending, Storage, StorageError};
