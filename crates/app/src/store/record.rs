//! The text form of everything stored: a versioned header, then lines of `key=value`.

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::message::Message;

const HEADER: &str = "checkbox-life ";
const VERSION: u32 = 1;

#[derive(Clone, Default, PartialEq)]
pub struct Record(Vec<(String, String)>);

impl Record {
    pub fn with(mut self, key: &str, value: impl Display) -> Self {
        self.0.push((key.into(), value.to_string()));
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.entries().find(|entry| entry.0 == key).map(|entry| entry.1)
    }

    pub fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    pub fn set(&mut self, key: &str, value: &str) {
        match self.0.iter_mut().find(|entry| entry.0 == key) {
            Some(entry) => entry.1 = value.into(),
            None => self.0.push((key.into(), value.into())),
        }
    }

    /// `default` if the key is missing, and `None` if its value is not a `T`.
    pub fn value<T: FromStr>(&self, key: &str, default: T) -> Option<T> {
        self.text(key).map_or(Some(default), |text| text.parse().ok())
    }
}

impl Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{HEADER}{VERSION}")?;
        self.0.iter().try_for_each(|(key, value)| write!(f, "\n{key}={value}"))
    }
}

impl FromStr for Record {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let mut lines = text.lines();
        match lines.next().and_then(|line| line.strip_prefix(HEADER)?.parse::<u32>().ok()) {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(Message::StoredTooNew),
            _ => return Err(Message::StoredDamaged),
        }
        let entry =
            |line: &str| line.split_once('=').map(|(key, value)| (key.into(), value.into()));
        lines.map(entry).collect::<Option<_>>().map(Self).ok_or(Message::StoredDamaged)
    }
}

/// Any text on one line.
pub fn escaped(text: &str) -> String {
    text.replace('%', "%25").replace('\n', "%0A").replace('\r', "%0D")
}

pub fn unescaped(text: &str) -> String {
    text.replace("%0A", "\n").replace("%0D", "\r").replace("%25", "%")
}
