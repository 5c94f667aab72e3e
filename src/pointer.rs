//! Passes the pointer events on the board to the app, which knows what they mean.

use app::{Command, Phase, Pointer};
use web_sys::{Element, Event, MouseEvent, PointerEvent, WheelEvent};

use crate::dom;
use crate::listener::Listener;
use crate::runtime::Sender;

/// Pixels in a line, for wheels that count in lines.
const LINE_PIXELS: f64 = 24.0;

pub fn listen(sender: &Sender) -> Vec<Listener> {
    let board: Element = dom::get("board");
    // A stroke may leave the board and come back, so the rest of a gesture is heard on the window.
    let follow = |kind, phase| {
        let board = board.clone();
        sender.on(&dom::window(), kind, move |event: &PointerEvent| {
            // A button that was let go outside the window sends no release.
            let phase =
                if phase == Phase::Move && event.buttons() == 0 { Phase::Cancel } else { phase };
            board.has_attribute("data-pressed").then(|| command(event, event.pointer_id(), phase))
        })
    };
    vec![
        sender.on(&board, "pointerdown", |event: &PointerEvent| {
            let phase = if event.is_primary() { Phase::Press } else { Phase::Join };
            (event.button() == 0).then(|| command(event, event.pointer_id(), phase))
        }),
        sender.on(&board, "pointermove", |event: &PointerEvent| {
            let wanted =
                event.buttons() == 0 && dom::get::<Element>("board").has_attribute("data-hover");
            wanted.then(|| command(event, event.pointer_id(), Phase::Hover))
        }),
        follow("pointermove", Phase::Move),
        follow("pointerup", Phase::Release),
        follow("pointercancel", Phase::Cancel),
        sender.on(&board, "wheel", wheel),
        // Otherwise Chromium takes a fast stroke for a fling, and the next tap for stopping it.
        Listener::new(&board, "touchmove", |event: &Event| {
            if event.cancelable() && dom::get::<Element>("board").has_attribute("data-dragged") {
                event.prevent_default();
            }
        }),
        Listener::new(&board, "click", |event: &MouseEvent| {
            // Clicks from the keyboard and from screen readers have no `detail`.
            if event.detail() > 0 && dom::get::<Element>("board").has_attribute("data-dragged") {
                event.prevent_default();
            }
        }),
    ]
}

/// The wheel pans where the world goes on, and otherwise scrolls the page as usual.
fn wheel(event: &WheelEvent) -> Option<Command> {
    let (x, y) = (event.delta_x(), event.delta_y());
    let unit = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { LINE_PIXELS };
    let [x, y] =
        if event.shift_key() && x == 0.0 { [y, x] } else { [x, y] }.map(|delta| delta * unit);
    let more = dom::get::<Element>("board").get_attribute("data-more").unwrap_or_default();
    let ways = [(y < 0.0, "up"), (y > 0.0, "down"), (x < 0.0, "left"), (x > 0.0, "right")];
    let phase = if event.ctrl_key() {
        Phase::Magnify(x + y)
    } else {
        ways.iter()
            .any(|&(wanted, way)| wanted && more.contains(way))
            .then_some(Phase::Scroll([x, y]))?
    };
    event.prevent_default();
    Some(command(event, 0, phase))
}

fn command(event: &MouseEvent, id: i32, phase: Phase) -> Command {
    let board = dom::get::<Element>("board").get_bounding_client_rect();
    // web-sys would round these to whole pixels, which is enough to miss a small cell.
    let at = ["clientX", "clientY"].map(|name| {
        js_sys::Reflect::get(event, &name.into())
            .ok()
            .and_then(|value| value.as_f64())
            .unwrap_or_default()
    });
    Command::Pointer(Pointer { id, phase, at, board: [board.left(), board.top()] })
}
