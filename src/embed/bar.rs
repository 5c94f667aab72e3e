//! What an embed has around its board: the bar, the messages and the live region.

use std::rc::Rc;

use app::command::{Anchor, Host, Play, View};
use app::{EmbedFrame, Frame, StatusFrame};
use web_sys::KeyboardEvent;
use words::Catalogue;

use crate::dom::{self, Root};
use crate::runtime::{Component, Listeners};

/// One of these comes before a link is followed or copied, whatever the means.
const BEFORE_LINK: [&str; 3] = ["pointerdown", "focus", "click"];

pub struct Bar {
    /// The address of the full app.
    app: String,
    fragment: Option<Rc<str>>,
    announcement: String,
}

impl Bar {
    pub fn new(root: &Root, listeners: &Listeners, app: String) -> Self {
        listeners.send_on(&root.get("reset"), "click", Play::Reset.into());
        listeners.send_on(&root.get("zoom-out"), "click", View::Zoom(-1, Anchor::LiveCells).into());
        listeners.send_on(&root.get("zoom-in"), "click", View::Zoom(1, Anchor::LiveCells).into());
        listeners.send_on(&root.get("fit"), "click", View::Fit.into());
        // A key that has played here must not also turn the host's slides.
        listeners.add(root.events(), "keydown", |event: &KeyboardEvent| {
            if event.default_prevented() || event.key() == " " {
                event.stop_propagation();
            }
        });
        for kind in BEFORE_LINK {
            listeners.send_on(&root.get("full-app"), kind, Host::RenewLink.into());
        }
        Self { app, fragment: None, announcement: String::new() }
    }

    fn show_messages(root: &Root, status: &StatusFrame, embed: &EmbedFrame, words: &Catalogue) {
        let (problem, notice) = match &embed.absence {
            Some(why) if embed.is_loading => (None, Some(why)),
            Some(why) => (Some(why), None),
            None => (status.problem.as_ref(), status.notice.as_ref().or(Some(&embed.remarks))),
        };
        root.say("problem", problem, words);
        root.say("notice", notice, words);
        dom::set_flag(root.element(), "data-absent", embed.absence.is_some());
    }

    /// Someone who is reading the host's page has not asked to hear about the board.
    fn announce(&mut self, root: &Root, announcement: &str) {
        if self.announcement != announcement {
            self.announcement = announcement.into();
            let has_focus = dom::has_focus_within(root.element());
            root.set_text("announcer", if has_focus { announcement } else { "" });
        }
    }
}

impl Component for Bar {
    fn render(&mut self, root: &Root, frame: &Frame, words: &Catalogue) {
        let Some(embed) = &frame.embed else { return };
        dom::set_attribute(root.element(), "aria-label", &words.say(embed.title.clone()));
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
        Self::show_messages(root, &frame.status, embed, words);
        self.announce(root, &frame.status.announcement);
    }
}
