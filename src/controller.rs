//! Wires Next, Autoplay, the setTimeout loop and the keys.

use app::{Command, Key};
use web_sys::{Event, KeyboardEvent};

use crate::alarm::Alarm;
use crate::dom;
use crate::listener::Listener;
use crate::runtime::Sender;

pub struct Controller {
    sender: Sender,
    /// Autoplay's only timer.
    timer: Alarm,
    _listeners: Vec<Listener>,
}

impl Controller {
    pub fn new(sender: Sender) -> Self {
        let listeners = vec![
            sender.button("next", Command::Next),
            sender.on(&dom::get("autoplay"), "change", |_: &Event| {
                Some(Command::Autoplay(dom::input("autoplay").checked()))
            }),
            sender.on(&dom::get("board"), "keydown", |event| key(event, |key| key.on_board())),
            sender.on(&dom::get("board"), "keyup", |event| key(event, |key| key.released())),
            sender
                .on(&dom::get("overview"), "keydown", |event| key(event, |key| key.on_overview())),
            sender.on(&dom::document(), "keydown", |event: &KeyboardEvent| {
                if dom::is_typing(event) { None } else { key(event, |key| key.on_page()) }
            }),
            sender.on(&dom::document(), "visibilitychange", |_: &Event| {
                Some(Command::Visible(!dom::document().hidden()))
            }),
        ];
        Self { sender, timer: Alarm::default(), _listeners: listeners }
    }

    /// Keeps the timer in line with the time of the next step.
    pub fn schedule(&mut self, next_step: Option<f64>) {
        self.timer.set(next_step, self.sender.later(Command::Tick));
    }
}

/// The command that a key press means. The browser then does nothing of its own, such as scrolling.
fn key(event: &KeyboardEvent, meaning: fn(Key) -> Option<Command>) -> Option<Command> {
    // One press is one command, though it bubbles up through several listeners.
    if event.default_prevented() {
        return None;
    }
    let control = event.ctrl_key() || event.meta_key();
    let (key, code) = (event.key(), event.code());
    let key = Key {
        name: Key::name_of(&key, &code),
        control,
        shift: event.shift_key(),
        alt: event.alt_key(),
    };
    meaning(key).inspect(|_| event.prevent_default())
}
