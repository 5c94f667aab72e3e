//! What the player does with boards, and the queue of jobs that carries it session.out.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use life::{Rule, Snapshot};

use super::archive::{self, Restored};
use super::autosave::Autosave;
use super::entry::{StoredBoard, name_or};
use super::list::{BoardsFrame, List};
use super::record::Codec;
use super::start::{self, Start};
use super::store::{Found, Store};
use super::tables::Tables;
use crate::command;
use crate::game::{Event, History};
use crate::message::Message;
use crate::output::Effect;
use crate::output::Offer;
use crate::output::Output;
use crate::session::Session;
use crate::store::{Items, Pending};
use crate::view::View;

pub struct Boards {
    store: Rc<Store>,
    pub autosave: Autosave,
    list: List,
    /// They run one at a time, so each finds what the one before it left.
    jobs: VecDeque<Pending<()>>,
    is_busy: bool,
    /// Where each job leaves what came of it.
    outcome: Rc<RefCell<Option<Result<Outcome, Message>>>>,
    /// Whether another tab may have changed the entries since they were read.
    is_list_stale: bool,
    /// Each board that was deleted, with its place in the order of Undo.
    deleted: Vec<(Rc<StoredBoard>, (bool, u64))>,
}

enum Outcome {
    /// There is nothing to tell.
    Done,
    Written,
    Saved(String),
    /// Another tab has deleted or named the board with this id.
    Gone(u64),
    Opened(Found),
    Stamped(Rc<StoredBoard>),
    /// Its id until now, and its new name.
    Renamed(u64, String),
    Deleted(Rc<StoredBoard>),
    Archived(String),
    Restored(Restored),
    /// A rule table is stored, and those with these names have made room for it.
    Remembered(Vec<String>),
}

/// A stored board that is ready for the page.
pub enum Opened {
    /// With its view, and what to call it.
    Game(Box<History>, Option<View>, String),
    /// The working board, which a lesson or a puzzle may be hiding.
    Own,
    Stamp(Snapshot),
}

impl Boards {
    /// Puts the board that was found on show, unless the last load `crashed` on it. `view` serves
    /// a board that has none. The app starts whatever the outcome.
    pub fn start(start: Start, crashed: bool, view: View, session: &mut Session) -> Self {
        let Start { store, tab, found, .. } = start;
        let mut boards = Self {
            autosave: Autosave::new(Rc::clone(&store), tab),
            store,
            list: List::default(),
            jobs: VecDeque::new(),
            is_busy: false,
            outcome: Rc::default(),
            is_list_stale: true,
            deleted: Vec::new(),
        };
        session.move_camera(|camera, _, _| camera.set_view(view));
        let outcome = match found {
            Ok(Some(found)) => boards.autosave.restore(&found, crashed, view, session),
            other => other.map(drop),
        };
        let working = session.game().board().id.get();
        boards.queue(async move |store| {
            start::sweep(store, working).await;
            Ok(Outcome::Done)
        });
        if let Err(problem) = outcome {
            session.out.notices.problem = Some(problem);
        }
        boards.autosave.accept_view(session);
        boards
    }

    /// Why some board is not stored, for as long as that holds.
    pub fn problem(&self) -> Option<Message> {
        self.store.failure().map(Message::from)
    }

    pub fn frame(&mut self, session: &Session) -> Rc<BoardsFrame> {
        self.store.is_watched.set(true);
        self.list.frame(&self.store, session)
    }

    pub fn on_event(&mut self, event: &Event, session: &Session) {
        self.autosave.on_event(event, session);
        if matches!(event, Event::Replaced(_)) {
            self.list.invalidate();
        }
    }

    pub fn on_other_tab(&mut self, session: &Session) {
        self.is_list_stale = true;
        self.queue(async |store| {
            // The tables that this tab knows still serve.
            let _ = store.tables.read(&*store.database).await;
            Ok(Outcome::Done)
        });
        if let Some(id) = session.own_game().board().id.get() {
            self.queue(async move |store| {
                Ok(if store.is_gone(id).await { Outcome::Gone(id) } else { Outcome::Done })
            });
        }
    }

    pub fn tables(&self) -> &Tables {
        &self.store.tables
    }

    /// Lets later patterns name a table, and gives the sentence that says so. One with the name of
    /// a built-in rule hides that rule only for this visit.
    pub fn remember(&mut self, rule: &Rule) -> Message {
        let name = rule.to_string();
        let Some(table) = rule.table().filter(|table| !table.is_built_in()) else {
            return Message::RuleBuiltIn { name };
        };
        let replaces = self.tables().text(&name).is_some_and(|text| *text != *table.text());
        self.tables().add(rule);
        if name.parse::<Rule>().is_ok() {
            return Message::RuleForVisit { name };
        }
        let stored = name.clone();
        self.queue(async move |store| {
            let written = store.tables.write(&stored, &*store.database).await;
            written.map(Outcome::Remembered).map_err(|_| Message::RuleNotStored { name: stored })
        });
        if replaces { Message::RuleReplaced { name } } else { Message::RuleAdded { name } }
    }

    /// Stores the working board now, if it has changed.
    pub fn store(&mut self, session: &Session) {
        for (id, version) in self.autosave.store(session) {
            self.queue(async move |store| {
                // One that stays is swept away later.
                let _ = store.delete(id, version).await;
                Ok(Outcome::Done)
            });
        }
        self.list.invalidate();
    }

    /// The page may be closed at any moment. If a board would be lost, the browser is to ask first.
    pub fn leave(&mut self, session: &mut Session) {
        self.store(session);
        self.store.retry();
        if !self.store.copy_unwritten() {
            session.out.effect(Effect::AskBeforeLeaving);
        }
    }

    /// The next job, unless one is under way.
    pub fn take_job(&mut self, is_list_shown: bool) -> Option<Pending<()>> {
        if self.is_busy {
            return None;
        }
        if self.jobs.is_empty() {
            let due = self.store.take_due();
            if !due.is_empty() {
                self.queue(async move |store| {
                    Ok(if store.write(due).await.is_ok() {
                        Outcome::Written
                    } else {
                        Outcome::Done
                    })
                });
            } else if is_list_shown && std::mem::take(&mut self.is_list_stale) {
                self.queue(async |store| Ok(store.list().await.map(|()| Outcome::Done)?));
            }
        }
        self.is_busy = !self.jobs.is_empty();
        self.jobs.pop_front()
    }

    pub fn handle(&mut self, command: command::Boards, session: &mut Session) {
        self.store(session);
        match command {
            command::Boards::SaveAs(name) => {
                let board = self.autosave.save_as(&name, session);
                self.queue(async move |store| {
                    store.write(vec![Rc::clone(&board)]).await?;
                    Ok(Outcome::Saved(board.entry.name.clone()))
                });
                self.list.search("");
                session.out.effect(Effect::AskToPersist);
            }
            command::Boards::Open(id) => {
                self.queue(async move |store| store.open(id).await.map(Outcome::Opened))
            }
            command::Boards::Stamp(id) => {
                self.queue(async move |store| store.read(id).await.map(Outcome::Stamped))
            }
            command::Boards::Rename(id, name) => {
                let name = name_or(&name, session.words().say(Message::NameUntitled));
                self.queue(async move |store| {
                    let renamed = store.rename(id, &name).await;
                    renamed.map_err(|cause| Message::NotRenamed { cause: cause.into() })?;
                    Ok(Outcome::Renamed(id, name))
                })
            }
            command::Boards::Delete(id) => self.queue(async move |store| {
                let board = store.read(id).await?;
                store.delete(id, board.entry.version).await?;
                Ok(Outcome::Deleted(board))
            }),
            command::Boards::Download => {
                self.queue(async |store| archive::write(store).await.map(Outcome::Archived))
            }
            command::Boards::Search(text) => self.list.search(&text),
            command::Boards::ShowMore(kind) => self.list.show_more(kind),
        }
    }

    /// Adds the boards of a file that [`command::Boards::Download`] wrote.
    pub fn restore(&mut self, bytes: Vec<u8>) {
        self.queue(async move |store| archive::restore(store, &bytes).await.map(Outcome::Restored));
    }

    /// Lets the next job begin. Says whether this one finishes an action that may change the board
    /// on show.
    pub fn end_job(&mut self) -> bool {
        use Outcome::{Deleted, Opened, Renamed, Stamped};
        self.is_busy = false;
        self.list.invalidate();
        matches!(
            *self.outcome.borrow(),
            Some(Ok(Opened(_) | Stamped(_) | Renamed(..) | Deleted(_)))
        )
    }

    /// Takes what came of the job that has ended, and gives any board that the player asked for.
    pub fn receive(&mut self, session: &mut Session) -> Result<Option<Opened>, Message> {
        let outcome = self.outcome.take().unwrap_or(Ok(Outcome::Done));
        match outcome.inspect_err(|why| self.is_list_stale |= *why == Message::BoardMissing)? {
            Outcome::Done => {}
            Outcome::Written => session.out.effect(Effect::TellOtherTabs),
            Outcome::Remembered(forgotten) => {
                session.out.effect(Effect::TellOtherTabs);
                if !forgotten.is_empty() {
                    session.out.also_tell(Message::RulesForgotten { names: forgotten.join(", ") });
                }
            }
            Outcome::Saved(name) => {
                session.out.effect(Effect::TellOtherTabs);
                session.out.tell(Message::Saved { name });
            }
            // A board with a change to store is written whole again anyway.
            Outcome::Gone(_) if self.autosave.due().is_some() => {}
            Outcome::Gone(id) => self.autosave.part_from(id, None, session),
            Outcome::Opened(found) => return self.open(found, session),
            Outcome::Stamped(board) => {
                let read = Codec::default().read(&board);
                let (history, _) = read.map_err(|cause| board.entry.unreadable(cause))?;
                return Ok(Some(Opened::Stamp(history.pattern.snapshot)));
            }
            Outcome::Renamed(id, name) => {
                self.autosave.part_from(id, Some(&name), session);
                session.out.effect(Effect::TellOtherTabs);
                session.out.announce(Message::Saved { name });
            }
            Outcome::Deleted(board) => {
                self.autosave.part_from(board.entry.id, None, session);
                session.out.effect(Effect::TellOtherTabs);
                session
                    .out
                    .offer(Message::Deleted { name: board.entry.label().into() }, Offer::PutBack);
                self.deleted.push((board, undo_place(session)));
            }
            Outcome::Archived(text) => {
                let (name, media_type) = ("checkbox-life-saves.txt".into(), "text/plain");
                session.out.effect(Effect::Download { name, media_type, bytes: text.into() });
            }
            Outcome::Restored(restored) => tell_restored(restored, &mut session.out)?,
        }
        Ok(None)
    }

    /// Whether the last thing done that Undo takes back is a deletion.
    pub fn has_deletion_to_undo(&self, session: &Session) -> bool {
        self.deleted.last().is_some_and(|(_, place)| *place == undo_place(session))
    }

    /// Puts back the board that was deleted last, and offers the one before if that is next.
    pub fn put_back(&mut self, session: &mut Session) {
        let Some((board, _)) = self.deleted.pop() else { return };
        session.out.tell(Message::PutBack { name: board.entry.label().into() });
        self.store.put(board, Items::new());
        if let Some((next, _)) = self.deleted.last().filter(|_| self.has_deletion_to_undo(session))
        {
            session.out.also_tell(Message::Deleted { name: next.entry.label().into() });
            session.out.notices.add_offer(Offer::PutBack);
        }
        self.list.invalidate();
    }

    fn open(&mut self, found: Found, session: &mut Session) -> Result<Option<Opened>, Message> {
        let name = session.words().say(found.board.entry.label());
        if session.own_game().board().id.get() == Some(found.board.entry.id) {
            session.out.announce(Message::Opened { name });
            return Ok(Some(Opened::Own));
        }
        // It may have been on show, by Undo, while it was being read.
        let found = Found { board: self.store.latest(&found.board), ..found };
        let (history, view) = self.autosave.resume(&found)?;
        Ok(Some(Opened::Game(history.into(), view, name)))
    }

    fn queue(&mut self, job: impl AsyncFnOnce(&Store) -> Result<Outcome, Message> + 'static) {
        let (store, outcome) = (Rc::clone(&self.store), Rc::clone(&self.outcome));
        self.jobs
            .push_back(Box::pin(async move { drop(outcome.replace(Some(job(&store).await))) }));
    }
}

/// The lesson or a puzzle has actions of its own.
fn undo_place(session: &Session) -> (bool, u64) {
    (session.activity().is_free(), session.game().actions())
}

fn tell_restored(restored: Restored, out: &mut Output) -> Result<(), Message> {
    out.tell(Message::BoardsRestored { count: restored.added });
    if restored.known > 0 {
        out.also_tell(Message::BoardsKnown { count: restored.known });
    }
    if restored.added > 0 {
        out.effect(Effect::TellOtherTabs);
        out.effect(Effect::AskToPersist);
    }
    if restored.is_damaged { Err(Message::ArchiveDamaged) } else { Ok(()) }
}
