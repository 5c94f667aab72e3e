//! Loads the catalogues other than English. The wasm in a script carries each as a custom section.
//! The site's has none, and its page names a file for each in a `meta` element.

use js_sys::{Uint8Array, WebAssembly};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;
use words::{LANGUAGES, Language};

use crate::dom;

pub fn load_carried() {
    let module = wasm_bindgen::module().unchecked_into();
    for language in &LANGUAGES {
        for section in WebAssembly::Module::custom_sections(&module, language.code) {
            language.load(String::from_utf8(Uint8Array::new(&section).to_vec()).unwrap_throw());
        }
    }
}

/// Fetches a catalogue unless it is loaded. If that fails, it stays unloaded.
pub async fn fetch(language: &Language) {
    if !language.is_loaded()
        && let Some(source) = download(language.code).await
    {
        language.load(source);
    }
}

async fn download(code: &str) -> Option<String> {
    let meta = dom::document().query_selector(&format!("meta[name=catalogue-{code}]")).ok()??;
    let answer = JsFuture::from(dom::window().fetch_with_str(&meta.get_attribute("content")?));
    let response = Some(answer.await.ok()?.unchecked_into::<Response>()).filter(Response::ok)?;
    JsFuture::from(response.text().ok()?).await.ok()?.as_string()
}
