//! What the host keeps text in.

use std::collections::BTreeMap;
use std::pin::Pin;
use std::rc::Rc;

use crate::message::Message;

/// Text under keys, as `localStorage` and `sessionStorage` keep it.
pub trait Storage {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError>;
    fn set(&self, key: &str, value: &str) -> Result<(), StorageError>;
    fn remove(&self, key: &str) -> Result<(), StorageError>;
    fn keys(&self) -> Result<Vec<String>, StorageError>;
}

/// Text under keys as IndexedDB keeps it, with transactions and much more room.
pub trait Database {
    /// All that is under the keys that start with one of `prefixes`.
    fn read(&self, prefixes: Vec<String>) -> Pending<Result<Items, StorageError>>;

    /// Reads the same, and makes the changes that `decide` gives, in one transaction.
    fn update(
        &self,
        prefixes: Vec<String>,
        decide: Box<dyn FnOnce(Items) -> Vec<Change>>,
    ) -> Pending<Result<(), StorageError>>;

    /// Asks at once for a lock that lasts as long as the page. False if another page has it.
    fn lock(&self, name: &str) -> Pending<bool>;

    /// Milliseconds since 1970.
    fn date(&self) -> u64;

    /// A number that no other page will draw.
    fn random_id(&self) -> u64;
}

pub type Pending<T> = Pin<Box<dyn Future<Output = T>>>;
pub type Items = BTreeMap<String, String>;

pub enum Change {
    Put(String, Rc<str>),
    /// Deletes every key with this prefix.
    Delete(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StorageError {
    Blocked,
    Full,
    /// A later version has changed the layout of the database.
    TooNew,
}

impl From<StorageError> for Message {
    fn from(error: StorageError) -> Self {
        match error {
            StorageError::Blocked => Self::StorageBlocked,
            StorageError::Full => Self::StorageFull,
            StorageError::TooNew => Self::StorageTooNew,
        }
    }
}

/// The storage of an embed, which keeps nothing.
pub struct Nowhere;

impl Storage for Nowhere {
    fn get(&self, _: &str) -> Result<Option<String>, StorageError> {
        Ok(None)
    }

    fn set(&self, _: &str, _: &str) -> Result<(), StorageError> {
        Ok(())
    }

    fn remove(&self, _: &str) -> Result<(), StorageError> {
        Ok(())
    }

    fn keys(&self) -> Result<Vec<String>, StorageError> {
        Ok(Vec::new())
    }
}
