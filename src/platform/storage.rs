//! `localStorage`, and the moments at which the app is told to write to it.

use std::cell::Cell;
use std::rc::Rc;

use app::{Command, Effect, Frame, Storage, StorageError};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DomException, Event};
use words::Catalogue;

use super::{navigator, session};
use crate::dom::{self, Listener};
use crate::runtime::{Part, Sender};

/// The key in `sessionStorage` that carries [`Frame::kept_as`] across a reload.
const KEPT_AS: &str = "checkbox-life.kept-as";

pub struct LocalStorage;

/// Even asking for the storage throws where it is blocked.
fn with<T>(action: impl FnOnce(web_sys::Storage) -> Result<T, JsValue>) -> Result<T, StorageError> {
    let storage = dom::window().local_storage().ok().flatten().ok_or(StorageError::Blocked)?;
    action(storage).map_err(|error| match error.dyn_ref::<DomException>() {
        Some(error) if error.name() == "QuotaExceededError" => StorageError::Full,
        _ => StorageError::Blocked,
    })
}

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        with(|storage| storage.get_item(key))
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageError> {
        with(|storage| storage.set_item(key, value))
    }

    fn remove(&mut self, key: &str) -> Result<(), StorageError> {
        with(|storage| storage.remove_item(key))
    }

    fn keys(&self) -> Result<Vec<String>, StorageError> {
        with(|storage| {
            (0..storage.length()?).filter_map(|index| storage.key(index).transpose()).collect()
        })
    }

    fn date(&self) -> Option<u64> {
        Some(js_sys::Date::now() as u64)
    }
}

/// The save that held this tab's board before a reload. It is told once.
pub fn take_kept_as() -> Option<String> {
    let name = session::get(KEPT_AS);
    session::remove(KEPT_AS);
    name
}

/// Has the app save when the page is left, and tells it when another tab has.
pub struct Saver {
    /// Whether the last frame had work that could not be stored.
    unstored: Rc<Cell<bool>>,
    kept_as: Option<String>,
    _listeners: [Listener; 3],
}

impl Saver {
    pub fn new(sender: &Sender) -> Self {
        let unstored = Rc::<Cell<bool>>::default();
        let (app, is_unstored) = (sender.clone(), Rc::clone(&unstored));
        let listeners = [
            sender.on(&dom::window(), "pagehide", |_: &Event| Some(Command::Save)),
            sender.on(&dom::window(), "storage", |_: &Event| Some(Command::StorageChanged)),
            Listener::new(&dom::window(), "beforeunload", move |event: &Event| {
                app.send(Command::Save);
                if is_unstored.get() {
                    event.prevent_default();
                }
            }),
        ];
        Self { unstored, kept_as: None, _listeners: listeners }
    }
}

impl Part for Saver {
    fn render(&mut self, frame: &Frame, _: &Catalogue) {
        self.unstored.set(frame.unstored);
        if self.kept_as != frame.kept_as {
            self.kept_as = frame.kept_as.clone();
            match &self.kept_as {
                Some(name) => session::set(KEPT_AS, name),
                None => session::remove(KEPT_AS),
            }
        }
        if frame.effects.contains(&Effect::AskToPersist)
            && navigator::has("storage")
            && let Ok(answer) = dom::window().navigator().storage().persist()
        {
            // The saves are stored whatever the answer is.
            spawn_local(async { drop(JsFuture::from(answer).await) });
        }
    }
}
