//! What the host keeps text in.

use crate::message::Message;

/// Text under keys, as `localStorage` keeps it.
pub trait Storage {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError>;
    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageError>;
    fn remove(&mut self, key: &str) -> Result<(), StorageError>;
    fn keys(&self) -> Result<Vec<String>, StorageError>;

    /// The date to give a save that is written now, in milliseconds since 1970, if it is known.
    fn date(&self) -> Option<u64> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StorageError {
    Blocked,
    Full,
}

impl From<StorageError> for Message {
    fn from(error: StorageError) -> Self {
        match error {
            StorageError::Blocked => Self::StorageBlocked,
            StorageError::Full => Self::StorageFull,
        }
    }
}

/// The storage of an embed, which keeps nothing.
pub struct Nowhere;

impl Storage for Nowhere {
    fn get(&self, _: &str) -> Result<Option<String>, StorageError> {
        Ok(None)
    }

    fn set(&mut self, _: &str, _: &str) -> Result<(), StorageError> {
        Ok(())
    }

    fn remove(&mut self, _: &str) -> Result<(), StorageError> {
        Ok(())
    }

    fn keys(&self) -> Result<Vec<String>, StorageError> {
        Ok(Vec::new())
    }
}
