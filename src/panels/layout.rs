//! Which panel is open, and the buttons that open them.
//!
//! Each panel is a `details`, so that its title closes it and a script can open it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use app::{Arrangement, Command, Effect, Frame, LayoutFrame, Panel};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};
use words::Catalogue;

use crate::dom::{self, Listener, Root};
use crate::runtime::{Part, Sender};

/// A panel with its name for the stylesheet, and the ids of its button and of itself.
struct Tab {
    panel: Panel,
    name: &'static str,
    button: &'static str,
    details: &'static str,
}

#[rustfmt::skip]
const TABS: [Tab; 9] = [
    Tab { panel: Panel::Patterns, name: "patterns", button: "show-patterns", details: "patterns-panel" },
    Tab { panel: Panel::Boards, name: "boards", button: "show-boards", details: "boards-panel" },
    Tab { panel: Panel::Explain, name: "explain", button: "show-explain", details: "explain-panel" },
    Tab { panel: Panel::Soups, name: "soups", button: "show-soups", details: "soups-panel" },
    Tab { panel: Panel::Learn, name: "learn", button: "show-learn", details: "help-panel" },
    Tab { panel: Panel::World, name: "world", button: "show-world", details: "world-panel" },
    Tab { panel: Panel::Share, name: "share", button: "show-share", details: "keep-panel" },
    Tab { panel: Panel::Settings, name: "settings", button: "show-settings", details: "settings-panel" },
    Tab { panel: Panel::Setter, name: "setter", button: "show-learn", details: "setter-panel" },
];

pub struct Layout {
    root: Root,
    sender: Sender,
    shown: Rc<Cell<LayoutFrame>>,
    _listeners: Vec<Listener>,
}

impl Layout {
    pub fn new(root: &Root, sender: &Sender) -> Self {
        let shown = Rc::<Cell<LayoutFrame>>::default();
        let mut listeners =
            vec![sender.on(&root.get("side"), "keydown", |event: &KeyboardEvent| {
                let closes = event.key() == "Escape" && !dom::is_typing(event);
                closes.then_some(Command::Arrange(Arrangement::CloseAll))
            })];
        listeners.push(ignore_stray_second_click(root));
        for Tab { panel, button, details, .. } in TABS {
            let toggle = Command::Arrange(Arrangement::Toggle(panel));
            // The form is opened from inside Learn, and gives the focus back to that one's button.
            if panel != Panel::Setter {
                listeners.push(sender.on_click(&root.get(button), toggle));
            }
            let (element, shown) = (root.get::<Element>(details), Rc::clone(&shown));
            listeners.push(sender.on(&root.get(details), "toggle", move |_: &Event| {
                let is_open = element.has_attribute("open");
                let change = if is_open { Arrangement::Open } else { Arrangement::Close };
                let is_news = is_open != (shown.get().panel == Some(panel));
                is_news.then(|| Command::Arrange(change(panel)))
            }));
        }
        Self { root: root.clone(), sender: sender.clone(), shown, _listeners: listeners }
    }

    /// The focus goes into a panel that its button opens, and back to the button when it closes.
    fn rearrange(&self, before: LayoutFrame, after: LayoutFrame) {
        let root = &self.root;
        let tab_of = |layout: LayoutFrame| TABS.iter().find(|tab| layout.panel == Some(tab.panel));
        let (opened, closed) = (tab_of(after), tab_of(before).unwrap_or(&TABS[0]));
        let had_focus = dom::has_focus_within(&root.get("side"));
        let name = opened.map_or(if after.welcome { "welcome" } else { "none" }, |tab| tab.name);
        dom::set_attribute(root.element(), "data-side", name);
        for tab in &TABS {
            let is_open = after.panel == Some(tab.panel);
            dom::set_flag(&root.get(tab.details), "open", is_open);
            if tab.panel != Panel::Setter {
                dom::set_attribute(&root.get(tab.button), "aria-expanded", &is_open.to_string());
            }
        }
        for id in ["panels", "side"] {
            root.get::<Element>(id).set_scroll_top(0);
        }
        match opened {
            Some(tab) if had_focus || dom::has_focus_within(&root.get(tab.button)) => {
                dom::focus(dom::find(&root.get(tab.details), "summary").unchecked_ref());
            }
            None if had_focus => dom::focus(&root.get(closed.button)),
            _ => {}
        }
    }
}

/// A button may go when it is clicked, alone or with its panel. The rest of a double click would
/// then find another control in its place.
fn ignore_stray_second_click(root: &Root) -> Listener {
    let first = RefCell::new(None::<Element>);
    let is_gone = |button: &Element| button.client_width() == 0;
    Listener::capturing(root.events(), "click", move |event: &MouseEvent| {
        if event.detail() <= 1 {
            first.replace(dom::clicked_button(event));
        } else if first.borrow().as_ref().is_some_and(is_gone) {
            event.prevent_default();
            event.stop_propagation();
        }
    })
}

impl Part for Layout {
    fn render(&mut self, frame: &Frame, _: &Catalogue) {
        let (before, after) = (self.shown.replace(frame.layout), frame.layout);
        if (before.welcome, before.panel) != (after.welcome, after.panel) {
            self.rearrange(before, after);
        }
        if frame.effects.contains(&Effect::MakeRoom)
            && dom::style_of(&self.root.get("stage"), "--crowded") == "1"
            && let Some(panel) = after.panel
        {
            self.sender.send(Command::Arrange(Arrangement::Close(panel)));
        }
    }
}
