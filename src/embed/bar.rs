//! What an embed has around its board: the bar, the messages and the live region.

use std::rc::Rc;

use app::{Command, EmbedFrame, Frame};
use web_sys::{Element, Event, KeyboardEvent};
use words::Catalogue;

use crate::dom::{self, Listener, Root};
use crate::runtime::{Part, Sender};

/// One of these comes before a link is followed or copied, whatever the means.
const BEFORE_LINK: [&str; 3] = ["pointerdown", "focus", "click"];

pub struct Bar {
    root: Root,
    /// The address of the full app.
    app: String,
    fragment: Option<Rc<str>>,
    announcement: String,
    _listeners: Vec<Listener>,
}

impl Bar {
    pub fn new(root: &Root, sender: &Sender, app: String) -> Self {
        let mut listeners = vec![
            sender.on_click(&root.get("reset"), Command::Reset),
            sender.on_click(&root.get("zoom-out"), Command::Zoom { steps: -1, about: None }),
            sender.on_click(&root.get("zoom-in"), Command::Zoom { steps: 1, about: None }),
            sender.on_click(&root.get("fit"), Command::Fit),
            // A key that has played here must not also turn the host's slides.
            Listener::new(root.events(), "keydown", |event: &KeyboardEvent| {
                if event.default_prevented() || event.key() == " " {
                    event.stop_propagation();
                }
            }),
        ];
        let link: Element = root.get("full-app");
        listeners.extend(
            BEFORE_LINK.map(|kind| sender.on(&link, kind, |_: &Event| Some(Command::RenewLink))),
        );
        let (root, announcement) = (root.clone(), String::new());
        Self { root, app, fragment: None, announcement, _listeners: listeners }
    }

    fn show_messages(&self, frame: &Frame, embed: &EmbedFrame) {
        let (problem, notice) = match &embed.absence {
            Some(why) if embed.is_loading => ("", why.as_str()),
            Some(why) => (why.as_str(), ""),
            None if frame.notice.is_empty() => (frame.problem.as_str(), embed.remarks.as_str()),
            None => (frame.problem.as_str(), frame.notice.as_str()),
        };
        self.root.set_text("problem", problem);
        self.root.set_text("notice", notice);
        dom::set_flag(self.root.element(), "data-absent", embed.absence.is_some());
    }

    /// Someone who is reading the host's page has not asked to hear about the board.
    fn announce(&mut self, announcement: &str) {
        if self.announcement != announcement {
            self.announcement = announcement.into();
            let is_heard = dom::has_focus_within(self.root.element());
            self.root.set_text("announcer", if is_heard { announcement } else { "" });
        }
    }
}

impl Part for Bar {
    fn render(&mut self, frame: &Frame, _: &Catalogue) {
        let Some(embed) = &frame.embed else { return };
        let root = &self.root;
        dom::set_attribute(root.element(), "aria-label", &embed.title);
        dom::set_attribute(&root.get("grid"), "aria-readonly", &embed.is_readonly.to_string());
        if !embed.is_explored {
            root.pass_focus("fit", "zoom-out");
        }
        root.show("fit", embed.is_explored);
        dom::set_flag(root.element(), "data-explored", embed.is_explored);
        root.show("full-app", embed.fragment.is_some());
        if let Some(fragment) = embed.fragment.as_ref().filter(|_| self.fragment != embed.fragment)
        {
            dom::set_attribute(&root.get("full-app"), "href", &format!("{}{fragment}", self.app));
        }
        self.fragment.clone_from(&embed.fragment);
        self.show_messages(frame, embed);
        self.announce(&frame.announcement);
    }
}
