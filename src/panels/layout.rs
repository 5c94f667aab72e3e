//! The panels' markup, which of them is open, and the buttons that open them.
//!
//! Each panel is a `details`, so that its title closes it.

use std::cell::Cell;
use std::rc::Rc;

use app::command::{Layout, Panel};
use app::{Effect, Frame, LayoutFrame};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, KeyboardEvent};
use words::Catalogue;

use super::contents;
use crate::dom::{self, Root};
use crate::runtime::{Component, Listeners};

struct Tab {
    panel: Panel,
    /// What the stylesheet calls it.
    name: &'static str,
    /// The ids of the button that opens it, and of the panel itself.
    button: &'static str,
    details: &'static str,
    markup: &'static str,
}

macro_rules! tab {
    ($panel:ident, $name:literal, $button:literal) => {
        Tab {
            panel: Panel::$panel,
            name: $name,
            button: $button,
            details: concat!($name, "-panel"),
            markup: include_str!(concat!("../../www/panels/", $name, ".html")),
        }
    };
}

static TABS: [Tab; 10] = [
    tab!(Patterns, "patterns", "show-patterns"),
    tab!(Boards, "boards", "show-boards"),
    tab!(Explain, "explain", "show-explain"),
    tab!(Search, "search", "show-search"),
    tab!(Learn, "learn", "show-learn"),
    // The form is opened from inside Learn, and gives the focus back to that one's button.
    tab!(Author, "author", "show-learn"),
    tab!(World, "world", "show-world"),
    tab!(View, "view", "show-view"),
    tab!(Share, "share", "show-share"),
    tab!(Settings, "settings", "show-settings"),
];

pub struct Panels {
    listeners: Listeners,
    shown: Rc<Cell<LayoutFrame>>,
    /// The panels that have been opened so far, and their components.
    built: Vec<(Panel, Element)>,
    components: Vec<Box<dyn Component>>,
}

impl Panels {
    pub fn new(root: &Root, listeners: &Listeners) -> Self {
        listeners.on(&root.get("side"), "keydown", |event: &KeyboardEvent| {
            (event.key() == "Escape" && !dom::is_typing(event)).then_some(Layout::CloseAll)
        });
        for tab in TABS.iter().filter(|tab| tab.panel != Panel::Author) {
            listeners.send_on(&root.get(tab.button), "click", Layout::Toggle(tab.panel).into());
        }
        let listeners = Listeners::new(listeners.sender.clone());
        Self { listeners, shown: Rc::default(), built: Vec::new(), components: Vec::new() }
    }

    fn build(&mut self, tab: &Tab, root: &Root, words: &Catalogue) {
        let (panel, shown) = (tab.panel, Rc::clone(&self.shown));
        let (details, components) =
            contents::build(panel, tab.markup, root, &self.listeners, words);
        self.listeners.on(&details, "toggle", move |event: &Event| {
            let is_open = dom::target::<Element>(event)?.has_attribute("open");
            let is_news = is_open != (shown.get().panel == Some(panel));
            is_news.then_some(Layout::Toggle(panel))
        });
        if panel != Panel::Author {
            dom::set_attribute(&root.get(tab.button), "aria-controls", tab.details);
        }
        self.built.push((panel, details));
        self.components.extend(components);
    }
}

impl Component for Panels {
    fn change_language(&mut self, root: &Root, words: &Catalogue) {
        self.components.iter_mut().for_each(|component| component.change_language(root, words));
    }

    fn render(&mut self, root: &Root, frame: &Frame, words: &Catalogue) {
        root.say("rule-and-world", &frame.controls.rule_and_world, words);
        dom::set_flag(root.element(), "data-other-rule", frame.controls.is_other_rule);
        dom::set_flag(root.element(), "data-fresh", !frame.layout.has_begun);
        dom::set_flag(&root.get("show-search"), "data-busy", frame.controls.is_searching_soups);
        let (before, after) = (self.shown.replace(frame.layout), frame.layout);
        if let Some(tab) = tab_of(after)
            && self.built.iter().all(|(panel, _)| *panel != tab.panel)
        {
            self.build(tab, root, words);
        }
        if (before.is_welcome_closed, before.panel) != (after.is_welcome_closed, after.panel) {
            rearrange(root, &self.built, before, after);
        }
        if before.has_begun != after.has_begun && !is_on_show(root, "welcome") {
            root.pass_focus_to_board("welcome");
        }
        if frame.effects.contains(&Effect::MakeRoom)
            && dom::style_of(&root.get("stage"), "--crowded") == "1"
            && let Some(panel) = after.panel
        {
            self.listeners.sender.send(Layout::Close(panel));
        }
        self.components.iter_mut().for_each(|component| component.render(root, frame, words));
    }
}

fn tab_of(layout: LayoutFrame) -> Option<&'static Tab> {
    TABS.iter().find(|tab| layout.panel == Some(tab.panel))
}

fn is_on_show(root: &Root, id: &'static str) -> bool {
    root.get::<Element>(id).client_width() > 0
}

/// The focus goes into a panel that its button opens, and back to the button when it closes, or to
/// More if the button is behind that.
fn rearrange(root: &Root, built: &[(Panel, Element)], before: LayoutFrame, after: LayoutFrame) {
    let (opened, closed) = (tab_of(after), tab_of(before).unwrap_or(&TABS[0]));
    let had_focus = dom::has_focus_within(&root.get("side"));

    dom::set_attribute(root.element(), "data-side", opened.map_or("none", |tab| tab.name));
    dom::set_flag(root.element(), "data-panel", opened.is_some());
    for (panel, details) in built {
        dom::set_flag(details, "open", after.panel == Some(*panel));
    }
    for tab in TABS.iter().filter(|tab| tab.panel != Panel::Author) {
        let is_open = after.panel == Some(tab.panel);
        dom::set_attribute(&root.get(tab.button), "aria-expanded", &is_open.to_string());
    }
    for id in ["panels", "side"] {
        root.get::<Element>(id).set_scroll_top(0);
    }
    match opened {
        Some(tab) if had_focus || dom::has_focus_within(&root.get(tab.button)) => {
            dom::focus(dom::find(&root.get(tab.details), "summary").unchecked_ref());
        }
        None if had_focus => {
            let button = if is_on_show(root, closed.button) { closed.button } else { "more" };
            dom::focus(&root.get(button));
        }
        _ => {}
    }
}
