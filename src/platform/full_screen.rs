//! Showing only the board and the play bar, on the whole screen where the browser allows that.

use app::Frame;
use app::command::Layout;
use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Event, KeyboardEvent};
use words::Catalogue;

use crate::dom::{self, Root};
use crate::runtime::{Component, Listeners};

pub struct FullScreen {
    is_on: bool,
}

impl FullScreen {
    pub fn new(root: &Root, listeners: &Listeners) -> Self {
        listeners.on(&dom::document(), "fullscreenchange", |_: &Event| {
            dom::document().fullscreen_element().is_none().then_some(Layout::LeaveFullScreen)
        });
        listeners.on(root.events(), "keydown", |event: &KeyboardEvent| {
            (event.key() == "Escape").then_some(Layout::LeaveFullScreen)
        });
        Self { is_on: false }
    }
}

impl Component for FullScreen {
    fn render(&mut self, root: &Root, frame: &Frame, _: &Catalogue) {
        if self.is_on == frame.layout.full_screen {
            return;
        }
        self.is_on = frame.layout.full_screen;
        dom::set_flag(root.element(), "data-full-screen", self.is_on);
        dom::set_attribute(&root.get("full-screen"), "aria-pressed", &self.is_on.to_string());
        if self.is_on {
            ask(root.element(), "requestFullscreen");
        } else {
            ask(&dom::document(), "exitFullscreen");
        }
    }
}

/// Calls a method that a browser may lack or refuse, as an iPhone does. The window then has to do.
/// web-sys would drop the promise, and a refusal would be an uncaught error.
fn ask(target: &JsValue, method: &str) {
    if let Ok(method) = Reflect::get(target, &method.into())
        && let Some(method) = method.dyn_ref::<Function>()
        && let Ok(answer) = method.call0(target)
    {
        spawn_local(async move { drop(JsFuture::from(Promise::resolve(&answer)).await) });
    }
}
