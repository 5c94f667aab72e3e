//! The keys of the storage, and what this tab knows of what is under them.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::settings_record::{self, Preferences};
use super::storage::Storage;
use crate::game::History;
use crate::message::Message;
use crate::record::Record;

pub const BOARD: &str = "checkbox-life.board";
pub const SETTINGS: &str = "checkbox-life.settings";
pub const SAVE: &str = "checkbox-life.save.";
pub const DATE: &str = "checkbox-life.date.";
pub const SET_ASIDE: &str = "checkbox-life.unreadable.";

/// A named save as it is stored.
#[derive(Clone)]
pub struct Save {
    pub name: String,
    pub text: String,
}

impl Save {
    /// Tells saves apart without a copy of their text.
    pub fn checksum(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one((&self.name, &self.text))
    }
}

pub struct Store {
    pub(super) storage: Box<dyn Storage>,
    /// The stored board as this tab last read or wrote it.
    pub(super) known_board: Option<String>,
    /// Whether this tab wrote that, and has yet to hear of another taking its place.
    pub(super) wrote_board: bool,
    /// The settings as this tab last read or wrote them.
    pub(super) known_settings: Record,
    /// The board of another tab's that this one last made a save of.
    pub(super) last_displaced: Option<(Save, History)>,
    /// The save that holds this tab's board, since another tab's has taken its place.
    pub(super) rescued: Option<Save>,
    pub(super) names: Vec<String>,
    /// Grows whenever the saves may have changed.
    revision: u64,
    /// The dates of saves that were deleted or written over, by their checksums.
    pub(super) former_dates: BTreeMap<u64, Option<u64>>,
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        let mut store = Self {
            storage,
            known_board: None,
            wrote_board: false,
            known_settings: settings_record::write(&Preferences::default()),
            last_displaced: None,
            rescued: None,
            names: Vec::new(),
            revision: 0,
            former_dates: BTreeMap::new(),
        };
        store.list_saves();
        store
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The names of the saves as people would order them: "b" before "C", and 2 before 10.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn list_saves(&mut self) {
        let keys = self.storage.keys().unwrap_or_default();
        self.names =
            keys.iter().filter_map(|key| key.strip_prefix(SAVE)).map(String::from).collect();
        self.names.sort();
        let plain = |name: &str| secular::lower_lay_string(&name.to_lowercase());
        self.names.sort_by(|a, b| natord::compare(&plain(a), &plain(b)));
        self.revision += 1;
    }

    /// A problem with the advice that fits: nobody can delete a save when there is none.
    pub fn with_advice(&self, problem: Message) -> Message {
        match problem {
            Message::StorageFull if self.names.is_empty() => Message::StorageFullNoSaves,
            other => other,
        }
    }

    /// The stored board, if this tab has neither read nor written it.
    pub(super) fn others_board(&self) -> Result<Option<String>, Message> {
        Ok(self.storage.get(BOARD)?.filter(|text| Some(text) != self.known_board.as_ref()))
    }

    /// Removes a key so that `write` can use its room, and brings it back if `write` fails.
    pub(super) fn take_room_of<T>(
        &mut self,
        key: &str,
        write: impl FnOnce(&mut Self) -> Result<T, Message>,
    ) -> Result<T, Message> {
        let Some(text) = self.storage.get(key)? else { return write(self) };
        self.storage.remove(key)?;
        let outcome = write(self);
        if outcome.is_err() {
            self.storage.set(key, &text)?;
        }
        outcome
    }
}
