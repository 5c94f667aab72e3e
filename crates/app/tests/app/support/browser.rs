//! A browser's storage in memory. The fuzz targets use this file too.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::rc::{Rc, Weak};
use std::task::{Context, Poll, Waker};

use app::{Change, Database, Items, Pending, Storage, StorageError, Stores};

/// The key of the board in the releases that kept it in `localStorage`.
pub const BOARD: &str = "checkbox-life.board";
pub const SETTINGS: &str = "checkbox-life.settings";

/// Text under keys, which may be full or blocked. Its clones share it.
#[derive(Clone, Default)]
pub struct MemoryStorage {
    items: Rc<RefCell<Items>>,
    quota: Rc<Cell<Option<usize>>>,
    error: Rc<Cell<Option<StorageError>>>,
}

fn size(items: &Items) -> usize {
    items.iter().map(|(key, value)| key.len() + value.len()).sum()
}

impl MemoryStorage {
    pub fn items(&self) -> Items {
        self.items.borrow().clone()
    }

    pub fn put(&self, key: &str, value: &str) {
        self.items.borrow_mut().insert(key.into(), value.into());
    }

    /// Leaves room for this many more bytes.
    pub fn leave_room(&self, bytes: usize) {
        self.quota.set(Some(size(&self.items.borrow()).saturating_add(bytes)));
    }

    pub fn fail_with(&self, error: Option<StorageError>) {
        self.error.set(error);
    }

    /// What a duplicated tab starts with.
    pub fn copy(&self) -> Self {
        Self { items: Rc::new(self.items().into()), ..Self::default() }
    }

    fn starting_with(&self, prefixes: &[String]) -> Result<Items, StorageError> {
        self.error.get().map_or(Ok(()), Err)?;
        let (items, mut found) = (self.items.borrow(), Items::new());
        for prefix in prefixes {
            let range = items.range(prefix.clone()..format!("{prefix}\u{ffff}"));
            found.extend(range.map(|(key, value)| (key.clone(), value.clone())));
        }
        Ok(found)
    }

    /// Makes all of a change, or none of it.
    fn change(&self, change: impl FnOnce(&mut Items)) -> Result<(), StorageError> {
        self.error.get().map_or(Ok(()), Err)?;
        let mut items = self.items.borrow_mut();
        let before = self.quota.get().map(|quota| (quota, items.clone()));
        change(&mut items);
        match before {
            Some((quota, before)) if size(&items) > quota.max(size(&before)) => {
                *items = before;
                Err(StorageError::Full)
            }
            _ => Ok(()),
        }
    }
}

impl Storage for MemoryStorage {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        Ok(self.starting_with(&[key.into()])?.remove(key))
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageError> {
        self.change(|items| _ = items.insert(key.into(), value.into()))
    }

    fn remove(&self, key: &str) -> Result<(), StorageError> {
        self.change(|items| _ = items.remove(key))
    }

    fn keys(&self) -> Result<Vec<String>, StorageError> {
        Ok(self.starting_with(&[String::new()])?.into_keys().collect())
    }
}

/// What all the tabs of one browser share.
#[derive(Clone, Default)]
pub struct Browser {
    pub local: MemoryStorage,
    pub database: MemoryStorage,
    /// The bytes that have been put into the database.
    pub written: Rc<Cell<usize>>,
    /// Whether it has no locks to give, as on a page that is not a secure context.
    pub lacks_locks: Rc<Cell<bool>>,
    /// Each reading of the date moves it on by one.
    pub date: Rc<Cell<u64>>,
    locks: Rc<RefCell<BTreeMap<String, Weak<()>>>>,
    ids: Rc<Cell<u64>>,
}

impl Browser {
    pub fn stores(&self, session: &MemoryStorage) -> Stores {
        let database = Rc::new(Connection { browser: self.clone(), page: Rc::default() });
        Stores { database, local: Rc::new(self.local.clone()), session: Rc::new(session.clone()) }
    }

    /// Another browser that has the same stored, and no tab open.
    pub fn copy(&self) -> Self {
        let (date, ids) = (Rc::new(self.date.get().into()), Rc::new(self.ids.get().into()));
        let (local, database) = (self.local.copy(), self.database.copy());
        Self { local, database, date, ids, ..Self::default() }
    }
}

/// One page's way to the database. Its locks last as long as it does.
struct Connection {
    browser: Browser,
    page: Rc<()>,
}

/// Does `work` a step from now and answers a step later, so that a page can end on either side of it.
fn later<T: 'static>(work: impl FnOnce() -> T + 'static) -> Pending<T> {
    let pause =
        || {
            let mut is_over = false;
            poll_fn(move |_| {
                if std::mem::replace(&mut is_over, true) { Poll::Ready(()) } else { Poll::Pending }
            })
        };
    Box::pin(async move {
        pause().await;
        let outcome = work();
        pause().await;
        outcome
    })
}

impl Database for Connection {
    fn read(&self, prefixes: Vec<String>) -> Pending<Result<Items, StorageError>> {
        let database = self.browser.database.clone();
        later(move || database.starting_with(&prefixes))
    }

    fn update(
        &self,
        prefixes: Vec<String>,
        decide: Box<dyn FnOnce(Items) -> Vec<Change>>,
    ) -> Pending<Result<(), StorageError>> {
        let Browser { database, written, .. } = self.browser.clone();
        later(move || {
            let changes = decide(database.starting_with(&prefixes)?);
            database.change(|items| {
                for change in changes {
                    match change {
                        Change::Put(key, text) => {
                            written.set(written.get() + text.len());
                            items.insert(key, text.to_string());
                        }
                        Change::Delete(prefix) => items.retain(|key, _| !key.starts_with(&prefix)),
                    }
                }
            })
        })
    }

    fn lock(&self, name: &str) -> Pending<bool> {
        let mut locks = self.browser.locks.borrow_mut();
        let holder = locks.entry(name.into()).or_default();
        let is_free = holder.strong_count() == 0 && !self.browser.lacks_locks.get();
        if is_free {
            *holder = Rc::downgrade(&self.page);
        }
        later(move || is_free)
    }

    fn date(&self) -> u64 {
        self.browser.date.set(self.browser.date.get() + 1);
        self.browser.date.get()
    }

    fn random_id(&self) -> u64 {
        self.browser.ids.set(self.browser.ids.get() + 1);
        self.browser.ids.get()
    }
}

pub fn poll<T>(future: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match future.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(value) => Some(value),
        Poll::Pending => None,
    }
}

pub fn wait_for<T>(future: impl Future<Output = T>) -> T {
    let mut future = pin!(future);
    std::iter::repeat_with(|| poll(future.as_mut())).flatten().next().unwrap()
}
