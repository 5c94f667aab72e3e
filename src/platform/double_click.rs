//! Keeps the second half of a double click or a double tap from doing something of its own, on the
//! same button or on one that has taken its place.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::{Element, MouseEvent, PointerEvent};

use crate::dom::{self, Root};
use crate::runtime::Listeners;

/// A press this soon after another, and this near it, is the second of a pair.
const PAIR_MS: f64 = 500.0;
const PAIR_PIXELS: f64 = 16.0;

/// Where clicking again at once is meant: on the board, in fields, and on what steps or turns.
const REPEATABLE: &str = "#board, #census, .arrows, .bar, .pans, .play, .zoom, [data-repeats], input, label, select, textarea";

/// What a press can be on, besides the board.
const CONTROLS: &str = "a, button, input, label, select, summary, textarea";

struct Press {
    time: f64,
    at: [f64; 2],
    control: Option<Element>,
    is_finger: bool,
    is_unmeant: bool,
}

pub fn listen(root: &Root, listeners: &Listeners) {
    let latest = Rc::new(RefCell::new(None::<Press>));
    let on_press = Rc::clone(&latest);
    // The system counts a mouse's clicks, but not every browser counts taps. A key's click has no count.
    let pass_over = move |event: &MouseEvent| {
        let is_second = |it: &Press| event.detail() > i32::from(!it.is_finger);
        if latest.borrow().as_ref().is_some_and(|it| it.is_unmeant && is_second(it)) {
            event.prevent_default();
            event.stop_propagation();
        }
    };
    listeners.capture(root.events(), "pointerdown", move |event: &PointerEvent| {
        let press = Press::after(on_press.take(), event);
        if press.is_unmeant && press.is_finger {
            event.stop_propagation();
        }
        on_press.replace(Some(press));
    });
    // This would move the focus.
    listeners.capture(root.events(), "mousedown", pass_over.clone());
    listeners.capture(root.events(), "click", pass_over);
    ignore_clicks_after_button_goes(root, listeners);
}

/// A button may go when it is clicked, alone or with its panel. However many clicks follow in the
/// same run, they must not reach what has taken its place.
fn ignore_clicks_after_button_goes(root: &Root, listeners: &Listeners) {
    let first = RefCell::new(None::<Element>);
    listeners.capture(root.events(), "click", move |event: &MouseEvent| {
        if event.detail() <= 1 {
            first.replace(dom::clicked_button(event));
        } else if first.borrow().as_ref().is_some_and(|button| button.client_width() == 0) {
            event.prevent_default();
            event.stop_propagation();
        }
    });
}

impl Press {
    fn after(earlier: Option<Self>, event: &PointerEvent) -> Self {
        let (time, at) = (event.time_stamp(), [event.client_x(), event.client_y()].map(f64::from));
        let target = dom::target::<Element>(event);
        let closest = |selector| target.as_ref()?.closest(selector).ok()?;
        let control = closest("#board").or_else(|| closest(CONTROLS));
        let is_unmeant = control.is_some()
            && earlier.is_some_and(|earlier| {
                let is_near = (at[0] - earlier.at[0]).hypot(at[1] - earlier.at[1]) < PAIR_PIXELS;
                let is_repeat = control == earlier.control && closest(REPEATABLE).is_some();
                time - earlier.time < PAIR_MS && is_near && !is_repeat && !earlier.is_unmeant
            });
        Self { time, at, control, is_finger: event.pointer_type() == "touch", is_unmeant }
    }
}
