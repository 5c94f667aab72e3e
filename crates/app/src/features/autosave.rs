//! Keeping the board and the settings between visits, and the player's work when another board opens.

use crate::core::{Core, Page};
use crate::game::{Event, History};
use crate::message::Message;
use crate::notice::{Notice, Offer};
use crate::opening::Opening;
use crate::outbox::{NoticeChange, Outbox};
use crate::store::{self, Preferences, Rescue, Store};
use crate::view::View;

/// Milliseconds from a change to its saving.
const DELAY_WHILE_PAUSED: f64 = 200.0;
const DELAY_WHILE_RUNNING: f64 = 2000.0;

/// Saving costs time in step with a board's size, so large boards wait longer.
const DELAY_PER_BYTE: f64 = 0.002;

/// What the last visit left, or why it cannot be read.
pub struct Stored {
    pub preferences: Result<Preferences, Message>,
    pub game: Result<Option<History>, Message>,
}

impl Stored {
    /// If the last load `crashed`, its board becomes a named save instead of being opened again.
    pub fn read(store: &mut Store, crashed: bool, page: &Page, out: &mut Outbox) -> Self {
        let mut preferences = store.settings();
        if crashed {
            let found = preferences.clone().unwrap_or_default();
            let name = page.words(found.settings.language()).say(Message::NameCrashed);
            match store.shelve_unread(&name) {
                Ok(Some(name)) => out.tell(Message::CrashedBoardShelved { name }),
                // With no board to blame, the settings are all that is left.
                Ok(None) if found != Preferences::default() => {
                    preferences = store.forget_settings().map(|()| Preferences::default());
                }
                Ok(None) => {}
                Err(why) => return Self { preferences, game: Err(why) },
            }
        }
        Self { preferences, game: store.board() }
    }
}

/// A game of the player's that is about to lose its place on the board, and the name to keep it under.
pub struct Displaced {
    game: History,
    name: String,
}

/// Only what this tab changes is stored, so an idle tab writes nothing. A practice game and its view
/// are never stored, so a reload in the lesson brings back the player's own.
#[derive(Default)]
pub struct Autosave {
    due: Option<f64>,
    /// Why the storage is not up to date, until it is.
    trouble: Option<Message>,
    /// The view of the player's own game after the last command.
    view: View,
    /// What saving was last tried with.
    tried_revision: u64,
    tried_preferences: Preferences,
    /// Whether each has failed to be stored, and so must be tried again.
    owes_board: bool,
    owes_preferences: bool,
    /// Whether the board that is owed has any work in it.
    has_work: bool,
    /// The size of the board last opened, or that saving was last tried with.
    bytes: usize,
    /// A game that there was no room to keep as a save. Until there is, the stored board, which may
    /// be the only copy of it, is left alone.
    waiting_for_room: Option<Displaced>,
    /// The revision of the player's game that was last downloaded.
    downloaded: Option<u64>,
}

impl Autosave {
    /// Takes the core to be as it is stored, but for what could not be read.
    pub fn new(core: &Core, board: Result<(), Message>, preferences: Result<(), Message>) -> Self {
        let mut autosave = Self { tried_revision: core.game.revision(), ..Self::default() };
        autosave.view = core.camera.view();
        autosave.note_outcome(board, preferences, core);
        autosave
    }

    pub fn due(&self) -> Option<f64> {
        self.due
    }

    pub fn trouble(&self) -> Option<&Message> {
        self.trouble.as_ref()
    }

    /// The notice that stands for as long as an unreadable record is in the way.
    pub fn notice(&self) -> Option<Notice> {
        matches!(self.trouble, Some(Message::StoredDamaged | Message::StoredTooNew))
            .then(|| Notice::new(Message::NotSaving, Some(Offer::SetAside)))
    }

    /// Whether leaving the page now would lose work.
    pub fn has_unstored_work(&self) -> bool {
        let is_downloaded = self.downloaded == Some(self.tried_revision);
        self.owes_board && (self.waiting_for_room.is_some() || self.has_work && !is_downloaded)
    }

    pub fn hear(&mut self, event: &Event, core: &Core) {
        if matches!(event, Event::Replaced(_)) {
            // A board that cannot be stored should say so before the player works on it.
            let bytes = core.life().cells().memory();
            self.bytes = if bytes > store::MOST_BOARD_BYTES { 0 } else { bytes };
        }
    }

    /// This revision of the player's game has been downloaded whole, so leaving would not lose it.
    pub fn note_download(&mut self, revision: u64) {
        self.downloaded = Some(revision);
    }

    /// New room may have shifted the view, which is not the player's doing and so no reason to save.
    pub fn note_new_room(&mut self, core: &Core) {
        if !self.preferences_changed(core) && !core.game.is_practice() {
            self.view = core.camera.view();
            self.tried_preferences = self.preferences(core);
        }
    }

    /// Sets a time to save, if anything has changed.
    pub fn plan(&mut self, core: &Core) {
        if !core.game.is_practice() {
            self.view = core.camera.view();
        }
        if self.board_changed(core) || self.preferences_changed(core) {
            let delay =
                if core.game.is_running() { DELAY_WHILE_RUNNING } else { DELAY_WHILE_PAUSED };
            let due = core.page.now + (delay + self.bytes as f64 * DELAY_PER_BYTE);
            self.due = Some(self.due.map_or(due, |earlier| earlier.min(due)));
        }
    }

    /// Stores what has changed, and what there may be room for by now.
    pub fn save(&mut self, store: &mut Store, core: &Core, out: &mut Outbox) {
        self.due = None;
        let lacked_room =
            matches!(self.trouble, Some(Message::StorageFull | Message::NoRoomForEarlier));
        if self.board_changed(core) || self.preferences_changed(core) || lacked_room {
            self.retry(store, core, out);
        }
    }

    /// Stores the board and the preferences, changed or not.
    pub fn save_all(&mut self, store: &mut Store, core: &Core, out: &mut Outbox) {
        self.owes_board = true;
        self.retry(store, core, out);
    }

    /// Stores what has changed, and all that has failed before.
    pub fn retry(&mut self, store: &mut Store, core: &Core, out: &mut Outbox) {
        let owes_board = self.owes_board || self.board_changed(core);
        let board = if !owes_board {
            Ok(())
        } else if core.game.is_practice() {
            // The player's game is set aside, so whatever kept it from being stored stands.
            Err(self.trouble.clone().unwrap_or(Message::StorageFull))
        } else {
            self.store_board(store, core, out)
        };
        // A board that has been stored takes its view with it.
        let preferences = if owes_board || self.owes_preferences || self.preferences_changed(core) {
            store.keep_settings(&self.preferences(core))
        } else {
            Ok(())
        };
        self.note_outcome(board, preferences, core);
    }

    /// Another tab has written to the storage, perhaps over this tab's board.
    pub fn hear_other_tab(&mut self, store: &mut Store, core: &Core, out: &mut Outbox) {
        store.list_saves();
        match store.rescue_board(&core.say(Message::NameFromOtherTab)) {
            Ok(Some(Rescue::Kept { name })) => out.tell_latest(Message::ThisTabKept { name }),
            Ok(Some(Rescue::Deleted)) => {
                let is_outdated = |said: &Message| matches!(said, Message::ThisTabKept { .. });
                out.change_notice(NoticeChange::Withdraw(is_outdated));
                self.owes_board = true;
            }
            Ok(None) => {}
            Err(why) => {
                self.owes_board = true;
                self.trouble = Some(why);
            }
        }
    }

    /// The player's game, if `opening` would take its place and its work is found nowhere else.
    /// `saved` is what the save in hand holds.
    pub fn displaced_by(
        &self,
        opening: &Opening,
        saved: Option<&History>,
        core: &Core,
    ) -> Option<Displaced> {
        let own = core.own_history();
        let is_saved = saved.is_some_and(|saved| own.is_same_run(saved));
        let (is_lost, name) = match opening {
            Opening::Scripted(_) => return None,
            Opening::File(_) => {
                let is_downloaded = self.downloaded == Some(core.game.own().revision());
                (!is_saved && !own.is_as_opened && !is_downloaded, Message::NameBeforePattern)
            }
            Opening::Link(pattern) => {
                (own.pattern != *pattern || !own.later.is_empty(), Message::NameBeforeLink)
            }
            Opening::Save(_, game) => {
                (!is_saved && !own.is_same_run(game), Message::NameBeforeSave)
            }
        };
        (is_lost && !own.is_blank()).then(|| Displaced { game: own, name: core.say(name) })
    }

    /// Keeps a displaced game as a save, now that another is on show, and says so. Of one that is
    /// too large to store, the last state that was stored is all that can be kept.
    pub fn keep(&mut self, displaced: Displaced, store: &mut Store, core: &Core, out: &mut Outbox) {
        let Displaced { game, name } = displaced;
        let is_whole = store::check_size(&game).is_ok();
        let game = if is_whole { Some(game) } else { store.last_stored() };
        let mut outcome = Message::OwnBoardNotKept;
        if let Some(game) = game.filter(|game| !game.is_blank()) {
            match store.shelve(&name, &game) {
                Ok(name) if is_whole => outcome = Message::OwnBoardKept { name },
                Err(_) if self.waiting_for_room.is_none() => {
                    self.waiting_for_room = Some(Displaced { game, name });
                }
                Ok(_) | Err(_) => {}
            }
        }
        out.also_tell(outcome);
        self.save_all(store, core, out);
    }

    fn store_board(
        &mut self,
        store: &mut Store,
        core: &Core,
        out: &mut Outbox,
    ) -> Result<(), Message> {
        self.tried_revision = core.game.revision();
        let game = core.history();
        self.has_work = !game.is_blank();
        // Undo may have brought the waiting game back, and then it needs no save of its own.
        if let Some(waiting) = &self.waiting_for_room
            && !waiting.game.is_same_run(&game)
        {
            store.shelve(&waiting.name, &waiting.game).map_err(|why| match why {
                Message::StorageFull => Message::NoRoomForEarlier,
                other => other,
            })?;
        }
        self.waiting_for_room = None;
        self.bytes = game.pattern.snapshot.cells.memory();
        store::check_size(&game)?;
        let name = core.say(Message::NameFromOtherTab);
        if let Some(name) = store.keep_board(&game, &name, core.game.is_running())? {
            out.tell_latest(Message::OtherTabKept { name });
        }
        Ok(())
    }

    fn note_outcome(
        &mut self,
        board: Result<(), Message>,
        preferences: Result<(), Message>,
        core: &Core,
    ) {
        self.tried_preferences = self.preferences(core);
        self.owes_board = board.is_err();
        self.owes_preferences = preferences.is_err();
        self.trouble = board.and(preferences).err();
    }

    fn preferences(&self, core: &Core) -> Preferences {
        Preferences::new(*core.settings(), self.view)
    }

    fn board_changed(&self, core: &Core) -> bool {
        !core.game.is_practice() && self.tried_revision != core.game.revision()
    }

    fn preferences_changed(&self, core: &Core) -> bool {
        self.tried_preferences != self.preferences(core)
    }
}
