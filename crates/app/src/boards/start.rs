//! Finding the board that a tab starts with.

use std::rc::Rc;

use super::migration::migrate;
use super::store::{Found, Store};
use crate::message::Message;
use crate::store::{Database, Storage};

/// An address that ends in this and a board's id, in hexadecimal, opens that board.
pub const BOARD_MARK: &str = "#board=";

/// The key in `sessionStorage` of the id of the tab's board.
const TAB_BOARD: &str = "checkbox-life.tab";

/// How many unlisted boards are kept for tabs that may come back.
const MAX_UNLISTED: usize = 20;

/// Where the page keeps things.
pub struct Stores {
    pub database: Rc<dyn Database>,
    pub local: Rc<dyn Storage>,
    pub session: Rc<dyn Storage>,
}

/// What the page finds when it loads.
pub struct Start {
    pub(super) store: Rc<Store>,
    pub(super) tab: Tab,
    pub(super) found: Result<Option<Found>, Message>,
    pub(crate) local: Rc<dyn Storage>,
}

/// What a tab remembers for its next load.
pub struct Tab(Rc<dyn Storage>);

impl Tab {
    fn board(&self) -> Option<u64> {
        u64::from_str_radix(&self.0.get(TAB_BOARD).ok()??, 16).ok()
    }

    /// Where this fails, a reload shows the latest board.
    pub fn remember(&self, id: u64) {
        let _ = self.0.set(TAB_BOARD, &format!("{id:x}"));
    }
}

impl Start {
    pub(crate) fn has_board(&self) -> bool {
        matches!(self.found, Ok(Some(_)))
    }

    /// Finds the board that the address names, or else the tab's own, or else the latest.
    pub async fn load(stores: Stores, fragment: &str) -> Self {
        let Stores { database, local, session } = stores;
        let (store, tab) = (Store::new(database, Rc::clone(&local)), Tab(session));
        migrate(&*local, &store);
        let found = match (fragment.strip_prefix(BOARD_MARK), tab.board()) {
            (Some(id), _) => store.open(u64::from_str_radix(id, 16).unwrap_or(0)).await.map(Some),
            (None, Some(id)) => if_there(store.open(id).await),
            (None, None) => find_latest(&store).await,
        };
        // If the database cannot be read, looking for the board has found that too.
        let _ = store.tables.read(&*store.database).await;
        Self { store: store.into(), tab, found, local }
    }
}

async fn find_latest(store: &Store) -> Result<Option<Found>, Message> {
    let listed = store.list().await;
    match store.entries().iter().find(|entry| entry.can_change()) {
        Some(latest) => if_there(store.open(latest.id).await),
        None => Ok(listed.map(|()| None)?),
    }
}

/// A board that was never stored, or has been deleted, leaves its tab an empty one.
fn if_there(found: Result<Found, Message>) -> Result<Option<Found>, Message> {
    match found {
        Err(Message::BoardMissing) => Ok(None),
        other => other.map(Some),
    }
}

/// Deletes the oldest of the unlisted boards that closed tabs have left.
pub async fn sweep(store: &Store, working: Option<u64>) {
    let unlisted = store.entries().into_iter().filter(|entry| entry.is_unlisted);
    for entry in unlisted.skip(MAX_UNLISTED) {
        if Some(entry.id) != working && store.lock(entry.id).await {
            let _ = store.delete(entry.id, entry.version).await;
        }
    }
}
