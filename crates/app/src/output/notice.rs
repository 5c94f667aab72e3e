//! The quiet line under the board, and the one thing it may offer.

use std::rc::Rc;

use life::{Point, Snapshot};

use crate::command::{Command, Input};
use crate::message::Message;

#[derive(Clone)]
pub struct Notice {
    pub sentences: Vec<Message>,
    pub offer: Option<Offer>,
}

#[derive(Clone)]
pub enum Offer {
    /// Putting the cells on the infinite plane.
    RemoveWalls,
    /// The board that a stamp makes in a world that is large enough for it, and how far the
    /// other cells move.
    WholeStamp(Box<Snapshot>, Point),
    /// Opening what was pasted in place of stamping it.
    OpenAlone(Rc<Input>),
    /// Choosing the file of a rule that is missing.
    PickRule,
    /// Giving the board the rule of this name, whose file has just come.
    UseRule(String),
    /// Emptying the seed, so that each soup is new.
    NewSoups,
    /// Putting back the board that was just deleted.
    PutBack,
    /// Playing the first starter, in place of an empty board.
    Starter,
    /// Sending text to the clipboard at a fresh click, which is what a browser may have missed.
    CopyAgain(Rc<String>, Box<CopyOutcomes>),
    /// Letting Autoplay run on past the end of a link's loop.
    EndLoop,
    /// Forgetting which puzzles are solved.
    ForgetProgress,
    /// A command under this label, exactly as if its own button had been pressed.
    Command(Box<(Message, Command)>),
}

/// What to say once the system's clipboard has answered.
#[derive(Clone)]
pub struct CopyOutcomes {
    pub worked: Notice,
    pub failed: Notice,
}

impl CopyOutcomes {
    /// Either sentence is followed by the `remarks`.
    pub fn new(worked: Message, failed: Message, remarks: &[Message]) -> Self {
        let notice = |first| Notice { sentences: [&[first], remarks].concat(), offer: None };
        Self { worked: notice(worked), failed: notice(failed) }
    }
}

impl Notice {
    pub fn new(message: Message, offer: Option<Offer>) -> Self {
        Self { sentences: vec![message], offer }
    }

    pub fn message(&self) -> Message {
        Message::joined(self.sentences.clone())
    }
}

impl Offer {
    pub fn command(label: Message, command: impl Into<Command>) -> Self {
        Self::Command((label, command.into()).into())
    }

    pub fn label(&self) -> Message {
        match self {
            Self::RemoveWalls => Message::OfferRemoveWalls,
            Self::WholeStamp(..) => Message::OfferLargerWorld,
            Self::OpenAlone(..) => Message::OfferOpenAlone,
            Self::PickRule => Message::OfferPickRule,
            Self::UseRule(_) => Message::OfferUseRule,
            Self::NewSoups => Message::OfferNewSoups,
            Self::PutBack => Message::OfferPutBack,
            Self::Starter => Message::OfferStarter,
            Self::CopyAgain(..) => Message::OfferCopyAgain,
            Self::EndLoop => Message::OfferEndLoop,
            Self::ForgetProgress => Message::OfferForgetProgress,
            Self::Command(offer) => offer.0.clone(),
        }
    }
}
