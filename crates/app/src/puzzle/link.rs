//! A puzzle, and perhaps an answer, in the fragment of an address. `docs/storage.md` gives the form.

use life::{About, Cells, Error, Pattern, seed_of};

use super::course::{COURSE, Exercise};
use super::data::Puzzle;
use crate::message::Message;
use crate::store::Record;

const PUZZLE: &str = "puzzle=";
const ANSWER: &str = "answer=";

/// A puzzle or an answer within the limits has a shorter code, whatever its script.
const MAX_CODE_CHARS: usize = 16_000;

/// How far into a text a link is looked for.
const MAX_TEXT_BYTES: usize = 8 * MAX_CODE_CHARS;

/// A puzzle to be put on the board.
#[derive(Clone)]
pub struct LoadedPuzzle {
    pub puzzle: Puzzle,
    pub origin: Origin,
    /// Someone's answer, which came with it.
    pub answer: Option<Cells>,
    /// Whether a teacher is trying it from the form. Nothing is kept of that.
    pub is_trial: bool,
}

#[derive(Clone, PartialEq)]
pub enum Origin {
    /// The exercise with this index, whose words are in the catalogues.
    Course(usize),
    /// A teacher's puzzle. Unlike its code, its id does not depend on how it is packed.
    Teacher { code: String, id: String },
}

impl LoadedPuzzle {
    pub fn of_course(index: usize) -> Option<Self> {
        let puzzle = COURSE.get(index)?.puzzle();
        Some(Self { puzzle, origin: Origin::Course(index), answer: None, is_trial: false })
    }

    pub fn of_puzzle(puzzle: Puzzle) -> Self {
        let about = About { comments: puzzle.record().to_string(), ..About::default() };
        let pattern = Pattern { snapshot: puzzle.board.clone(), about };
        let mut content = format!("{} {}", pattern.about.comments, puzzle.board.rule_and_grid());
        for cell in puzzle.board.live().to_vec() {
            content += &format!(" {},{}", cell.x, cell.y);
        }
        let origin = Origin::Teacher { code: pattern.to_code(), id: seed_of(&content).to_string() };
        Self { puzzle, origin, answer: None, is_trial: false }
    }

    /// What the link in a text holds, if there is a puzzle's link in it. A pattern that names one in
    /// a comment is a pattern.
    pub fn find(bytes: &[u8]) -> Option<Result<Self, Message>> {
        // A link has none of the characters that wrapping, quoting or an encoding puts into it.
        let kept = bytes.iter().take(MAX_TEXT_BYTES).filter(|it| it.is_ascii_graphic());
        let text = String::from_iter(kept.filter(|&&it| it != b'>').map(|&it| char::from(it)));
        let (_, fragment) = text.split_once('#')?;
        let (puzzle, answer) = (value(fragment, PUZZLE), value(fragment, ANSWER));
        puzzle.or(answer)?;
        let has_cells = |pattern: Pattern| !pattern.snapshot.cells.is_empty();
        let is_pattern = !life::is_shared(bytes) && Pattern::parse(bytes).is_ok_and(has_cells);
        (!is_pattern).then(|| Self::read(puzzle.unwrap_or_default(), answer))
    }

    fn read(puzzle: &str, answer: Option<&str>) -> Result<Self, Message> {
        let index = COURSE.iter().position(|exercise| puzzle.starts_with(exercise.key));
        let mut loaded = match index.and_then(Self::of_course) {
            Some(exercise) => exercise,
            None => Self::of_puzzle(read_puzzle(puzzle)?),
        };
        if let Some(code) = answer {
            let cells = read_code(code)?.snapshot.live().clone();
            if !loaded.puzzle.can_hold(&cells) {
                return Err(Message::AnswerDoesNotFit);
            }
            loaded.answer = Some(cells);
        }
        Ok(loaded)
    }

    pub fn exercise(&self) -> Option<&'static Exercise> {
        match self.origin {
            Origin::Course(index) => COURSE.get(index),
            Origin::Teacher { .. } => None,
        }
    }

    /// A short name that is the same for the same puzzle.
    pub fn id(&self) -> &str {
        match &self.origin {
            Origin::Course(index) => COURSE[*index].key,
            Origin::Teacher { id, .. } => id,
        }
    }

    /// What follows the `#` in its link. The puzzle comes last, so a link that is cut off never
    /// opens as if it had no answer.
    pub fn link(&self, answer: Option<&Cells>) -> String {
        let puzzle = match &self.origin {
            Origin::Course(index) => COURSE[*index].key,
            Origin::Teacher { code, .. } => code,
        };
        match answer {
            Some(cells) => format!("{ANSWER}{}&{PUZZLE}{puzzle}", self.code_of(cells)),
            None => format!("{PUZZLE}{puzzle}"),
        }
    }

    pub fn code_of(&self, answer: &Cells) -> String {
        Pattern::from(self.puzzle.board_with(answer)).to_code()
    }
}

/// The word after an option's name. In HTML, the `&` before that is written `&amp;`.
fn value<'a>(fragment: &'a str, name: &str) -> Option<&'a str> {
    let starts_option = |&at: &usize| at == 0 || fragment[..at].ends_with(['#', '&', ';']);
    let at = fragment.match_indices(name).map(|found| found.0).find(starts_option)?;
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
    fragment[at + name.len()..].split(|c| !is_in_word(c)).next()
}

fn read_puzzle(word: &str) -> Result<Puzzle, Message> {
    let is_cut_key = COURSE.iter().any(|exercise| exercise.key.starts_with(word));
    if !is_cut_key && !word.starts_with("life") && !"life".starts_with(word) {
        return Err(Message::PuzzleUnknown);
    }
    let Pattern { snapshot, about } = read_code(word)?;
    let record: Record = about.comments.parse().map_err(|why| match why {
        Message::StoredTooNew => Message::PuzzleTooNew,
        _ => Message::PuzzleDamaged,
    })?;
    Puzzle::read(snapshot, &record).map_err(|why| match why {
        Message::PuzzleTooNew | Message::PuzzleDamaged => why,
        _ => Message::PuzzleRefused { why: why.into() },
    })
}

/// Reads a code that prose may have run into. Its zipped data knows its own end.
fn read_code(word: &str) -> Result<Pattern, Message> {
    let mut parts = word.split('.');
    let (version, body) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    if body.len() > MAX_CODE_CHARS {
        return Err(Message::PuzzleLinkTooLong { most: MAX_CODE_CHARS });
    }
    let padding = &"AAA"[..body.len().wrapping_neg() % 4];
    Pattern::from_code(&format!("{version}.{body}{padding}")).map_err(|cause| match cause {
        Error::CodeDamaged => Message::PuzzleDamaged,
        _ => cause.into(),
    })
}
