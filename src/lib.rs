//! The page: the only code that knows about the browser.

mod address;
mod alarm;
mod api;
mod arguments;
mod canvas;
mod clipboard;
mod comfort;
mod controller;
mod cube;
mod dom;
mod files;
mod labels;
mod lifeline;
mod listener;
mod panels;
mod pointer;
mod pump;
mod runtime;
mod screen;
mod session;
mod sound;
mod stage;
mod storage;
pub mod view;

use wasm_bindgen::prelude::*;

/// Wires the page, and returns what the console knows as `lifePage`.
#[wasm_bindgen]
pub fn start() -> Result<api::LifePage, JsValue> {
    console_error_panic_hook::set_once();
    Ok(api::LifePage::new(runtime::Runtime::start()?))
}
