//! The quiet line under the board, and the one thing it may offer.

use std::mem::discriminant;

use crate::store::Save;
use crate::{App, Message};

#[derive(Clone)]
pub struct Notice {
    pub sentences: Vec<Message>,
    pub offer: Option<Offer>,
}

#[derive(Clone)]
pub enum Offer {
    LargerWorld,
    /// The last so many saves that were deleted, one after another.
    Undelete(usize),
    /// A save has been updated, and this is what it held before.
    KeepEarlier(Save),
    /// A save was given a `numbered` name because another has the `name` that was asked for.
    Replace {
        name: String,
        numbered: String,
    },
    SetAside,
}

impl Notice {
    pub fn new(message: Message, offer: Option<Offer>) -> Self {
        Self { sentences: vec![message], offer }
    }

    pub fn message(&self) -> Option<Message> {
        let both = |first: Message, second: Message| Message::Both {
            first: first.into(),
            second: second.into(),
        };
        self.sentences.iter().cloned().reduce(both)
    }
}

impl Offer {
    pub fn label(&self) -> Message {
        match self {
            Self::LargerWorld => Message::OfferLargerWorld,
            Self::Undelete(count) => Message::OfferUndelete { count: *count },
            Self::KeepEarlier(_) => Message::OfferKeepEarlier,
            Self::Replace { name, .. } => Message::OfferReplace { name: name.clone() },
            Self::SetAside => Message::OfferSetAside,
        }
    }
}

impl App {
    pub(crate) fn tell(&mut self, message: Message) {
        self.notice = Some(Notice::new(message, None));
    }

    pub(crate) fn offer(&mut self, message: Message, offer: Offer) {
        self.notice = Some(Notice::new(message, Some(offer)));
    }

    /// Adds a sentence to the notice, which keeps its offer.
    pub(crate) fn also_tell(&mut self, message: Message) {
        match &mut self.notice {
            Some(notice) => notice.sentences.push(message),
            None => self.tell(message),
        }
    }

    /// The same for what may happen again and again unasked: the last sentence of its kind goes.
    pub(crate) fn tell_latest(&mut self, message: Message) {
        self.take_back(|said| discriminant(said) == discriminant(&message));
        self.also_tell(message);
    }

    /// Drops the sentences that no longer hold.
    pub(crate) fn take_back(&mut self, is_outdated: impl Fn(&Message) -> bool) {
        if let Some(notice) = &mut self.notice {
            notice.sentences.retain(|said| !is_outdated(said));
            if notice.sentences.is_empty() {
                self.notice = None;
            }
        }
    }

    /// What the last command had to say, or else what still holds.
    pub(crate) fn current_notice(&self) -> Option<Notice> {
        let spill = || {
            let state = self.game.spill()?;
            let can_grow = Self::larger(state.world).is_some();
            let message = Message::EdgesMatter { generation: &state.generation + 1u32 };
            Some(Notice::new(message, can_grow.then_some(Offer::LargerWorld)))
        };
        let unreadable = || {
            let stuck = matches!(
                self.autosave.trouble,
                Some(Message::StoredDamaged | Message::StoredTooNew)
            );
            stuck.then(|| Notice::new(Message::NotSaving, Some(Offer::SetAside)))
        };
        self.notice.clone().or_else(spill).or_else(unreadable)
    }

    pub(crate) fn accept(&mut self) -> Result<(), Message> {
        let offer = self.current_notice().and_then(|notice| notice.offer);
        self.problem = None;
        match offer {
            Some(Offer::LargerWorld) => self.enlarge_world()?,
            Some(Offer::Undelete(count)) => self.undelete(count)?,
            Some(Offer::KeepEarlier(earlier)) => self.keep_earlier(&earlier)?,
            Some(Offer::Replace { name, numbered }) => self.replace_save(name, &numbered)?,
            Some(Offer::SetAside) => {
                self.store.set_aside()?;
                self.save_all();
            }
            None => {}
        }
        Ok(())
    }
}
