//! Boards kept under a name.

use super::{Board, Store};
use crate::Message;

const SAVE: &str = "checkbox-life.save.";

impl Store {
    /// The names of the saves, in order.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn list_saves(&mut self) {
        let keys = self.storage.keys().unwrap_or_default();
        self.names =
            keys.iter().filter_map(|key| key.strip_prefix(SAVE)).map(String::from).collect();
        self.names.sort();
    }

    /// Saves under `name`, numbered if that is taken, and returns the name used.
    pub fn save(&mut self, name: &str, board: &Board) -> Result<String, Message> {
        self.put_back(name, &board.write())
    }

    /// Like [`Store::save`], unless the very same board is saved already.
    pub fn save_once(&mut self, name: &str, board: &Board) -> Result<String, Message> {
        let text = board.write();
        let same =
            self.names.iter().find(|name| self.read_save(name).is_ok_and(|saved| saved == text));
        same.cloned().map_or_else(|| self.put_back(name, &text), Ok)
    }

    pub fn open(&self, name: &str) -> Result<Board, Message> {
        Board::read(&self.read_save(name)?)
            .map_err(|cause| Message::SaveUnreadable { name: name.into(), cause: cause.into() })
    }

    /// Deletes a save, and returns what [`Store::put_back`] needs to restore it.
    pub fn delete(&mut self, name: &str) -> Result<String, Message> {
        let text = self.read_save(name)?;
        self.storage.remove(&format!("{SAVE}{name}"))?;
        self.list_saves();
        Ok(text)
    }

    pub fn put_back(&mut self, name: &str, text: &str) -> Result<String, Message> {
        let name = self.free_name(name);
        self.write_save(&name, text)?;
        Ok(name)
    }

    pub(super) fn free_name(&mut self, name: &str) -> String {
        self.list_saves();
        let numbered = (2..).map(|number| format!("{name} ({number})"));
        std::iter::once(name.into())
            .chain(numbered)
            .find(|name| !self.names.contains(name))
            .unwrap_or_default()
    }

    pub(super) fn write_save(&mut self, name: &str, text: &str) -> Result<(), Message> {
        self.storage.set(&format!("{SAVE}{name}"), text)?;
        self.list_saves();
        Ok(())
    }

    pub(super) fn read_save(&self, name: &str) -> Result<String, Message> {
        self.storage
            .get(&format!("{SAVE}{name}"))?
            .ok_or_else(|| Message::SaveMissing { name: name.into() })
    }
}
