//! Whether a puzzle has an answer.
//!
//! A still life or an oscillator is asked of the model's search. For any other goal, and where that
//! cannot tell, answers are tried one by one: each single change, then a common object at every
//! place, then each pair of changes, and so on. Whatever is found must pass the judge.

use itertools::Itertools;
use life::{Cells, JobContext, Outcome, Pattern, Point, Rect, Search, Target, Turn};
use serde::{Deserialize, Serialize};

use super::data::Puzzle;
use super::goal::Goal;
use super::judge::judge;
use super::limits::differences;
use crate::message::Message;
use crate::worker::{Question, Topic};

/// The effort that trying answers may take, a few seconds' worth, and the least that each takes.
const MAX_EFFORT: u64 = 30_000_000;
const LEAST_EFFORT: usize = 500;

/// The model's search gets this share of its usual work, as one part in so many.
const SEARCH_SHARE: u64 = 4;

/// Where any cell of an endless world may be changed, those this near the puzzle are tried.
const MARGIN: u32 = 4;

/// A block, the glider's two shapes, and the eater.
const OBJECTS: [&str; 4] = ["2o$2o!", "bo$2bo$3o!", "obo$b2o$bo!", "2o$obo$2bo$2b2o!"];

#[derive(Serialize, Deserialize)]
pub struct Solve(pub Puzzle);

enum Finding {
    /// An answer, which changes so many cells.
    Answer(usize),
    /// Proved, for the cells that were tried.
    None,
    Unknown,
}

impl Question for Solve {
    const TOPIC: Topic = Topic::Solve;
    type Answer = Message;

    fn start_work(&self) -> u64 {
        0
    }

    async fn answer(&self, ctx: &JobContext) -> Result<Message, Message> {
        let Self(puzzle) = self;
        if puzzle.goal == Goal::Predict {
            return Ok(Message::PredictionHasAnswer);
        }
        let world = puzzle.board.world;
        let allowed = puzzle.open.or(world.is_finite().then(|| world.area()));
        let near = puzzle.area().grown(MARGIN).intersection(world.area());
        let open = allowed.or(near).unwrap_or_default();
        let solver = Solver { puzzle, open, ctx };
        Ok(match solver.solve().await? {
            Finding::Answer(0) => Message::PuzzleSolvedAlready,
            Finding::Answer(count) => Message::PuzzleHasAnswer { count },
            Finding::None if allowed.is_some() => Message::PuzzleHasNoAnswer,
            Finding::None => Message::PuzzleHasNoAnswerIn { area: Message::area(open).into() },
            Finding::Unknown => Message::PuzzleMayHaveAnswer,
        })
    }
}

struct Solver<'a> {
    puzzle: &'a Puzzle,
    open: Rect,
    ctx: &'a JobContext,
}

impl Solver<'_> {
    async fn solve(&self) -> Result<Finding, Message> {
        if self.is_right(&[]).await? {
            return Ok(Finding::Answer(0));
        }
        match self.search().await? {
            Finding::Unknown => self.try_answers().await,
            finding => Ok(finding),
        }
    }

    async fn search(&self) -> Result<Finding, Message> {
        let period = match self.puzzle.goal {
            Goal::Still => 1,
            Goal::Oscillate { period } => period,
            _ => return Ok(Finding::Unknown),
        };
        let target = Target::Changes { open: self.open, most: self.puzzle.most_changes, period };
        let mut search = Search::new(self.puzzle.board.clone(), target);
        search.work /= SEARCH_SHARE;
        Ok(match search.run_in_slices(self.ctx).await {
            Ok(Outcome::Found(answer)) => {
                let changes = differences(&self.puzzle.start(), answer.live())?;
                let is_right = self.is_right(&changes).await?;
                if is_right { Finding::Answer(changes.len()) } else { Finding::Unknown }
            }
            Ok(Outcome::Impossible { .. }) => Finding::None,
            // It has given up, or the puzzle is too large for it.
            _ => Finding::Unknown,
        })
    }

    async fn try_answers(&self) -> Result<Finding, Message> {
        let (cells, most) = (Vec::from_iter(self.open.cells()), self.puzzle.most_changes as usize);
        let (shapes, end) = (shapes(most)?, self.ctx.spent() + MAX_EFFORT);
        let placed = shapes.iter().flat_map(|shape| {
            cells.iter().map(move |&corner| Vec::from_iter(shape.iter().map(|&it| corner + it)))
        });
        let placed = placed.filter(|changes| changes.iter().all(|&it| self.open.contains(it)));
        let sets = |count| cells.iter().copied().combinations(count);
        for changes in sets(1).chain(placed).chain((2..=most).flat_map(sets)) {
            if self.is_right(&changes).await? {
                return Ok(Finding::Answer(changes.len()));
            } else if self.ctx.spent() > end {
                return Ok(Finding::Unknown);
            }
        }
        Ok(Finding::None)
    }

    async fn is_right(&self, changes: &[Point]) -> Result<bool, Message> {
        let (start, changes) = (self.puzzle.start(), Cells::from_iter(changes.iter().copied()));
        let answer = start.without(&changes)?.union(&changes.without(&start)?)?;
        self.ctx.spend(LEAST_EFFORT).await;
        Ok(judge(self.puzzle, &answer, self.ctx).await?.is_right)
    }
}

/// Each of the [`OBJECTS`] that has at most so many cells, in every orientation.
fn shapes(most: usize) -> Result<Vec<Vec<Point>>, Message> {
    let mut shapes = Vec::new();
    for object in OBJECTS {
        let mut cells = Pattern::parse(object.as_bytes())?.snapshot.live().clone();
        for index in 0..8 {
            let turn = if index == 4 { Turn::FlipAcross } else { Turn::Clockwise };
            cells = cells.turned(turn)?.moved_to(Point::ORIGIN)?;
            let shape = cells.to_vec();
            if shape.len() <= most && !shapes.contains(&shape) {
                shapes.push(shape);
            }
        }
    }
    Ok(shapes)
}
