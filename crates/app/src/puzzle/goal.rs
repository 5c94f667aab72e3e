//! What an answer has to do.

use life::Rect;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::message::Message;

/// The objects that a board can be asked to become, by their common names.
pub const OBJECTS: [&str; 9] =
    ["block", "beehive", "loaf", "boat", "tub", "ship", "pond", "blinker", "toad"];

/// One of those. Spelt as a reference, a field would have serde borrow it from its input.
type Object = &'static str;

fn object<'de, D: Deserializer<'de>>(from: D) -> Result<Object, D::Error> {
    let name = String::deserialize(from)?;
    OBJECTS.into_iter().find(|it| *it == name).ok_or_else(|| D::Error::custom("unknown object"))
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Goal {
    /// The answer is the board's next generation.
    Predict,
    /// It has live cells, and none changes.
    Still,
    /// In the end no cell is left.
    Die,
    /// It is back in its place after this many generations, and no sooner.
    Oscillate { period: u32 },
    /// A glider flies into these cells, and is alone there.
    Reach { target: Rect },
    /// The board's spaceships are gone, and all the rest comes back as it was.
    Stop,
    /// It settles into this one of [`OBJECTS`], and nothing else.
    Become {
        #[serde(deserialize_with = "object")]
        object: Object,
    },
    /// The same, from a start of two or more spaceships and nothing else.
    Collide {
        #[serde(deserialize_with = "object")]
        object: Object,
    },
    /// It takes at least this many generations to settle. That number is its score.
    Live { least: u32 },
}

impl Goal {
    /// What a link and the form's menu call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Predict => "predict",
            Self::Still => "still",
            Self::Die => "die",
            Self::Oscillate { .. } => "oscillate",
            Self::Reach { .. } => "reach",
            Self::Stop => "stop",
            Self::Become { .. } => "become",
            Self::Collide { .. } => "collide",
            Self::Live { .. } => "live",
        }
    }

    pub fn target(self) -> Option<Rect> {
        match self {
            Self::Reach { target } => Some(target),
            _ => None,
        }
    }

    /// The goal as an order to the player.
    pub fn sentence(self) -> Message {
        let named = |object: &str| Message::ObjectName { name: object.into() }.into();
        match self {
            Self::Predict => Message::GoalPredict,
            Self::Still => Message::GoalStill,
            Self::Die => Message::GoalDie,
            Self::Oscillate { period } => Message::GoalOscillate { period },
            Self::Reach { .. } => Message::GoalReach,
            Self::Stop => Message::GoalStop,
            Self::Become { object } => Message::GoalBecome { name: named(object) },
            Self::Collide { object } => Message::GoalCollide { name: named(object) },
            Self::Live { least } => Message::GoalLive { least },
        }
    }
}
