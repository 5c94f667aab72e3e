//! What is kept between visits. `docs/storage.md` gives the keys and the format.
//!
//! One rule runs through it: a record that this tab cannot read is never written over.

mod record;
mod saves;

use life::{Error, Pattern, Snapshot};
pub(crate) use record::Record;

use crate::Message;
use crate::settings::Settings;

const BOARD: &str = "checkbox-life.board";
const SETTINGS: &str = "checkbox-life.settings";
const SET_ASIDE: &str = "checkbox-life.unreadable.";

/// The largest origin, in bytes, that is stored beside a board so that Reset survives a reload.
const MOST_ORIGIN_BYTES: usize = 512 << 10;

/// Text under keys, as `localStorage` keeps it.
pub trait Storage {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError>;
    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageError>;
    fn remove(&mut self, key: &str) -> Result<(), StorageError>;
    fn keys(&self) -> Result<Vec<String>, StorageError>;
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

pub struct Store {
    storage: Box<dyn Storage>,
    /// The stored board as this tab last read or wrote it.
    known_board: Option<String>,
    /// The save in which this tab keeps what other tabs stored as the board, and its text.
    other_tabs: Option<(String, String)>,
    names: Vec<String>,
}

/// A board, and the state that its run began from.
pub struct Board {
    pub pattern: Pattern,
    pub origin: Snapshot,
}

impl Board {
    fn read(text: &str) -> Result<Self, Message> {
        let record: Record = text.parse()?;
        let decode = |code| match Pattern::from_code(code) {
            Err(Error::CodeTooNew { .. }) => Err(Message::StoredTooNew),
            other => other.map_err(|_| Message::StoredDamaged),
        };
        let pattern = decode(record.text("board").unwrap_or_default())?;
        let origin = record.text("origin").map(decode).transpose()?.map(|origin| origin.snapshot);
        let origin = origin.filter(|origin| origin.generation < pattern.snapshot.generation);
        Ok(Self { origin: origin.unwrap_or_else(|| pattern.snapshot.clone()), pattern })
    }

    fn write(&self) -> String {
        let mut record = Record::default().with("board", self.pattern.to_code());
        if self.origin != self.pattern.snapshot && self.origin.cells.memory() <= MOST_ORIGIN_BYTES {
            record = record.with("origin", Pattern::from(self.origin.clone()).to_code());
        }
        record.to_string()
    }
}

fn read_settings(text: &str) -> Result<Settings, Message> {
    Settings::from_record(&text.parse()?).ok_or(Message::StoredDamaged)
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        let mut store = Self { storage, known_board: None, other_tabs: None, names: Vec::new() };
        store.list_saves();
        store
    }

    pub fn board(&mut self) -> Result<Option<Board>, Message> {
        let text = self.storage.get(BOARD)?;
        let board = text.as_deref().map(Board::read).transpose()?;
        self.known_board = text;
        Ok(board)
    }

    pub fn settings(&self) -> Result<Option<Settings>, Message> {
        self.storage.get(SETTINGS)?.as_deref().map(read_settings).transpose()
    }

    /// Stores the board. If another tab has stored one meanwhile, that is first kept as a save,
    /// with a name made from `other_tabs`.
    pub fn keep_board(&mut self, board: &Board, other_tabs: &str) -> Result<(), Message> {
        if let Some(theirs) =
            self.storage.get(BOARD)?.filter(|text| Some(text) != self.known_board.as_ref())
        {
            Board::read(&theirs)?;
            // The save may have been deleted since, and its name given to another.
            let ours = (self.other_tabs.clone())
                .filter(|(name, text)| self.read_save(name).as_ref() == Ok(text));
            let name = ours.map_or_else(|| self.free_name(other_tabs), |it| it.0);
            self.write_save(&name, &theirs)?;
            self.other_tabs = Some((name, theirs));
        }
        let text = board.write();
        self.storage.set(BOARD, &text)?;
        self.known_board = Some(text);
        Ok(())
    }

    /// Makes the stored board a named save without reading it, and returns the name used.
    pub fn shelve_board(&mut self, name: &str) -> Result<Option<String>, Message> {
        let Some(text) = self.storage.get(BOARD)? else { return Ok(None) };
        let name = self.put_back(name, &text)?;
        self.storage.remove(BOARD)?;
        Ok(Some(name))
    }

    pub fn keep_settings(&mut self, settings: &Settings) -> Result<(), Message> {
        self.settings()?;
        Ok(self.storage.set(SETTINGS, &settings.to_record().to_string())?)
    }

    /// Moves an unreadable board or settings to keys of their own, so that saving can go on.
    pub fn set_aside(&mut self) -> Result<(), Message> {
        for key in [BOARD, SETTINGS] {
            let Some(text) = self.storage.get(key)? else { continue };
            let is_readable = match key {
                BOARD => Board::read(&text).is_ok(),
                _ => read_settings(&text).is_ok(),
            };
            if !is_readable {
                let taken = self.storage.keys()?;
                let spare =
                    (1..).map(|n| format!("{SET_ASIDE}{n}")).find(|spare| !taken.contains(spare));
                self.storage.set(&spare.unwrap_or_default(), &text)?;
                self.storage.remove(key)?;
            }
        }
        Ok(())
    }
}
