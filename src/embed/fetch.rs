//! Fetches the file that an element's `src` names.

use app::command::EmbedSource;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AbortController, AbortSignal, RequestInit, Response};

use crate::{arguments, dom};

/// Dropping it cancels it.
pub struct Fetch(AbortController);

impl Fetch {
    pub fn start(address: String, receive: impl FnOnce(EmbedSource) + 'static) -> Self {
        let controller = AbortController::new().unwrap_throw();
        let signal = controller.signal();
        spawn_local(async move {
            let source = match bytes_at(&address, &signal).await {
                Some(bytes) => EmbedSource::Bytes(bytes.into()),
                None => EmbedSource::Unreachable(address),
            };
            if !signal.aborted() {
                receive(source);
            }
        });
        Self(controller)
    }
}

impl Drop for Fetch {
    fn drop(&mut self) {
        self.0.abort();
    }
}

async fn bytes_at(address: &str, signal: &AbortSignal) -> Option<Vec<u8>> {
    let options = RequestInit::new();
    options.set_signal(Some(signal));
    let answer = JsFuture::from(dom::window().fetch_with_str_and_init(address, &options)).await;
    let response = Some(answer.ok()?.unchecked_into::<Response>()).filter(Response::ok)?;
    arguments::bytes(&JsFuture::from(response.array_buffer().ok()?).await.ok()?).ok()
}
