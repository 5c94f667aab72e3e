//! The quiet line under the board, and the one thing it may offer.

use std::rc::Rc;

use crate::library::Show;
use crate::message::Message;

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
    /// The save called `name` has been updated, and held `text` before.
    KeepEarlier {
        name: String,
        text: String,
    },
    /// A save was given a `numbered` name because another has the `name` that was asked for.
    Replace {
        name: String,
        numbered: String,
    },
    /// Moving an unreadable record out of the way, so that saving can go on.
    SetAside,
    /// Playing the pattern just opened from the gallery, as suits it.
    Watch(Show),
    /// Sending text to the clipboard at a fresh click, which is what a browser may have missed.
    CopyAgain(Rc<String>, CopyOutcomes),
    /// Letting Autoplay run on past the end of a link's loop.
    EndLoop,
    /// Forgetting which puzzles are solved.
    ForgetProgress,
}

/// What to say once the system's clipboard has answered.
#[derive(Clone)]
pub struct CopyOutcomes {
    pub worked: Message,
    pub failed: Message,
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
            Self::KeepEarlier { .. } => Message::OfferKeepEarlier,
            Self::Replace { name, .. } => Message::OfferReplace { name: name.clone() },
            Self::SetAside => Message::OfferSetAside,
            Self::Watch(_) => Message::OfferWatch,
            Self::CopyAgain(..) => Message::OfferCopyAgain,
            Self::EndLoop => Message::OfferEndLoop,
            Self::ForgetProgress => Message::OfferForgetProgress,
        }
    }
}
