//! What is stored of a game.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use life::{Pattern, Snapshot, Theme};

use crate::store::Record;

/// What all the states of one board share. Opening a pattern, Clear and Random each begin another
/// board, and Undo goes back to the one before.
#[derive(Default)]
pub struct Board {
    /// What it is stored under, from the first time that it is.
    pub id: Cell<Option<u64>>,
    /// What the list calls it, if not after its pattern: the save that it came from, or its puzzle.
    pub title: RefCell<String>,
    /// What is typed in the form that makes a puzzle of it. Undo leaves this alone.
    pub draft: RefCell<Record>,
    /// Whether the draft was typed for this board, and not just carried over from the one before.
    pub has_own_draft: Cell<bool>,
    /// The colours that a starter, a link or an embed has given it. Clear and Random keep them.
    pub theme: Cell<Option<Theme>>,
}

impl Board {
    pub fn new(title: String, draft: Record, theme: Option<Theme>) -> Rc<Self> {
        Rc::new(Self {
            title: title.into(),
            draft: draft.into(),
            theme: theme.into(),
            ..Self::default()
        })
    }
}

/// A board as it stands, with all of its past that Back can reach.
#[derive(Clone)]
pub struct History {
    pub board: Rc<Board>,
    pub pattern: Pattern,
    /// In order of generation. The first is no later than the pattern, and the last may be.
    pub edits: Vec<Snapshot>,
    /// False for a pattern or a soup that the player has only opened and run.
    pub is_edited: bool,
    /// The game's revision at the time.
    pub revision: u64,
}

impl From<Pattern> for History {
    /// A new board with no past.
    fn from(pattern: Pattern) -> Self {
        let edits = vec![pattern.snapshot.clone()];
        Self { board: Rc::default(), pattern, edits, is_edited: false, revision: 0 }
    }
}

impl History {
    /// The same board after an edit has made it `state`.
    pub fn edited(mut self, state: Snapshot) -> Self {
        self.edits.retain(|edit| edit.generation < state.generation);
        self.edits.push(state.clone());
        self.pattern.snapshot = state;
        Self { is_edited: true, ..self }
    }

    pub fn title(&self) -> String {
        match &**self.board.title.borrow() {
            "" => self.pattern.about.name.clone(),
            title => title.into(),
        }
    }

    /// Whether it has neither a cell nor a draft.
    fn is_blank(&self) -> bool {
        self.edits.iter().all(|state| state.cells.is_empty())
            && self.board.draft.borrow().is_empty()
    }

    /// Whether it holds any work of the player's.
    pub fn has_work(&self) -> bool {
        (self.is_edited || self.board.has_own_draft.get()) && !self.is_blank()
    }
}
