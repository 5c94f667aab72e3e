//! Next, Autoplay, the setTimeout loop and the keys.

use app::command::{Host, Play};
use app::{Command, Frame, Key};
use web_sys::{Event, EventTarget, KeyboardEvent};
use words::Catalogue;

use crate::dom::{self, Root, key_command};
use crate::runtime::{Alarm, Component, Listeners};

pub struct Controller {
    /// The app's only timer.
    timer: Alarm,
}

impl Controller {
    pub fn new(root: &Root, listeners: &Listeners) -> Self {
        listeners.send_on(&root.get("next"), "click", Play::Next.into());
        let autoplay = root.input("autoplay");
        listeners.on(&root.get("autoplay"), "change", move |_: &Event| {
            Some(Play::Autoplay(autoplay.checked()))
        });

        let is_embed = root.is_embed();
        let on_key = |target: &EventTarget, kind, meaning: fn(Key) -> Option<Command>| {
            listeners.on(target, kind, move |event: &KeyboardEvent| {
                let suits = |command: &Command| !is_embed || command.suits_embed();
                if dom::is_typing(event) {
                    return None;
                }
                key_command(event, |key| meaning(key).filter(suits))
            });
        };
        on_key(&root.get("board"), "keydown", |key| key.on_board());
        on_key(&root.get("board"), "keyup", |key| key.released());
        on_key(&root.get("overview"), "keydown", |key| key.on_overview());
        on_key(root.events(), "keydown", |key| key.on_page());

        // Autoplay waits while the page is hidden.
        listeners.on(&dom::document(), "visibilitychange", |_: &Event| {
            Some(Host::Visible(!dom::document().hidden()))
        });
        Self { timer: Alarm::new(&listeners.sender) }
    }
}

impl Component for Controller {
    fn render(&mut self, root: &Root, frame: &Frame, _: &Catalogue) {
        root.input("autoplay").set_checked(frame.autoplay);
        if frame.autoplay {
            root.pass_focus("next", "autoplay");
        }
        dom::set_flag(&root.get("next"), "disabled", frame.autoplay);
        // Each step of Autoplay leads to another frame, which sets the timer again.
        self.timer.set(frame.timer.map(|(due, timer)| (due, timer.into())));
    }
}
