//! Wires Next, Autoplay, the setTimeout loop and the keys.

use app::{Command, Key};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use web_sys::{Event, KeyboardEvent};

use crate::dom;
use crate::runtime::Sender;

pub struct Controller {
    sender: Sender,
    /// Autoplay's only timer, and when it is due. Replacing it cancels it, so timers cannot stack.
    timer: Option<(f64, Timeout)>,
    _listeners: Vec<EventListener>,
}

impl Controller {
    pub fn new(sender: Sender) -> Self {
        let listeners = vec![
            sender.on(&dom::get("next"), "click", |_: &Event| Some(Command::Next)),
            sender.on(&dom::get("autoplay"), "change", |_: &Event| {
                Some(Command::Autoplay(dom::input("autoplay").checked()))
            }),
            sender.on(&dom::get("grid"), "keydown", |event| key(event, |key| key.on_board())),
        ];
        Self { sender, timer: None, _listeners: listeners }
    }

    /// Keeps the timer in line with the time of the next step.
    pub fn schedule(&mut self, next_step: Option<f64>) {
        if next_step != self.timer.as_ref().map(|timer| timer.0) {
            self.timer = next_step.map(|due| {
                let sender = self.sender.clone();
                let wait = (due - dom::now()).max(0.0).round() as u32;
                (due, Timeout::new(wait, move || sender.send(Command::Tick)))
            });
        }
    }
}

/// The command that a key press means. The browser then does nothing of its own, such as scrolling.
fn key(event: &KeyboardEvent, meaning: fn(Key) -> Option<Command>) -> Option<Command> {
    let control = event.ctrl_key() || event.meta_key();
    let key = Key { name: &event.key(), control, shift: event.shift_key(), alt: event.alt_key() };
    meaning(key).inspect(|_| event.prevent_default())
}
