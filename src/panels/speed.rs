//! The speed's slider, whose stops are not evenly spread.
//!
//! Keys and screen readers work the native control. A pointer is followed here instead.

use app::Frame;
use app::command::Play;
use web_sys::{Element, Event, PointerEvent};
use words::Catalogue;

use crate::dom::{self, Root};
use crate::runtime::Listeners;

/// The thumb's width in pixels. The stylesheet agrees.
const THUMB: f64 = 20.0;

pub fn listen(root: &Root, listeners: &Listeners) {
    let slider = root.input("speed");
    let (pressed, dragged) = (slider.clone(), slider.clone());
    listeners.on(&slider, "pointerdown", move |event: &PointerEvent| {
        if event.button() != 0 {
            return None;
        }
        pressed.set_pointer_capture(event.pointer_id()).ok()?;
        Some(slide(&pressed, event))
    });
    listeners.on(&slider, "pointermove", move |event: &PointerEvent| {
        dragged.has_pointer_capture(event.pointer_id()).then(|| slide(&dragged, event))
    });
    listeners.add(&slider, "mousedown", Event::prevent_default);
    listeners.add(&slider, "touchstart", Event::prevent_default);
}

pub fn render(root: &Root, frame: &Frame, words: &Catalogue) {
    let (slider, place) = (root.input("speed"), frame.controls.speed_place);
    let name = frame.controls.speed.clone().map(|name| words.say(name)).unwrap_or_default();
    root.set_text("speed-name", &name);
    dom::set_attribute(&slider, "aria-valuetext", &name);
    dom::set_property(&slider, "--place", &dom::number(place));
    root.set_available("slower", place > 0.0);
    root.set_available("faster", place < 1.0);
}

fn slide(slider: &Element, event: &PointerEvent) -> Play {
    let track = slider.get_bounding_client_rect();
    let along = f64::from(event.client_x()) - track.left() - THUMB / 2.0;
    Play::SlideSpeed(along / (track.width() - THUMB))
}
