//! The page as an embed, which a link with the option `embed` asks for. It is meant for an iframe.

use std::rc::Rc;

use app::command::{Embed, Host};
use wasm_bindgen::prelude::*;
use web_sys::Event;

use super::mount;
use crate::board;
use crate::dom::{self, Listener};
use crate::platform::address;
use crate::runtime::Runtime;

/// Puts an embed in the place of all that the page has. The link stays in the address.
pub fn fill_page(embedding: Embed) -> Rc<Runtime> {
    let document = dom::document();
    let body = document.body().expect_throw("the page has a body");
    let page = document.document_element().expect_throw("the document has a root");
    for element in dom::all(&page, "body > :not(script), style, [rel=stylesheet]") {
        element.remove();
    }
    mount::adopt_styles(&document, None);
    let (root, runtime) = mount::mount(&body, None, address::without_fragment());
    runtime.prepare(Host::Resize(board::viewport(&root)));
    runtime.send(embedding);

    let for_links = Rc::clone(&runtime);
    let follow = move |_: &Event| match Embed::of_fragment(&address::fragment()) {
        Some(embedding) => for_links.send(embedding),
        None => address::reload(),
    };
    let on_link = Listener::new(&dom::window(), "hashchange", follow);
    // It listens for as long as the page is open.
    std::mem::forget(on_link);
    runtime
}
