//! Next, Autoplay, the setTimeout loop and the keys.

use app::{Command, Frame, Key};
use web_sys::{Event, EventTarget, KeyboardEvent};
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
        let is_embed = root.is_embed();
        let on_key = |target: &EventTarget, kind, meaning: fn(Key) -> Option<Command>| {
            sender.on(target, kind, move |event: &KeyboardEvent| {
                let suits = |command: &Command| !is_embed || command.suits_embed();
                if dom::is_typing(event) {
                    return None;
                }
                key_command(event, |key| meaning(key).filter(suits))
            })
        };
        let listeners = vec![
            sender.on_click(&root.get("next"), Command::Next),
            sender.on(&root.get("autoplay"), "change", move |_: &Event| {
                Some(Command::Autoplay(autoplay.checked()))
            }),
            on_key(&root.get("board"), "keydown", |key| key.on_board()),
            on_key(&root.get("board"), "keyup", |key| key.released()),
            on_key(&root.get("overview"), "keydown", |key| key.on_overview()),
            on_key(root.events(), "keydown", |key| key.on_page()),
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
