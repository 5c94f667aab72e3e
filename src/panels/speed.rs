//! The speed's slider, whose stops are not evenly spread.
//!
//! Keys, screen readers and scripts work the native control. A pointer is followed here instead.

use app::{Command, Frame};
use web_sys::{Element, Event, PointerEvent};
use words::Catalogue;

use crate::dom::{self, Listener, Root};
use crate::runtime::{Part, Sender};

/// The thumb's width in pixels. The stylesheet agrees.
const THUMB: f64 = 20.0;

pub struct Speed {
    root: Root,
    _listeners: [Listener; 4],
}

impl Speed {
    pub fn new(root: &Root, sender: &Sender) -> Self {
        let slider = root.input("speed");
        let (pressed, dragged) = (slider.clone(), slider.clone());
        let listeners = [
            sender.on(&slider, "pointerdown", move |event: &PointerEvent| {
                if event.button() != 0 {
                    return None;
                }
                pressed.set_pointer_capture(event.pointer_id()).ok()?;
                Some(slide(&pressed, event))
            }),
            sender.on(&slider, "pointermove", move |event: &PointerEvent| {
                dragged.has_pointer_capture(event.pointer_id()).then(|| slide(&dragged, event))
            }),
            Listener::new(&slider, "mousedown", Event::prevent_default),
            Listener::new(&slider, "touchstart", Event::prevent_default),
        ];
        Self { root: root.clone(), _listeners: listeners }
    }
}

fn slide(slider: &Element, event: &PointerEvent) -> Command {
    let track = slider.get_bounding_client_rect();
    let along = f64::from(event.client_x()) - track.left() - THUMB / 2.0;
    Command::SlideSpeed(along / (track.width() - THUMB))
}

impl Part for Speed {
    fn render(&mut self, frame: &Frame, _: &Catalogue) {
        let (root, slider) = (&self.root, self.root.input("speed"));
        root.set_text("speed-name", &frame.speed);
        dom::set_attribute(&slider, "aria-valuetext", &frame.speed);
        dom::set_property(&slider, "--place", &dom::number(frame.speed_place));
        root.set_available("slower", frame.speed_place > 0.0);
        root.set_available("faster", frame.speed_place < 1.0);
    }
}
