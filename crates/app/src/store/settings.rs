//! The stored settings, which every tab shares.

use super::{Record, SETTINGS, Store};
use crate::Message;
use crate::settings::Settings;

/// These keys say where the stored board is looked at from.
const VIEW: [&str; 3] = ["zoom", "x", "y"];

pub(super) fn read(text: &str) -> Result<Settings, Message> {
    Settings::from_record(&text.parse()?).ok_or(Message::StoredDamaged)
}

impl Store {
    pub fn settings(&mut self) -> Result<Settings, Message> {
        let settings = self.storage.get(SETTINGS)?.as_deref().map(read).transpose()?;
        let settings = settings.unwrap_or_default();
        self.known_settings = settings.to_record();
        Ok(settings)
    }

    /// Stores the settings that this tab has changed, and leaves the rest as other tabs set them.
    /// The view goes with the board: it is stored by the tabs whose board is the stored one.
    pub fn keep_settings(&mut self, settings: &Settings) -> Result<(), Message> {
        let before = self.storage.get(SETTINGS)?;
        let mut stored = Record::default();
        if let Some(text) = &before {
            read(text)?;
            stored = text.parse()?;
        }
        let (ours, has_board) = (settings.to_record(), self.others_board()?.is_none());
        for (key, value) in ours.entries() {
            let changed = self.known_settings.text(key) != Some(value);
            let is_due = if VIEW.contains(&key) { has_board } else { changed };
            if is_due {
                stored.set(key, value);
            }
        }
        let after = stored.to_string();
        if before.as_ref() != Some(&after) {
            self.storage.set(SETTINGS, &after)?;
        }
        self.known_settings = ours;
        Ok(())
    }

    pub fn forget_settings(&mut self) -> Result<(), Message> {
        self.known_settings = Settings::default().to_record();
        Ok(self.storage.remove(SETTINGS)?)
    }
}
