//! `localStorage` and `sessionStorage`, and the browser's news about what is stored.

use std::cell::Cell;
use std::rc::Rc;

use app::command::Host;
use app::{Effect, Frame, Storage, StorageError};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{BroadcastChannel, DomException, Event};
use words::Catalogue;

use super::navigator;
use crate::dom::{self, Root};
use crate::runtime::{Component, Listeners};

pub enum WebStorage {
    Local,
    Session,
}

pub fn storage_error(error: JsValue) -> StorageError {
    match error.dyn_ref::<DomException>().map(DomException::name).as_deref() {
        Some("QuotaExceededError") => StorageError::Full,
        Some("VersionError") => StorageError::TooNew,
        _ => StorageError::Blocked,
    }
}

impl WebStorage {
    /// Even asking for the storage throws where it is blocked.
    fn with<T>(
        &self,
        action: impl FnOnce(web_sys::Storage) -> Result<T, JsValue>,
    ) -> Result<T, StorageError> {
        let storage = match self {
            Self::Local => dom::window().local_storage(),
            Self::Session => dom::window().session_storage(),
        };
        action(storage.ok().flatten().ok_or(StorageError::Blocked)?).map_err(storage_error)
    }
}

impl Storage for WebStorage {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        self.with(|storage| storage.get_item(key))
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageError> {
        self.with(|storage| storage.set_item(key, value))
    }

    fn remove(&self, key: &str) -> Result<(), StorageError> {
        self.with(|storage| storage.remove_item(key))
    }

    fn keys(&self) -> Result<Vec<String>, StorageError> {
        self.with(|storage| {
            (0..storage.length()?).filter_map(|index| storage.key(index).transpose()).collect()
        })
    }
}

/// Tells the app when the page is left, and when another tab has stored something.
pub struct StorageEvents {
    /// Whether the last frame wanted the browser to ask before leaving.
    should_ask: Rc<Cell<bool>>,
    other_tabs: Option<BroadcastChannel>,
}

impl StorageEvents {
    pub fn new(listeners: &Listeners) -> Self {
        let should_ask = Rc::<Cell<bool>>::default();
        let (app, answer) = (listeners.sender.clone(), Rc::clone(&should_ask));
        let changed = |_: &Event| Some(Host::StorageChanged);
        listeners.on(&dom::window(), "storage", changed);
        listeners.on(&dom::window(), "pagehide", |_: &Event| Some(Host::Leave));
        listeners.add(&dom::window(), "beforeunload", move |event: &Event| {
            app.send(Host::Leave);
            if answer.get() {
                event.prevent_default();
            }
        });
        let other_tabs = BroadcastChannel::new("checkbox-life").ok();
        other_tabs.iter().for_each(|channel| listeners.on(channel, "message", changed));
        Self { should_ask, other_tabs }
    }
}

impl Component for StorageEvents {
    fn render(&mut self, _: &Root, frame: &Frame, _: &Catalogue) {
        self.should_ask.set(frame.effects.contains(&Effect::AskBeforeLeaving));
        if frame.effects.contains(&Effect::TellOtherTabs)
            && let Some(channel) = &self.other_tabs
        {
            let _ = channel.post_message(&JsValue::NULL);
        }
        if frame.effects.contains(&Effect::AskToPersist)
            && navigator::has("storage")
            && let Ok(answer) = dom::window().navigator().storage().persist()
        {
            // The boards are stored whatever the answer is.
            spawn_local(async { drop(JsFuture::from(answer).await) });
        }
    }
}
