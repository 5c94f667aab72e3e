//! The page: the only code that knows about the browser. Read `view.rs` and `controller.rs` first.

#![cfg_attr(not(feature = "page"), allow(dead_code, unused_imports))]

mod api;
mod arguments;
mod board;
mod controller;
mod dom;
mod embed;
#[cfg(feature = "page")]
mod page;
mod panels;
mod platform;
mod runtime;
pub mod view;
#[cfg(feature = "page")]
mod worker;

use wasm_bindgen::prelude::*;

/// Runs as the wasm starts: on our page, on any other, in a worker, and in Node.
#[wasm_bindgen(start)]
fn prepare() {
    console_error_panic_hook::set_once();
    life::compile_rules_with(platform::rule_module::load);
    words::format_numbers_with(platform::numbers::format);
    platform::catalogues::load_carried();
}

/// Loads the language and reads what is stored, for [`start`]. An embed reads nothing.
#[cfg(feature = "page")]
#[wasm_bindgen]
pub async fn load() -> Option<page::Stored> {
    match app::command::Embed::of_fragment(&platform::address::fragment()) {
        Some(_) => {
            let language = words::Language::best_of(&platform::navigator::languages());
            platform::catalogues::fetch(language).await;
            None
        }
        None => Some(page::load().await),
    }
}

/// Wires the page, and returns what the console knows as `lifePage`.
#[cfg(feature = "page")]
#[wasm_bindgen]
pub fn start(
    stored: Option<page::Stored>,
    start_worker: js_sys::Function,
) -> Result<api::LifePage, JsValue> {
    if let Some(embedding) = app::command::Embed::of_fragment(&platform::address::fragment()) {
        return Ok(api::LifePage::new(embed::fill_page(embedding)));
    }
    Ok(api::LifePage::new(page::start(stored.ok_or("the address has changed")?, start_worker)))
}
