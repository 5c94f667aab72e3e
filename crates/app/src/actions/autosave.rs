//! Keeping the board between visits, and under names.

use super::{Notice, Offer};
use crate::game::Game;
use crate::settings::Settings;
use crate::store::Board;
use crate::{App, Message};

/// Milliseconds from a change to its saving, while paused and while running.
const SAVE_DELAY: [f64; 2] = [200.0, 2000.0];

/// Saving costs time in step with a board's size, so large boards wait longer.
const DELAY_PER_BYTE: f64 = 0.002;

/// No browser has room for a larger tree, and finding that out by trying would freeze the page.
const MOST_BOARD_BYTES: usize = 8 << 20;

const MOST_NAME_CHARS: usize = 80;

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
    /// The bytes in the board last stored.
    weight: usize,
    /// The stored board is the visitor's own, and there was no room to keep it under a name.
    pub(super) protects: Option<(String, Board)>,
}

impl App {
    pub(crate) fn restore(&mut self, crashed: bool) {
        let settings =
            self.store.settings().map(|settings| self.settings = settings.unwrap_or_default());
        if let Some(language) = self.settings.language {
            self.words = words::Catalogue::new(language);
        }
        let shelved = if crashed {
            self.store.shelve_board(&self.words.say(Message::NameCrashed))
        } else {
            Ok(None)
        };
        if let Ok(Some(name)) = shelved.clone() {
            self.tell(Message::CrashedBoardShelved { name });
        }
        // With no board to blame, the settings are all that is left.
        let settings = if crashed && shelved == Ok(None) && self.settings != Settings::default() {
            self.settings = Settings::default();
            self.store.keep_settings(&self.settings)
        } else {
            settings
        };
        let board = shelved.and_then(|_| self.store.board()).and_then(|board| {
            if let Some(Board { pattern, origin }) = board {
                self.game = Game::new(pattern, origin)?;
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
        if !unsaved {
            self.settings.view = self.viewport.view();
            self.autosave.tried.1 = self.settings.clone();
        }
    }

    /// A lesson's board is never stored, so a reload in the middle of one brings back the player's.
    pub(crate) fn plan_save(&mut self) {
        if self.lesson.is_some() {
            return;
        }
        let view = self.viewport.view();
        (self.settings.view.zoom, self.settings.view.centre) = (view.zoom, view.centre);
        if self.unsaved().contains(&true) {
            let running = self.clock.is_playing() || self.game.is_travelling();
            let delay =
                SAVE_DELAY[usize::from(running)] + self.autosave.weight as f64 * DELAY_PER_BYTE;
            self.autosave.due =
                Some(self.autosave.due.unwrap_or(f64::MAX).min(self.clock.now + delay));
        }
    }

    /// The system's setting is not the player's change, so it gives an idle tab nothing to store.
    pub(crate) fn set_reduced_motion(&mut self, on: bool) {
        (self.settings.reduced_motion, self.autosave.tried.1.reduced_motion) = (on, on);
    }

    fn unsaved(&self) -> [bool; 2] {
        [self.autosave.tried.0 != self.game.revision(), self.autosave.tried.1 != self.settings]
    }

    pub(crate) fn save(&mut self) {
        self.autosave.due = None;
        if self.unsaved().contains(&true) || self.autosave.trouble == Some(Message::StorageFull) {
            self.pay();
        }
    }

    pub(super) fn save_all(&mut self) {
        self.autosave.owed = [true; 2];
        self.pay();
    }

    fn pay(&mut self) {
        if self.lesson.is_some() {
            return;
        }
        let unsaved = self.unsaved();
        self.autosave.owed = [0, 1].map(|part| self.autosave.owed[part] || unsaved[part]);
        self.autosave.tried = (self.game.revision(), self.settings.clone());
        let board = if self.autosave.owed[0] { self.keep_board() } else { Ok(()) };
        let settings =
            if self.autosave.owed[1] { self.store.keep_settings(&self.settings) } else { Ok(()) };
        self.autosave.owed = [board.is_err(), settings.is_err()];
        self.autosave.trouble = board.and(settings).err();
    }

    fn keep_board(&mut self) -> Result<(), Message> {
        if let Some((name, own)) = &self.autosave.protects {
            self.store.save_once(name, own)?;
            self.autosave.protects = None;
        }
        let board = self.storable_board()?;
        self.autosave.weight = board.pattern.snapshot.cells.memory();
        self.store.keep_board(&board, &self.words.say(Message::NameFromOtherTab))
    }

    pub(super) fn storable_board(&mut self) -> Result<Board, Message> {
        Some(Board { origin: self.game.origin().clone(), pattern: self.game.pattern() })
            .filter(|board| board.pattern.snapshot.cells.memory() <= MOST_BOARD_BYTES)
            .ok_or(Message::TooLargeToStore)
    }

    pub(crate) fn save_as(&mut self, name: &str) -> Result<(), Message> {
        let name = match name {
            "" => self.words.say(Message::NameUntitled),
            name => name.chars().take(MOST_NAME_CHARS).collect(),
        };
        let board = self.storable_board()?;
        let name = self.store.save(&name, &board)?;
        self.tell(Message::Saved { name });
        Ok(())
    }

    pub(crate) fn open_save(&mut self, name: &str) -> Result<(), Message> {
        let Board { pattern, origin } = self.store.open(name)?;
        self.present(pattern, name)?;
        self.game.began_at(origin);
        Ok(())
    }

    pub(crate) fn delete_save(&mut self, name: String) -> Result<(), Message> {
        let text = self.store.delete(&name)?;
        let mut saves = match self.notice.take().and_then(|notice| notice.offer) {
            Some(Offer::Undelete(earlier)) => earlier,
            _ => Vec::new(),
        };
        saves.push((name, text));
        self.offer_undelete(saves);
        // That may have made the room that the board was waiting for.
        self.pay();
        Ok(())
    }

    fn offer_undelete(&mut self, saves: Vec<(String, String)>) {
        let name = Vec::from_iter(saves.iter().map(|save| &*save.0)).join(", ");
        let (message, offer) = (Message::Deleted { name }, Some(Offer::Undelete(saves)));
        self.notice = Some(Notice { message, offer });
    }

    /// Those that there is no room for stay on offer.
    pub(super) fn undelete(&mut self, mut saves: Vec<(String, String)>) -> Result<(), Message> {
        let mut names = Vec::new();
        while let Some((name, text)) = saves.first() {
            match self.store.put_back(name, text) {
                Ok(name) => names.push(name),
                Err(why) => {
                    self.offer_undelete(saves);
                    return Err(why);
                }
            }
            saves.remove(0);
        }
        self.tell(Message::Saved { name: names.join(", ") });
        Ok(())
    }
}
