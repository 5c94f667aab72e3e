//! Tries a stamp at every place, orientation and phase near a cell.
//!
//! An engine runs three games for each place: the board alone, the stamp alone, and the two
//! together. The outcome is how the third differs from the other two at the end. That needs no
//! proof that the whole board has settled, so it is quick, and it means the same beside a gun.

use serde::{Deserialize, Serialize};

use super::census::Census;
use super::clusters::clusters;
use super::destiny::Destiny;
use super::flatten::{bounds, is_interior};
use super::object_finder::{MIN_SHARE, ObjectFinder};
use super::options::OPTIONS;
use super::orbit::Dynamics;
use crate::job::{Boxed, JobContext};
use crate::limits::PLACE_GENERATIONS;
use crate::{Cells, Error, Life, Point, Rect, Snapshot, World};

/// The furthest that a stamp is moved. One with many forms is moved less far, to keep to the trials.
const MAX_REACH: u32 = 8;
const MAX_TRIALS: usize = 12_000;

/// A stamp with a longer period is tried only in the phase that it has.
const MAX_PERIOD: u64 = 120;

/// The effort after which the search gives up, about a minute's worth.
const MAX_EFFORT: u64 = 1_000_000_000;

/// The work that may go into proving that a stamp is a gun, or that a board has settled.
const PROOF_WORK: u64 = 1_000_000;

/// A run ends with several samples, since an eater may be in the middle of a meal at any one.
const SAMPLES: u64 = 7;
const SAMPLE_GAP: u64 = 8;

/// A run that gains more cells than this has exploded.
const MAX_GROWTH: u128 = 5_000;

/// More new cells than this are not sorted into objects.
const MAX_LEFT: usize = 100;

/// What has come of a stamp after [`PLACE_GENERATIONS`]. A cell is *new* if neither the board nor
/// the stamp would have had it alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PlaceOutcome {
    /// It has changed the board and is still there, with nothing new.
    Survives,
    /// The same, but there is something new, and the board has settled or is a gun.
    SurvivesWithMore,
    /// It and what it hit are gone, with nothing new.
    Dies,
    /// It is gone, and the board is as it would have been.
    Absorbed,
    /// It is gone, and all that is new is these objects, which are of one kind.
    Leaves(Census),
}

/// A way of putting a stamp down, and what comes of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    /// The stamp in one orientation and phase, where it is to lie.
    pub cells: Cells,
    /// The [centre](Rect::centre) of the box around those.
    pub centre: Point,
    /// What comes of it.
    pub outcome: PlaceOutcome,
}

/// The places near a cell at which a stamp has some [`PlaceOutcome`].
///
/// ```
/// use life::{PlaceOutcome, Pattern, Places, Point, finish};
///
/// let glider = Pattern::parse(b"#CXRLE Pos=0,0\nx = 3, y = 3\nbo$2bo$3o!")?.snapshot;
/// let eater = Pattern::parse(b"2o$obo$2bo$2b2o!")?.snapshot;
/// let near = Point::new(20, 20);
/// let places = finish(async |ctx| Places::find_in_slices(&glider, eater.live(), near, ctx).await)?;
/// assert!(places.found.iter().any(|place| place.outcome == PlaceOutcome::Survives));
/// # Ok::<(), life::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Places {
    /// The tidiest first, and of those the nearest.
    pub found: Vec<Place>,
    /// How far the stamp was moved each way.
    pub reach: u32,
    /// How many placements were run. None lay over a live cell, an edge or a seam.
    pub tried: usize,
    /// How many of those were still changing at the end.
    pub unsettled: usize,
    /// Whether it ran out of effort before it had tried them all.
    pub gave_up: bool,
}

/// The live cells at each sample, in reading order.
type Run = Vec<Vec<Point>>;

/// What one placement has come to.
enum Trial {
    /// With the number of new cells in all samples.
    Found(PlaceOutcome, usize),
    Unsettled,
    /// It met nothing, or left a mixture.
    Other,
}

struct Search<'a> {
    board: Snapshot,
    /// `None` if the board explodes.
    board_alone: Option<Run>,
    is_gun: bool,
    finder: ObjectFinder<'a>,
    ctx: &'a JobContext,
}

impl Places {
    /// The search as the work of a [`Job`](crate::Job).
    ///
    /// # Errors
    ///
    /// - [`Error::RuleNotBinary`] unless the rule has two states, or marks but no walls.
    /// - [`Error::TooManyToList`] for more than [`DENSE_CELLS`](crate::limits::DENSE_CELLS).
    #[inline(never)]
    pub fn find_in_slices<'a>(
        board: &'a Snapshot,
        stamp: &'a Cells,
        near: Point,
        ctx: &'a JobContext,
    ) -> Boxed<'a, Result<Self, Error>> {
        Box::pin(async move {
            let board = board.without_marks();
            board.rule.require_binary()?;
            Error::check_listable(board.cells.population() + stamp.population())?;
            Ok(find(board, stamp, near, ctx).await.unwrap_or_default())
        })
    }
}

async fn find(board: Snapshot, stamp: &Cells, near: Point, ctx: &JobContext) -> Option<Places> {
    let (dynamics, end) = (Dynamics::of(&board)?, ctx.spent() + MAX_EFFORT);
    let alone = Snapshot { world: World::INFINITE, ..board.with_cells(stamp.clone()) };
    let (period, is_gun) = match Destiny::find_in_slices(&alone, PROOF_WORK, ctx).await {
        Some(Destiny::Gun(gun)) => (gun.period, true),
        _ => {
            let orbit = dynamics.on_plane().orbit(stamp.to_vec(), PROOF_WORK as usize, ctx).await;
            (orbit.map_or(1, |orbit| orbit.phases.len() as u64), false)
        }
    };
    let forms = forms(&alone, if period > MAX_PERIOD { 1 } else { period }, &dynamics, ctx).await?;
    let square = |reach: u32| Rect::at(near, 1, 1).grown(reach);
    let trials = |reach: u32| square(reach).area() as usize * forms.len();
    let reach = (0..=MAX_REACH).rfind(|&reach| trials(reach) <= MAX_TRIALS)?;
    let mut centres = Vec::from_iter(square(reach).cells());
    centres.sort_by_cached_key(|it| ((it.x - near.x).pow(2) + (it.y - near.y).pow(2)) as usize);

    let (mut finder, board_alone) = (ObjectFinder::new(dynamics, ctx), run(&board, ctx).await);
    finder.max_share = 4 * MIN_SHARE;
    let mut search = Search { board, board_alone, is_gun, finder, ctx };
    let (mut places, mut ranks) = (Places { reach, ..Places::default() }, Vec::new());
    for index in 0..trials(reach) {
        ctx.set_progress(index as u64, trials(reach) as u64);
        let (centre, form) = (centres[index / forms.len()], &forms[index % forms.len()]);
        let cells = Vec::from_iter(form.iter().map(|&cell| cell + centre));
        let Snapshot { world, cells: taken, .. } = &search.board;
        ctx.spend(cells.len()).await;
        if !is_interior(*world, bounds(&cells)) || cells.iter().any(|&it| taken.state(it) != 0) {
            continue;
        }
        if ctx.spent() > end {
            places.gave_up = true;
            break;
        }
        places.tried += 1;
        let cells = Cells::from_iter(cells);
        match search.try_place(&cells).await.unwrap_or(Trial::Unsettled) {
            Trial::Found(outcome, new) => {
                let rank = ranks.partition_point(|&other| other <= new);
                ranks.insert(rank, new);
                places.found.insert(rank, Place { cells, centre, outcome });
            }
            Trial::Unsettled => places.unsettled += 1,
            Trial::Other => {}
        }
    }
    Some(places)
}

/// The different shapes that a stamp has in its phases and orientations, each around the origin.
async fn forms(
    stamp: &Snapshot,
    period: u64,
    dynamics: &Dynamics,
    ctx: &JobContext,
) -> Option<Vec<Vec<Point>>> {
    let (mut life, mut forms) = (Life::with_options(stamp, OPTIONS).ok()?, Vec::new());
    let orientations = dynamics.symmetries();
    for _ in (0..period).step_by(if dynamics.is_in_phase(1) { 1 } else { 2 }) {
        let phase = life.cell_list();
        for orientation in &orientations {
            let mut form = Vec::from_iter(phase.iter().map(|&cell| orientation.turn(cell)));
            let centre = bounds(&form).centre();
            form.iter_mut().for_each(|cell| *cell = *cell - centre);
            form.sort_unstable_by_key(Point::reading_order);
            ctx.spend(form.len()).await;
            if !form.is_empty() && !forms.contains(&form) {
                forms.push(form);
            }
        }
        life.advance_in_slices(if dynamics.is_in_phase(1) { 1u64 } else { 2 }, ctx).await.ok()?;
    }
    Some(forms)
}

/// `None` if it explodes.
async fn run(start: &Snapshot, ctx: &JobContext) -> Option<Run> {
    let mut life = Life::with_options(start, OPTIONS).ok()?;
    let (most, mut samples) = (start.cells.population() + MAX_GROWTH, Vec::new());
    let first_sample = PLACE_GENERATIONS - (SAMPLES - 1) * SAMPLE_GAP;
    for _ in 0..SAMPLES {
        life.advance_in_slices(first_sample / SAMPLES, ctx).await.ok()?;
        if life.population() > most {
            return None;
        }
    }
    loop {
        samples.push(life.cell_list());
        ctx.spend(life.population() as usize).await;
        if samples.len() as u64 == SAMPLES {
            return Some(samples);
        }
        life.advance_in_slices(SAMPLE_GAP, ctx).await.ok()?;
    }
}

fn has(cells: &[Point], cell: Point) -> bool {
    cells.binary_search_by_key(&cell.reading_order(), Point::reading_order).is_ok()
}

impl Search<'_> {
    /// `None` if it explodes.
    async fn try_place(&mut self, stamp: &Cells) -> Option<Trial> {
        let (ctx, none) = (self.ctx, vec![Vec::new(); SAMPLES as usize]);
        let together = self.board.with_cells(self.board.live().union(stamp).ok()?);
        let together = run(&together, ctx).await?;
        let stamp_alone = run(&self.board.with_cells(stamp.clone()), ctx).await;
        // What explodes alone has been stopped, and so has met something.
        let mut has_met = self.board_alone.is_none() || stamp_alone.is_none();
        let board = self.board_alone.as_ref().unwrap_or(&none);
        let alone = stamp_alone.as_ref().unwrap_or(&none);
        // A gun survives whatever becomes of its streams.
        let home = stamp.bounds().filter(|_| self.is_gun).unwrap_or(Rect::PLANE);

        let (mut new, mut whole, mut is_clean, mut is_gone) = (Vec::new(), None, false, true);
        for ((all, board), alone) in together.iter().zip(board).zip(alone) {
            let added = Vec::from_iter(all.iter().filter(|&&cell| !has(board, cell)));
            let count = added.iter().filter(|&&&cell| !has(alone, cell)).count();
            has_met |= count > 0 || !board.iter().chain(alone).all(|&cell| has(all, cell));
            is_gone &= added.is_empty();
            if !added.is_empty() && is_whole(alone, home, all) {
                whole = Some(all);
                is_clean |= count == 0;
            }
            new.push(count);
        }
        let (last, board_last) = (together.last()?, board.last()?);
        let outcome = if !has_met {
            return Some(Trial::Other);
        } else if is_gone && (last.is_empty() || together != *board) {
            Some(PlaceOutcome::Dies)
        } else if is_gone {
            Some(PlaceOutcome::Absorbed)
        } else if is_clean {
            Some(PlaceOutcome::Survives)
        } else if let Some(cells) = whole {
            let state = self.board.with_cells(Cells::from_iter(cells.iter().copied()));
            let has_settled = match Destiny::find_in_slices(&state, PROOF_WORK, ctx).await? {
                Destiny::Ash(ash) => ash.lifespan == 0,
                Destiny::Gun(gun) => gun.since == state.generation,
            };
            Some(has_settled.then_some(PlaceOutcome::SurvivesWithMore)?)
        } else if new[0] != *new.last()? {
            return None;
        } else if new[0] <= MAX_LEFT {
            let mut left = clusters(self.board.world, last.clone(), ctx).await;
            left.retain(|cluster| !cluster.iter().all(|&cell| has(board_last, cell)));
            let mut left = left.concat();
            left.sort_unstable_by_key(Point::reading_order);
            let groups = self.finder.groups(left, true).await?;
            let census = Census::of(&self.finder.objects(groups).await);
            (census.kinds().len() == 1).then_some(PlaceOutcome::Leaves(census))
        } else {
            None
        };
        Some(outcome.map_or(Trial::Other, |outcome| Trial::Found(outcome, new.iter().sum())))
    }
}

/// Whether the stamp's cells in `home` are among `all`, with no others next to them.
fn is_whole(stamp: &[Point], home: Rect, all: &[Point]) -> bool {
    let mut own = stamp.iter().filter(|&&cell| home.contains(cell)).peekable();
    own.peek().is_some()
        && own.all(|&cell| {
            let is_stranger = |near: Point| has(all, near) && !has(stamp, near);
            has(all, cell) && !Point::AROUND.iter().any(|&step| is_stranger(cell + step))
        })
}
