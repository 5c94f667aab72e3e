//! The app on a storage in memory, since what reads well may still fail on being shown.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use app::{App, Command, Host, Storage, StorageError};

/// A storage that its clones share.
#[derive(Clone, Default)]
pub struct Shelf(pub Rc<RefCell<BTreeMap<String, String>>>);

impl Shelf {
    /// Opens the page on this storage.
    pub fn visit(&self) -> App {
        let storage = Box::new(self.clone());
        let (address, languages) = (None, Vec::new());
        App::new(Host { storage, address, room: [600, 480], seed: 1, languages, crashed: false })
            .unwrap()
    }
}

/// Carries out a command and the start of its long work, and draws the result.
pub fn work(app: &mut App, command: Command) {
    app.update(command, 0.0);
    app.update(Command::Work(2_000), 0.0);
    app.frame();
}

impl Storage for Shelf {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        Ok(self.0.borrow().get(key).cloned())
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageError> {
        self.0.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), StorageError> {
        self.0.borrow_mut().remove(key);
        Ok(())
    }

    fn keys(&self) -> Result<Vec<String>, StorageError> {
        Ok(self.0.borrow().keys().cloned().collect())
    }
}
