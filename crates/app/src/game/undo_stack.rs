//! What Undo and Redo keep.

use std::collections::VecDeque;
use std::rc::Rc;

use life::{About, Cells, Snapshot};

use super::history::Board;
use super::timeline::Timeline;
use crate::look_ahead::predict;
use crate::selection::Selection;
use crate::view::View;

const MAX_ENTRIES: usize = 500;
const MAX_BYTES: usize = 128 << 20;

/// What the player was looking at and working on. Undo brings it back with the game.
#[derive(Clone, Default)]
pub struct UiState {
    pub view: View,
    pub selection: Option<Selection>,
    /// The cells that are marked as undecided.
    pub marks: Cells,
    /// Whether Look was the tool. That comes back only with another pattern, not with an edit.
    pub is_looking: Option<bool>,
}

/// All that an action can change.
pub struct UndoEntry {
    pub state: Snapshot,
    pub about: Rc<About>,
    pub past: Timeline,
    pub board: Rc<Board>,
    pub is_edited: bool,
    pub ui_state: UiState,
    pub actions: u64,
}

impl UndoEntry {
    /// Whether stepping alone is known to bring it to `state`.
    pub fn leads_to(&self, state: &Snapshot) -> bool {
        self.past.origin(&state.generation).generation <= self.state.generation
            && predict(&self.state, &state.generation).as_ref() == Some(state)
    }

    fn bytes(&self) -> usize {
        self.state.cells.memory() + self.about.comments.len()
    }
}

/// A stack that forgets its oldest moments when it grows too deep or too heavy.
#[derive(Default)]
pub struct UndoStack(VecDeque<UndoEntry>);

impl UndoStack {
    pub fn push(&mut self, entry: UndoEntry) {
        self.0.push_back(entry);
        while self.0.len() > MAX_ENTRIES || self.0.len() > 1 && self.bytes() > MAX_BYTES {
            self.0.pop_front();
        }
    }

    pub fn pop(&mut self) -> Option<UndoEntry> {
        self.0.pop_back()
    }

    pub fn last(&self) -> Option<&UndoEntry> {
        self.0.back()
    }

    fn bytes(&self) -> usize {
        self.0.iter().map(UndoEntry::bytes).sum()
    }
}
