//! A game as it is stored.

use life::{Error, Pattern, Snapshot};

use super::Record;
use crate::Message;
use crate::game::Game;

/// The most bytes of edits that are stored beside a board, for Back, Reset and replay. The origin
/// may take this much, and so may the later edits together.
const MOST_HISTORY_BYTES: usize = 512 << 10;

/// A board, the state that its run began from, and the edits that Back has crossed.
#[derive(Clone)]
pub struct Board {
    pub pattern: Pattern,
    pub origin: Snapshot,
    pub later: Vec<Snapshot>,
    /// Whether it is a pattern that was opened and never edited, and so none of the player's work.
    pub is_as_opened: bool,
}

impl Board {
    pub fn of(game: &mut Game) -> Self {
        let later = game.later_edits().cloned().collect();
        Self {
            origin: game.origin().clone(),
            later,
            is_as_opened: game.is_as_opened(),
            pattern: game.pattern(),
        }
    }

    pub fn without_past(pattern: Pattern) -> Self {
        Self { origin: pattern.snapshot.clone(), later: Vec::new(), is_as_opened: false, pattern }
    }

    pub(super) fn read(text: &str) -> Result<Self, Message> {
        let record: Record = text.parse()?;
        let pattern = decode(record.text("board").unwrap_or_default())?;
        let is_as_opened = record.text("edited") == Some("false");
        let mut board = Self { is_as_opened, ..Self::without_past(pattern) };
        let present = &board.pattern.snapshot.generation;
        if let Some(code) = record.text("origin")
            && let origin = decode(code)?.snapshot
            && origin.generation < *present
        {
            board.origin = origin;
        }
        let mut bytes = 0;
        for code in record.texts("later") {
            let edit = decode(code)?.snapshot;
            bytes += edit.cells.memory();
            if edit.generation <= *present || bytes > MOST_HISTORY_BYTES {
                return Err(Message::StoredDamaged);
            }
            board.later.push(edit);
        }
        Ok(board)
    }

    pub(super) fn write(&self) -> String {
        let mut record = Record::default();
        if self.is_as_opened {
            record = record.with("edited", false);
        }
        record = record.with("board", self.pattern.to_code());
        let origin_fits = self.origin.cells.memory() <= MOST_HISTORY_BYTES;
        if self.origin != self.pattern.snapshot && origin_fits {
            record = record.with("origin", code(&self.origin));
        }
        if self.later.iter().map(|edit| edit.cells.memory()).sum::<usize>() <= MOST_HISTORY_BYTES {
            for edit in &self.later {
                record = record.with("later", code(edit));
            }
        }
        record.to_string()
    }

    /// Whether there is no work in it to lose.
    pub fn is_blank(&self) -> bool {
        let mut states = [&self.pattern.snapshot, &self.origin].into_iter().chain(&self.later);
        states.all(|state| state.cells.is_empty())
    }

    /// Whether stepping alone leads from either to the other.
    pub fn is_same_run(&self, other: &Self) -> bool {
        self.origin == other.origin && self.later == other.later
    }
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
