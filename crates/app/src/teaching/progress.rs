//! Which puzzles are solved, the best scores, and the answer last worked on.

use life::{Cells, Pattern};

use crate::message::Message;
use crate::puzzle::{Assignment, Judgement};
use crate::store::{Notebook, Store};

const DRAFT: &str = "draft";

pub struct Progress(Notebook);

impl Progress {
    pub fn new(store: &Store) -> Self {
        Self(Notebook::of_progress(store))
    }

    pub fn reload(&mut self, store: &Store) {
        self.0.reload(store);
    }

    pub fn forget(&mut self, store: &mut Store) -> Result<(), Message> {
        self.0.clear(store)
    }

    pub fn is_solved(&self, id: &str) -> bool {
        self.0.record().text(&format!("solved.{id}")).is_some()
    }

    pub fn best(&self, id: &str) -> Option<u64> {
        self.0.record().text(&format!("best.{id}"))?.parse().ok()
    }

    pub fn note(&mut self, id: &str, found: &Judgement, store: &mut Store) -> Result<(), Message> {
        let mut kept = Ok(());
        if let Some(score) = found.score.filter(|_| found.score > self.best(id)) {
            kept = self.0.set(store, &format!("best.{id}"), &score.to_string());
        }
        if found.is_right {
            kept = self.0.set(store, &format!("solved.{id}"), "true");
        }
        kept
    }

    /// The answer that was left on the board, if this was the last puzzle to be worked on.
    pub fn draft(&self, assignment: &Assignment) -> Option<Cells> {
        let (id, code) = self.0.record().text(DRAFT)?.split_once(' ')?;
        let cells = Pattern::from_code(code).ok()?.snapshot.cells;
        (id == assignment.id() && assignment.puzzle.can_hold(&cells)).then_some(cells)
    }

    /// A storage that fails is reported at the next check, not at every click.
    pub fn keep_draft(&mut self, assignment: &Assignment, answer: &Cells, store: &mut Store) {
        let draft = format!("{} {}", assignment.id(), assignment.code_of(answer));
        let _ = self.0.set(store, DRAFT, &draft);
    }
}
