//! The quiet line under the board, and the one thing it may offer.

use crate::{App, Message};

#[derive(Clone)]
pub struct Notice {
    pub message: Message,
    pub offer: Option<Offer>,
}

#[derive(Clone)]
pub enum Offer {
    LargerWorld,
    /// The names and texts of the saves that were deleted one after another.
    Undelete(Vec<(String, String)>),
    SetAside,
}

impl Offer {
    pub fn label(&self) -> Message {
        match self {
            Self::LargerWorld => Message::OfferLargerWorld,
            Self::Undelete(saves) => Message::OfferUndelete { count: saves.len() },
            Self::SetAside => Message::OfferSetAside,
        }
    }
}

impl App {
    pub(crate) fn tell(&mut self, message: Message) {
        self.notice = Some(Notice { message, offer: None });
    }

    /// What the last command had to say, or else what still holds.
    pub(crate) fn current_notice(&self) -> Option<Notice> {
        let spill = || {
            let state = self.game.spill()?;
            let can_grow = Self::larger(state.world).is_some();
            let message = Message::EdgesMatter { generation: &state.generation + 1u32 };
            Some(Notice { message, offer: can_grow.then_some(Offer::LargerWorld) })
        };
        let unreadable = || {
            let stuck = matches!(
                self.autosave.trouble,
                Some(Message::StoredDamaged | Message::StoredTooNew)
            );
            stuck.then_some(Notice { message: Message::NotSaving, offer: Some(Offer::SetAside) })
        };
        self.notice.clone().or_else(spill).or_else(unreadable)
    }

    pub(crate) fn accept(&mut self) -> Result<(), Message> {
        let offer = self.current_notice().and_then(|notice| notice.offer);
        self.problem = None;
        match offer {
            Some(Offer::LargerWorld) => self.enlarge_world()?,
            Some(Offer::Undelete(saves)) => self.undelete(saves)?,
            Some(Offer::SetAside) => {
                self.store.set_aside()?;
                self.save_all();
            }
            None => {}
        }
        Ok(())
    }
}
