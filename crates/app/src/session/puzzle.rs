//! Solving a puzzle: what may be done meanwhile, and the commands of its card.

use life::{Cells, Generation, Life};

use super::activity::Activity;
use super::state::Session;
use crate::command::{Command, Edit, Files, Play, Puzzle, Read, Settings, Tools, View};
use crate::message::Message;
use crate::output::{Effect, Offer};
use crate::puzzle::{
    Attempt, CHECK_AT_ONCE, COURSE, ExerciseFrame, LoadedPuzzle, Marks, Origin, PuzzleFrame,
};
use crate::settings::Pace;

/// Autoplay's generations a second, at which a collision takes a few seconds.
const RATE: f64 = 8.0;

impl Session {
    /// What a command comes to during a puzzle. Only the brush may change cells, within its limits.
    pub fn restrict(&self, command: Command) -> Result<Command, Message> {
        let Some(attempt) = self.activity.puzzle() else { return Ok(command) };
        Ok(match command {
            Command::Edit(Edit::Clear) => Puzzle::TryAgain.into(),
            Command::Tools(Tools::Place) if attempt.leads_on() => Puzzle::Next.into(),
            Command::Tools(Tools::Place) => Puzzle::Check.into(),
            Command::Edit(Edit::Set { dot, .. } | Edit::Toggle(Some(dot)))
                if self.is_puzzle_too_small() =>
            {
                View::ZoomInto(Some(dot)).into()
            }
            Command::Tools(Tools::Draw | Tools::Look | Tools::Done) => command,
            Command::Tools(_)
            | Command::Find(_)
            | Command::World(_)
            | Command::Edit(Edit::Twist(_))
            | Command::Files(Files::Random | Files::StampEntry(_)) => {
                return Err(Message::NotInPuzzle);
            }

            // The rest is for a prediction, whose future would give the answer away.
            _ if attempt.given().is_none() => command,
            Command::Play(Play::Next | Play::JumpTo(_) | Play::Autoplay(true))
            | Command::Play(Play::ToggleAutoplay) => return Err(Message::PredictionDoesNotRun),
            Command::Settings(Settings::Switch(switch, _) | Settings::Toggle(switch))
                if switch.looks_ahead() =>
            {
                return Err(Message::PredictionDoesNotRun);
            }
            Command::Read(Read::Board | Read::Object { .. }) => Puzzle::ReadTask.into(),
            Command::Read(Read::Why) if attempt.hides_why() => Read::Neighbours.into(),
            _ => command,
        })
    }

    /// The board that questions about cells are about. Under a prediction that is the given one.
    pub fn explained_life(&self) -> &Life {
        self.activity.puzzle().and_then(Attempt::given).unwrap_or(self.life())
    }

    /// Sets the player's game aside, and shows a puzzle. An answer that came with it is judged.
    pub fn begin_puzzle(&mut self, loaded: LoadedPuzzle) -> Result<(), Message> {
        let earlier = loaded.answer.clone().or_else(|| self.progress.answer(&loaded));
        let answer = earlier.unwrap_or_else(|| loaded.puzzle.start());
        let mut attempt = Attempt::new(loaded, answer)?;
        if attempt.is_under_review() {
            attempt.begin_check(self.device.workers.clone());
            attempt.work(CHECK_AT_ONCE)?;
        }
        self.begin_attempt(attempt)?;
        self.given_pace = Some(Pace::of_rate(RATE));
        self.read_task();
        self.aim_at_puzzle();
        Ok(())
    }

    /// Ends the lesson or the puzzle at the player's wish.
    pub fn leave_activity(&mut self) -> Result<(), Message> {
        self.out.effect(Effect::FocusBoard);
        if !self.activity.is_free() {
            self.end_activity()?;
            self.out.announce(Message::LessonOver);
        }
        Ok(())
    }

    /// The answer on the board goes too.
    pub fn forget_progress(&mut self) -> Result<(), Message> {
        if self.activity.puzzle().is_some() {
            self.end_activity()?;
        }
        self.progress.forget()?;
        self.out.tell(Message::ProgressForgotten);
        Ok(())
    }

    pub fn puzzle_marks(&self) -> Option<Marks> {
        Some(self.activity.puzzle()?.marks(self.is_at_start()))
    }

    pub fn puzzle_frame(&self) -> Option<PuzzleFrame> {
        Some(self.activity.puzzle()?.frame(&self.progress))
    }

    /// The list of built-in puzzles.
    pub fn exercises(&self) -> Vec<ExerciseFrame> {
        let current = self.activity.puzzle().map(|attempt| &attempt.loaded.origin);
        let entry = |index: usize| ExerciseFrame {
            title: COURSE[index].text("title"),
            is_solved: self.progress.is_solved(COURSE[index].key),
            is_current: current == Some(&Origin::Course(index)),
        };
        (0..COURSE.len()).map(entry).collect()
    }

    /// Spends so many units on the check of the answer, and says whether that has ended it.
    pub fn work_on_check(&mut self, units: u64) -> Result<bool, Message> {
        let Activity::Puzzle(attempt, _) = &mut self.activity else { return Ok(false) };
        if !attempt.work(units)? {
            return Ok(false);
        }
        if attempt.record_result(&mut self.progress).is_err() {
            self.out.tell(Message::ProgressNotKept);
        }
        self.out.announcements.extend(attempt.result());
        self.out.announcements.extend(attempt.leads_on().then_some(Message::EnterGoesOn));
        Ok(true)
    }

    pub(super) fn solve(&mut self, command: Puzzle) -> Result<(), Message> {
        match (command, &mut self.activity) {
            (Puzzle::Open(index), _) => self.open_exercise(Some(index))?,
            (Puzzle::Leave, _) => self.leave_activity()?,
            (Puzzle::ReadTask, _) => self.read_task(),
            (Puzzle::ForgetProgress, _) => {
                let count = COURSE.iter().filter(|it| self.progress.is_solved(it.key)).count();
                self.out.offer(Message::ForgetProgress { count }, Offer::ForgetProgress);
            }
            (_, Activity::Free | Activity::Lesson(..)) => {}
            (Puzzle::Next, Activity::Puzzle(attempt, _)) => {
                let next = attempt.next();
                self.open_exercise(next)?;
            }
            (Puzzle::Check, Activity::Puzzle(attempt, _)) => {
                attempt.begin_check(self.device.workers.clone());
                if !self.work_on_check(CHECK_AT_ONCE)? {
                    self.out.announce(Message::Checking);
                }
            }
            (Puzzle::Hint, Activity::Puzzle(attempt, _)) => {
                attempt.shows_hint = true;
                self.out.announcements.extend(attempt.text("hint"));
            }
            (Puzzle::TryAgain, Activity::Puzzle(attempt, _)) => {
                attempt.forget_result();
                let start = attempt.puzzle().start();
                self.start_answer_from(start)?;
            }
            (Puzzle::ShowBest, Activity::Puzzle(attempt, _)) => {
                if let Some(best) = self.progress.best_answer(&attempt.loaded) {
                    self.start_answer_from(best)?;
                }
                self.solve(Puzzle::Check)?;
            }
        }
        Ok(())
    }

    pub(super) fn is_at_start(&self) -> bool {
        *self.life().generation() == Generation::ZERO
    }

    fn open_exercise(&mut self, index: Option<usize>) -> Result<(), Message> {
        let Some(loaded) = index.and_then(LoadedPuzzle::of_course) else { return Ok(()) };
        self.out.effect(Effect::FocusBoard);
        self.begin_puzzle(loaded)
    }

    /// It is one step of Undo.
    fn start_answer_from(&mut self, cells: Cells) -> Result<(), Message> {
        let ui_state = self.ui_state();
        self.change_game(|game| {
            game.stop();
            game.start_over(cells.into(), ui_state)
        })?;
        self.aim_at_puzzle();
        Ok(())
    }

    fn read_task(&mut self) {
        if let Some(attempt) = self.activity.puzzle() {
            self.out.announce(attempt.spoken_task(&self.progress));
            self.out.announce(attempt.result().unwrap_or(Message::PuzzleKeys));
        }
    }
}
