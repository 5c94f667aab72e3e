//! A record that all tabs share: the settings, or the progress with puzzles.

use std::rc::Rc;

use super::record::Record;
use super::storage::Storage;
use crate::message::Message;

/// It is stored an entry at a time, so that tabs do not undo each other's work. It still serves
/// this tab when it cannot be stored.
pub struct SharedRecord {
    storage: Rc<dyn Storage>,
    key: &'static str,
    record: Record,
}

impl SharedRecord {
    /// It is empty until it is loaded.
    pub fn new(storage: Rc<dyn Storage>, key: &'static str) -> Self {
        Self { storage, key, record: Record::default() }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Takes up what is stored.
    pub fn load(&mut self) -> Result<(), Message> {
        let text = self.storage.get(self.key)?;
        self.record = text.map_or(Ok(Record::default()), |text| text.parse())?;
        Ok(())
    }

    /// A newer record is never written over. A damaged one is, once it has been copied.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Message> {
        self.record.set(key, value);
        let mut stored = Record::default();
        if let Some(text) = self.storage.get(self.key)? {
            match text.parse() {
                Ok(record) => stored = record,
                Err(Message::StoredDamaged) => {
                    self.storage.set(&format!("{}.damaged", self.key), &text)?
                }
                Err(other) => return Err(other),
            }
        }
        stored.set(key, value);
        Ok(self.storage.set(self.key, &stored.to_string())?)
    }

    pub fn clear(&mut self) -> Result<(), Message> {
        self.record = Record::default();
        Ok(self.storage.remove(self.key)?)
    }
}
