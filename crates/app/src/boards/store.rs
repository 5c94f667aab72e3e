//! All the boards as one tab sees them: those in the database, and those on their way there.

use std::cell::{Cell, RefCell};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::entry::{Entry, StoredBoard};
use super::tables::Tables;
use super::transactions;
use crate::message::Message;
use crate::store::{Database, Items, Storage, StorageError};

/// The start of the key in `localStorage` of a board that a tab left unwritten.
const UNWRITTEN: &str = "checkbox-life.unwritten.";

/// No browser's `localStorage` takes more.
const MAX_LOCAL_BYTES: usize = 5 << 20;

/// Boards from a file or an earlier release are written together, up to this size.
const BATCH_BYTES: usize = 64 << 10;

/// The tab's jobs share it, and run one at a time.
pub struct Store {
    pub database: Rc<dyn Database>,
    pub tables: Tables,
    local: Rc<dyn Storage>,
    entries: RefCell<BTreeMap<u64, Entry>>,
    /// Whether the entries follow this tab's changes, as they do once the list has been shown.
    pub is_watched: Cell<bool>,
    unwritten: RefCell<BTreeMap<u64, Unwritten>>,
    /// The ids that this tab may write under.
    locks: RefCell<BTreeSet<u64>>,
    /// The working board as this tab last read or wrote it.
    known: RefCell<Option<Rc<StoredBoard>>>,
}

/// A board that has been read in order to be worked on.
pub struct Found {
    pub board: Rc<StoredBoard>,
    /// Whether this tab may store its later states. If not, it works on a copy.
    pub is_own: bool,
}

struct Unwritten {
    board: Rc<StoredBoard>,
    /// What `localStorage` holds of this board. It goes once the board has been read back.
    copies: Items,
    /// Whether one of those is this very state.
    is_copied: bool,
    failure: Option<StorageError>,
    is_due: bool,
}

impl Store {
    pub fn new(database: Rc<dyn Database>, local: Rc<dyn Storage>) -> Self {
        let (tables, entries, is_watched, unwritten, locks, known) = Default::default();
        Self { database, tables, local, entries, is_watched, unwritten, locks, known }
    }

    /// An id for a new working board.
    pub fn new_id(&self) -> u64 {
        let id = self.database.random_id();
        // Nobody else knows of it, so the answer is yes.
        drop(self.database.lock(&lock_name(id)));
        self.locks.borrow_mut().insert(id);
        id
    }

    /// Whether this tab may write under `id` from now on.
    pub async fn lock(&self, id: u64) -> bool {
        let is_held = self.locks.borrow().contains(&id);
        is_held || self.database.lock(&lock_name(id)).await && self.locks.borrow_mut().insert(id)
    }

    /// As of the last [`Store::list`]. The newest comes first.
    pub fn entries(&self) -> Vec<Entry> {
        let mut entries = Vec::from_iter(self.entries.borrow().values().cloned());
        entries.sort_by_key(|entry| Reverse((entry.date, entry.version)));
        entries
    }

    /// Reads the entries. If that fails, the unwritten boards are still listed.
    pub async fn list(&self) -> Result<(), StorageError> {
        self.take_up_unwritten();
        let stored = transactions::entries(&*self.database).await;
        let stored_entries = stored.iter().flatten().map(|entry| (entry.id, entry.clone()));
        self.entries.replace(stored_entries.collect());
        for unwritten in self.unwritten.borrow().values() {
            self.note_entry(&unwritten.board.entry);
        }
        stored.map(drop)
    }

    /// The latest state of each of these boards that is there. If the database cannot be read, the
    /// error comes with those that are unwritten.
    async fn try_read(&self, ids: &[u64]) -> (Vec<Rc<StoredBoard>>, Option<StorageError>) {
        self.take_up_unwritten();
        let stored = transactions::read(&*self.database, ids).await;
        let board = |id: &u64| match stored.as_ref().ok().and_then(|stored| stored.get(id)) {
            Some(board) => Some(self.latest(board)),
            None => self.unwritten(*id),
        };
        (ids.iter().filter_map(board).collect(), stored.err())
    }

    pub async fn read_all(&self, ids: &[u64]) -> Result<Vec<Rc<StoredBoard>>, StorageError> {
        match self.try_read(ids).await {
            (boards, Some(error)) if boards.len() < ids.len() => Err(error),
            (boards, _) => Ok(boards),
        }
    }

    pub async fn read(&self, id: u64) -> Result<Rc<StoredBoard>, Message> {
        self.read_all(&[id]).await?.pop().ok_or(Message::BoardMissing)
    }

    /// Reads a board to work on. The lock comes first, so that no other tab changes it in between.
    pub async fn open(&self, id: u64) -> Result<Found, Message> {
        let was_own = self.locks.borrow().contains(&id);
        let is_locked = self.lock(id).await;
        let (mut boards, error) = self.try_read(&[id]).await;
        let mut board = boards.pop().ok_or(error.map_or(Message::BoardMissing, Message::from))?;
        let is_own = is_locked && board.entry.can_change();
        // A database that cannot be read may hold a later state, which this one must not replace.
        if is_own && !was_own && error.is_some() {
            Rc::make_mut(&mut board).entry.id = self.new_id();
            self.entries.borrow_mut().remove(&id);
            self.note_entry(&board.entry);
            let mut unwritten = self.unwritten.borrow_mut();
            let old = unwritten.remove(&id).expect("it was not read from the database");
            let moved = Unwritten { board: Rc::clone(&board), is_copied: false, ..old };
            unwritten.insert(board.entry.id, moved);
        }
        Ok(Found { board, is_own })
    }

    /// A board that has been read, or a later state of it that waits to be written.
    pub fn latest(&self, board: &Rc<StoredBoard>) -> Rc<StoredBoard> {
        let later = self.unwritten(board.entry.id);
        later.filter(|it| it.entry.version >= board.entry.version).unwrap_or(Rc::clone(board))
    }

    /// This is the working board, so its next state need not be written whole.
    pub fn work_on(&self, board: &Rc<StoredBoard>) {
        self.known.replace(Some(Rc::clone(board)));
    }

    /// Adds a board to those that wait to be written. `copies` is where `localStorage` has it.
    pub fn put(&self, board: Rc<StoredBoard>, mut copies: Items) {
        if self.is_watched.get() {
            self.note_entry(&board.entry);
        }
        let mut unwritten = self.unwritten.borrow_mut();
        let (is_copied, mut failure) = (!copies.is_empty(), None);
        if let Some(earlier) = unwritten.get_mut(&board.entry.id) {
            if earlier.board.entry.version >= board.entry.version {
                return earlier.copies.append(&mut copies);
            }
            copies.append(&mut earlier.copies);
            failure = earlier.failure;
        }
        let id = board.entry.id;
        unwritten.insert(id, Unwritten { board, copies, is_copied, failure, is_due: true });
    }

    /// Has every board that failed to be written tried again.
    pub fn retry(&self) {
        for unwritten in self.unwritten.borrow_mut().values_mut() {
            unwritten.is_due = true;
        }
    }

    /// The next boards to write. The player's own changes have the highest versions. They go
    /// first and one at a time, so that a board without room holds up no other.
    pub fn take_due(&self) -> Vec<Rc<StoredBoard>> {
        let mut unwritten = self.unwritten.borrow_mut();
        let mut due = Vec::from_iter(unwritten.values_mut().filter(|it| it.is_due));
        due.sort_by_key(|it| Reverse(it.board.entry.version));
        let (mut batch, mut bytes) = (Vec::<Rc<StoredBoard>>::new(), 0);
        for unwritten in due {
            bytes += unwritten.board.entry.bytes;
            if batch.first().is_some_and(|first| first.entry.version > 0 || bytes > BATCH_BYTES) {
                break;
            }
            unwritten.is_due = false;
            batch.push(Rc::clone(&unwritten.board));
        }
        batch
    }

    /// Writes boards that were unwritten. Each stays so if that fails, or if it has changed again.
    pub async fn write(&self, batch: Vec<Rc<StoredBoard>>) -> Result<(), StorageError> {
        let outcome = self.write_and_check(&batch).await;
        for board in batch {
            let id = board.entry.id;
            if let Some(unwritten) = self.unwritten.borrow_mut().get_mut(&id) {
                unwritten.failure = outcome.err();
            }
            if outcome.is_ok() {
                self.forget_unwritten(id, board.entry.version);
                if self.locks.borrow().contains(&id) && !board.entry.is_save() {
                    self.work_on(&board);
                }
            }
        }
        outcome
    }

    async fn write_and_check(&self, batch: &[Rc<StoredBoard>]) -> Result<(), StorageError> {
        let known = self.known.borrow().clone();
        transactions::write(&*self.database, batch.to_vec(), known).await?;
        let has_copies =
            |id| self.unwritten.borrow().get(&id).is_some_and(|it| !it.copies.is_empty());
        let copied = Vec::from_iter(batch.iter().filter(|board| has_copies(board.entry.id)));
        if copied.is_empty() {
            return Ok(());
        }
        let ids = Vec::from_iter(copied.iter().map(|board| board.entry.id));
        let stored = transactions::read(&*self.database, &ids).await?;
        let is_there = |board: &Rc<StoredBoard>| {
            let Some(it) = stored.get(&board.entry.id) else { return false };
            it.entry.version > board.entry.version || it.lines == board.lines
        };
        if copied.into_iter().all(is_there) { Ok(()) } else { Err(StorageError::Blocked) }
    }

    /// Makes a board a save with this name. It gets a new id, since a tab may be working on it.
    pub async fn rename(&self, id: u64, name: &str) -> Result<(), Message> {
        let mut board = StoredBoard::clone(&*self.read(id).await?);
        let entry = &mut board.entry;
        (entry.id, entry.name) = (self.database.random_id(), name.into());
        let entry = entry.clone();
        transactions::write(&*self.database, vec![board.into()], None).await?;
        self.note_entry(&entry);
        Ok(self.delete(id, entry.version).await?)
    }

    /// Deletes a board, unless its tab has stored a state later than `version`.
    pub async fn delete(&self, id: u64, version: u64) -> Result<(), StorageError> {
        let was_unwritten = self.forget_unwritten(id, version);
        let outcome = transactions::delete(&*self.database, id, version).await;
        if outcome.is_err() && !was_unwritten {
            return outcome;
        }
        self.entries.borrow_mut().retain(|_, entry| entry.id != id || entry.version > version);
        // That may have made room.
        self.retry();
        Ok(())
    }

    /// Whether a board that this tab has stored has been deleted.
    pub async fn is_gone(&self, id: u64) -> bool {
        transactions::has(&*self.database, id).await == Ok(false) && self.unwritten(id).is_none()
    }

    /// Why this board could not be written, if it could not.
    pub fn failure_of(&self, id: u64) -> Option<StorageError> {
        self.unwritten.borrow().get(&id)?.failure
    }

    pub fn failure(&self) -> Option<StorageError> {
        self.unwritten.borrow().values().find_map(|it| it.failure)
    }

    /// Copies each unwritten board to `localStorage` if it fits. Unlike a transaction, that is done
    /// when it returns. Says whether every board is now safe.
    pub fn copy_unwritten(&self) -> bool {
        let mut unwritten = self.unwritten.borrow_mut();
        for Unwritten { board, copies, is_copied, .. } in unwritten.values_mut() {
            if *is_copied || board.entry.bytes > MAX_LOCAL_BYTES {
                continue;
            }
            let key = format!("{UNWRITTEN}{:x}.{}", board.entry.id, board.entry.version);
            let text = format!("{}\n\n{}", board.entry.write(), board.text());
            *is_copied = self.local.set(&key, &text).is_ok();
            if *is_copied {
                let is_outdated = |copy: &(String, String)| copy.0.starts_with(UNWRITTEN);
                let (outdated, others) = std::mem::take(copies).into_iter().partition(is_outdated);
                self.remove_copies(outdated);
                *copies = others;
                copies.insert(key, text);
            }
        }
        unwritten.values().all(|it| it.is_copied || it.board.entry.is_blank())
    }

    /// Takes up the boards that any tab has left in `localStorage`.
    fn take_up_unwritten(&self) {
        let read = |key: String| {
            let (id, _) = key.strip_prefix(UNWRITTEN)?.split_once('.')?;
            let (id, text) = (u64::from_str_radix(id, 16).ok()?, self.local.get(&key).ok()??);
            let (entry, record) = text.split_once("\n\n")?;
            let lines = record.split('\n').map(Rc::from).collect();
            Some((StoredBoard { entry: Entry::parse(id, entry)?, lines }, (key, text)))
        };
        for (board, copy) in self.local.keys().unwrap_or_default().into_iter().filter_map(read) {
            self.put(board.into(), [copy].into());
        }
    }

    fn unwritten(&self, id: u64) -> Option<Rc<StoredBoard>> {
        Some(Rc::clone(&self.unwritten.borrow().get(&id)?.board))
    }

    /// Says whether there was a state up to `version` to forget.
    fn forget_unwritten(&self, id: u64, version: u64) -> bool {
        if self.unwritten(id).is_none_or(|board| board.entry.version > version) {
            return false;
        }
        let removed = self.unwritten.borrow_mut().remove(&id);
        self.remove_copies(removed.map(|it| it.copies).unwrap_or_default());
        true
    }

    /// A tab of an earlier release may have stored something else under one of these keys since.
    fn remove_copies(&self, copies: Items) {
        for (key, text) in copies {
            if self.local.get(&key) == Ok(Some(text)) {
                // A copy that stays is taken up again, which does no harm.
                let _ = self.local.remove(&key);
            }
        }
    }

    fn note_entry(&self, entry: &Entry) {
        let mut entries = self.entries.borrow_mut();
        if entries.get(&entry.id).is_none_or(|known| known.version < entry.version) {
            entries.insert(entry.id, entry.clone());
        }
    }
}

fn lock_name(id: u64) -> String {
    format!("checkbox-life.{id:x}")
}
