//! Boards kept under names.

use super::autosave::check_size;
use super::{Notice, Offer};
use crate::store::{Board, Restored, Save};
use crate::{App, Effect, Message};

const MOST_NAME_CHARS: usize = 80;

#[derive(Default)]
pub struct Saves {
    /// The save that the board was last opened from or saved as. Saving under its name updates it.
    pub in_hand: Option<InHand>,
    deleted: Vec<Deleted>,
}

pub struct InHand {
    pub save: Save,
    pub board: Board,
}

struct Deleted {
    save: Save,
    /// Where it stands among the actions that Undo takes back; `None` once Undo has passed it.
    turn: Option<Turn>,
    /// Whether the player has asked for it back, and there was no room for it.
    is_wanted: bool,
}

/// A place in the order of actions. The lesson's board has actions of its own.
#[derive(PartialEq)]
struct Turn {
    actions: u64,
    in_lesson: bool,
}

impl Saves {
    pub fn has_unstored(&self) -> bool {
        self.deleted.iter().any(|deleted| deleted.is_wanted)
    }
}

impl App {
    /// `standing` is the notice that was on show. After a double click, its offer must still be.
    pub(crate) fn save_as(&mut self, name: &str, standing: Option<Notice>) -> Result<(), Message> {
        let name = match name {
            "" => self.words.say(Message::NameUntitled),
            name => name.chars().take(MOST_NAME_CHARS).collect(),
        };
        let board = self.board();
        check_size(&board)?;
        let earlier = self.saves.in_hand.as_ref().map(|in_hand| in_hand.save.clone());
        let save = match earlier.filter(|it| it.name == name && self.store.holds(it)) {
            Some(earlier) => {
                let save = self.store.update(&name, &board)?;
                match standing.as_ref().and_then(|notice| notice.offer.as_ref()) {
                    Some(Offer::KeepEarlier(_) | Offer::Replace { .. }) => self.notice = standing,
                    _ => self.tell_updated(earlier, &save),
                }
                save
            }
            None => {
                let save = self.store.save(&name, &board)?;
                let numbered = save.name.clone();
                if numbered == name {
                    self.tell(Message::Saved { name });
                } else {
                    let message =
                        Message::SavedBeside { name: name.clone(), used: numbered.clone() };
                    self.offer(message, Offer::Replace { name, numbered });
                }
                save
            }
        };
        self.saves.in_hand = Some(InHand { save, board });
        self.forget_deletions_made_good();
        self.effects.push(Effect::AskToPersist);
        Ok(())
    }

    fn tell_updated(&mut self, earlier: Save, now: &Save) {
        let name = now.name.clone();
        if earlier.text == now.text {
            self.tell(Message::Saved { name });
        } else {
            self.offer(Message::Updated { name }, Offer::KeepEarlier(earlier));
        }
    }

    pub(super) fn keep_earlier(&mut self, earlier: &Save) -> Result<(), Message> {
        let name = self.store.put_back(&earlier.name, &earlier.text)?;
        self.tell(Message::EarlierKept { name });
        Ok(())
    }

    pub(super) fn replace_save(&mut self, name: String, numbered: &str) -> Result<(), Message> {
        let earlier = Save { text: self.store.read_save(&name)?, name };
        let save = self.store.replace(&earlier.name, numbered)?;
        self.tell_updated(earlier, &save);
        if let Some(in_hand) = &mut self.saves.in_hand {
            in_hand.save = save;
        }
        Ok(())
    }

    /// The board that it replaces is kept, unless stepping a save leads to it.
    pub(crate) fn open_save(&mut self, name: &str) -> Result<(), Message> {
        let (save, board) = self.store.open(name)?;
        let own = self.unsaved_board().filter(|own| !own.is_same_run(&board));
        self.present(board.pattern.clone(), name)?;
        self.game.set_history(board.origin.clone(), board.later.clone(), board.is_as_opened);
        self.saves.in_hand = Some(InHand { save, board });
        if let Some(own) = own {
            self.keep_own(own, Message::NameBeforeSave);
        }
        Ok(())
    }

    /// `earlier` is how many were deleted just before it, which all stay on offer.
    pub(crate) fn delete_save(&mut self, name: &str, earlier: usize) -> Result<(), Message> {
        let save = self.store.delete(name)?;
        self.saves.deleted.push(Deleted { save, turn: Some(self.turn_now()), is_wanted: false });
        self.offer_undelete(earlier + 1);
        // That may have made the room that the board was waiting for.
        self.store_what_is_owed();
        Ok(())
    }

    fn offer_undelete(&mut self, count: usize) {
        let deleted = &self.saves.deleted[self.saves.deleted.len() - count..];
        let names = deleted.iter().map(|it| it.save.name.clone());
        let message = match deleted {
            [only] => Message::Deleted { name: only.save.name.clone() },
            _ => Message::DeletedSeveral { names: self.quoted(names) },
        };
        self.offer(message, Offer::Undelete(count));
    }

    fn quoted(&self, names: impl IntoIterator<Item = String>) -> String {
        let quoted = names.into_iter().map(|name| self.words.say(Message::Quoted { name }));
        Vec::from_iter(quoted).join(", ")
    }

    /// Puts back the last `count` that were deleted. Those that there is no room for stay on offer.
    pub(super) fn undelete(&mut self, count: usize) -> Result<(), Message> {
        let mut names = Vec::new();
        for left in (1..=count).rev() {
            let index = self.saves.deleted.len() - left;
            let Save { name, text } = &self.saves.deleted[index].save;
            match self.store.put_back(name, text) {
                Ok(name) => names.push(name),
                Err(why) => {
                    let name = name.clone();
                    for deleted in &mut self.saves.deleted[index..] {
                        deleted.is_wanted = true;
                    }
                    self.offer_undelete(left);
                    return Err(match why {
                        Message::StorageFull => Message::NoRoomToPutBack { name },
                        other => other,
                    });
                }
            }
            self.saves.deleted.remove(index);
        }
        self.tell(Message::PutBack { names: self.quoted(names) });
        Ok(())
    }

    /// Undo has nothing to put back of a save that is stored again as it was.
    fn forget_deletions_made_good(&mut self) {
        self.saves.deleted.retain(|deleted| !self.store.holds(&deleted.save));
    }

    fn turn_now(&self) -> Turn {
        Turn { actions: self.game.actions(), in_lesson: self.lesson.is_some() }
    }

    /// The deletion that Undo would take back, if the last thing done was one.
    pub(crate) fn last_deletion(&self) -> Option<usize> {
        let now = Some(self.turn_now());
        self.saves.deleted.iter().rposition(|deleted| deleted.turn == now)
    }

    pub(crate) fn undo_deletion(&mut self, index: usize) -> Result<(), Message> {
        let save = self.saves.deleted.remove(index).save;
        // If there is no room for it, the next Undo goes on to the board.
        self.saves.deleted.push(Deleted { save, turn: None, is_wanted: true });
        self.undelete(1)
    }

    pub(crate) fn download_saves(&mut self) -> Result<(), Message> {
        let wanted = self.saves.deleted.iter().filter(|deleted| deleted.is_wanted);
        let wanted = Vec::from_iter(wanted.map(|deleted| deleted.save.clone()));
        let text = self.store.archive(&wanted)?;
        for deleted in &mut self.saves.deleted {
            deleted.is_wanted = false;
        }
        if self.store.names().is_empty() && wanted.is_empty() {
            self.tell(Message::NoSaves);
        } else {
            let (name, media_type) = ("checkbox-life-saves.txt".into(), "text/plain");
            self.effects.push(Effect::Download { name, media_type, bytes: text.into() });
        }
        Ok(())
    }

    pub(super) fn restore_saves(&mut self, bytes: &[u8]) -> Result<(), Message> {
        let Restored { added, known, without_room, damaged } = self.store.restore(bytes)?;
        self.forget_deletions_made_good();
        self.tell(Message::SavesRestored { count: added });
        if known > 0 {
            self.also_tell(Message::SavesKnown { count: known });
        }
        if added > 0 {
            self.effects.push(Effect::AskToPersist);
        }
        if without_room > 0 {
            return Err(Message::SavesWithoutRoom { count: without_room });
        }
        if damaged { Err(Message::ArchiveDamaged) } else { Ok(()) }
    }

    /// A problem with the advice that fits: nobody can delete a save when there is none.
    pub(crate) fn with_advice(&self, problem: Message) -> Message {
        match problem {
            Message::StorageFull if self.store.names().is_empty() => Message::StorageFullNoSaves,
            other => other,
        }
    }
}
