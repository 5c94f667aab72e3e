//! The boards of the releases that kept everything in `localStorage`.
//!
//! Each gets an id that follows from what it holds, and the lowest version. So a migration that is
//! interrupted, or that two tabs make at once, adds no board twice and undoes no later edit.

use super::record::{self, DRAFT, TITLE};
use super::store::Store;
use crate::game::Game;
use crate::puzzle::keys;
use crate::store::{Items, Storage};
use crate::store::{Record, escaped};

const BOARD: &str = "checkbox-life.board";
const FORM: &str = "checkbox-life.puzzle-form";
const SAVE: &str = "checkbox-life.save.";
const DATE: &str = "checkbox-life.date.";

/// Adds them to the unwritten boards. Their keys go once they have been written and read back.
pub fn migrate(local: &dyn Storage, store: &Store) {
    let item = |key: &str| Some((key.to_owned(), local.get(key).ok()??));
    let add = |name: &str, date, text: &str, copies: Items| {
        let id = life::seed_of(&format!("{name}\n{text}"));
        store.put(record::import(id, name, date, text).into(), copies);
    };

    for key in local.keys().unwrap_or_default() {
        let Some(name) = key.strip_prefix(SAVE) else { continue };
        let (Some(save), date) = (item(&key), item(&format!("{DATE}{name}"))) else { continue };
        let text = save.1.clone();
        let milliseconds = date.as_ref().and_then(|(_, date)| date.parse().ok());
        add(name, milliseconds, &text, date.into_iter().chain([save]).collect());
    }

    let board = item(BOARD);
    let form = item(FORM).and_then(|copy| Some((copy.1.parse::<Record>().ok()?, copy)));
    if board.is_none() && form.is_none() {
        return;
    }
    // A form without a board has no date, and so is not taken for the latest board.
    let date = board.is_some().then(|| store.database.date());
    let mut text = board.as_ref().map_or_else(blank_board, |(_, text)| text.clone());
    // The form now belongs to its board, which makes that the player's work.
    if let Some((form, _)) = &form {
        let (title, form) =
            (form.text(keys::TITLE).unwrap_or_default(), escaped(&form.to_string()));
        text = format!("{}\n{TITLE}={title}\n{DRAFT}={form}", text.replace("\nedited=false", ""));
    }
    add("", date, &text, board.into_iter().chain(form.map(|(_, copy)| copy)).collect());
}

fn blank_board() -> String {
    Record::default().with("board", Game::blank().pattern().to_code()).to_string()
}
