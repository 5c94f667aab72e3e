//! Boards kept under a name.

use super::history;
use super::state::{SAVE, Save, Store};
use crate::game::History;
use crate::message::Message;

/// Where a record has gone.
pub(super) struct Added {
    pub name: String,
    /// False if it was there already.
    pub is_new: bool,
}

fn key(name: &str) -> String {
    format!("{SAVE}{name}")
}

impl Store {
    /// Saves under `name`, numbered if another board has that.
    pub fn save(&mut self, name: &str, board: &History) -> Result<Save, Message> {
        let text = history::write(board);
        Ok(Save { name: self.put_back(name, &text)?, text })
    }

    /// Whether a save is still stored as it was.
    pub fn holds(&self, save: &Save) -> bool {
        self.read_save(&save.name).is_ok_and(|text| text == save.text)
    }

    /// Writes a board over a save.
    pub fn update(&mut self, name: &str, board: &History) -> Result<Save, Message> {
        self.write_over(name, history::write(board))
    }

    pub(super) fn write_over(&mut self, name: &str, text: String) -> Result<Save, Message> {
        if let Ok(earlier) = self.read_save(name) {
            self.remember_date(&Save { name: name.into(), text: earlier });
        }
        self.storage.set(&key(name), &text)?;
        self.set_date(name, self.storage.date());
        self.list_saves();
        Ok(Save { name: name.into(), text })
    }

    /// Moves the save called `from` over the one called `name`.
    pub fn replace(&mut self, name: &str, from: &str) -> Result<Save, Message> {
        let text = self.read_save(from)?;
        let save = self.take_room_of(&key(from), |store| store.write_over(name, text))?;
        self.set_date(from, None);
        Ok(save)
    }

    pub fn open(&self, name: &str) -> Result<(Save, History), Message> {
        let text = self.read_save(name)?;
        let board = history::read(&text)
            .map_err(|cause| Message::SaveUnreadable { name: name.into(), cause: cause.into() })?;
        Ok((Save { name: name.into(), text }, board))
    }

    /// Deletes a save, and returns what [`Store::put_back`] needs to restore it.
    pub fn delete(&mut self, name: &str) -> Result<Save, Message> {
        let save = Save { name: name.into(), text: self.read_save(name)? };
        self.remember_date(&save);
        self.storage.remove(&key(name))?;
        self.set_date(name, None);
        self.list_saves();
        Ok(save)
    }

    /// Stores a record under `name`, numbered if another has that, and returns the name used.
    pub fn put_back(&mut self, name: &str, text: &str) -> Result<String, Message> {
        let date = self.date_for(&Save { name: name.into(), text: text.into() });
        let name = self.add(name, text, date)?.name;
        self.list_saves();
        Ok(name)
    }

    /// The same, but the list of names is left as it is.
    pub(super) fn add(
        &mut self,
        wanted: &str,
        text: &str,
        date: Option<u64>,
    ) -> Result<Added, Message> {
        let (mut name, mut number) = (wanted.to_owned(), 1);
        while let Some(taken) = self.storage.get(&key(&name))? {
            if taken == text {
                return Ok(Added { name, is_new: false });
            }
            number += 1;
            name = format!("{wanted} ({number})");
        }
        self.storage.set(&key(&name), text)?;
        self.set_date(&name, date);
        Ok(Added { name, is_new: true })
    }

    /// The name of a save that has this very text.
    pub(super) fn find(&mut self, text: &str) -> Option<String> {
        self.list_saves();
        self.names.iter().find(|name| self.read_save(name).is_ok_and(|it| it == text)).cloned()
    }

    pub fn read_save(&self, name: &str) -> Result<String, Message> {
        self.storage.get(&key(name))?.ok_or_else(|| Message::SaveMissing { name: name.into() })
    }
}
