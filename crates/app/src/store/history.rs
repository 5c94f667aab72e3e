//! A game as a stored record.

use life::{Error, Pattern, Snapshot};

use crate::game::History;
use crate::message::Message;
use crate::record::Record;

/// The most bytes of edits that are stored beside a board, for Back, Reset and replay. The origin
/// may take this much, and so may the later edits together.
const MOST_HISTORY_BYTES: usize = 512 << 10;

/// No browser has room for a larger board, and finding that out by trying would freeze the page.
pub const MOST_BOARD_BYTES: usize = 8 << 20;

pub fn check_size(game: &History) -> Result<(), Message> {
    if game.pattern.snapshot.cells.memory() > MOST_BOARD_BYTES {
        return Err(Message::TooLargeToStore);
    }
    Ok(())
}

pub fn read(text: &str) -> Result<History, Message> {
    let record: Record = text.parse()?;
    let pattern = decode(record.text("board").unwrap_or_default())?;
    let is_as_opened = record.text("edited") == Some("false");
    let mut game = History { is_as_opened, ..History::without_past(pattern) };
    let present = &game.pattern.snapshot.generation;
    if let Some(code) = record.text("origin")
        && let origin = decode(code)?.snapshot
        && origin.generation < *present
    {
        game.origin = origin;
    }
    let mut bytes = 0;
    for code in record.texts("later") {
        let edit = decode(code)?.snapshot;
        bytes += edit.cells.memory();
        if edit.generation <= *present || bytes > MOST_HISTORY_BYTES {
            return Err(Message::StoredDamaged);
        }
        game.later.push(edit);
    }
    Ok(game)
}

pub fn write(game: &History) -> String {
    let mut record = Record::default();
    if game.is_as_opened {
        record = record.with("edited", false);
    }
    record = record.with("board", game.pattern.to_code());
    let origin_fits = game.origin.cells.memory() <= MOST_HISTORY_BYTES;
    if game.origin != game.pattern.snapshot && origin_fits {
        record = record.with("origin", code(&game.origin));
    }
    if game.later.iter().map(|edit| edit.cells.memory()).sum::<usize>() <= MOST_HISTORY_BYTES {
        for edit in &game.later {
            record = record.with("later", code(edit));
        }
    }
    record.to_string()
}

fn code(state: &Snapshot) -> String {
    Pattern::from(state.clone()).to_code()
}

fn decode(code: &str) -> Result<Pattern, Message> {
    match Pattern::from_code(code) {
        Err(Error::CodeTooNew { .. }) => Err(Message::StoredTooNew),
        other => other.map_err(|_| Message::StoredDamaged),
    }
}
