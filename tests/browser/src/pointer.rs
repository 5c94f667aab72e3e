//! Real clicks, drags, touches and wheel turns.

use crate::{Engine, Page};
use serde_json::{Value, json};

/// CSS pixels from the top left of the viewport.
pub type Point = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Mouse,
    MiddleButton,
    RightButton,
    Pen,
    Touch,
}

impl Pointer {
    pub(crate) fn source(self, index: usize, actions: Vec<Value>) -> Value {
        let kind = match self {
            Pointer::Mouse | Pointer::MiddleButton | Pointer::RightButton => "mouse",
            Pointer::Pen => "pen",
            Pointer::Touch => "touch",
        };
        let (id, parameters) = (format!("{kind}{index}"), json!({ "pointerType": kind }));
        json!({ "type": "pointer", "id": id, "parameters": parameters, "actions": actions })
    }

    fn button(self, action: &str) -> Value {
        let button = match self {
            Pointer::MiddleButton => 1,
            Pointer::RightButton => 2,
            Pointer::Mouse | Pointer::Pen | Pointer::Touch => 0,
        };
        json!({ "type": action, "button": button })
    }

    fn down_along(self, path: &[Point]) -> Vec<Value> {
        let mut actions: Vec<Value> = path.iter().map(|&point| move_to(point)).collect();
        actions.insert(1, self.button("pointerDown"));
        actions
    }

    pub(crate) fn stroke(self, path: &[Point]) -> Vec<Value> {
        [self.down_along(path), vec![self.button("pointerUp")]].concat()
    }
}

fn move_to((x, y): Point) -> Value {
    json!({ "type": "pointerMove", "x": x, "y": y })
}

impl Page<'_> {
    /// The pointers that can draw in this engine. Firefox's driver has no pen.
    pub fn pointers(&self) -> &'static [Pointer] {
        match self.engine() {
            Engine::Chromium => &[Pointer::Mouse, Pointer::Touch, Pointer::Pen],
            Engine::Firefox => &[Pointer::Mouse, Pointer::Touch],
            Engine::WebKit => &[Pointer::Mouse],
        }
    }

    /// The middle of an element, scrolled into view. Fails if a click there would miss it.
    #[track_caller]
    pub fn centre(&self, selector: &str) -> Point {
        let point = self.eval_on(
            selector,
            "it.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
             const box = it.getBoundingClientRect();
             const point = [box.x + box.width / 2, box.y + box.height / 2].map(Math.floor);
             it.contains(document.elementFromPoint(...point)) ? point : null",
        );
        assert!(!point.is_null(), "{selector} is hidden or covered");
        serde_json::from_value(point).expect("a point is two numbers")
    }

    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.drag(Pointer::Mouse, &[self.centre(selector)]);
    }

    #[track_caller]
    pub fn tap(&self, selector: &str) {
        self.drag(Pointer::Touch, &[self.centre(selector)]);
        self.wait_for_paint();
    }

    /// Two clicks or taps on one spot, whatever lies there by the second.
    #[track_caller]
    pub fn double_click(&self, pointer: Pointer, selector: &str) {
        self.click_times(2, pointer, selector);
    }

    /// The same for any number of clicks.
    #[track_caller]
    pub fn click_times(&self, count: usize, pointer: Pointer, selector: &str) {
        let click = pointer.stroke(&[self.centre(selector)]);
        let pause = json!({ "type": "pause", "duration": 80 });
        self.perform(vec![pointer.source(0, vec![click; count].join(&pause))]);
        self.wait_for_paint();
    }

    #[track_caller]
    pub fn hover(&self, selector: &str) {
        self.perform(vec![Pointer::Mouse.source(0, vec![move_to(self.centre(selector))])]);
    }

    /// Goes down at the first point and up at the last. One point makes a click or a tap.
    #[track_caller]
    pub fn drag(&self, pointer: Pointer, path: &[Point]) {
        self.perform(vec![pointer.source(0, pointer.stroke(path))]);
    }

    /// Like `drag`, with `action` done before the pointer lifts.
    #[track_caller]
    pub fn dragging(&self, pointer: Pointer, path: &[Point], action: impl FnOnce()) {
        self.perform(vec![pointer.source(0, pointer.down_along(path))]);
        action();
        self.perform(vec![pointer.source(0, vec![pointer.button("pointerUp")])]);
    }

    /// Moves two fingers in step, for a pinch or a pan.
    #[track_caller]
    pub fn two_fingers(&self, first: &[Point], second: &[Point]) {
        let finger = |index, path| Pointer::Touch.source(index, Pointer::Touch.stroke(path));
        self.perform(vec![finger(0, first), finger(1, second)]);
    }

    #[track_caller]
    pub fn wheel(&self, (x, y): Point, dx: i32, dy: i32) {
        let scroll = json!({ "type": "scroll", "x": x, "y": y, "deltaX": dx, "deltaY": dy });
        self.perform(vec![json!({ "type": "wheel", "id": "wheel", "actions": [scroll] })]);
        self.wait_for_paint();
    }

    #[track_caller]
    pub(crate) fn perform(&self, sources: Vec<Value>) {
        self.call("input.performActions", json!({ "actions": sources }));
    }
}
