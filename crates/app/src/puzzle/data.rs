//! A puzzle, its limits, and the record that both its link and the teacher's form hold.

use life::{Cells, Generation, Life, Point, Rect, Snapshot};

use serde::{Deserialize, Serialize};

use super::goal::{Goal, OBJECTS};
use crate::message::Message;
use crate::number;
use crate::store::{Record, escaped, unescaped};

/// The most live cells on a board, and the most that an answer may change.
const MAX_CELLS: u32 = 500;

/// The most rows or columns of a world with edges, or of what a puzzle takes up on the plane.
const MAX_SIDE: u64 = 100;

const LONGEST_PERIOD: u32 = 1000;
const LONGEST_LIFE: u32 = 10_000;
const MAX_TITLE_CHARS: usize = 80;
const MAX_TEXT_CHARS: usize = 600;

/// Cells lie no further than this from the origin.
const REACH: u32 = 1_000_000_000;

/// The keys of a puzzle's record.
pub mod keys {
    pub const GOAL: &str = "goal";
    pub const PERIOD: &str = "period";
    pub const TARGET: &str = "target";
    pub const OBJECT: &str = "object";
    pub const LEAST: &str = "least";
    pub const OPEN: &str = "open";
    pub const CHANGES: &str = "changes";
    pub const TITLE: &str = "title";
    pub const TASK: &str = "task";
    pub const HINT: &str = "hint";
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    /// At generation 0.
    pub board: Snapshot,
    pub goal: Goal,
    /// The cells that may be changed, unless all may.
    pub open: Option<Rect>,
    pub most_changes: u32,
    pub title: String,
    pub task: String,
    pub hint: String,
}

impl Puzzle {
    /// A puzzle with no words yet. A prediction may have any cells, so it ignores the last two.
    pub fn new(board: Snapshot, goal: Goal, open: Option<Rect>, most_changes: u32) -> Self {
        let is_free = goal == Goal::Predict;
        Self {
            board: Snapshot { generation: Generation::ZERO, ..board },
            goal,
            open: open.filter(|_| !is_free),
            most_changes: if is_free { MAX_CELLS } else { most_changes },
            title: String::new(),
            task: String::new(),
            hint: String::new(),
        }
    }

    /// The puzzle that a record sets on a board, or what is wrong with either.
    pub fn read(board: Snapshot, record: &Record) -> Result<Self, Message> {
        let text = |key| unescaped(record.text(key).unwrap_or_default());
        let count = |key, range, what| number::in_range(&text(key), range, what);
        let area = |key| match text(key).as_str() {
            "" => Ok(None),
            written => area_of(written).map(Some).ok_or(Message::PuzzleDamaged),
        };
        let object = || {
            let known = OBJECTS.into_iter().find(|&name| name == text(keys::OBJECT));
            known.ok_or(Message::PuzzleTooNew)
        };
        let goal = match text(keys::GOAL).as_str() {
            "predict" => Goal::Predict,
            "still" => Goal::Still,
            "die" => Goal::Die,
            "oscillate" => Goal::Oscillate {
                period: count(keys::PERIOD, 2..=LONGEST_PERIOD, Message::ThePeriod)?,
            },
            "reach" => Goal::Reach { target: area(keys::TARGET)?.ok_or(Message::TargetNeeded)? },
            "stop" => Goal::Stop,
            "become" => Goal::Become { object: object()? },
            "collide" => Goal::Collide { object: object()? },
            "live" => {
                Goal::Live { least: count(keys::LEAST, 1..=LONGEST_LIFE, Message::TheLifespan)? }
            }
            "" => return Err(Message::PuzzleDamaged),
            _ => return Err(Message::PuzzleTooNew),
        };
        let changes = match goal {
            Goal::Predict => MAX_CELLS,
            _ => count(keys::CHANGES, 1..=MAX_CELLS, Message::TheChanges)?,
        };
        let puzzle = Self {
            title: text(keys::TITLE),
            task: text(keys::TASK),
            hint: text(keys::HINT),
            ..Self::new(board, goal, area(keys::OPEN)?, changes)
        };
        puzzle.check_limits()?;
        Ok(puzzle)
    }

    /// All but the board.
    pub fn record(&self) -> Record {
        let mut record = Record::default().with(keys::GOAL, self.goal.name());
        record = match self.goal {
            Goal::Oscillate { period } => record.with(keys::PERIOD, period),
            Goal::Reach { target } => record.with(keys::TARGET, area_text(target)),
            Goal::Become { object } | Goal::Collide { object } => record.with(keys::OBJECT, object),
            Goal::Live { least } => record.with(keys::LEAST, least),
            _ => record,
        };
        if self.goal != Goal::Predict {
            record = record.with(keys::CHANGES, self.most_changes);
        }
        (record.with(keys::OPEN, self.open.map(area_text).unwrap_or_default()))
            .with(keys::TITLE, escaped(&self.title))
            .with(keys::TASK, escaped(&self.task))
            .with(keys::HINT, escaped(&self.hint))
    }

    /// The cells that the player starts from. A prediction is drawn on a clean sheet.
    pub fn start(&self) -> Cells {
        if self.goal == Goal::Predict { Cells::default() } else { self.board.live().clone() }
    }

    /// The board with an answer's cells.
    pub fn board_with(&self, answer: &Cells) -> Snapshot {
        self.board.with_cells(answer.clone())
    }

    /// The cells that the puzzle is about: its live ones, the open ones and the target.
    pub fn area(&self) -> Rect {
        let parts = [self.board.cells.bounds(), self.open, self.goal.target()];
        parts.into_iter().flatten().reduce(Rect::union).unwrap_or(Rect::at(Point::ORIGIN, 1, 1))
    }

    /// Whether an answer is small enough, and near enough, to be put on the board and compared.
    pub fn can_hold(&self, answer: &Cells) -> bool {
        answer.population() <= u128::from(2 * MAX_CELLS)
            && answer.bounds().is_none_or(|bounds| self.has_room_for(bounds))
    }

    fn has_room_for(&self, area: Rect) -> bool {
        let near = Rect::at(Point::ORIGIN, 1, 1).grown(REACH);
        self.board.world.area().encloses(area) && near.encloses(area)
    }

    fn check_limits(&self) -> Result<(), Message> {
        let Snapshot { cells, rule, world, .. } = &self.board;
        if rule.require_binary()?.has_b0() || world.cube().is_some() {
            return Err(Message::PuzzleNeedsPlainBoard);
        }
        if cells.population() > MAX_CELLS.into() {
            return Err(Message::PuzzleTooCrowded { count: cells.population(), most: MAX_CELLS });
        }
        let area = self.area();
        let sides = [world.width(), world.height(), Some(area.width()), Some(area.height())];
        if sides.into_iter().flatten().any(|side| side > MAX_SIDE) {
            return Err(Message::PuzzleTooWide { most: MAX_SIDE });
        }
        if !self.has_room_for(area) {
            return Err(Message::PuzzleOutsideWorld);
        }
        if self.goal == Goal::Predict {
            let mut next = Life::new(&self.board)?;
            next.step()?;
            if next.population() > MAX_CELLS.into() {
                return Err(Message::TooMuchToPredict {
                    count: next.population(),
                    most: MAX_CELLS,
                });
            }
        }
        if self.goal.target().is_some_and(|it| it.width().min(it.height()) < 3) {
            return Err(Message::TargetTooSmall);
        }
        let texts = [
            (&self.title, MAX_TITLE_CHARS, Message::TheTitle),
            (&self.task, MAX_TEXT_CHARS, Message::TheTask),
            (&self.hint, MAX_TEXT_CHARS, Message::TheHint),
        ];
        for (text, most, what) in texts {
            let length = text.chars().count();
            if length > most {
                return Err(Message::PuzzleTextTooLong { what: what.into(), length, most });
            }
        }
        Ok(())
    }
}

/// A rectangle as "left top width height".
pub fn area_text(area: Rect) -> String {
    format!("{} {} {} {}", area.left, area.top, area.width(), area.height())
}

pub fn area_of(text: &str) -> Option<Rect> {
    let mut numbers = text.split(' ').map(|word| word.parse::<i32>().ok().map(i64::from));
    let mut next = || numbers.next().flatten();
    let (corner, width, height) = (Point::new(next()?, next()?), next()?, next()?);
    (width > 0 && height > 0).then(|| Rect::at(corner, width as u64, height as u64))
}
