//! What the browser stores things in, and the text form of everything stored. The boards are in
//! [`crate::boards`]. `docs/storage.md` gives the keys and the formats.

mod record;
mod shared_record;
mod storage;

pub use record::{Record, escaped, unescaped};
pub use shared_record::SharedRecord;
pub use storage::{Change, Database, Items, Nowhere, Pending, Storage, StorageError};
