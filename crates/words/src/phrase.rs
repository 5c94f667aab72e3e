//! A message with its type erased: a catalogue key and its arguments.

use std::borrow::Cow;

use num_bigint::{BigInt, BigUint};
use serde::{Deserialize, Serialize};

/// Something to say, in no language yet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Phrase {
    pub(crate) key: Cow<'static, str>,
    pub(crate) arguments: Vec<(Cow<'static, str>, Argument)>,
    /// What to say if the catalogue lacks the key. The model's messages bring their own English.
    pub(crate) english: Option<Box<str>>,
}

/// What fills a gap in a [`Phrase`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Argument {
    /// Grouped as the language does, and able to choose a plural form.
    Number(BigInt),
    /// Shown as it is.
    Text(String),
    /// Put into words first.
    Phrase(Phrase),
    /// Each is put into words, with this text between them.
    List(Vec<Argument>, Cow<'static, str>),
    /// The catalogue's entry with this key, or else the other.
    Label(String, Box<Argument>),
    /// With its first letter in upper case.
    Capitalised(Box<Argument>),
}

impl Argument {
    /// See [`Argument::List`].
    pub fn list(items: impl IntoIterator<Item: Into<Self>>, separator: &'static str) -> Self {
        Self::List(items.into_iter().map(Into::into).collect(), separator.into())
    }

    /// The catalogue's entry with this key, or nothing.
    pub fn label(key: String) -> Self {
        Self::Label(key, Box::new("".into()))
    }
}

impl Phrase {
    /// The catalogue entry `key`, with no arguments yet.
    pub fn new(key: &'static str) -> Self {
        Self { key: key.into(), arguments: Vec::new(), english: None }
    }

    /// Adds an argument.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name.into(), value.into()));
        self
    }

    /// The numbers among its arguments, and among theirs.
    pub(crate) fn numbers(&self) -> Vec<&BigInt> {
        let numbers = self.arguments.iter().flat_map(|(_, argument)| match argument {
            Argument::Number(number) => vec![number],
            Argument::Phrase(inner) => inner.numbers(),
            _ => Vec::new(),
        });
        numbers.collect()
    }
}

macro_rules! arguments {
    ($variant:ident: $($type:ty),*) => {$(
        impl From<$type> for Argument {
            fn from(value: $type) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

arguments!(Number: u8, u32, u64, u128, usize, i64, BigUint);
arguments!(Text: String, &str, char);
arguments!(Phrase: Phrase);

impl<T: Into<Argument>> From<Box<T>> for Argument {
    fn from(value: Box<T>) -> Self {
        (*value).into()
    }
}
