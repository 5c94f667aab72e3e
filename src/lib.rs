//! The page: the only code that knows about the browser. Read `view.rs` and `controller.rs` first.

mod api;
mod arguments;
mod board;
mod controller;
mod dom;
mod page;
mod panels;
mod platform;
mod runtime;
pub mod view;

use wasm_bindgen::prelude::*;

/// Wires the page, and returns what the console knows as `lifePage`.
#[wasm_bindgen]
pub fn start() -> Result<api::LifePage, JsValue> {
    console_error_panic_hook::set_once();
    life::compile_rules_with(platform::rule_module::load);
    Ok(api::LifePage::new(page::start()?))
}
