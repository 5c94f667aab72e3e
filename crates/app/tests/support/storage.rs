//! `localStorage` in memory.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use app::{Storage, StorageError};

pub const BOARD: &str = "checkbox-life.board";
pub const SETTINGS: &str = "checkbox-life.settings";

type Items = BTreeMap<String, String>;

/// One browser's storage. Its clones share it, as tabs do.
#[derive(Clone, Default)]
pub struct Browser {
    items: Rc<RefCell<Items>>,
    quota: Rc<Cell<Option<usize>>>,
    blocked: Rc<Cell<bool>>,
    date: Rc<Cell<Option<u64>>>,
}

fn size(items: &Items) -> usize {
    items.iter().map(|(key, value)| key.len() + value.len()).sum()
}

impl Browser {
    pub fn items(&self) -> Items {
        self.items.borrow().clone()
    }

    pub fn put(&self, key: &str, value: &str) {
        self.items.borrow_mut().insert(key.into(), value.into());
    }

    /// Leaves room for this many more bytes.
    pub fn leave_room(&self, bytes: usize) {
        self.quota.set(Some(size(&self.items()) + bytes));
    }

    pub fn set_date(&self, date: u64) {
        self.date.set(Some(date));
    }

    pub fn block(&self) {
        self.blocked.set(true);
    }

    fn reach(&self) -> Result<&RefCell<Items>, StorageError> {
        if self.blocked.get() { Err(StorageError::Blocked) } else { Ok(&self.items) }
    }
}

impl Storage for Browser {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        Ok(self.reach()?.borrow().get(key).cloned())
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageError> {
        let mut items = self.reach()?.borrow().clone();
        items.insert(key.into(), value.into());
        if self.quota.get().is_some_and(|quota| size(&items) > quota) {
            return Err(StorageError::Full);
        }
        self.items.replace(items);
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), StorageError> {
        self.reach()?.borrow_mut().remove(key);
        Ok(())
    }

    fn keys(&self) -> Result<Vec<String>, StorageError> {
        Ok(self.reach()?.borrow().keys().cloned().collect())
    }

    fn date(&self) -> Option<u64> {
        self.date.get()
    }
}
