//! The boards as their panel lists them.

use std::rc::Rc;

use super::entry::Entry;
use super::store::Store;
use crate::command::BoardKind;
use crate::message::Message;
use crate::session::Session;

/// How many of each kind are shown at first, and how many more at each request.
const FIRST_PAGE: usize = 8;
const NEXT_PAGE: usize = 40;

#[derive(Debug, PartialEq)]
pub struct BoardsFrame {
    pub saved: ListFrame,
    pub recent: ListFrame,
    /// How many there are, or how many the search finds. `None` while there are too few to search.
    pub count: Option<Message>,
}

#[derive(Debug, PartialEq)]
pub struct ListFrame {
    pub items: Vec<BoardItem>,
    /// How many more there are to show.
    pub more: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BoardItem {
    pub entry: Entry,
    /// Whether it is this tab's working board.
    pub is_open: bool,
    /// Whether writing it has failed.
    pub is_unstored: bool,
}

#[derive(Default)]
pub struct List {
    search: String,
    /// For the saved and the recent boards, how often more have been asked for.
    pages: [usize; 2],
    /// The same allocation until something may have changed.
    frame: Option<Rc<BoardsFrame>>,
}

impl List {
    pub fn search(&mut self, text: &str) {
        *self = Self { search: plain(text.trim()), ..Self::default() };
    }

    pub fn show_more(&mut self, kind: BoardKind) {
        self.pages[kind as usize] += 1;
        self.invalidate();
    }

    pub fn invalidate(&mut self) {
        self.frame = None;
    }

    pub fn frame(&mut self, store: &Store, session: &Session) -> Rc<BoardsFrame> {
        let frame = self.frame.take().unwrap_or_else(|| self.build(store, session).into());
        Rc::clone(self.frame.insert(frame))
    }

    fn build(&self, store: &Store, session: &Session) -> BoardsFrame {
        let mut entries = store.entries();
        entries.retain(|entry| !entry.is_unlisted);
        if !self.search.is_empty() {
            let finds = |text: &str| plain(text).contains(&self.search);
            entries.retain(|entry| finds(&entry.name) || finds(&entry.title));
        }
        let is_searchable = entries.len() > FIRST_PAGE || !self.search.is_empty();
        let count = is_searchable.then_some(Message::BoardCount { count: entries.len() });
        let item = |entry: Entry| BoardItem {
            is_open: session.game().board().id.get() == Some(entry.id),
            is_unstored: store.failure_of(entry.id).is_some(),
            entry,
        };
        let list = |entries: Vec<Entry>, kind: BoardKind| {
            let shown = FIRST_PAGE + NEXT_PAGE * self.pages[kind as usize];
            let more = entries.len().saturating_sub(shown);
            ListFrame { items: entries.into_iter().take(shown).map(item).collect(), more }
        };
        let (saved, recent) = entries.into_iter().partition(Entry::is_save);
        let (saved, recent) = (list(saved, BoardKind::Saved), list(recent, BoardKind::Recent));
        BoardsFrame { saved, recent, count }
    }
}

/// Without capitals and accents.
fn plain(text: &str) -> String {
    secular::lower_lay_string(&text.to_lowercase())
}
