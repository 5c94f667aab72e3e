//! When each save was written.
//!
//! A date has a key of its own, so that two records of the same board stay equal. It is worth less
//! than any board, so a failure to store it is not reported.

use super::state::{DATE, Save, Store};

fn key(name: &str) -> String {
    format!("{DATE}{name}")
}

impl Store {
    /// In milliseconds since 1970.
    pub fn date_of(&self, name: &str) -> Option<u64> {
        self.storage.get(&key(name)).ok()??.parse().ok()
    }

    pub(super) fn set_date(&mut self, name: &str, date: Option<u64>) {
        let _ = match date {
            Some(date) => self.storage.set(&key(name), &date.to_string()),
            None if self.date_of(name).is_some() => self.storage.remove(&key(name)),
            None => Ok(()),
        };
    }

    /// Remembers the date of a save that is about to go, in case it is put back.
    pub(super) fn remember_date(&mut self, save: &Save) {
        self.former_dates.insert(save.checksum(), self.date_of(&save.name));
    }

    /// The date that a save had before it went, or else the present.
    pub(super) fn date_for(&mut self, save: &Save) -> Option<u64> {
        self.former_dates.remove(&save.checksum()).unwrap_or_else(|| self.storage.date())
    }
}
