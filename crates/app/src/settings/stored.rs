//! The stored settings.

use std::rc::Rc;

use super::table::Settings;
use crate::message::Message;
use crate::store::{SharedRecord, Storage};
use crate::view::View;

pub struct StoredSettings {
    shared: SharedRecord,
    /// As this tab last read or stored them.
    settings: Settings,
    problem: Option<Message>,
}

impl StoredSettings {
    pub fn load(storage: Rc<dyn Storage>) -> Self {
        let mut shared = SharedRecord::new(storage, "checkbox-life.settings");
        let problem = shared.load().err().map(|cause| match cause {
            Message::StorageBlocked => Message::SettingsNotStored,
            cause => Message::SettingsUnreadable { cause: cause.into() },
        });
        Self { settings: Settings::from_record(shared.record()), shared, problem }
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The view of a board from before boards had their own.
    pub fn view(&self) -> Option<View> {
        View::from_record(self.shared.record())
    }

    /// Why the settings in use are not the stored ones.
    pub fn problem(&self) -> Option<&Message> {
        self.problem.as_ref()
    }

    /// Stores those that have changed, and leaves the rest as other tabs set them.
    pub fn store(&mut self, settings: Settings) {
        if settings == self.settings {
            return;
        }
        let (before, after) = (self.settings.to_record(), settings.to_record());
        let mut changed = after.entries().filter(|&(key, value)| before.text(key) != Some(value));
        let outcome = changed.try_for_each(|(key, value)| self.shared.set(key, value));
        self.problem = outcome.err().map(|_| Message::SettingsNotStored);
        self.settings = settings;
    }

    pub fn forget(&mut self) {
        self.settings = Settings::default();
        self.problem = self.shared.clear().err().map(|_| Message::SettingsNotStored);
    }
}
