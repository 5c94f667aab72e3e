//! Which puzzles are solved, the best scores, and each puzzle's answer.

use std::rc::Rc;

use life::{Cells, Pattern};

use super::judge::Judgement;
use super::link::LoadedPuzzle;
use crate::message::Message;
use crate::store::{SharedRecord, Storage};

pub struct Progress(SharedRecord);

impl Progress {
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        let mut progress = Self(SharedRecord::new(storage, "checkbox-life.puzzles"));
        progress.reload();
        progress
    }

    /// A record that cannot be read leaves the progress as it is.
    pub fn reload(&mut self) {
        let _ = self.0.load();
    }

    pub fn forget(&mut self) -> Result<(), Message> {
        self.0.clear()
    }

    pub fn is_solved(&self, id: &str) -> bool {
        self.text("solved", id).is_some()
    }

    pub fn best(&self, id: &str) -> Option<u64> {
        self.text("best", id)?.parse().ok()
    }

    /// The answer that was last on the puzzle's board.
    pub fn answer(&self, loaded: &LoadedPuzzle) -> Option<Cells> {
        self.cells("answer", loaded)
    }

    pub fn best_answer(&self, loaded: &LoadedPuzzle) -> Option<Cells> {
        self.cells("best-answer", loaded)
    }

    /// A storage that fails is reported at the next check, not at every click.
    pub fn keep_answer(&mut self, loaded: &LoadedPuzzle, answer: &Cells) {
        let _ = self.set("answer", loaded, &loaded.code_of(answer));
    }

    /// Notes what a check has found of an answer.
    pub fn note(
        &mut self,
        loaded: &LoadedPuzzle,
        answer: &Cells,
        found: &Judgement,
    ) -> Result<(), Message> {
        let mut kept = Ok(());
        if let Some(score) = found.score.filter(|_| found.score > self.best(loaded.id())) {
            let cells = self.set("best-answer", loaded, &loaded.code_of(answer));
            kept = self.set("best", loaded, &score.to_string()).and(cells);
        }
        if found.is_right {
            kept = self.set("solved", loaded, "true").and(kept);
        }
        kept
    }

    fn text(&self, what: &str, id: &str) -> Option<&str> {
        self.0.record().text(&format!("{what}.{id}"))
    }

    fn cells(&self, what: &str, loaded: &LoadedPuzzle) -> Option<Cells> {
        let pattern = Pattern::from_code(self.text(what, loaded.id())?).ok()?;
        Some(pattern.snapshot.live().clone()).filter(|cells| loaded.puzzle.can_hold(cells))
    }

    fn set(&mut self, what: &str, of: &LoadedPuzzle, value: &str) -> Result<(), Message> {
        self.0.set(&format!("{what}.{}", of.id()), value)
    }
}
