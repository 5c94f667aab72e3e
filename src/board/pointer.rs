//! Passes the pointer events on the board to the app, which knows what they mean.

use std::cell::Cell;
use std::rc::Rc;

use app::Frame;
use app::command::{Edit, Phase, Pointer, Pointing};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, MouseEvent, PointerEvent, WheelEvent};
use words::Catalogue;

use crate::dom::{self, Root};
use crate::runtime::{Component, Listeners};

/// Pixels in a line, for wheels that count in lines.
const LINE_PIXELS: f64 = 24.0;

pub struct Pointers {
    board: Rc<Board>,
}

/// What the listeners share.
struct Board {
    element: Element,
    /// The grid that gives the board its place among the status line and the bars.
    layout: HtmlElement,
    is_layout_held: Cell<bool>,
    /// An embed leaves the plain wheel to scroll the page around it.
    is_embed: bool,
    shown: Cell<Shown>,
}

/// The fields of the last [`Frame`] that say which events matter.
#[derive(Clone, Copy, Default)]
struct Shown {
    pressed: bool,
    dragged: bool,
    hover: bool,
    looking: bool,
    /// An embed leaves a moving finger to the page too, until the visitor zooms.
    leaves_fingers: bool,
}

impl Pointers {
    pub fn new(root: &Root, listeners: &Listeners) -> Self {
        let board = Rc::new(Board {
            element: root.get("board"),
            layout: root.get::<Element>("stage").parent_element().unwrap_throw().unchecked_into(),
            is_layout_held: Cell::default(),
            is_embed: root.is_embed(),
            shown: Cell::default(),
        });
        let (element, window) = (&board.element, dom::window());
        // A stroke may leave the board and come back, so the rest of a gesture is heard on the window.
        listeners.on(element, "pointerdown", with(&board, Board::press));
        listeners.on(element, "pointermove", with(&board, Board::hover));
        listeners.on(&window, "pointermove", with(&board, Board::drag));
        listeners.on(
            &window,
            "pointerup",
            with(&board, |it, event| it.follow(event, Phase::Release)),
        );
        listeners.on(
            &window,
            "pointercancel",
            with(&board, |it, event| it.follow(event, Phase::Cancel)),
        );
        listeners.on(element, "wheel", with(&board, Board::wheel));
        listeners.add(element, "touchmove", with(&board, Board::prevent_fling));
        listeners.on(element, "click", with(&board, Board::click));
        // The right button pans.
        listeners.add(element, "contextmenu", Event::prevent_default);
        listeners.add(element, "mousedown", with(&board, Board::mouse_down));
        Self { board }
    }
}

impl Component for Pointers {
    fn render(&mut self, _: &Root, frame: &Frame, _: &Catalogue) {
        let app::BoardFrame { pressed, dragged, hover, looking, .. } = frame.board;
        let leaves_fingers = frame.embed.as_ref().is_some_and(|embed| !embed.is_explored);
        if !pressed {
            self.board.hold_layout(false);
        }
        self.board.shown.set(Shown { pressed, dragged, hover, looking, leaves_fingers });
    }
}

/// A method of the board as an event handler.
fn with<E, T>(board: &Rc<Board>, method: fn(&Board, &E) -> T) -> impl Fn(&E) -> T + use<E, T> {
    let board = Rc::clone(board);
    move |event| method(&board, event)
}

fn is_finger(event: &PointerEvent) -> bool {
    event.pointer_type() == "touch"
}

/// A browser lays out in 64ths of a pixel, but reports sizes to six digits. Given back as they are,
/// they would move the board by a 64th, and a click at a box's edge would end on the next box.
fn exact_sizes(sizes: &str) -> String {
    let exact = |word: &str| match word.strip_suffix("px").map(str::parse::<f64>) {
        Some(Ok(pixels)) => format!("{}px", (pixels * 64.0).round() / 64.0),
        _ => word.into(),
    };
    Vec::from_iter(sizes.split(' ').map(exact)).join(" ")
}

impl Board {
    /// Keeps the grid's tracks at their present size, so that nothing which comes or goes around the
    /// board can move it under a finger.
    fn hold_layout(&self, is_held: bool) {
        if self.is_layout_held.replace(is_held) == is_held {
            return;
        }
        for tracks in ["grid-template-rows", "grid-template-columns"] {
            let sizes = if is_held { dom::style_of(&self.layout, tracks) } else { String::new() };
            dom::set_property(&self.layout, tracks, &exact_sizes(&sizes));
        }
    }

    fn press(&self, event: &PointerEvent) -> Option<Pointing> {
        let phase = if event.is_primary() { Phase::Press } else { Phase::Join };
        if phase == Phase::Join && self.shown.get().leaves_fingers {
            return None;
        }
        let pointer = self.pointer(event, event.pointer_id(), phase);
        let command = match event.button() {
            0 if self.is_embed && is_finger(event) => Some(Pointing::Slide(pointer)),
            0 if event.shift_key() => Some(Pointing::Line(pointer)),
            0 => Some(Pointing::Event(pointer)),
            1 | 2 => Some(Pointing::Grab(pointer)),
            _ => None,
        };
        command.inspect(|_| self.hold_layout(true))
    }

    fn hover(&self, event: &PointerEvent) -> Option<Pointing> {
        let is_wanted = event.buttons() == 0 && self.shown.get().hover;
        is_wanted.then(|| self.command(event, event.pointer_id(), Phase::Hover))
    }

    /// A button that was let go outside the window sends no release, so a move without one cancels.
    fn drag(&self, event: &PointerEvent) -> Option<Pointing> {
        if self.shown.get().leaves_fingers && is_finger(event) {
            return None;
        }
        self.follow(event, if event.buttons() == 0 { Phase::Cancel } else { Phase::Move })
    }

    /// The rest of a gesture, if one began on the board.
    fn follow(&self, event: &PointerEvent, phase: Phase) -> Option<Pointing> {
        self.shown.get().pressed.then(|| self.command(event, event.pointer_id(), phase))
    }

    /// The wheel zooms. Sideways, or with Shift, it pans.
    fn wheel(&self, event: &WheelEvent) -> Option<Pointing> {
        if self.is_embed && !event.ctrl_key() {
            return None;
        }
        let unit =
            if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { LINE_PIXELS };
        let (mut x, mut y) = (event.delta_x() * unit, event.delta_y() * unit);
        if event.shift_key() && x == 0.0 {
            std::mem::swap(&mut x, &mut y);
        }
        let pans = x.abs() > y.abs() && !event.ctrl_key();
        let phase = if pans { Phase::Scroll([x, y]) } else { Phase::Magnify(y) };
        event.prevent_default();
        Some(self.command(event, 0, phase))
    }

    /// Otherwise Chromium takes a fast stroke for a fling, and the next tap for stopping it.
    fn prevent_fling(&self, event: &Event) {
        let Shown { dragged, leaves_fingers, .. } = self.shown.get();
        if !leaves_fingers && event.cancelable() && dragged {
            event.prevent_default();
        }
    }

    /// The middle button must not scroll. And the mouse that a browser makes up after a tap must
    /// not take the cursor to the box that the tap has brought under the finger.
    fn mouse_down(&self, event: &MouseEvent) {
        let Shown { pressed, dragged, .. } = self.shown.get();
        if event.button() == 1 || dragged && !pressed {
            event.prevent_default();
        }
    }

    /// Keeps a box from changing at the end of a drag, or under Look. Clicks from the keyboard and
    /// from screen readers have no `detail`.
    fn click(&self, event: &MouseEvent) -> Option<Edit> {
        let Shown { dragged, looking, .. } = self.shown.get();
        if event.detail() > 0 && dragged {
            event.prevent_default();
        } else if looking {
            event.prevent_default();
            return Some(Edit::Toggle(None));
        }
        None
    }

    fn command(&self, event: &MouseEvent, id: i32, phase: Phase) -> Pointing {
        Pointing::Event(self.pointer(event, id, phase))
    }

    fn pointer(&self, event: &MouseEvent, id: i32, phase: Phase) -> Pointer {
        let board = self.element.get_bounding_client_rect();
        // web-sys would round these to whole pixels, which is enough to miss a small cell.
        let at = ["clientX", "clientY"].map(|name| {
            let value = js_sys::Reflect::get(event, &name.into());
            value.ok().and_then(|value| value.as_f64()).unwrap_or_default()
        });
        Pointer { id, phase, at, board: [board.left(), board.top()] }
    }
}
