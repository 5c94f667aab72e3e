//! Proves that a pattern is a gun.
//!
//! One period later, a gun and its streams are all there again, and so are some more spaceships:
//! the emitted ships, at the far end of the streams. If that goes on for ever, the state after `n`
//! periods is the first state and `n` copies of the emitted ships, each a period older than the
//! last.
//!
//! It need be checked only so far. What a cell is a period later depends on the cells within that
//! many of it. Far enough out, such a neighbourhood holds only spaceships of one velocity, and so is
//! a shifted copy of one that has been checked. Streams that never part are not recognised.
//!
//! A *stray* is a spaceship that belongs to no stream. It is checked in the same way until it is
//! clear of the rest, and is no part of the gun.

use num_traits::ToPrimitive;

use super::census::Census;
use super::clusters::TOUCH;
use super::identity::Identity;
use super::object_finder::{Group, ObjectFinder};
use super::options::OPTIONS;
use super::orbit::{Dynamics, Orbit};
use crate::job::JobContext;
use crate::{Cells, Generation, Life, Point, Snapshot};

/// A proof that needs more periods than this is not attempted.
const MAX_PERIODS: i64 = 4_000;

/// The most effort for one period of the emitted ships, when they are taken as one object.
const LARGE_SHIP_EFFORT: usize = 300_000;

/// A pattern that stays in place and repeats, while it sends spaceships away for ever.
///
/// ```
/// use life::{Life, Pattern};
///
/// let gosper = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$\
///     10bo5bo7bo$11bo3bo$12b2o!";
/// let profile = Life::new(&Pattern::parse(gosper.as_bytes())?.snapshot)?.profile();
/// let gun = profile.gun.unwrap();
/// assert_eq!((gun.name, gun.period), (Some("Gosper glider gun"), 30));
/// assert_eq!((gun.emits[0].0.name, gun.emits[0].1), (Some("glider"), 1));
/// # Ok::<(), life::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Gun {
    /// Its common name under Conway's rule.
    pub name: Option<&'static str>,
    /// The period of the gun itself, without its streams.
    pub period: u64,
    /// The period of its streams, which is shorter if it is a pseudo-period gun.
    pub stream_period: u64,
    /// Each kind of spaceship that leaves in one period and how many do, the commonest first.
    pub emits: Vec<(Identity, u64)>,
    /// The generation that was asked about if that is part of the gun already, or else a later one
    /// at which it is.
    pub since: Generation,
    /// A state that is all there again a period later, with the emitted ships besides. It has no
    /// strays.
    pub(super) steady: Snapshot,
    pub(super) emitted: Vec<Ship>,
}

/// A spaceship on its way.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Ship {
    orbit: Orbit,
    offset: Point,
}

impl Ship {
    /// The group, if it travels.
    pub fn of(group: &Group) -> Option<Self> {
        let orbit = &group.periodic.as_ref()?.orbit;
        let offset = group.cells[0] - orbit.phases[0][0];
        (orbit.step != Point::ORIGIN).then(|| Self { orbit: orbit.clone(), offset })
    }

    pub fn step(&self) -> Point {
        self.orbit.step
    }

    /// Its cells in every phase of one period.
    fn trail(&self) -> impl Iterator<Item = Point> {
        (0..self.period()).flat_map(|age| self.cells_at(age))
    }

    /// Its cells so many generations later, or earlier.
    pub fn cells_at(&self, age: i64) -> impl Iterator<Item = Point> {
        self.orbit.cells_at(age).map(|cell| cell + self.offset)
    }

    fn period(&self) -> i64 {
        self.orbit.phases.len() as i64
    }

    fn keeps_pace_with(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.orbit.step, other.orbit.step);
        ours.x * other.period() == theirs.x * self.period()
            && ours.y * other.period() == theirs.y * self.period()
    }
}

impl Gun {
    /// The gun of this period that `state` is without its strays, if it is one. `origin` is where
    /// its run began.
    pub(super) async fn prove(
        origin: &Snapshot,
        state: &Snapshot,
        strays: &[Ship],
        period: u64,
        ctx: &JobContext,
    ) -> Option<Self> {
        if state.rule.alternates() && period % 2 == 1 {
            return None;
        }
        let without_strays = |cells: &Cells, age| cells.without(&cells_of(strays, age)).ok();
        let steady = state.with_cells(without_strays(state.live(), 0)?);
        let mut life = Life::with_options(state, OPTIONS).ok()?;
        life.advance_in_slices(period, ctx).await.ok()?;
        let added = without_strays(life.live(), period as i64)?.without(steady.live()).ok()?;
        let (emitted, census) = find_emitted(&steady, &added, ctx).await?;

        let mut expected = steady.live().clone();
        for lap in 0..periods_to_check(steady.live(), &emitted, strays, period as i64)? {
            expected = expected.union(&cells_of(&emitted, lap * period as i64)).ok()?;
            ctx.spend_units(2 * expected.copy_cost()).await;
            if *life.live() != expected.union(&cells_of(strays, (lap + 1) * period as i64)).ok()? {
                return None;
            }
            life.advance_in_slices(period, ctx).await.ok()?;
        }

        let ahead = ((life.generation() - &origin.generation) % period).to_u64()?;
        life.advance_in_slices(period - ahead, ctx).await.ok()?;
        // After so long that a stray's place cannot be worked out, none is taken away.
        let elapsed = (&state.generation - &origin.generation).to_i32();
        let first = elapsed.and_then(|it| without_strays(origin.live(), -i64::from(it)));
        let was_gun = first.as_ref().unwrap_or(origin.live()).without(life.live()).ok()?.is_empty();
        let mut gun = Self {
            name: None,
            period,
            stream_period: stream_period(&emitted, period),
            emits: census
                .counts()
                .into_iter()
                .map(|(_, kind, count)| (kind.clone(), count))
                .collect(),
            since: if was_gun { &origin.generation } else { &steady.generation }.clone(),
            steady,
            emitted,
        };
        gun.name = gun.find_name(ctx).await;
        Some(gun)
    }
}

/// The spaceships that these cells are, if there are some and nothing else.
async fn find_emitted(
    steady: &Snapshot,
    cells: &Cells,
    ctx: &JobContext,
) -> Option<(Vec<Ship>, Census)> {
    if !(1..=crate::limits::CENSUS_CELLS).contains(&cells.population()) {
        return None;
    }
    let mut finder = ObjectFinder::new(Dynamics::of(steady)?, ctx);
    let groups = match finder.groups(cells.to_vec(), true).await {
        Some(groups) => groups,
        // The parts of a large spaceship lie too far apart for an object finder to gather them.
        None => vec![finder.examine(cells.to_vec(), TOUCH, LARGE_SHIP_EFFORT).await],
    };
    let objects = finder.objects(groups).await;
    let ships = objects.iter().map(Ship::of).collect::<Option<_>>()?;
    Some((ships, Census::of(&objects)))
}

/// The cells of these spaceships so many generations later, or earlier.
pub(super) fn cells_of(ships: &[Ship], age: i64) -> Cells {
    let mut cells = Vec::new();
    for ship in ships {
        cells.extend(ship.cells_at(age));
    }
    cells.into_iter().collect()
}

/// How many periods must go as expected for all later ones to do so.
fn periods_to_check(steady: &Cells, emitted: &[Ship], strays: &[Ship], period: i64) -> Option<i64> {
    let along = |way: Point, cell: Point| {
        i128::from(way.x) * i128::from(cell.x) + i128::from(way.y) * i128::from(cell.y)
    };
    let farthest =
        |cells: &[Point]| Point::AROUND.map(|way| cells.iter().map(|&it| along(way, it)).max());
    let mut gun = steady.to_vec();
    gun.extend(emitted.iter().flat_map(Ship::trail));
    let gun_reach = farthest(&gun);
    // What a spaceship must get clear of, with how far that reaches now in each direction.
    let mut obstacles = vec![(None, gun_reach)];
    obstacles.extend(emitted.iter().map(|ship| (Some(ship), gun_reach)));
    obstacles.extend(strays.iter().map(|it| (Some(it), farthest(&Vec::from_iter(it.trail())))));

    // After `clear` periods, a spaceship shares no neighbourhood with anything of another velocity.
    let (mut clear, mut cycle) = (0, 1);
    for ship in emitted.iter().chain(strays) {
        let rear = Point::AROUND.map(|way| ship.trail().map(|cell| along(way, cell)).min());
        for (other, reach) in &obstacles {
            if other.is_some_and(|other| other.keeps_pace_with(ship)) {
                continue;
            }
            // The periods that take it two neighbourhoods past, in a direction that the other lacks.
            let periods_to_pass = |index: usize| {
                let way = Point::AROUND[index];
                let follows = other.is_some_and(|other| along(way, other.step()) > 0);
                let lap = Some(along(way, ship.step())).filter(|&lap| lap > 0 && !follows)?;
                let lead = reach[index]? - rear[index]?;
                let distance = lead + lap + 2 * along(way, way) * i128::from(period + 1);
                Some(distance * i128::from(ship.period()) / (lap * i128::from(period)) + 1)
            };
            clear = clear.max((0..8).filter_map(periods_to_pass).min()?);
        }
        // After `cycle` periods every spaceship is in the same phase again.
        cycle = (1..=MAX_PERIODS)
            .find(|laps| laps % cycle == 0 && laps * period % ship.period() == 0)?;
    }
    (2 * clear + i128::from(cycle) + 1).to_i64().filter(|&periods| periods <= MAX_PERIODS)
}

/// The shortest time in which each spaceship comes to where another was.
fn stream_period(emitted: &[Ship], period: u64) -> u64 {
    let places = cells_of(emitted, 0).union(&cells_of(emitted, period as i64)).unwrap_or_default();
    let fits = |&time: &u64| {
        period.is_multiple_of(time)
            && cells_of(emitted, time as i64).without(&places).is_ok_and(|rest| rest.is_empty())
    };
    (1..period).find(fits).unwrap_or(period)
}
