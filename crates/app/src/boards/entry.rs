//! A board as it is stored: an entry, which is all that the list reads, and a record.

use std::rc::Rc;

use life::{Pattern, Snapshot, World};

use crate::game::History;
use crate::message::Message;
use crate::store::{Record, escaped, unescaped};
use crate::thumbnail::{miniature, thumbnail};

/// The most characters in a name or a title.
const MAX_NAME_CHARS: usize = 80;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    pub id: u64,
    /// Grows with each state that is stored under the id.
    pub version: u64,
    /// When that state was stored, in milliseconds since 1970. An old save may lack one.
    pub date: Option<u64>,
    /// Only a save has a name.
    pub name: String,
    /// What a board without a name is called.
    pub title: String,
    /// Whether it has no work in it, and is stored only for its tab's next load.
    pub is_unlisted: bool,
    /// The length of its record.
    pub bytes: usize,
    /// The code of a small copy of its cells, with its generation.
    picture: String,
}

#[derive(Clone)]
pub struct StoredBoard {
    pub entry: Entry,
    /// The record, whose lines are stored one by one so that only those that change are written.
    pub lines: Vec<Rc<str>>,
}

impl Entry {
    /// What there is to say of a board before it has an id, a version and a date.
    pub(super) fn describing(history: &History) -> Self {
        // A board that has died out is shown as it was last drawn.
        let present = &history.pattern.snapshot;
        let shown = history.edits.iter().chain([present]).rfind(|state| !state.cells.is_empty());
        let mut picture =
            Snapshot::new(miniature(shown.unwrap_or(present).live()), World::INFINITE);
        picture.generation = present.generation.clone();
        Self {
            title: name_or(&history.title(), String::new()),
            is_unlisted: !history.has_work(),
            picture: Pattern::from(picture).to_code(),
            ..Self::default()
        }
    }

    /// An entry that cannot be read is listed, and no state is late enough to replace it.
    pub(super) fn read(id: u64, text: &str) -> Self {
        Self::parse(id, text).unwrap_or(Self { id, version: u64::MAX, ..Self::default() })
    }

    pub(super) fn parse(id: u64, text: &str) -> Option<Self> {
        let record: Record = text.parse().ok()?;
        Some(Self {
            id,
            version: record.text("version")?.parse().ok()?,
            date: record.text("date")?.parse().ok(),
            name: unescaped(record.text("name")?),
            title: unescaped(record.text("title")?),
            is_unlisted: record.value("unlisted", false)?,
            bytes: record.text("bytes")?.parse().ok()?,
            picture: record.text("picture")?.into(),
        })
    }

    pub(super) fn write(&self) -> String {
        let record = Record::default()
            .with("version", self.version)
            .with("date", self.date.map(|date| date.to_string()).unwrap_or_default())
            .with("name", escaped(&self.name))
            .with("title", escaped(&self.title))
            .with("unlisted", self.is_unlisted)
            .with("bytes", self.bytes)
            .with("picture", &self.picture);
        record.to_string()
    }

    pub fn is_save(&self) -> bool {
        !self.name.is_empty()
    }

    /// Whether a tab may go on with it, and store later states in its place.
    pub(super) fn can_change(&self) -> bool {
        !self.is_save() && self.version < u64::MAX
    }

    /// Whether it has neither work nor a cell in it.
    pub(super) fn is_blank(&self) -> bool {
        let is_empty = |picture: Pattern| picture.snapshot.cells.is_empty();
        self.is_unlisted && Pattern::from_code(&self.picture).is_ok_and(is_empty)
    }

    pub(super) fn unreadable(&self, cause: Message) -> Message {
        Message::BoardUnreadable { name: self.label().into(), cause: cause.into() }
    }

    /// What to call it.
    pub fn label(&self) -> Message {
        match [&self.name, &self.title].into_iter().find(|text| !text.is_empty()) {
            Some(text) => Message::of(text.clone()),
            None if self.picture.is_empty() => Message::NameUnreadable,
            None => Message::NameRecent,
        }
    }

    /// Its [`thumbnail`] and its generation, unless its record could not be read.
    pub fn preview(&self) -> Option<((String, String), Message)> {
        let state = Pattern::from_code(&self.picture).ok()?.snapshot;
        Some((thumbnail(state.live()), Message::AtGeneration { generation: state.generation }))
    }
}

impl StoredBoard {
    pub fn new(entry: Entry, lines: Vec<Rc<str>>) -> Self {
        Self { entry: Entry { bytes: length(&lines), ..entry }, lines }
    }

    pub fn of_text(entry: Entry, text: &str) -> Self {
        Self::new(entry, text.split('\n').map(Rc::from).collect())
    }

    pub fn text(&self) -> String {
        self.lines.join("\n")
    }

    /// Whether a line that was stored has gone.
    pub fn is_cut_off(&self) -> bool {
        length(&self.lines) < self.entry.bytes
    }
}

/// A name as it was typed, or `otherwise` if it is empty.
pub fn name_or(typed: &str, otherwise: String) -> String {
    match typed.trim() {
        "" => otherwise,
        name => name.chars().take(MAX_NAME_CHARS).collect(),
    }
}

fn length(lines: &[Rc<str>]) -> usize {
    lines.iter().map(|line| line.len() + 1).sum()
}
