//! The themes in the View menu, each as a swatch of its own colours.

use app::command::Field;
use app::{Frame, Setting};
use life::{Shade, Theme};
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlInputElement};
use words::Catalogue;

use crate::dom::{self, Root};
use crate::runtime::Listeners;

/// What a swatch shows, from left to right.
const SAMPLES: [Shade; 4] =
    [Shade::Alive(0.0), Shade::Alive(0.1), Shade::Alive(0.3), Shade::Alive(1.0)];

pub fn listen(root: &Root, listeners: &Listeners) {
    for theme in Theme::ALL {
        let swatch = radio(root, theme).next_element_sibling().unwrap_throw();
        dom::set_property(swatch.unchecked_ref(), "--paper", &dom::colour(theme.paper()));
        for (index, shade) in SAMPLES.into_iter().enumerate() {
            let colour = dom::colour(theme.colour(shade));
            dom::set_property(swatch.unchecked_ref(), &format!("--age-{index}"), &colour);
        }
    }
    // A click counts even on the one that is ticked, which may only be following the system.
    listeners.on(&root.get("theme"), "click", |event: &Event| {
        let name = dom::target::<HtmlInputElement>(event)?.value();
        Some(Field::Setting(Setting::Theme).enter(&name))
    });
}

pub fn render(root: &Root, frame: &Frame, _: &Catalogue) {
    if let Some(radio) = frame.controls.theme.map(|it| radio(root, it)).filter(|it| !it.checked()) {
        radio.set_checked(true);
    }
}

fn radio(root: &Root, theme: Theme) -> HtmlInputElement {
    dom::find(&root.get("theme"), &format!("[value={}]", theme.name())).unchecked_into()
}
