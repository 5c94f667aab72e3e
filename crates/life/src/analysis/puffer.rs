//! Counts the objects of a soup that leaves a puffer, such as a switch engine, and so never settles.
//!
//! A group of cells *follows* a puffer if it is there again one step further on after each of the
//! next three periods. That is true of the engine, of its trail and of the spaceships that it sends
//! out, which together count as one object. All other groups must repeat and be out of its way.

use super::flatten::bounds;
use super::identity::Identity;
use super::object_finder::{Group, MIN_SHARE, ObjectFinder};
use super::options::OPTIONS;
use super::overlap::has_left;
use super::separation::Separation;
use crate::job::JobContext;
use crate::{Cells, Life, Point, Rect, Rule, Snapshot};

/// The periods for which a group must follow a puffer.
const LAPS: i64 = 3;

/// Active cells this close that move alike are one engine.
const ENGINE_REACH: u32 = 100;

/// The game after each of the next periods.
struct Laps(Vec<Cells>);

impl Laps {
    fn follows(&self, cells: &[Point], step: Point) -> bool {
        (1..).zip(&self.0).all(|(lap, later)| {
            cells.iter().all(|&cell| later.contains(cell + Point::new(lap * step.x, lap * step.y)))
        })
    }

    /// How far these cells travel in a period.
    fn step_of(&self, cells: &[Point]) -> Option<Point> {
        let mut steps = self.0[0].to_vec().into_iter().map(|later| later - cells[0]);
        steps.find(|&step| step != Point::ORIGIN && self.follows(cells, step))
    }
}

/// The puffers and the other objects, if that is all there is. `period` is that of the growth.
pub(super) async fn objects_with_puffers(
    state: &Snapshot,
    period: u64,
    finder: &mut ObjectFinder<'_>,
    ctx: &JobContext,
) -> Option<Vec<Identity>> {
    let (mut life, mut laps) = (Life::with_options(state, OPTIONS).ok()?, Laps(Vec::new()));
    for _ in 0..LAPS {
        life.advance_in_slices(period, ctx).await.ok()?;
        laps.0.push(life.live().clone());
    }
    (finder.max_share, finder.compound_effort) = (8 * MIN_SHARE, 0);
    let mut others = finder.groups(state.live().to_vec(), false).await?;
    let standing = others.iter().filter(|group| step_of(group) == Point::ORIGIN);
    let standing = bounds(standing.flat_map(|group| &group.cells));

    let (mut objects, mut engines) = (Vec::new(), Vec::new());
    let active = |group: &&Group| group.periodic.is_none();
    while let Some(largest) = others.iter().filter(active).max_by_key(|it| it.cells.len()) {
        ctx.spend(2 * laps.0[0].population() as usize).await;
        let (step, area) = (laps.step_of(&largest.cells)?, bounds(&largest.cells));
        let is_part = |group: &mut Group| {
            area.grown(ENGINE_REACH).contains(group.cells[0]) && laps.follows(&group.cells, step)
        };
        let engine = Vec::from_iter(others.extract_if(.., is_part).flat_map(|group| group.cells));
        objects.push(identify(state, &engine, period, step, ctx).await?);
        engines.push((area, step));
    }
    others.retain(|group| !engines.iter().any(|&(_, step)| laps.follows(&group.cells, step)));

    let ash = others.iter().filter(|group| step_of(group) == Point::ORIGIN);
    let ash = bounds(ash.flat_map(|group| &group.cells));
    let is_clear = |ship: &Group| is_clear(ship, standing, &engines, period);
    if engines.is_empty()
        || !engines.iter().all(|&(area, step)| ash.area() == 0 || has_left(area, step, ash))
        || !others.iter().filter(|group| step_of(group) != Point::ORIGIN).all(is_clear)
    {
        return None;
    }
    Separation::of(&mut others, &state.generation, finder, ctx).await?;
    let others = finder.objects(others).await;
    objects.extend(others.iter().filter_map(|object| Some(Identity::clone(object.identity()?))));
    Some(objects)
}

/// How far a group moves in its own period. An active one counts as standing.
fn step_of(group: &Group) -> Point {
    group.periodic.as_ref().map_or(Point::ORIGIN, |periodic| periodic.orbit.step)
}

/// Whether a spaceship has left the trails behind, and draws away from every engine.
fn is_clear(ship: &Group, trails: Rect, engines: &[(Rect, Point)], period: u64) -> bool {
    let own_period = ship.periodic.as_ref().map_or(1, |it| it.orbit.phases.len()) as i64;
    let (area, own, period) = (bounds(&ship.cells), step_of(ship), period as i64);
    let gain = |step: Point| {
        Point::new(own.x * period - step.x * own_period, own.y * period - step.y * own_period)
    };
    has_left(area, own, trails)
        && engines.iter().all(|&(engine, step)| has_left(area, gain(step), engine))
}

/// Runs an engine alone, to find its shortest period and what it adds in that time.
async fn identify(
    state: &Snapshot,
    engine: &[Point],
    period: u64,
    step: Point,
    ctx: &JobContext,
) -> Option<Identity> {
    let start = state.with_cells(Cells::from_iter(engine.iter().copied()));
    let (mut life, mut age) = (Life::with_options(&start, OPTIONS).ok()?, 0);
    for parts in (1..=period as i64).rev() {
        if [period as i64, step.x, step.y].iter().any(|length| length % parts != 0) {
            continue;
        }
        let (period, step) = (period / parts as u64, Point::new(step.x / parts, step.y / parts));
        life.advance_in_slices(period - age, ctx).await.ok()?;
        age = period;
        if engine.iter().all(|&cell| life.is_alive(cell + step)) {
            let growth = life.population().checked_sub(start.cells.population())?;
            return Some(Identity::of_puffer(period, step, growth, state.rule == Rule::default()));
        }
    }
    None
}
