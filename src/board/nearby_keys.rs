//! Lets the arrows, Space and the editing keys reach the board while nothing else has a use for them.
//!
//! A click leaves the focus on its button, where Space would press it again. The focus moves to
//! the board only when such a key comes, so Tab and screen readers find it where they left it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use app::Command;
use web_sys::{Element, Event, KeyboardEvent};

use crate::dom::{self, Listener, Root};
use crate::runtime::{Part, Sender};

/// What keeps no use for the keys after a click.
const BUTTONS: &str = "button, summary, [type=checkbox], [type=file]";

pub struct NearbyKeys {
    _listeners: [Listener; 3],
}

#[derive(Default)]
struct Clicks {
    /// Whether a pointer has been used since the last key.
    is_pointing: Cell<bool>,
    /// What had the focus after the last click, unless Tab has been pressed since.
    clicked: RefCell<Option<Element>>,
}

impl NearbyKeys {
    pub fn new(root: &Root, sender: &Sender) -> Self {
        let clicks = Rc::<Clicks>::default();
        let (on_press, on_click) = (Rc::clone(&clicks), Rc::clone(&clicks));
        let (game, sender) = (root.clone(), sender.clone());
        let listeners = [
            Listener::new(root.events(), "pointerdown", move |_: &Event| {
                on_press.is_pointing.set(true);
            }),
            Listener::new(root.events(), "click", move |event: &Event| {
                if on_click.is_pointing.get() {
                    on_click.clicked.replace(focus_after(event));
                }
            }),
            Listener::new(root.events(), "keydown", move |event: &KeyboardEvent| {
                clicks.is_pointing.set(false);
                if event.key() == "Tab" {
                    clicks.clicked.take();
                } else if clicks.is_unclaimed(event, &game) {
                    play(event, &game, &sender);
                }
            }),
        ];
        Self { _listeners: listeners }
    }
}

impl Part for NearbyKeys {}

impl Clicks {
    fn is_unclaimed(&self, event: &KeyboardEvent, root: &Root) -> bool {
        let Some(target) = dom::target::<Element>(event) else { return false };
        let was_clicked = self.clicked.borrow().as_ref() == Some(&target)
            && target.matches(BUTTONS) == Ok(true)
            && !dom::has_focus_within(&root.get("board"));
        was_clicked || target.matches("html, body") == Ok(true)
    }
}

/// What a click leaves the focus on. WebKit focuses a label's input only once the click is over.
fn focus_after(click: &Event) -> Option<Element> {
    let input = dom::target::<Element>(click).filter(|it| it.matches("input") == Ok(true));
    input.or_else(|| dom::document().active_element())
}

fn play(event: &KeyboardEvent, root: &Root, sender: &Sender) {
    // Ctrl+C is for the text that is selected, if any is.
    let selection = dom::window().get_selection().ok().flatten();
    if (event.ctrl_key() || event.meta_key()) && selection.is_some_and(|it| !it.is_collapsed()) {
        return;
    }
    let Some(command) = dom::key_command(event, |key| key.near_board()) else { return };
    sender.send(Command::FocusBoard);
    let zooms = event.key() == "Enter" && dom::has_focus_within(&root.get("overview"));
    sender.send(if zooms { Command::ZoomInto(None) } else { command });
}
