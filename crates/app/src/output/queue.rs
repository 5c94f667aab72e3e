//! Collects a command's notices, announcements and effects for the next frame.

use super::effect::Effect;
use super::notice::{CopyOutcomes, Notice, Offer};
use super::notices::Notices;
use crate::message::Message;

#[derive(Default)]
pub struct Output {
    pub notices: Notices,
    /// What is said to a screen reader, and is not written anywhere.
    pub announcements: Vec<Message>,
    pub effects: Vec<Effect>,
    /// What to say once the system's clipboard has answered.
    pub awaited_copy: Option<CopyOutcomes>,
}

impl Output {
    /// Replaces the notice.
    pub fn tell(&mut self, message: Message) {
        self.notices.show(Notice::new(message, None));
    }

    /// Replaces the notice with one that has a button.
    pub fn offer(&mut self, message: Message, offer: Offer) {
        self.notices.show(Notice::new(message, Some(offer)));
    }

    /// Adds a sentence to the notice, which keeps its offer.
    pub fn also_tell(&mut self, message: Message) {
        self.notices.add(message);
    }

    pub fn announce(&mut self, message: Message) {
        self.announcements.push(message);
    }

    pub fn effect(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Puts text on the clipboard. Browsers may refuse one that `is_late`, long after the click that
    /// asked for it, so then a second try is offered.
    pub fn copy(&mut self, text: String, mut outcomes: CopyOutcomes, is_late: bool) {
        if is_late {
            let again = Offer::CopyAgain(text.clone().into(), outcomes.clone().into());
            outcomes.failed.offer = Some(again);
        }
        self.awaited_copy = Some(outcomes);
        self.effect(Effect::Copy(text));
    }

    /// The clipboard has answered.
    pub fn finish_copy(&mut self, has_worked: bool) {
        if let Some(CopyOutcomes { worked, failed }) = self.awaited_copy.take() {
            self.notices.show(if has_worked { worked } else { failed });
        }
    }
}
