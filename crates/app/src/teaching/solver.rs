//! Playing a puzzle: putting it on the board, following the answer, and checking it.

use std::rc::Rc;

use life::{Generation, Life};

use super::attempt::Attempt;
use super::frame::{ExerciseFrame, PuzzleFrame};
use super::progress::Progress;
use crate::core::Core;
use crate::features::transfer::SharedPuzzle;
use crate::fence::Fence;
use crate::game::{Event, Replacement};
use crate::marks::Marks;
use crate::message::Message;
use crate::notice::Offer;
use crate::outbox::Outbox;
use crate::presentation::Presentation;
use crate::puzzle::{Assignment, COURSE, Origin, Puzzle};
use crate::settings::Pace;
use crate::store::Storage;

/// Autoplay's generations a second, at which a collision takes a few seconds.
const RATE: f64 = 8.0;

pub struct Solver {
    pub(super) attempt: Option<Attempt>,
    /// Whether the room is still that from before the puzzle, when a panel may have taken most of it.
    pub(super) awaits_room: bool,
    progress: Progress,
    /// The list as it was last shown, until it may have changed.
    list: Option<Rc<[ExerciseFrame]>>,
}

impl Solver {
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        Self { attempt: None, awaits_room: false, progress: Progress::new(storage), list: None }
    }

    pub fn is_active(&self) -> bool {
        self.attempt.is_some()
    }

    pub fn is_trial(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.assignment.is_trial)
    }

    pub fn is_predicting(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.given().is_some())
    }

    /// The board that questions about cells are about. Under a prediction that is the given one.
    pub fn board<'a>(&'a self, core: &'a Core) -> &'a Life {
        self.attempt.as_ref().and_then(Attempt::given).unwrap_or(core.life())
    }

    /// The puzzle in hand, with its words.
    pub fn puzzle(&self, core: &Core) -> Option<Puzzle> {
        Some(self.attempt.as_ref()?.worded(core.words()))
    }

    /// What follows the `#` in a link to the answer so far.
    pub fn link(&self) -> Option<String> {
        self.attempt.as_ref().map(Attempt::link)
    }

    /// What Share hands out in place of the board.
    pub fn shared(&self, core: &Core) -> Option<SharedPuzzle> {
        let attempt = self.attempt.as_ref()?;
        let title = attempt.worded(core.words()).title;
        Some(SharedPuzzle { title, link: attempt.assignment.link(None), answer: attempt.link() })
    }

    /// The exercise after the one in hand.
    pub fn next(&self) -> Option<Assignment> {
        Assignment::of_course(self.attempt.as_ref()?.next()?)
    }

    /// Sets the player's game aside, and shows a puzzle. An answer that came with it is judged.
    pub fn begin(
        &mut self,
        assignment: Assignment,
        core: &mut Core,
        out: &mut Outbox,
    ) -> Result<(), Message> {
        let Puzzle { open, most_changes, .. } = assignment.puzzle;
        let start = assignment.puzzle.start();
        let earlier = assignment.answer.clone().or_else(|| self.progress.answer(&assignment));
        let mut attempt = Attempt::new(assignment, earlier.as_ref().unwrap_or(&start))?;
        if attempt.is_under_review() {
            attempt.check(core.words())?;
        }
        let board = attempt.puzzle().board_with(attempt.answer());
        core.game.begin_puzzle(&board, Fence { start, open, most_changes }, core.scene())?;
        core.present(Presentation { pace: Some(Pace::of_rate(RATE)), ..Presentation::default() });
        self.attempt = Some(attempt);
        self.awaits_room = true;
        self.list = None;
        self.read_task(core, out);
        Ok(())
    }

    pub fn check(&mut self, core: &Core, out: &mut Outbox) -> Result<(), Message> {
        let Some(attempt) = &mut self.attempt else { return Ok(()) };
        let (assignment, answer) = (attempt.assignment.clone(), attempt.answer().clone());
        let is_own = !attempt.is_under_review() && !attempt.assignment.is_trial;
        let judgement = attempt.check(core.words())?;
        if is_own && self.progress.note(&assignment, &answer, judgement).is_err() {
            out.tell(Message::ProgressNotKept);
        }
        self.list = None;
        out.announce(Message::Verbatim { text: attempt.result(core.words()) });
        if attempt.is_solved() && attempt.next().is_some() {
            out.announce(Message::EnterGoesOn);
        }
        Ok(())
    }

    pub fn show_hint(&mut self, core: &Core, out: &mut Outbox) {
        let Some(attempt) = &mut self.attempt else { return };
        attempt.shows_hint = true;
        out.announce(Message::Verbatim { text: attempt.worded(core.words()).hint });
    }

    /// An action that goes back to the puzzle as it was set.
    pub fn try_again(&mut self, core: &mut Core) -> Result<(), Message> {
        let Some(attempt) = &mut self.attempt else { return Ok(()) };
        attempt.forget_result();
        core.game.stop();
        Ok(core.game.start_over(attempt.puzzle().start(), core.scene())?)
    }

    /// An action that brings back the answer with the best score.
    pub fn show_best(&mut self, core: &mut Core) -> Result<(), Message> {
        let best = self.attempt.as_ref().and_then(|it| self.progress.best_answer(&it.assignment));
        let Some(cells) = best else { return Ok(()) };
        core.game.stop();
        Ok(core.game.start_over(cells, core.scene())?)
    }

    pub fn read_task(&self, core: &Core, out: &mut Outbox) {
        let Some(attempt) = &self.attempt else { return };
        out.announce(attempt.spoken_task(self.best(attempt), core.words()));
        out.announce(match attempt.is_checked() {
            true => Message::Verbatim { text: attempt.result(core.words()) },
            false => Message::PuzzleKeys,
        });
    }

    pub fn offer_to_forget(&self, out: &mut Outbox) {
        let count = COURSE.iter().filter(|it| self.progress.is_solved(it.key)).count();
        out.offer(Message::ForgetProgress { count }, Offer::ForgetProgress);
    }

    /// The answer on the board goes too.
    pub fn forget_progress(&mut self, core: &mut Core, out: &mut Outbox) -> Result<(), Message> {
        if self.is_active() {
            core.game.end_practice()?;
        }
        self.list = None;
        self.progress.forget()?;
        out.tell(Message::ProgressForgotten);
        Ok(())
    }

    pub fn hear_other_tab(&mut self) {
        self.progress.reload();
        self.list = None;
    }

    pub fn change_language(&mut self, core: &Core) -> Result<(), Message> {
        self.list = None;
        self.attempt.as_mut().map_or(Ok(()), |attempt| attempt.reword(core.words()))
    }

    /// Follows the answer, and ends the puzzle when its game has gone.
    pub fn hear(&mut self, event: &Event, core: &Core) {
        let Some(attempt) = &mut self.attempt else { return };
        if core.game.fence().is_none() {
            self.attempt = None;
            self.list = None;
        } else if !matches!(event, Event::Stepped | Event::Replaced(Replacement::PuzzleBegun)) {
            let answer = core.game.origin().cells;
            if answer != *attempt.answer() {
                // Trying changes on someone's answer must not cost the player their own.
                if attempt.assignment.answer.is_none() && !attempt.assignment.is_trial {
                    self.progress.keep_answer(&attempt.assignment, &answer);
                }
                attempt.set_answer(answer);
            }
        }
    }

    pub fn marks(&self, core: &Core) -> Option<Marks> {
        Some(self.attempt.as_ref()?.marks(is_at_start(core)))
    }

    pub fn frame(&self, core: &Core) -> Option<PuzzleFrame> {
        let attempt = self.attempt.as_ref()?;
        Some(attempt.frame(self.best(attempt), core.words()))
    }

    /// The same allocation for as long as it shows the same.
    pub fn list(&mut self, core: &Core) -> Rc<[ExerciseFrame]> {
        let in_hand = self.attempt.as_ref().map(|attempt| &attempt.assignment.origin);
        let entry = |index: usize| ExerciseFrame {
            title: COURSE[index].text("title", core.words()),
            is_solved: self.progress.is_solved(COURSE[index].key),
            is_in_hand: in_hand == Some(&Origin::Course(index)),
        };
        Rc::clone(self.list.get_or_insert_with(|| (0..COURSE.len()).map(entry).collect()))
    }

    fn best(&self, attempt: &Attempt) -> Option<u64> {
        self.progress.best(attempt.assignment.id()).filter(|_| !attempt.is_under_review())
    }
}

pub(super) fn is_at_start(core: &Core) -> bool {
    *core.life().generation() == Generation::ZERO
}
