//! A message with its type erased: a catalogue key and its arguments.

use std::fmt;

use num_bigint::{BigInt, BigUint};

use crate::Catalogue;

/// Something to say, in no language yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub(crate) key: &'static str,
    pub(crate) arguments: Vec<(&'static str, Argument)>,
}

/// What fills a gap in a [`Phrase`].
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// Grouped as the language does, and able to choose a plural form.
    Number(BigInt),
    /// Shown as it is.
    Text(String),
    /// Put into words first.
    Phrase(Phrase),
}

impl Phrase {
    /// The catalogue entry `key`, with no arguments yet.
    pub fn new(key: &'static str) -> Self {
        Self { key, arguments: Vec::new() }
    }

    /// Adds an argument.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        thread_local!(static ENGLISH: Catalogue = Catalogue::default());
        f.write_str(&ENGLISH.with(|english| english.say(self.clone())))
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
