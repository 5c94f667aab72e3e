//! The current puzzle, the answer so far, and how both are shown and spoken.

use life::{Budget, Cells, Job, Life, Point};
use words::Argument as Text;

use super::course::COURSE;
use super::data::Puzzle;
use super::frame::PuzzleFrame;
use super::goal::Goal;
use super::judge::{Check, Judgement};
use super::limits::{EditLimits, differences};
use super::link::{LoadedPuzzle, Origin};
use super::marks::Marks;
use super::progress::Progress;
use crate::message::Message;
use crate::wording;
use crate::worker::Workers;

/// The most live cells that are read out with a prediction's task.
const MAX_SPOKEN_CELLS: usize = 20;

pub struct Attempt {
    pub loaded: LoadedPuzzle,
    /// The cells at generation 0, and those of them that differ from the start.
    answer: Cells,
    changes: Vec<Point>,
    /// For a prediction, the board that it is about.
    given: Option<Life>,
    /// The check of the present answer, while that is under way.
    check: Option<Job<Result<Judgement, Message>>>,
    checked: Option<Checked>,
    limits: EditLimits,
    pub shows_hint: bool,
    /// Whether the board's size is still that from before the puzzle's card was shown.
    pub awaits_resize: bool,
}

/// An answer, and what was found when it was checked.
struct Checked {
    answer: Cells,
    judgement: Judgement,
}

impl Attempt {
    pub fn new(loaded: LoadedPuzzle, answer: Cells) -> Result<Self, Message> {
        let puzzle = &loaded.puzzle;
        Ok(Self {
            changes: differences(&puzzle.start(), &answer)?,
            given: (puzzle.goal == Goal::Predict).then(|| Life::new(&puzzle.board)).transpose()?,
            limits: EditLimits {
                start: puzzle.start(),
                open: puzzle.open,
                most_changes: puzzle.most_changes,
            },
            answer,
            loaded,
            check: None,
            checked: None,
            shows_hint: false,
            awaits_resize: true,
        })
    }

    pub fn limits(&self) -> &EditLimits {
        &self.limits
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.loaded.puzzle
    }

    pub fn answer(&self) -> &Cells {
        &self.answer
    }

    pub fn given(&self) -> Option<&Life> {
        self.given.as_ref()
    }

    /// What is said of a wrong answer stays, to be worked through.
    pub fn set_answer(&mut self, answer: Cells, progress: &mut Progress) {
        if answer == self.answer {
            return;
        }
        // Trying changes on someone's answer must not cost the player their own.
        if self.loaded.answer.is_none() && !self.loaded.is_trial {
            progress.keep_answer(&self.loaded, &answer);
        }
        self.changes = differences(&self.puzzle().start(), &answer).unwrap_or_default();
        self.answer = answer;
        self.check = None;
        self.checked.take_if(|checked| checked.judgement.is_right);
    }

    /// Whether the answer on the board is the one that came in a link, and so not the player's.
    pub fn is_under_review(&self) -> bool {
        self.loaded.answer.as_ref() == Some(&self.answer)
    }

    /// A check that is under way goes on.
    pub fn begin_check(&mut self, workers: Workers) {
        let check = Check { puzzle: self.puzzle().clone(), answer: self.answer.clone() };
        self.check.get_or_insert_with(|| Job::new(async move |ctx| workers.ask(check, ctx).await));
    }

    pub fn can_work(&self) -> bool {
        self.check.as_ref().is_some_and(Job::can_work)
    }

    /// Spends so many units on the check, and says whether that has ended it.
    pub fn work(&mut self, units: u64) -> Result<bool, Message> {
        let outcome = self.check.as_mut().and_then(|job| job.work(&mut Budget::new(units)));
        let Some(judgement) = outcome else { return Ok(false) };
        self.check = None;
        self.checked = Some(Checked { answer: self.answer.clone(), judgement: judgement? });
        Ok(true)
    }

    /// Stores what the last check found, if the answer is the player's own.
    pub fn record_result(&self, progress: &mut Progress) -> Result<(), Message> {
        match &self.checked {
            Some(checked) if !self.is_under_review() && !self.loaded.is_trial => {
                progress.note(&self.loaded, &checked.answer, &checked.judgement)
            }
            _ => Ok(()),
        }
    }

    pub fn forget_result(&mut self) {
        self.check = None;
        self.checked = None;
    }

    /// Whether Why? must wait until the prediction has been checked.
    pub fn hides_why(&self) -> bool {
        self.given.is_some() && self.checked.is_none()
    }

    /// Whether it is solved, and another built-in puzzle follows.
    pub fn leads_on(&self) -> bool {
        self.is_solved() && self.next().is_some()
    }

    fn is_solved(&self) -> bool {
        self.checked.as_ref().is_some_and(|checked| checked.judgement.is_right)
    }

    /// The index of the exercise after this one.
    pub fn next(&self) -> Option<usize> {
        match self.loaded.origin {
            Origin::Course(index) => Some(index + 1).filter(|&next| next < COURSE.len()),
            Origin::Teacher { .. } => None,
        }
    }

    /// What follows the `#` in a link to the answer, or to the puzzle while nothing is changed.
    pub fn link(&self) -> String {
        let has_answer = !self.changes.is_empty() || self.checked.is_some();
        self.loaded.link(has_answer.then_some(&self.answer))
    }

    /// Its "title", "task" or "hint", if it has one. A built-in puzzle's are in the catalogue.
    pub fn text(&self, part: &str) -> Option<Message> {
        if let Some(exercise) = self.loaded.exercise() {
            return Some(exercise.text(part));
        }
        let text = match part {
            "title" => &self.puzzle().title,
            "task" => &self.puzzle().task,
            _ => &self.puzzle().hint,
        };
        (!text.is_empty()).then(|| Message::of(text.as_str()))
    }

    /// Marks on single cells are of generation 0, and go while the answer runs.
    pub fn marks(&self, is_at_start: bool) -> Marks {
        let puzzle = self.puzzle();
        let mut marks =
            Marks { open: puzzle.open, target: puzzle.goal.target(), ..Marks::default() };
        if !is_at_start {
            return marks;
        }
        match &self.given {
            Some(given) => marks.given = Some(given.live().to_vec()),
            None => marks.changed.clone_from(&self.changes),
        }
        if let Some(Checked { answer, judgement }) = &self.checked {
            // One change can alter what every neighbour does, but a prediction's cells stand alone.
            let since = differences(answer, &self.answer).unwrap_or_default();
            if since.is_empty() || self.given.is_some() {
                marks.wrong.clone_from(&judgement.wrong_cells);
                marks.wrong.retain(|cell| !since.contains(cell));
            }
        }
        marks
    }

    pub fn frame(&self, progress: &Progress) -> PuzzleFrame {
        let best = progress.best(self.loaded.id()).filter(|_| !self.is_under_review());
        let mut title = self.text("title").unwrap_or(Message::SomePuzzle);
        let mut terms = self.puzzle().terms(self.changes.len());
        if let Origin::Course(index) = self.loaded.origin {
            title = Message::ExerciseTitle {
                number: index + 1,
                count: COURSE.len(),
                title: title.into(),
            };
        } else {
            // A teacher's task may leave the goal unsaid, or say it wrongly.
            terms.insert(0, self.puzzle().goal.sentence());
            terms.extend(self.puzzle().setting());
        }
        terms.extend(best.map(|score| Message::BestScore { score }));
        PuzzleFrame {
            title,
            task: self.text("task"),
            has_hint: self.text("hint").is_some(),
            hint: self.text("hint").filter(|_| self.shows_hint),
            terms: Message::joined(terms),
            result: self.result(),
            is_solved: self.is_solved(),
            is_result_stale: self.check.is_some()
                || self.checked.as_ref().is_some_and(|it| it.answer != self.answer),
            has_best: best.is_some(),
            leads_on: self.leads_on(),
            is_prediction: self.given.is_some(),
            // Work on a linked answer is not stored, so the address is what keeps it.
            link: self.loaded.link(self.loaded.answer.as_ref().map(|_| &self.answer)),
        }
    }

    /// What the last check found, if there has been one.
    pub fn result(&self) -> Option<Message> {
        if self.check.is_some() {
            return Some(Message::Checking);
        }
        let Checked { answer, judgement } = self.checked.as_ref()?;
        let verdict = match (self.loaded.answer.as_ref() == Some(answer), judgement.is_right) {
            (true, true) => Message::LinkedAnswerRight,
            (true, false) => Message::LinkedAnswerWrong,
            (false, true) => Message::AnswerRight,
            (false, false) => Message::AnswerWrong,
        };
        Some(Message::joined([verdict, Message::of(Text::list(judgement.findings.clone(), "\n"))]))
    }

    /// All that someone who cannot see the card or the marks needs to begin.
    pub fn spoken_task(&self, progress: &Progress) -> Message {
        let PuzzleFrame { title, task, mut terms, .. } = self.frame(progress);
        if let Some(given) = &self.given {
            let place = |cell: Point| Message::Place { row: cell.y + 1, column: cell.x + 1 };
            let places = given.live().to_vec().into_iter().map(place);
            let places = wording::list(places, MAX_SPOKEN_CELLS, "; ");
            terms = Message::joined([terms, Message::GivenCells { places }]);
        }
        let task = task.map_or("".into(), Text::from);
        Message::SpokenTask { title: title.into(), task, terms: terms.into() }
    }
}
