//! What is kept between visits. `docs/storage.md` gives the keys and the format.
//!
//! Two rules run through it. A record that this tab cannot read is never written over. And a board
//! that another takes the place of becomes a named save, by a move, since the storage may have no
//! room for two of it.

mod archive;
mod board;
mod dates;
mod history;
mod puzzles;
mod saves;
mod settings;
mod settings_record;
mod state;
mod storage;

pub use archive::{Restored, is_archive};
pub use board::Rescue;
pub use history::{MOST_BOARD_BYTES, check_size};
pub use puzzles::Notebook;
pub use settings_record::Preferences;
pub use state::{Save, Store};
pub use storage::{Nowhere, Storage, StorageError};
