//! The tasks under way, and what becomes of them when the player carries on meanwhile.
//!
//! There is one clipboard and one board, so a new copy takes the place
//! of the last, and a new soup, file or search likewise. No task undoes what the player did after
//! asking for it: an edit ends Random, and any change to the board ends a search and makes a cut a copy.

use life::Budget;

use crate::game::Event;
use crate::message::Message;
use crate::output::Output;
use crate::task::{Kind, Product, Task};

/// The work done inside the command, some 30 milliseconds' worth. Only a large board needs more.
const AT_ONCE: u64 = 600_000;

#[derive(Default)]
pub struct Tasks(Vec<Running>);

struct Running {
    task: Task,
    circumstances: Circumstances,
}

/// What has happened since a task was asked for.
#[derive(Clone, Copy, Default)]
pub struct Circumstances {
    /// The command is over, so the browser may no longer let the page have the clipboard.
    pub is_late: bool,
    /// It was a cut, until the board changed.
    pub was_cut: bool,
    /// The player has asked to paste what it copies.
    pub is_awaited_by_paste: bool,
}

pub struct Finished {
    pub kind: Kind,
    pub product: Product,
    pub circumstances: Circumstances,
}

impl Tasks {
    pub fn is_working(&self) -> bool {
        !self.0.is_empty()
    }

    /// Whether there is one that does not wait for a worker.
    pub fn can_work(&self) -> bool {
        self.0.iter().any(|it| it.task.job.can_work())
    }

    pub fn is_searching(&self) -> bool {
        self.0.iter().any(|it| it.task.kind == Kind::Search)
    }

    /// Whether generations should wait, so that the cells to be cut stay as they were copied.
    pub fn holds_game(&self) -> bool {
        self.0.iter().any(|it| it.task.kind == Kind::Cut)
    }

    /// What is being done, and how much of it is done, from 0 to 1.
    pub fn progress(&self) -> Option<(Message, f64)> {
        self.0.first().map(|it| (it.task.kind.label(), it.task.job.progress()))
    }

    /// Does a small task at once, and keeps a large one for [`Tasks::work`].
    pub fn start(&mut self, task: Task) -> Result<Option<Finished>, Message> {
        if task.kind.fills_clipboard() {
            self.cancel_where(Kind::fills_clipboard);
        } else if matches!(task.kind, Kind::Random | Kind::Open | Kind::Search) {
            self.cancel_where(|kind| matches!(kind, Kind::Random | Kind::Open | Kind::Search));
        }
        self.0.push(Running { task, circumstances: Circumstances::default() });
        self.work_on(self.0.len() - 1, AT_ONCE)
    }

    /// Spends so many units on the oldest task that can use them.
    pub fn work(&mut self, units: u64) -> Result<Option<Finished>, Message> {
        let oldest = self.0.iter().position(|it| it.task.job.can_work());
        oldest.map_or(Ok(None), |index| self.work_on(index, units))
    }

    fn work_on(&mut self, index: usize, units: u64) -> Result<Option<Finished>, Message> {
        let Some(outcome) = self.0[index].task.job.work(&mut Budget::new(units)) else {
            self.0[index].circumstances.is_late = true;
            return Ok(None);
        };
        let Running { task, circumstances } = self.0.remove(index);
        Ok(Some(Finished { kind: task.kind, product: outcome?, circumstances }))
    }

    /// Has a paste wait for the selection that is being copied, and says whether there is one.
    pub fn delay_paste(&mut self) -> bool {
        for Running { task, circumstances } in &mut self.0 {
            if matches!(task.kind, Kind::CopySelection | Kind::Cut) {
                circumstances.is_awaited_by_paste = true;
                return true;
            }
        }
        false
    }

    /// Cancels the tasks of these kinds, and says whether there were any.
    pub fn cancel_where(&mut self, is_meant: fn(Kind) -> bool) -> bool {
        let count = self.0.len();
        self.0.retain(|it| !is_meant(it.task.kind));
        self.0.len() < count
    }

    pub fn on_event(&mut self, event: &Event, out: &mut Output) {
        if matches!(event, Event::Edited { .. } | Event::Replaced(_))
            && self.cancel_where(|kind| kind == Kind::Random)
        {
            out.also_tell(Message::RandomGaveWay);
        }
        if event.changes_board() && self.cancel_where(|kind| kind == Kind::Search) {
            out.also_tell(Message::FindGaveWay);
        }
        if matches!(event, Event::Replaced(_)) {
            self.cancel_where(|kind| kind == Kind::Open);
        }
        for Running { task, circumstances } in &mut self.0 {
            if task.kind == Kind::Cut && event.changes_board() {
                task.kind = Kind::CopySelection;
                circumstances.was_cut = true;
            }
        }
    }
}
