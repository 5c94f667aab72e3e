//! Lets the arrows, N, B, P and the editing keys reach the board while nothing else has a use for
//! them. The focus moves there only when such a key comes, so Tab and screen readers find it where
//! they left it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use app::command::{Host, View};
use app::{Command, Key};
use web_sys::{Element, Event, KeyboardEvent};

use crate::dom::{self, Root};
use crate::runtime::{Listeners, Sender};

/// What keeps no use for the keys after a click.
const BUTTONS: &str = "button, summary, [type=checkbox], [type=radio], [type=file]";

type Meaning = fn(Key) -> Option<Command>;

#[derive(Default)]
struct Clicks {
    /// Whether a pointer has been used since the last key.
    is_pointing: Cell<bool>,
    /// What had the focus after the last click, unless Tab has been pressed since.
    clicked: RefCell<Option<Element>>,
}

pub fn listen(root: &Root, listeners: &Listeners) {
    let clicks = Rc::<Clicks>::default();
    let (on_press, on_click) = (Rc::clone(&clicks), Rc::clone(&clicks));
    let (game, sender) = (root.clone(), listeners.sender.clone());
    let page = root.element().clone();
    listeners.add(root.events(), "pointerdown", move |_: &Event| on_press.is_pointing.set(true));
    // Not at the press, since the status line would then move from under it.
    listeners
        .add(root.events(), "pointerup", move |_: &Event| dom::set_flag(&page, "data-keys", false));
    listeners.add(root.events(), "click", move |event: &Event| {
        if on_click.is_pointing.get() {
            on_click.clicked.replace(focus_after(event));
        }
    });
    listeners.add(root.events(), "keydown", move |event: &KeyboardEvent| {
        clicks.is_pointing.set(false);
        if event.key() == "Tab" {
            clicks.clicked.take();
        } else if let Some(meaning) = clicks.meaning(event, &game) {
            play(event, meaning, &game, &sender);
        }
        // The stylesheet shows the cursor and its place, until a pointer is used again.
        let is_on_board = event.key() == "Tab" || dom::has_focus_within(&game.get("board"));
        if is_on_board && !matches!(&*event.key(), "Alt" | "Control" | "Meta" | "Shift") {
            dom::set_flag(game.element(), "data-keys", true);
        }
    });
}

impl Clicks {
    /// `None` if what has the focus has a use for the keys.
    fn meaning(&self, event: &KeyboardEvent, root: &Root) -> Option<Meaning> {
        let target = dom::target::<Element>(event)?;
        if target.matches("html, body") == Ok(true) {
            return Some(|key| key.without_focus());
        }
        let was_clicked = self.clicked.borrow().as_ref() == Some(&target)
            && target.matches(BUTTONS) == Ok(true)
            && !dom::has_focus_within(&root.get("board"));
        was_clicked.then_some(|key| key.near_board())
    }
}

/// What a click leaves the focus on. WebKit focuses a label's input only once the click is over.
fn focus_after(click: &Event) -> Option<Element> {
    let input = dom::target::<Element>(click).filter(|it| it.matches("input") == Ok(true));
    input.or_else(|| dom::document().active_element())
}

fn play(event: &KeyboardEvent, meaning: Meaning, root: &Root, sender: &Sender) {
    // Ctrl+C is for the text that is selected, if any is.
    let selection = dom::window().get_selection().ok().flatten();
    if (event.ctrl_key() || event.meta_key()) && selection.is_some_and(|it| !it.is_collapsed()) {
        return;
    }
    let Some(command) = dom::key_command(event, meaning) else { return };
    sender.send(Host::FocusBoard);
    let zooms = event.key() == "Enter" && dom::has_focus_within(&root.get("overview"));
    sender.send(if zooms { View::ZoomInto(None).into() } else { command });
}
