//! Storing the tab's working board soon after each change.

use std::rc::Rc;

use life::Point;

use super::entry::{Entry, StoredBoard, name_or};
use super::record::Codec;
use super::start::Tab;
use super::store::{Found, Store};
use crate::game::{Event, History};
use crate::message::Message;
use crate::session::Session;
use crate::store::Items;
use crate::store::Record;
use crate::view::View;

/// Milliseconds from a change to its storing. An edit of a small board does not wait, since the
/// browser may be stopped without a word, but it comes no sooner than `LEAST_GAP` after the last.
const DELAY: f64 = 200.0;
const DELAY_WHILE_RUNNING: f64 = 2000.0;
const MIN_GAP: f64 = 100.0;

/// Storing takes time in step with a board's size, so each so many bytes add one more delay.
const BYTES_PER_DELAY: f64 = (2 << 20) as f64;

/// It follows the player's own game. The lesson and the puzzles are never stored.
pub struct Autosave {
    store: Rc<Store>,
    tab: Tab,
    codec: Codec,
    due: Option<f64>,
    /// When an edit may next be stored.
    earliest: f64,
    /// The view of the player's own game after the last command.
    view: View,
    /// The game's revision, its view and its draft when it was last stored or read.
    stored: Option<(u64, View, Record)>,
    /// Whether it has been edited or begun since, which cannot wait as steps can.
    is_edited: bool,
    /// The size of its cells when it was last stored.
    bytes: usize,
    /// The highest version that this tab has given out or worked on.
    version: u64,
    /// Boards without work in them that the tab has moved on from.
    abandoned: Vec<u64>,
}

impl Autosave {
    pub fn new(store: Rc<Store>, tab: Tab) -> Self {
        let (codec, due, view, stored, is_edited, bytes, version, abandoned) = Default::default();
        Self {
            store,
            tab,
            codec,
            due,
            earliest: 0.0,
            view,
            stored,
            is_edited,
            bytes,
            version,
            abandoned,
        }
    }

    pub fn due(&self) -> Option<f64> {
        self.due
    }

    /// Shows the board that the tab starts with. If it cannot, it sees that the board is listed,
    /// and that the next load does not try it again.
    pub fn restore(
        &mut self,
        found: &Found,
        crashed: bool,
        view: View,
        session: &mut Session,
    ) -> Result<(), Message> {
        let StoredBoard { entry, lines } = &*found.board;
        self.tab.remember(entry.id);
        let resumed = if crashed { Err(Message::BoardCrashed) } else { self.resume(found) };
        let outcome = resumed.and_then(|(history, own_view)| {
            let restored =
                session.change_game(|game| game.restore(history, own_view.unwrap_or(view)));
            restored.map_err(|cause| entry.unreadable(cause.into()))
        });
        if outcome.is_err() {
            self.tab.remember(0);
            if entry.is_unlisted {
                let mut entry = entry.clone();
                (entry.id, entry.is_unlisted) = (self.store.database.random_id(), false);
                self.store.put(StoredBoard { entry, lines: lines.clone() }.into(), Items::new());
            }
        }
        self.is_edited = outcome.is_err() || !found.is_own;
        outcome
    }

    /// The history to go on from. A copy has no work in it until it is edited.
    pub fn resume(&mut self, found: &Found) -> Result<(History, Option<View>), Message> {
        let entry = &found.board.entry;
        let read = self.codec.read(&found.board);
        let (mut history, view) = read.map_err(|cause| entry.unreadable(cause))?;
        history.is_edited = found.is_own && !entry.is_unlisted;
        if entry.is_save() {
            history.board.title.replace(entry.name.clone());
        }
        if found.is_own {
            history.board.id.set(Some(entry.id));
            self.version = self.version.max(entry.version);
            self.store.work_on(&found.board);
        }
        Ok((history, view))
    }

    /// The camera has moved by itself, as at the start or in new room. That is no change to store.
    pub fn accept_view(&mut self, session: &Session) {
        if !self.has_changed(session) {
            self.follow_view(session);
            self.stored = Some(self.state(session));
        }
    }

    pub fn on_event(&mut self, event: &Event, session: &Session) {
        let is_edit = matches!(event, Event::Edited { .. }) || event.starts_game();
        self.is_edited |= is_edit && session.activity().is_free();
        let Event::Left(history) = event else { return };
        let state = (history.revision, self.view, history.board.draft.borrow().clone());
        if !history.has_work() {
            self.abandoned.extend(history.board.id.get());
        } else if self.stored != Some(state) {
            self.put(history);
        }
        self.bytes = 0;
    }

    /// Sets a time to store the board, if it has changed.
    pub fn plan(&mut self, session: &Session) {
        self.follow_view(session);
        if self.has_changed(session) {
            let (now, size) = (session.now, self.bytes as f64 / BYTES_PER_DELAY);
            let due = if self.is_edited {
                self.earliest.max(now + 2.0 * DELAY * size)
            } else if session.game().is_running() {
                now + DELAY_WHILE_RUNNING * (1.0 + size)
            } else {
                now + DELAY * (1.0 + size)
            };
            self.due = Some(self.due.map_or(due, |earlier| earlier.min(due)));
        }
    }

    /// Stores the board if it has changed. Gives the boards that can now be deleted, each with
    /// its last version.
    pub fn store(&mut self, session: &Session) -> Vec<(u64, u64)> {
        self.due = None;
        if !self.has_changed(session) {
            return Vec::new();
        }
        self.is_edited = false;
        self.earliest = session.now + MIN_GAP;
        let (history, version) = (session.own_history(), self.version);
        let id = self.put(&history);
        self.tab.remember(id);
        self.stored = Some(self.state(session));
        self.bytes = history.pattern.snapshot.cells.memory();
        self.store.retry();
        self.abandoned.drain(..).map(|id| (id, version)).collect()
    }

    /// Adds a copy of the board on show, which never changes, to the unwritten boards.
    pub fn save_as(&mut self, name: &str, session: &Session) -> Rc<StoredBoard> {
        let mut board = self.encode(&session.history(), session.camera().view());
        let entry = &mut board.entry;
        entry.id = self.store.database.random_id();
        entry.name =
            name_or(name, name_or(&entry.title, session.words().say(Message::NameUntitled)));
        entry.is_unlisted = false;
        let board = Rc::new(board);
        self.store.put(Rc::clone(&board), Items::new());
        board
    }

    /// A board has gone from under this id. If it is the working board, that goes on as a copy.
    pub fn part_from(&mut self, id: u64, new_name: Option<&str>, session: &mut Session) {
        let board = session.own_game().board();
        if board.id.get() != Some(id) {
            return;
        }
        // Only an edit is reason to store it again under that id. Steps are not.
        if !self.is_edited {
            self.stored = Some(self.state(session));
        }
        let title = new_name.map_or_else(|| board.title.borrow().clone(), String::from);
        session.continue_as_copy(title);
    }

    fn put(&mut self, history: &History) -> u64 {
        let id = history.board.id.get().unwrap_or_else(|| self.store.new_id());
        history.board.id.set(Some(id));
        // Undo may have come back to it.
        self.abandoned.retain(|&abandoned| abandoned != id);
        let mut board = self.encode(history, self.view);
        board.entry.id = id;
        self.store.put(board.into(), Items::new());
        id
    }

    fn encode(&mut self, history: &History, view: View) -> StoredBoard {
        let date = self.store.database.date();
        self.version = self.version.saturating_add(1).max(date);
        let mut entry = Entry::describing(history);
        (entry.version, entry.date) = (self.version, Some(date));
        StoredBoard::new(entry, self.codec.write(history, view))
    }

    fn follow_view(&mut self, session: &Session) {
        if session.activity().is_free() {
            self.view = View { cursor: Point::ORIGIN, ..session.camera().view() };
        }
    }

    fn state(&self, session: &Session) -> (u64, View, Record) {
        let own = session.own_game();
        (own.revision(), self.view, own.board().draft.borrow().clone())
    }

    fn has_changed(&self, session: &Session) -> bool {
        self.is_edited || self.stored.as_ref().is_some_and(|it| *it != self.state(session))
    }
}
