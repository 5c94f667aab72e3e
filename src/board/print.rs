//! Tells the stylesheet how large the board is on the screen, so that it can fit it on paper.

use web_sys::{Event, HtmlElement};

use crate::dom::{self, Root};
use crate::runtime::Listeners;

pub fn listen(root: &Root, listeners: &Listeners) {
    let root = root.clone();
    listeners.add(&dom::window(), "beforeprint", move |_: &Event| {
        for id in ["viewport", "board", "grid"] {
            let element: HtmlElement = root.get(id);
            let size = [("width", element.client_width()), ("height", element.client_height())];
            for (side, pixels) in size {
                dom::set_property(
                    &root.get("stage"),
                    &format!("--{id}-{side}"),
                    &pixels.to_string(),
                );
            }
        }
    });
}
