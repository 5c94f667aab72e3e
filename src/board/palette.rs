//! The controls that choose the state to draw: a row of radio buttons, or for many states a menu.

use app::command::{Brush, Edit};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlInputElement};
use words::Catalogue;

use crate::dom::{self, Root};
use crate::runtime::Listeners;
use crate::view::States;

/// With more states than this there is a menu, as there always is in an embed.
const MAX_BUTTONS: u16 = 10;

const BUTTON: &str = r#"<label><input type="radio" name="state" class="unseen" autocomplete="off"><span class="tile"><i class="swatch"></i><span></span></span></label>"#;
const MENU: &str = r#"<i class="swatch"></i><select autocomplete="off"></select>"#;

pub struct PaletteControls {
    /// The state that the controls show as chosen, once they have been built.
    shown: Option<u8>,
}

impl PaletteControls {
    pub fn new(root: &Root, listeners: &Listeners) -> Self {
        listeners.on(&root.get("palette"), "change", |event: &Event| {
            let control: HtmlInputElement = event.target()?.unchecked_into();
            Some(Edit::Brush(Brush::State(control.value().parse().ok()?)))
        });
        Self { shown: None }
    }

    /// Has the next render build the controls afresh.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    /// Without `states` there is no palette.
    pub fn show(&mut self, root: &Root, states: Option<&States>, chosen: u8, words: &Catalogue) {
        root.show("palette", states.is_some());
        let Some(states) = states.filter(|_| self.shown != Some(chosen)) else { return };
        let element: Element = root.get("palette");
        let is_menu = root.is_embed() || states.palette.rule.states() > MAX_BUTTONS;
        let is_new = self.shown.replace(chosen).is_none();
        if is_new {
            root.pass_focus_to_board("palette");
            build(&element, states, is_menu, words);
        }
        if is_menu {
            let menu: HtmlInputElement = dom::find(&element, "select").unchecked_into();
            menu.set_value(&chosen.to_string());
            show_swatch(&element, states, chosen);
        } else {
            let button = dom::find(&element, &format!("[value='{chosen}']"));
            button.unchecked_ref::<HtmlInputElement>().set_checked(true);
            if !is_new {
                button.parent_element().inspect(dom::scroll_into_view);
            }
        }
    }
}

fn build(element: &Element, states: &States, is_menu: bool, words: &Catalogue) {
    let palette = &states.palette;
    if is_menu {
        element.set_inner_html(MENU);
        let menu = dom::find(element, "select");
        dom::set_attribute(&menu, "aria-label", &words.label("palette").unwrap_or_default());
        for state in palette.states() {
            dom::add_option(&menu, &words.say(palette.name(state)), &state.to_string());
        }
        return;
    }
    element.set_inner_html(&BUTTON.repeat(palette.rule.states().into()));
    for (state, label) in palette.states().zip(dom::all(element, "label")) {
        dom::set_attribute(&dom::find(&label, "input"), "value", &state.to_string());
        let name = words.say(palette.name(state));
        dom::find(&label, "i + span").set_text_content(Some(&name));
        dom::set_attribute(&label, "title", &name);
        show_swatch(&label, states, state);
    }
}

fn show_swatch(within: &Element, states: &States, state: u8) {
    let swatch = dom::find(within, ".swatch");
    states.dress(swatch.unchecked_ref(), 0, state);
    dom::set_flag(&swatch, "data-ticked", states.palette.is_ticked(state));
}
