//! Keeping the board and the settings between visits.

use super::saves::InHand;
use crate::game::Game;
use crate::settings::Settings;
use crate::store::{Board, Rescue};
use crate::{App, Message};

/// Milliseconds from a change to its saving, while paused and while running.
const SAVE_DELAY: [f64; 2] = [200.0, 2000.0];

/// Saving costs time in step with a board's size, so large boards wait longer.
const DELAY_PER_BYTE: f64 = 0.002;

/// No browser has room for a larger tree, and finding that out by trying would freeze the page.
const MOST_BOARD_BYTES: usize = 8 << 20;

/// What has been stored. Only what this tab changes is stored, so an idle tab writes nothing.
#[derive(Default)]
pub struct Autosave {
    pub due: Option<f64>,
    /// Why the storage is not up to date, until it is.
    pub trouble: Option<Message>,
    /// The revision of the game and the settings that saving was last tried with.
    tried: (u64, Settings),
    /// Whether the board, and the settings, are still to be stored.
    owed: [bool; 2],
    /// The bytes in the board last stored or opened.
    pub(super) weight: usize,
    /// The player's own board, which there was no room to keep under this name when another took
    /// its place. Until there is, the stored board is left alone.
    protects: Option<(String, Board)>,
    /// Whether the board that is owed has any work in it.
    has_work: bool,
    /// The revision of the game that was last downloaded.
    pub(super) downloaded: Option<u64>,
}

impl App {
    pub(crate) fn restore(&mut self, crashed: bool) {
        let settings = self.store.settings().map(|settings| self.settings = settings);
        if let Some(language) = self.settings.language {
            self.words = words::Catalogue::regional(language, &self.languages);
        }
        let shelved = if crashed {
            self.store.shelve_unread(&self.words.say(Message::NameCrashed))
        } else {
            Ok(None)
        };
        if let Ok(Some(name)) = shelved.clone() {
            self.tell(Message::CrashedBoardShelved { name });
        }
        // With no board to blame, the settings are all that is left.
        let settings = if crashed && shelved == Ok(None) && self.settings != Settings::default() {
            self.settings = Settings::default();
            self.store.forget_settings()
        } else {
            settings
        };
        let board = shelved.and_then(|_| self.store.board()).and_then(|board| {
            if let Some(board) = board {
                let save = self.store.save_of_board();
                self.saves.in_hand = save.map(|save| InHand { save, board: board.clone() });
                let Board { pattern, origin, later, is_as_opened } = board;
                self.game = Game::new(pattern)?;
                self.game.set_history(origin, later, is_as_opened);
                self.viewport.set_world(self.life().world());
            }
            self.viewport.set_view(self.settings.view);
            Ok(self.game.set_options(self.settings.options)?)
        });
        self.settings.view = self.viewport.view();
        self.autosave.owed = [board.is_err(), settings.is_err()];
        self.autosave.trouble = board.and(settings).err();
        self.autosave.tried = (self.game.revision(), self.settings.clone());
    }

    /// New room may shift the view, which is not the player's doing and so no reason to save.
    pub(crate) fn set_room(&mut self, room: [u32; 2]) {
        let [_, unsaved] = self.unsaved();
        self.viewport.set_room(room);
        if !unsaved && self.lesson.is_none() {
            self.settings.view = self.viewport.view();
            self.autosave.tried.1 = self.settings.clone();
        }
    }

    /// A lesson's board and view are never stored, so a reload in one brings back the player's.
    pub(crate) fn plan_save(&mut self) {
        if self.lesson.is_none() {
            let view = self.viewport.view();
            (self.settings.view.zoom, self.settings.view.centre) = (view.zoom, view.centre);
        }
        if self.unsaved().contains(&true) {
            let delay = SAVE_DELAY[usize::from(self.is_running())]
                + self.autosave.weight as f64 * DELAY_PER_BYTE;
            self.autosave.due =
                Some(self.autosave.due.unwrap_or(f64::MAX).min(self.clock.now + delay));
        }
    }

    /// The system's setting is not the player's change, so it gives an idle tab nothing to store.
    pub(crate) fn set_reduced_motion(&mut self, on: bool) {
        (self.settings.reduced_motion, self.autosave.tried.1.reduced_motion) = (on, on);
    }

    fn is_running(&self) -> bool {
        self.clock.is_playing() || self.game.is_travelling()
    }

    fn unsaved(&self) -> [bool; 2] {
        let board = self.lesson.is_none() && self.autosave.tried.0 != self.game.revision();
        [board, self.autosave.tried.1 != self.settings]
    }

    pub(crate) fn save(&mut self) {
        self.autosave.due = None;
        let lacked_room =
            matches!(self.autosave.trouble, Some(Message::StorageFull | Message::NoRoomForEarlier));
        if self.unsaved().contains(&true) || lacked_room {
            self.store_what_is_owed();
        }
    }

    pub(super) fn save_all(&mut self) {
        self.autosave.owed = [true; 2];
        self.store_what_is_owed();
    }

    pub(super) fn store_what_is_owed(&mut self) {
        let [board_owed, settings_owed] = self.autosave.owed;
        let [board_changed, settings_changed] = self.unsaved();
        let owes_board = board_owed || board_changed;
        let board = match self.autosave.trouble.clone() {
            _ if !owes_board => Ok(()),
            _ if self.lesson.is_none() => self.keep_board(),
            // The player's board is put aside, so whatever kept it from being stored stands.
            trouble => Err(trouble.unwrap_or(Message::StorageFull)),
        };
        // A board that has been stored takes its view with it.
        let settings = if settings_owed || settings_changed || owes_board {
            self.store.keep_settings(&self.settings)
        } else {
            Ok(())
        };
        self.autosave.tried.1 = self.settings.clone();
        self.autosave.owed = [board.is_err(), settings.is_err()];
        self.autosave.trouble = board.and(settings).err();
    }

    fn keep_board(&mut self) -> Result<(), Message> {
        self.autosave.tried.0 = self.game.revision();
        let board = self.board();
        self.autosave.has_work = !board.is_blank();
        if let Some((name, own)) = &self.autosave.protects {
            // Unless Undo has brought it back.
            if !own.is_same_run(&board) {
                self.store.shelve(name, own).map_err(|why| match why {
                    Message::StorageFull => Message::NoRoomForEarlier,
                    other => other,
                })?;
            }
            self.autosave.protects = None;
        }
        check_size(&board)?;
        self.autosave.weight = board.pattern.snapshot.cells.memory();
        let name = self.words.say(Message::NameFromOtherTab);
        if let Some(name) = self.store.keep_board(&board, &name, self.is_running())? {
            self.tell_latest(Message::OtherTabKept { name });
        }
        Ok(())
    }

    /// The game as it would be stored. Cells that a move has lifted are part of it.
    pub(super) fn board(&mut self) -> Board {
        if !self.is_moving_cells() {
            return Board::of(&mut self.game);
        }
        Board::without_past(self.pattern())
    }

    /// Whether leaving the page now would lose work.
    pub(crate) fn has_unstored_work(&self) -> bool {
        let Autosave { owed, has_work, downloaded, tried, protects, .. } = &self.autosave;
        owed[0] && (protects.is_some() || *has_work && *downloaded != Some(tried.0))
            || self.saves.has_unstored()
    }

    pub(crate) fn hear_other_tab(&mut self) {
        self.store.list_saves();
        match self.store.rescue_board(&self.words.say(Message::NameFromOtherTab)) {
            Ok(Some(Rescue::Kept { name })) => self.tell_latest(Message::ThisTabKept { name }),
            Ok(Some(Rescue::Deleted)) => {
                self.take_back(|said| matches!(said, Message::ThisTabKept { .. }));
                self.autosave.owed[0] = true;
            }
            Ok(None) => {}
            Err(why) => {
                self.autosave.owed[0] = true;
                self.autosave.trouble = Some(why);
            }
        }
    }

    /// A reload shows the stored board, so a tab whose own was displaced is told where that went.
    pub(crate) fn point_to_earlier_board(&mut self, name: String) {
        if self.store.names().contains(&name) {
            self.also_tell(Message::EarlierBoardKept { name });
        }
    }

    /// The player's board, unless it is blank or can be had again from the save in hand.
    pub(super) fn unsaved_board(&mut self) -> Option<Board> {
        let own = self.own_board();
        let in_hand = self.saves.in_hand.as_ref().filter(|it| self.store.holds(&it.save));
        let is_saved = in_hand.is_some_and(|it| own.is_same_run(&it.board));
        (!own.is_blank() && !is_saved).then_some(own)
    }

    /// Keeps a board of the player's as a save, now that another is on show, and says so. Of one
    /// that is too large to store, the last state that was stored is all that can be kept.
    pub(super) fn keep_own(&mut self, own: Board, name: Message) {
        let (name, is_whole) = (self.words.say(name), check_size(&own).is_ok());
        let own = if is_whole { Some(own) } else { self.store.last_stored() };
        let mut outcome = Message::OwnBoardNotKept;
        if let Some(own) = own.filter(|own| !own.is_blank()) {
            match self.store.shelve(&name, &own) {
                Ok(name) if is_whole => outcome = Message::OwnBoardKept { name },
                Ok(_) => {}
                Err(_) => _ = self.autosave.protects.get_or_insert((name, own)),
            }
        }
        self.also_tell(outcome);
        self.save_all();
    }
}

pub(super) fn check_size(board: &Board) -> Result<(), Message> {
    if board.pattern.snapshot.cells.memory() > MOST_BOARD_BYTES {
        return Err(Message::TooLargeToStore);
    }
    Ok(())
}
