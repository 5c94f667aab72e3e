//! The Settings panel, apart from its fields and switches.

use std::cell::Cell;
use std::rc::Rc;

use app::command::{Field, Host};
use app::{Frame, Setting};
use wasm_bindgen_futures::spawn_local;
use web_sys::Event;
use words::{Catalogue, Language};

use crate::dom::{self, Root};
use crate::platform::catalogues;
use crate::runtime::Listeners;

pub fn listen(root: &Root, listeners: &Listeners) {
    for language in &words::LANGUAGES {
        dom::add_option(&root.get("language"), language.name, language.code)
            .set_lang(language.code);
    }
    // The app hears of a language only once its catalogue is here.
    let latest = Rc::new(Cell::new(""));
    let (menu, sender) = (root.input("language"), listeners.sender.clone());
    listeners.capture(&root.get("language"), "change", move |event: &Event| {
        let Some(language) = Language::of(&menu.value()) else { return };
        latest.set(language.code);
        if language.is_loaded() {
            return;
        }
        event.stop_immediate_propagation();
        let (sender, latest) = (sender.clone(), Rc::clone(&latest));
        spawn_local(async move {
            catalogues::fetch(language).await;
            if !language.is_loaded() {
                sender.send(Host::LanguageUnreachable);
            } else if latest.get() == language.code {
                sender.send(Field::Setting(Setting::Language).enter(language.code));
            }
        });
    });
}

pub fn render(root: &Root, frame: &Frame, words: &Catalogue) {
    root.say("engine-in-use", &frame.controls.engine, words);
}
