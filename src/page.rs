//! Puts the page together: the app, and every component that shows it.

use std::rc::Rc;

use app::command::Host;
use app::{PageApp, Start, Startup, Stores};
use wasm_bindgen::prelude::*;
use words::Language;

use crate::controller::Controller;
use crate::dom::Root;
use crate::platform::storage::WebStorage;
use crate::platform::workers::WebWorkers;
use crate::platform::{
    address, catalogues, clipboard, crash_mark, database, device, double_click, files, full_screen,
    navigator, sound, storage,
};
use crate::runtime::{Component, Listeners, Runtime};
use crate::{board, panels};

/// What is stored, on its way from `load` to `start`.
#[wasm_bindgen]
pub struct Stored(Start, crash_mark::CrashMark);

fn language() -> &'static Language {
    PageApp::language(Rc::new(WebStorage::Local), &navigator::languages())
}

pub async fn load() -> Stored {
    catalogues::fetch(language()).await;
    let crash_mark = crash_mark::CrashMark::set();
    let stores = Stores {
        database: Rc::new(database::IndexedDb::default()),
        local: Rc::new(WebStorage::Local),
        session: Rc::new(WebStorage::Session),
    };
    Stored(Start::load(stores, &address::fragment()).await, crash_mark)
}

pub fn start(
    Stored(stored, mut crash_mark): Stored,
    start_worker: js_sys::Function,
) -> Rc<Runtime> {
    let root = Root::of_document();
    panels::puzzle::add_markup(root.element(), false);
    crash_mark.begin_opening();
    let workers = WebWorkers::new(start_worker);
    let app = PageApp::start(Startup {
        stored,
        address: address::public(),
        viewport: board::viewport(&root),
        seed: js_sys::Math::random().to_bits(),
        languages: navigator::languages(),
        crashed: crash_mark.last_load_crashed(),
        workers: Some(Rc::new(workers.clone())),
    });
    let runtime = Runtime::new(app, &root, |listeners| {
        workers.connect(&listeners.sender);
        components(&root, listeners, crash_mark)
    });
    device::commands().into_iter().for_each(|command| runtime.prepare(command));
    // The stored board is shown first, so that a link which crashes is not blamed on it.
    runtime.send(Host::Refresh);
    let fragment = address::fragment();
    if !fragment.is_empty() {
        runtime.send(Host::Navigate(fragment));
    }
    if !language().is_loaded() {
        runtime.send(Host::LanguageUnreachable);
    }
    runtime
}

/// In the order in which they render. One that takes the focus when another lets it go comes
/// before that one.
fn components(
    root: &Root,
    listeners: &Listeners,
    crash_mark: crash_mark::CrashMark,
) -> Vec<Box<dyn Component>> {
    board::nearby_keys::listen(root, listeners);
    board::print::listen(root, listeners);
    device::listen(listeners);
    double_click::listen(root, listeners);
    panels::buttons::listen(root.element(), listeners);
    panels::counters::listen(root, listeners);
    panels::fields::keep_notice_through_click(root, listeners);
    panels::speed::listen(root, listeners);
    vec![
        Box::new(panels::labels::Labels::new(root)),
        Box::new(board::Stage::new(root, listeners)),
        Box::new(board::cube::render),
        Box::new(board::places::render),
        Box::new(board::Rulers::default()),
        Box::new(board::ScriptLabels::default()),
        Box::new(panels::layout::Panels::new(root, listeners)),
        Box::new(board::Pointers::new(root, listeners)),
        Box::new(storage::StorageEvents::new(listeners)),
        Box::new(address::Address::new(listeners)),
        Box::new(clipboard::Clipboard::new(root, listeners)),
        Box::new(files::Downloads::new(root, listeners)),
        Box::new(full_screen::FullScreen::new(root, listeners)),
        Box::new(sound::Sound::default()),
        Box::new(panels::tools::Toolbar::new(root, listeners)),
        Box::new(panels::patterns::Patterns::new(root, listeners)),
        Box::new(panels::tracing::Tracing::new(root, listeners)),
        Box::new(panels::starters::StarterPictures::default()),
        Box::new(Controller::new(root, listeners)),
        Box::new(panels::puzzle::PuzzleCard::new(root, listeners)),
        Box::new(panels::counters::render),
        Box::new(panels::status::render),
        Box::new(panels::fields::Fields::new(root.element(), listeners)),
        Box::new(panels::speed::render),
        Box::new(panels::puzzle::answer_link(root, listeners)),
        // Last, since it notes that all the others have rendered.
        Box::new(crash_mark),
    ]
}
