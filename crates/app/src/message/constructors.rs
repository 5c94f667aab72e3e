//! Messages that are made from other values.

use life::{Rect, Shape};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use words::Argument as Text;

use super::catalogue::Message;

impl Message {
    /// A user's own text, a list or a label as a message.
    pub fn of(text: impl Into<Text>) -> Self {
        Self::Verbatim { text: text.into() }
    }

    /// Several sentences as one message.
    pub fn joined(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self::of(Text::list(sentences, " "))
    }

    /// What a face of the cube is called.
    pub fn face(face: life::Face) -> Self {
        Self::FaceName {
            face: ["up", "left", "front", "right", "back", "down"][face as usize].into(),
        }
    }

    /// The rows and columns of a rectangle.
    pub fn area(Rect { left, top, right, bottom }: Rect) -> Self {
        Self::Area { top: top + 1, bottom, left: left + 1, right }
    }

    /// The refusal of a world's name, which lists the names there are.
    pub fn unknown_world(name: String) -> Self {
        let known: Vec<&str> = Shape::NAMES.iter().map(|entry| entry.1).collect();
        Self::UnknownWorld { name, known: known.join(", ") }
    }
}

impl From<life::Error> for Message {
    fn from(cause: life::Error) -> Self {
        Self::Refused { cause }
    }
}

/// A message from a worker says the same, but has lost its variant.
impl Serialize for Message {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Text::from(self.clone()).serialize(to)
    }
}

impl<'de> Deserialize<'de> for Message {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Text::deserialize(from).map(Self::of)
    }
}
