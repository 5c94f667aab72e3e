//! The puzzle in hand, the answer so far, and how both are shown and spoken.

use life::{Cells, Life, Point};
use words::Catalogue;

use super::frame::PuzzleFrame;
use crate::fence::differences;
use crate::marks::Marks;
use crate::message::Message;
use crate::puzzle::{Assignment, COURSE, Goal, Judgement, Origin, Puzzle, judge};
use crate::wording;

/// The most live cells that are read out with a prediction's task.
const MOST_SPOKEN_CELLS: usize = 20;

pub struct Attempt {
    pub assignment: Assignment,
    /// The cells at generation 0, and those of them that differ from the start.
    answer: Cells,
    changes: Vec<Point>,
    /// For a prediction, the board that it is about.
    given: Option<Life>,
    checked: Option<Checked>,
    pub shows_hint: bool,
}

/// An answer, and what was found when it was checked.
struct Checked {
    answer: Cells,
    judgement: Judgement,
}

impl Attempt {
    pub fn new(assignment: Assignment, answer: &Cells) -> Result<Self, Message> {
        let puzzle = &assignment.puzzle;
        let given = (puzzle.goal == Goal::Predict).then(|| Life::new(&puzzle.board)).transpose()?;
        Ok(Self {
            changes: differences(&puzzle.start(), answer)?,
            answer: answer.clone(),
            assignment,
            given,
            checked: None,
            shows_hint: false,
        })
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.assignment.puzzle
    }

    pub fn answer(&self) -> &Cells {
        &self.answer
    }

    pub fn given(&self) -> Option<&Life> {
        self.given.as_ref()
    }

    /// What is said of a wrong answer stays, to be worked through.
    pub fn set_answer(&mut self, answer: Cells) {
        self.changes = differences(&self.puzzle().start(), &answer).unwrap_or_default();
        self.answer = answer;
        self.checked.take_if(|checked| checked.judgement.is_right);
    }

    /// Whether the answer on the board is the one that came in a link, and so not the player's.
    pub fn is_under_review(&self) -> bool {
        self.assignment.answer.as_ref() == Some(&self.answer)
    }

    pub fn check(&mut self, words: &Catalogue) -> Result<&Judgement, Message> {
        let judgement = judge(self.puzzle(), &self.answer, words)?;
        Ok(&self.checked.insert(Checked { answer: self.answer.clone(), judgement }).judgement)
    }

    /// Puts the last result into another language.
    pub fn reword(&mut self, words: &Catalogue) -> Result<(), Message> {
        if let Some(checked) = &mut self.checked {
            checked.judgement = judge(&self.assignment.puzzle, &checked.answer, words)?;
        }
        Ok(())
    }

    pub fn forget_result(&mut self) {
        self.checked = None;
    }

    pub fn is_checked(&self) -> bool {
        self.checked.is_some()
    }

    pub fn is_solved(&self) -> bool {
        self.checked.as_ref().is_some_and(|checked| checked.judgement.is_right)
    }

    /// The index of the exercise after this one.
    pub fn next(&self) -> Option<usize> {
        match self.assignment.origin {
            Origin::Course(index) => Some(index + 1).filter(|&next| next < COURSE.len()),
            Origin::Teacher { .. } => None,
        }
    }

    /// What follows the `#` in a link to the answer, or to the puzzle while nothing is changed.
    pub fn link(&self) -> String {
        let has_answer = !self.changes.is_empty() || self.is_checked();
        self.assignment.link(has_answer.then_some(&self.answer))
    }

    /// The puzzle with its words, which for one of ours are in the player's language.
    pub fn worded(&self, words: &Catalogue) -> Puzzle {
        let mut puzzle = self.puzzle().clone();
        if let Some(exercise) = self.assignment.exercise() {
            puzzle.title = exercise.text("title", words);
            puzzle.task = exercise.text("task", words);
            puzzle.hint = exercise.text("hint", words);
        }
        puzzle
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
            Some(given) => marks.given = Some(given.cells().to_vec()),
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

    pub fn frame(&self, best: Option<u64>, words: &Catalogue) -> PuzzleFrame {
        let Puzzle { title, task, hint, goal, .. } = self.worded(words);
        let mut terms = self.puzzle().terms(self.changes.len());
        let title = match self.assignment.origin {
            Origin::Course(index) => {
                words.say(Message::ExerciseTitle { number: index + 1, count: COURSE.len(), title })
            }
            Origin::Teacher { .. } => {
                // A teacher's task may leave the goal unsaid, or say it wrongly.
                terms.insert(0, goal.sentence());
                terms.extend(self.puzzle().setting(words));
                if title.is_empty() { words.say(Message::SomePuzzle) } else { title }
            }
        };
        terms.extend(best.map(|score| Message::BestScore { score }));
        PuzzleFrame {
            title,
            task,
            has_hint: !hint.is_empty(),
            hint: if self.shows_hint { hint } else { String::new() },
            terms: wording::list(terms, usize::MAX, " ", words),
            result: self.result(words),
            is_solved: self.is_solved(),
            is_result_stale: self.checked.as_ref().is_some_and(|it| it.answer != self.answer),
            has_best: best.is_some(),
            has_next: self.next().is_some(),
            is_prediction: self.given.is_some(),
            // Work on a linked answer is not stored, so the address is what keeps it.
            link: self.assignment.link(self.assignment.answer.as_ref().map(|_| &self.answer)),
        }
    }

    pub fn result(&self, words: &Catalogue) -> String {
        let Some(Checked { answer, judgement }) = &self.checked else { return String::new() };
        let verdict = match (self.assignment.answer.as_ref() == Some(answer), judgement.is_right) {
            (true, true) => Message::LinkedAnswerRight,
            (true, false) => Message::LinkedAnswerWrong,
            (false, true) => Message::AnswerRight,
            (false, false) => Message::AnswerWrong,
        };
        let findings = wording::list(judgement.findings.clone(), usize::MAX, "\n", words);
        format!("{} {findings}", words.say(verdict))
    }

    /// All that someone who cannot see the card or the marks needs to begin.
    pub fn spoken_task(&self, best: Option<u64>, words: &Catalogue) -> Message {
        let PuzzleFrame { title, task, mut terms, .. } = self.frame(best, words);
        if let Some(given) = &self.given {
            let place = |cell: Point| Message::Place { row: cell.y + 1, column: cell.x + 1 };
            let places = given.cells().to_vec().into_iter().map(place);
            let places = wording::list(places, MOST_SPOKEN_CELLS, "; ", words);
            terms = format!("{terms} {}", words.say(Message::GivenCells { places }));
        }
        Message::SpokenTask { title, task, terms }
    }
}
