//! Runs an answer in the puzzle's own world, and says what it does. No answer is known beforehand.

use life::{Ash, Cells, Census, Destiny, JobContext, Kind, Life, Point, Rect, Snapshot, World};
use serde::{Deserialize, Serialize};

use super::data::Puzzle;
use super::goal::Goal;
use super::limits::differences;
use crate::look_ahead::SETTLING_WORK;
use crate::message::Message;
use crate::wording;
use crate::worker::{Question, Topic};

/// The work that a check does inside its command, which is enough for most answers.
pub const CHECK_AT_ONCE: u64 = 400_000;

/// The generations that a glider has to reach its target. In these it crosses any puzzle twice.
const LONGEST_FLIGHT: u64 = 1000;

const GLIDER_PERIOD: u32 = 4;
const GLIDER_SIDE: u32 = 3;

/// The generations in which settled cells may come round to the phase that they began in.
const LONGEST_RECOVERY: u32 = 120;

/// The most wrong cells that are explained at once, and the most kinds of object that are named.
const MAX_REASONS: usize = 6;
const MAX_KINDS: usize = 4;

#[derive(Serialize, Deserialize)]
pub struct Check {
    pub puzzle: Puzzle,
    /// One that the puzzle [can hold](Puzzle::can_hold).
    pub answer: Cells,
}

impl Question for Check {
    const TOPIC: Topic = Topic::Check;
    type Answer = Judgement;

    fn start_work(&self) -> u64 {
        0
    }

    async fn answer(&self, ctx: &JobContext) -> Result<Judgement, Message> {
        judge(&self.puzzle, &self.answer, ctx).await
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Judgement {
    pub is_right: bool,
    /// What the answer does. After the first, each is about one cell.
    pub findings: Vec<Message>,
    /// The cells to mark as wrong.
    pub wrong_cells: Vec<Point>,
    /// The generations that it lives, where that is the goal.
    pub score: Option<u64>,
    /// The goal is to stop a spaceship, and the puzzle has none.
    pub lacks_spaceship: bool,
}

impl Judgement {
    fn new(is_right: bool, finding: Message) -> Self {
        Self { is_right, findings: vec![finding], ..Self::default() }
    }

    fn wrong(finding: Message) -> Self {
        Self::new(false, finding)
    }
}

pub(super) async fn judge(
    puzzle: &Puzzle,
    answer: &Cells,
    ctx: &JobContext,
) -> Result<Judgement, Message> {
    let changes = differences(&puzzle.start(), answer)?;
    if changes.len() > puzzle.most_changes as usize {
        let (count, most) = (changes.len(), puzzle.most_changes);
        return Ok(Judgement::wrong(Message::ChangedTooMany { count, most }));
    }
    if let Some(open) = puzzle.open
        && changes.iter().any(|&cell| !open.contains(cell))
    {
        return Ok(Judgement::wrong(Message::ChangedOutside { area: Message::area(open).into() }));
    }
    let run = Run { start: puzzle.board_with(answer), ctx };
    match puzzle.goal {
        Goal::Predict => prediction(&puzzle.board, answer),
        _ if answer.is_empty() && puzzle.goal != Goal::Die => {
            Ok(Judgement::wrong(Message::AnswerEmpty))
        }
        Goal::Still => run.stays_still(),
        Goal::Die => Ok(run.dies().await),
        Goal::Oscillate { period } => run.oscillates(period).await,
        Goal::Reach { target } => run.reaches(target).await,
        Goal::Stop => run.stops(&spaceships(&puzzle.board, ctx).await?).await,
        Goal::Become { object } => Ok(run.becomes(object).await),
        Goal::Collide { object } => Ok(run.collides_into(object).await),
        Goal::Live { least } => Ok(run.lives(least).await),
    }
}

fn prediction(board: &Snapshot, answer: &Cells) -> Result<Judgement, Message> {
    let wrong_cells = differences(&after(board, 1)?, answer)?;
    if wrong_cells.is_empty() {
        return Ok(Judgement::new(true, Message::PredictionRight));
    }
    // The reasons would be the answer, for no try at all.
    if answer.is_empty() {
        return Ok(Judgement::wrong(Message::PredictionEmpty));
    }
    explained(Message::PredictionWrong { count: wrong_cells.len() }, wrong_cells, board)
}

/// A wrong answer, with the reason for what each of the first few `wrong_cells` does in `state`.
fn explained(
    finding: Message,
    wrong_cells: Vec<Point>,
    state: &Snapshot,
) -> Result<Judgement, Message> {
    let life = Life::new(state)?;
    let mut findings = vec![finding];
    for &cell in wrong_cells.iter().take(MAX_REASONS) {
        let why = wording::why(cell, &life).into();
        findings.push(Message::CellReason { row: cell.y + 1, column: cell.x + 1, why });
    }
    if wrong_cells.len() > MAX_REASONS {
        findings.push(Message::MoreCellsMarked { count: wrong_cells.len() - MAX_REASONS });
    }
    Ok(Judgement { findings, wrong_cells, ..Judgement::default() })
}

/// An answer on its board.
struct Run<'a> {
    start: Snapshot,
    ctx: &'a JobContext,
}

impl Run<'_> {
    fn stays_still(&self) -> Result<Judgement, Message> {
        let changes = differences(&after(&self.start, 1)?, self.start.live())?;
        if changes.is_empty() {
            return Ok(Judgement::new(true, Message::AnswerStill));
        }
        explained(Message::AnswerChanges { count: changes.len() }, changes, &self.start)
    }

    async fn dies(&self) -> Judgement {
        if self.start.cells.is_empty() {
            return Judgement::new(true, Message::AnswerEmpty);
        }
        self.ends(&|ash| ash.state.cells.is_empty()).await
    }

    async fn oscillates(&self, wanted: u32) -> Result<Judgement, Message> {
        let mut life = Life::new(&self.start)?;
        for period in 1..=wanted {
            life.advance_in_slices(1, self.ctx).await?;
            if *life.live() == *self.start.live() {
                let finding = if period == 1 {
                    Message::AnswerStill
                } else {
                    Message::AnswerRepeats { period }
                };
                return Ok(Judgement::new(period == wanted, finding));
            }
        }
        Ok(self.misses(Message::AnswerNotBack { period: wanted }).await)
    }

    async fn reaches(&self, target: Rect) -> Result<Judgement, Message> {
        let mut life = Life::new(&self.start)?;
        // A glider that has only just entered was this near before, unless it came over a seam.
        let (near, world) = (target.grown(GLIDER_SIDE), self.start.world.area());
        let near = if world.encloses(near) { near } else { world };
        let mut past = vec![self.start.live().cropped(near)?];
        for generation in 1..=LONGEST_FLIGHT {
            life.advance_in_slices(1, self.ctx).await?;
            if self.has_flown_in(&life.live().cropped(target)?, target, &past)? {
                return Ok(Judgement::new(true, Message::GliderArrives { generation }));
            }
            past.push(life.live().cropped(near)?);
        }
        Ok(self.misses(Message::NoGliderArrives).await)
    }

    /// Whether these cells are a glider that can be followed back, through the `past` generations,
    /// to a place outside the target. A reaction can look like a glider for a moment.
    fn has_flown_in(&self, cells: &Cells, target: Rect, past: &[Cells]) -> Result<bool, Message> {
        if cells.population() != 5 {
            return Ok(false);
        }
        let later = after(&self.on_plane(cells), GLIDER_PERIOD)?;
        let mut steps =
            [(1, 1), (1, -1), (-1, 1), (-1, -1)].map(|(x, y)| Point::new(x, y)).into_iter();
        let Some(step) = steps.find(|&step| cells.moved(step).as_ref() == Ok(&later)) else {
            return Ok(false);
        };
        let (mut glider, period) = (cells.to_vec(), GLIDER_PERIOD as usize);
        for earlier in past.iter().rev().skip(period - 1).step_by(period) {
            glider = glider.iter().filter_map(|&it| self.start.world.cell_at(it - step)).collect();
            if glider.len() < 5
                || !Cells::from_iter(glider.iter().copied()).without(earlier)?.is_empty()
            {
                break;
            }
            if !glider.iter().any(|&cell| target.contains(cell)) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    async fn stops(&self, ships: &Cells) -> Result<Judgement, Message> {
        if ships.is_empty() {
            return Ok(Judgement {
                lacks_spaceship: true,
                ..Judgement::wrong(Message::NothingToStop)
            });
        }
        if !ships.without(self.start.live())?.is_empty() {
            return Ok(Judgement::wrong(Message::ShipWasChanged));
        }
        let (rest, destiny) = (self.start.cells.without(ships)?, self.destiny().await);
        if let Some(Destiny::Ash(ash)) = &destiny
            && !rest.is_empty()
        {
            let mut life = Life::new(&ash.state)?;
            for _ in 0..LONGEST_RECOVERY {
                if *life.cells() == rest && !has_spaceship(ash) {
                    let generation = ash.lifespan;
                    return Ok(Judgement::new(true, Message::ShipStopped { generation }));
                }
                life.advance_in_slices(1, self.ctx).await?;
            }
        }
        let failure = match &destiny {
            Some(Destiny::Ash(ash)) if has_spaceship(ash) => Message::ShipNotStopped,
            _ => Message::RestDoesNotSurvive,
        };
        Ok(Judgement::wrong(both(failure, self.tell(destiny.as_ref()))))
    }

    async fn becomes(&self, object: &str) -> Judgement {
        self.ends(
            &|ash| matches!(&ash.census.objects[..], [only] if only.identity.name == Some(object)),
        )
        .await
    }

    async fn collides_into(&self, object: &str) -> Judgement {
        let objects = Census::take_in_slices(&self.start, self.ctx).await.objects;
        if objects.len() < 2 || objects.iter().any(|it| it.identity.kind != Kind::Spaceship) {
            return self.misses(Message::NotOnlyShips).await;
        }
        self.becomes(object).await
    }

    async fn lives(&self, least: u32) -> Judgement {
        let destiny = self.destiny().await;
        let score = match &destiny {
            Some(Destiny::Ash(ash)) => Some(ash.lifespan),
            _ => None,
        };
        let is_right = score >= Some(least.into());
        Judgement { score, ..Judgement::new(is_right, self.tell(destiny.as_ref())) }
    }

    async fn ends(&self, is_right: &dyn Fn(&Ash) -> bool) -> Judgement {
        let destiny = self.destiny().await;
        let is_right = matches!(&destiny, Some(Destiny::Ash(ash)) if is_right(ash));
        Judgement::new(is_right, self.tell(destiny.as_ref()))
    }

    /// A wrong answer: what it fails to do, and what it does instead.
    async fn misses(&self, failure: Message) -> Judgement {
        Judgement::wrong(both(failure, self.tell(self.destiny().await.as_ref())))
    }

    async fn destiny(&self) -> Option<Destiny> {
        Destiny::find_in_slices(&self.start, SETTLING_WORK, self.ctx).await
    }

    fn tell(&self, destiny: Option<&Destiny>) -> Message {
        let ash = match destiny {
            Some(Destiny::Ash(ash)) => ash,
            Some(Destiny::Gun(_)) => return Message::AnswerFires,
            _ => return Message::AnswerUnsettled,
        };
        let (generation, objects) = (ash.lifespan, &ash.census.objects);
        let mut ships = objects.iter().filter(|it| it.identity.kind == Kind::Spaceship);
        let objects = wording::ash(&ash.census, MAX_KINDS);
        let ending = match generation {
            _ if ash.state.cells.is_empty() => Message::AnswerDies { generation },
            0 => Message::AnswerStays { objects },
            _ => Message::AnswerSettles { generation, objects },
        };
        match (ships.next(), ships.next()) {
            (Some(ship), None) => {
                both(ending, Message::ShipFlies { way: wording::way(ship.identity.step) })
            }
            _ => ending,
        }
    }

    fn on_plane(&self, cells: &Cells) -> Snapshot {
        Snapshot { rule: self.start.rule.clone(), ..Snapshot::new(cells.clone(), World::INFINITE) }
    }
}

fn both(first: Message, second: Message) -> Message {
    Message::joined([first, second])
}

fn after(state: &Snapshot, generations: u32) -> Result<Cells, Message> {
    let mut life = Life::new(state)?;
    life.advance(generations)?;
    Ok(life.live().clone())
}

fn has_spaceship(ash: &Ash) -> bool {
    ash.census.objects.iter().any(|object| object.identity.kind == Kind::Spaceship)
}

/// The cells of a board's spaceships. Each is found alone, whatever it is about to hit.
async fn spaceships(board: &Snapshot, ctx: &JobContext) -> Result<Cells, Message> {
    let (life, mut ships) = (Life::new(board)?, Cells::default());
    for object in Census::take_in_slices(board, ctx).await.objects {
        if object.identity.kind != Kind::Spaceship {
            continue;
        }
        let mut ship = board.live().cropped(object.bounds)?;
        // Picking is slower, and needed only where the box holds more, as it does across a seam.
        if ship.population() != u128::from(object.population) {
            ship = life.object_at(object.cell).unwrap_or_default();
        }
        ships = ships.union(&ship)?;
    }
    Ok(ships)
}
