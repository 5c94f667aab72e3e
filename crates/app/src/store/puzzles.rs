//! The player's progress with puzzles, and the puzzle that a teacher is writing.

use super::state::Store;
use crate::message::Message;
use crate::record::Record;

/// A record that is stored an entry at a time, so that tabs do not undo each other's work. It still
/// serves this tab when it cannot be stored.
pub struct Notebook {
    key: &'static str,
    record: Record,
}

impl Notebook {
    pub fn of_progress(store: &Store) -> Self {
        Self::open("checkbox-life.puzzles", store)
    }

    pub fn of_form(store: &Store) -> Self {
        Self::open("checkbox-life.puzzle-form", store)
    }

    fn open(key: &'static str, store: &Store) -> Self {
        Self { key, record: stored(key, store).unwrap_or_default() }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Takes up what another tab has stored.
    pub fn reload(&mut self, store: &Store) {
        if let Ok(record) = stored(self.key, store) {
            self.record = record;
        }
    }

    pub fn set(&mut self, store: &mut Store, key: &str, value: &str) -> Result<(), Message> {
        self.record.set(key, value);
        let mut record = stored(self.key, store)?;
        record.set(key, value);
        Ok(store.storage.set(self.key, &record.to_string())?)
    }

    pub fn clear(&mut self, store: &mut Store) -> Result<(), Message> {
        self.record = Record::default();
        Ok(store.storage.remove(self.key)?)
    }
}

fn stored(key: &str, store: &Store) -> Result<Record, Message> {
    store.storage.get(key)?.map_or(Ok(Record::default()), |text| text.parse())
}
