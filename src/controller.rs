//! Next, Autoplay, the setTimeout loop and the keys.

use app::{Command, Frame};
use web_sys::{Event, KeyboardEvent};
use words::Catalogue;

use crate::dom::{self, Listener, Root, key_command};
use crate::runtime::{Alarm, Part, Sender};

pub struct Controller {
    root: Root,
    /// Autoplay's only timer.
    timer: Alarm,
    _listeners: Vec<Listener>,
}

impl Controller {
    pub fn new(root: &Root, sender: &Sender) -> Self {
        let autoplay = root.input("autoplay");
        let listeners = vec![
            sender.on_click(&root.get("next"), Command::Next),
            sender.on(&root.get("autoplay"), "change", move |_: &Event| {
                Some(Command::Autoplay(autoplay.checked()))
            }),
            sender.on(&root.get("board"), "keydown", |event| {
                key_command(event, |key| key.on_board())
            }),
            sender
                .on(&root.get("board"), "keyup", |event| key_command(event, |key| key.released())),
            sender.on(&root.get("overview"), "keydown", |event| {
                key_command(event, |key| key.on_overview())
            }),
            sender.on(root.events(), "keydown", |event: &KeyboardEvent| {
                if dom::is_typing(event) { None } else { key_command(event, |key| key.on_page()) }
            }),
            // Autoplay waits while the page is hidden.
            sender.on(&dom::document(), "visibilitychange", |_: &Event| {
                Some(Command::Visible(!dom::document().hidden()))
            }),
        ];
        Self { root: root.clone(), timer: Alarm::new(sender, Command::Tick), _listeners: listeners }
    }
}

impl Part for Controller {
    fn render(&mut self, frame: &Frame, _: &Catalogue) {
        self.root.input("autoplay").set_checked(frame.autoplay);
        if frame.autoplay {
            self.root.pass_focus("next", "autoplay");
        }
        dom::set_flag(&self.root.get("next"), "disabled", frame.autoplay);
        // Each Tick takes a step and leads to another frame, which sets the timer again.
        self.timer.set(frame.next_step);
    }
}
