//! Puts the page together: the app, and every part that shows it.

use std::rc::Rc;

use app::{App, Command, Host, Start, Stores};
use wasm_bindgen::prelude::*;

use crate::controller::Controller;
use crate::dom::{self, Root};
use crate::platform::storage::WebStorage;
use crate::platform::{
    address, clipboard, crash_mark, database, device, double_click, files, full_screen, navigator,
    sound, storage,
};
use crate::runtime::{Part, Runtime, Sender};
use crate::{board, panels};

/// What is stored, on its way from `load` to `start`.
#[wasm_bindgen]
pub struct Stored(Start, crash_mark::CrashMark);

pub async fn load() -> Stored {
    let crash_mark = crash_mark::CrashMark::set();
    let stores = Stores {
        database: Rc::new(database::IndexedDb::default()),
        local: Rc::new(WebStorage::Local),
        session: Rc::new(WebStorage::Session),
    };
    Stored(Start::load(stores, &address::fragment()).await, crash_mark)
}

pub fn start(Stored(start, mut crash_mark): Stored) -> Result<Rc<Runtime>, JsError> {
    let root = Root::of_document();
    crash_mark.begin_opening();
    let mut app = App::new(Host {
        start: Some(start),
        address: address::public(),
        room: board::room(&root),
        seed: js_sys::Math::random().to_bits(),
        languages: navigator::languages(),
        crashed: crash_mark.last_load_crashed(),
    })?;
    for command in device::commands() {
        app.update(command, dom::now());
    }
    let runtime = Runtime::new(app, |sender| parts(&root, sender, crash_mark));
    // The stored board is shown first, so that a link which crashes is not blamed on it.
    runtime.send(Command::Refresh);
    let fragment = address::fragment();
    if !fragment.is_empty() {
        runtime.send(Command::Visit(fragment));
    }
    Ok(runtime)
}

/// The parts, in the order in which they render. One that takes the focus when another lets it go
/// comes before that one.
fn parts(root: &Root, sender: &Sender, crash_mark: crash_mark::CrashMark) -> Vec<Box<dyn Part>> {
    vec![
        Box::new(panels::Labels::new(root)),
        Box::new(board::Stage::new(root, sender)),
        Box::new(board::Cube::new(root)),
        Box::new(board::Rulers::new(root)),
        Box::new(board::NearbyKeys::new(root, sender)),
        Box::new(panels::Layout::new(root, sender)),
        Box::new(board::Pointers::new(root, sender)),
        Box::new(storage::StorageEvents::new(sender)),
        Box::new(address::Address::new(sender)),
        Box::new(clipboard::Clipboard::new(root, sender)),
        Box::new(files::Files::new(root, sender)),
        Box::new(double_click::DoubleClicks::new(root)),
        Box::new(device::Device::new(sender)),
        Box::new(full_screen::FullScreen::new(root, sender)),
        Box::new(sound::Sound::default()),
        Box::new(panels::Buttons::new(root, sender)),
        Box::new(panels::Tools::new(root, sender)),
        Box::new(panels::Patterns::new(root, sender)),
        Box::new(panels::Library::new(root, sender)),
        Box::new(panels::Starters::new(root, sender)),
        Box::new(panels::Explain::new(root, sender)),
        Box::new(panels::Soups::new(root, sender)),
        Box::new(panels::Lesson::new(root)),
        Box::new(panels::PuzzleCard::new(root, sender)),
        Box::new(panels::Teaching::new(root, sender)),
        Box::new(Controller::new(root, sender)),
        Box::new(panels::Counters::new(root)),
        Box::new(panels::Status::new(root)),
        Box::new(panels::Fields::new(root, sender)),
        Box::new(panels::Speed::new(root, sender)),
        Box::new(panels::Time::new(root, sender)),
        Box::new(panels::Boards::new(root, sender)),
        Box::new(panels::Links::new(root, sender)),
        Box::new(panels::Exports::new(root, sender)),
        // Last, since it notes that all the others have rendered.
        Box::new(crash_mark),
    ]
}
