//! The check of a puzzle's answer.

use super::interface::Study;
use crate::session::Session;

/// The check and its result belong to the attempt. This gives the check its turn.
#[derive(Default)]
pub struct PuzzleCheck;

impl Study for PuzzleCheck {
    fn is_working(&self, session: &Session) -> bool {
        session.activity().puzzle().is_some_and(|attempt| attempt.can_work())
    }

    fn work(&mut self, units: u64, session: &mut Session) {
        if let Err(problem) = session.work_on_check(units) {
            session.out.notices.problem = Some(problem);
        }
    }
}
