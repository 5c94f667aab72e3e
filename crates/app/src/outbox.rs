//! How one part of the app gets something done by another without calling it. It leaves a
//! [`Request`] here, and `App` delivers that to the owner before the command is over.

use std::collections::VecDeque;

use life::Point;

use crate::effect::Effect;
use crate::message::Message;
use crate::notice::{CopyOutcomes, Notice, Offer};

pub enum Request {
    Notice(NoticeChange),
    /// Say something to a screen reader that is not written anywhere.
    Announce(Message),
    Effect(Effect),
    /// An effect has sent text to the clipboard, and one of these is to be said when that answers.
    /// The offer comes with a refusal.
    AwaitCopy(CopyOutcomes, Option<Offer>),
    /// Sound the edge that the cursor met on this step.
    SoundEdge(Point),
    /// Take the cursor to this cell, as a checkbox.
    Visit(Point),
    /// This click has changed what clicking does, so a double click must end here.
    IgnoreSecondClick,
}

pub enum NoticeChange {
    Show(Notice),
    Add(Message),
    /// Give the notice a button.
    Offer(Offer),
    /// Drop the notice and the problem.
    Clear,
}

#[derive(Default)]
pub struct Outbox(VecDeque<Request>);

impl Outbox {
    pub fn take_oldest(&mut self) -> Option<Request> {
        self.0.pop_front()
    }

    pub fn request(&mut self, request: Request) {
        self.0.push_back(request);
    }

    pub fn change_notice(&mut self, change: NoticeChange) {
        self.request(Request::Notice(change));
    }

    /// Replaces the notice.
    pub fn tell(&mut self, message: Message) {
        self.change_notice(NoticeChange::Show(Notice::new(message, None)));
    }

    /// Replaces the notice with one that has a button.
    pub fn offer(&mut self, message: Message, offer: Offer) {
        self.change_notice(NoticeChange::Show(Notice::new(message, Some(offer))));
    }

    /// Adds a sentence to the notice, which keeps its offer.
    pub fn also_tell(&mut self, message: Message) {
        self.change_notice(NoticeChange::Add(message));
    }

    pub fn announce(&mut self, message: Message) {
        self.request(Request::Announce(message));
    }

    pub fn effect(&mut self, effect: Effect) {
        self.request(Request::Effect(effect));
    }

    /// Sends text off by `effect`, and has the player told how that went.
    pub fn copy(&mut self, effect: Effect, worked: Message, failed: Message) {
        self.request(Request::AwaitCopy(CopyOutcomes { worked, failed }, None));
        self.effect(effect);
    }

    /// Puts text on the clipboard. Browsers may refuse one that `is_late`, long after the click that
    /// asked for it, so that is kept for a second try.
    pub fn copy_text(&mut self, text: String, outcomes: CopyOutcomes, is_late: bool) {
        let again = is_late.then(|| Offer::CopyAgain(text.clone().into(), outcomes.clone()));
        self.request(Request::AwaitCopy(outcomes, again));
        self.effect(Effect::Copy(text));
    }
}
