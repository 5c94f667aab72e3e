//! Every board keeps itself. `docs/storage.md` gives the keys and the formats.
//!
//! One rule runs through this: **a stored board is overwritten only by its own tab's later state.**
//! Each board has an id, and a tab writes under an id only if it holds the lock of that name. A tab
//! that cannot have the lock works on a copy under a new id, and so does one that opens a save.
//! Nothing is ever displaced, so nothing has to be rescued.
//!
//! The database answers later, and a page may be closed at any moment. So every new state goes
//! first into the tab's list of unwritten boards, which reading looks at too. A board leaves that
//! list only once it is in the database, and what is still there on leaving is copied to
//! `localStorage`, from where any tab takes it up. Each state has a version, and a write never
//! replaces a later one, so it does no harm to write a state twice or late.

mod archive;
mod autosave;
mod entry;
mod list;
mod manager;
mod migration;
mod record;
mod start;
mod store;
mod tables;
mod transactions;

pub use archive::{ARCHIVE_HEAD_BYTES, MAX_ARCHIVE_BYTES, is_archive};
pub use entry::Entry;
pub use list::{BoardItem, BoardsFrame, ListFrame};
pub use manager::{Boards, Opened};
pub use start::{BOARD_MARK, Start, Stores};
pub use tables::Tables;
