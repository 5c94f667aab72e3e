//! Tells the teacher whether the form's puzzle has an answer, for as long as the form is open.

use life::{Budget, Job};

use crate::message::Message;
use crate::puzzle::{Puzzle, Solve};
use crate::session::Session;

#[derive(Default)]
pub struct Solvability {
    /// The puzzle that was last asked about, without its words.
    puzzle: Option<Puzzle>,
    job: Option<Job<Result<Message, Message>>>,
    answer: Option<Message>,
}

impl Solvability {
    /// Asks again if the puzzle is another.
    pub fn plan(&mut self, puzzle: Option<Puzzle>, session: &Session) {
        let puzzle = puzzle.map(|it| Puzzle::new(it.board, it.goal, it.open, it.most_changes));
        if puzzle == self.puzzle {
            return;
        }
        let workers = session.device.workers.clone();
        let job =
            puzzle.clone().map(|it| Job::new(async move |ctx| workers.ask(Solve(it), ctx).await));
        *self = Self { puzzle, job, answer: None };
    }

    pub fn can_work(&self) -> bool {
        self.job.as_ref().is_some_and(Job::can_work)
    }

    pub fn work(&mut self, units: u64, session: &mut Session) {
        let outcome = self.job.as_mut().and_then(|job| job.work(&mut Budget::new(units)));
        if let Some(Ok(answer) | Err(answer)) = outcome {
            session.out.announce(answer.clone());
            (self.job, self.answer) = (None, Some(answer));
        }
    }

    /// The answer, or that it is being looked for.
    pub fn status(&self) -> Option<Message> {
        self.answer.clone().or(self.job.is_some().then_some(Message::LookingForAnswer))
    }
}
