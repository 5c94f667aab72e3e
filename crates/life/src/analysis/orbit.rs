//! Runs a few cells in isolation until they repeat. An *orbit* is the phases of one period.

use foldhash::{HashMap, HashSet};

use super::flatten::{FlatCell, bounds, is_flat};
use super::options::OPTIONS;
use super::orientation::Orientation;
use crate::job::{Boxed, JobContext};
use crate::rule::{CENTRE, Table};
use crate::{BinaryRule, Cells, Error, Life, Point, Rect, Snapshot, World};

/// The longest period that is looked for.
pub(super) const LONGEST_PERIOD: usize = 4096;

/// The most effort that goes into one orbit, which also bounds its memory.
pub(super) const MAX_EFFORT: usize = 2_000_000;

/// The effort after which an engine is asked whether going on is worth it, some milliseconds' worth.
const TRIAL_EFFORT: usize = 20_000;

/// How many times as fast as [`Dynamics::next`] an engine is, at the least.
const ENGINE_SPEED: usize = 32;

/// The steps to the cells of a block, each with its bit in the index of a [`Table`].
pub(super) fn block() -> impl Iterator<Item = (Point, usize)> {
    (0..9).map(|index| (Point::new(index % 3 - 1, index / 3 - 1), 256 >> index))
}

/// The rule, the world and the parity of the generation: all that decides what becomes of some
/// cells.
#[derive(Clone, Copy)]
pub(super) struct Dynamics {
    pub rule: BinaryRule,
    pub world: World,
    /// Whether the cells belong to an odd generation.
    pub odd: bool,
    tables: [Table; 2],
}

/// One period of something that repeats.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Orbit {
    /// Each in reading order.
    pub phases: Vec<Vec<Point>>,
    pub step: Point,
}

impl Orbit {
    /// The box around every phase, and around the first when it has come back.
    pub fn bounds(&self) -> Rect {
        bounds(self.phases.iter().flatten()).union(bounds(&self.phases[0]).moved(self.step))
    }

    /// Its cells so many generations after the first phase, or before it.
    pub fn cells_at(&self, age: i64) -> impl Iterator<Item = Point> {
        let period = self.phases.len() as i64;
        let laps = age.div_euclid(period);
        let moved = Point::new(self.step.x * laps, self.step.y * laps);
        self.phases[age.rem_euclid(period) as usize].iter().map(move |&cell| cell + moved)
    }

    /// The effort of running it for one period.
    pub fn effort(&self) -> usize {
        self.phases.iter().map(Vec::len).sum()
    }
}

impl Dynamics {
    /// `None` unless a two-state rule is all that decides what becomes of the live cells.
    pub fn of(snapshot: &Snapshot) -> Option<Self> {
        Self::ignoring_walls(snapshot).filter(|_| snapshot.without_marks().rule.binary().is_some())
    }

    pub fn ignoring_walls(snapshot: &Snapshot) -> Option<Self> {
        let (rule, world) = (snapshot.rule.without_marks().binary()?, snapshot.world);
        Some(Self { rule, world, odd: snapshot.generation.bit(0), tables: rule.tables() })
    }

    /// Conway's rule on the plane.
    pub fn conway() -> Self {
        let rule = BinaryRule::default();
        Self { rule, world: World::INFINITE, odd: false, tables: rule.tables() }
    }

    pub fn on_plane(self) -> Self {
        Self { world: World::INFINITE, ..self }
    }

    /// A game that goes as these cells do.
    pub fn snapshot(&self, cells: Vec<Point>) -> Snapshot {
        let (cells, generation) = (Cells::from_iter(cells).into(), u8::from(self.odd).into());
        Snapshot { cells, rule: self.rule.into(), world: self.world, generation }
    }

    /// Whether the background is the same again after so many generations.
    pub fn is_in_phase(&self, generations: usize) -> bool {
        generations.is_multiple_of(2) || !self.rule.alternates()
    }

    /// Whether a seam may be what makes this orbit of the world repeat. Its cells then have no
    /// shape on the plane.
    pub fn is_on_seam(&self, orbit: &Orbit) -> bool {
        !is_flat(self.world, orbit.bounds().grown(1))
    }

    /// The table that steps the cells once they are `age` generations older.
    pub fn table(&self, age: usize) -> &Table {
        &self.tables[(age + usize::from(self.odd)) % 2]
    }

    /// The orientations of the rule's grid in which it is the same rule.
    pub fn symmetries(&self) -> Vec<Orientation> {
        let bit = |Point { x, y }| 256 >> (3 * y + x + 4);
        let keeps = |orientation: &Orientation| {
            let image = |index: usize| {
                let live = self.rule.neighbours().iter().filter(|&&step| index & bit(step) != 0);
                live.fold(index & CENTRE, |image, &step| image | bit(orientation.turn(step)))
            };
            self.tables[0].is_invariant_under(image)
        };
        if self.rule.is_hexagonal() {
            Orientation::hexagonal().filter(keeps).collect()
        } else {
            Orientation::square().filter(keeps).collect()
        }
    }

    async fn next(&self, cells: &[Point], age: usize, ctx: &JobContext) -> Vec<Point> {
        let mut blocks = HashMap::<Point, usize>::default();
        blocks.reserve(4 * cells.len());
        if self.world == World::INFINITE {
            for &cell in cells {
                block().for_each(|(step, bit)| *blocks.entry(cell - step).or_default() |= bit);
                ctx.spend(1).await;
            }
        } else {
            let alive: HashSet<Point> = cells.iter().copied().collect();
            let is_alive =
                |cell, step| self.world.neighbour(cell, step).is_some_and(|it| alive.contains(&it));
            for &cell in cells {
                for near in block().filter_map(|(step, _)| self.world.neighbour(cell, step)) {
                    let live = block().filter(|&(step, _)| is_alive(near, step));
                    blocks.entry(near).or_insert_with(|| live.map(|(_, bit)| bit).sum());
                }
                ctx.spend(4).await;
            }
        }
        blocks.retain(|_, &mut block| self.table(age).get(block));
        let mut next: Vec<Point> = blocks.into_keys().collect();
        next.sort_unstable_by_key(Point::reading_order);
        next
    }

    /// The step from one list of cells to another of the same shape. In a world with edges only a
    /// step of zero counts.
    fn step_between(&self, earlier: &[Point], later: &[Point]) -> Option<Point> {
        let step = *later.first()? - *earlier.first()?;
        let alike = earlier.len() == later.len()
            && earlier.iter().zip(later).all(|(&before, &after)| before + step == after);
        (alike && (step == Point::ORIGIN || self.world == World::INFINITE)).then_some(step)
    }

    /// The orbit of cells in reading order, if they come back within this much effort.
    pub async fn orbit(&self, cells: Vec<Point>, effort: usize, ctx: &JobContext) -> Option<Orbit> {
        let (mut phases, mut spent, effort) = (vec![cells], 0, effort.min(MAX_EFFORT));
        for age in 1..=LONGEST_PERIOD {
            let was_on_trial = spent <= TRIAL_EFFORT;
            spent += phases[age - 1].len();
            let ends_trial = was_on_trial && spent > TRIAL_EFFORT;
            if spent > effort
                || ends_trial && self.comes_back(&phases[0], effort, ctx).await == Ok(false)
            {
                return None;
            }
            let next = self.next(&phases[age - 1], age - 1, ctx).await;
            let since = |then: usize| {
                self.step_between(&phases[then], &next).filter(|_| self.is_in_phase(age - then))
            };
            if let Some(step) = since(0) {
                return Some(Orbit { phases, step });
            }
            // A pattern that has entered another cycle will never return to its start.
            if next.is_empty() || since(age.next_power_of_two() / 2).is_some() {
                return None;
            }
            phases.push(next);
        }
        None
    }

    /// Whether [`Dynamics::orbit`] can succeed, found by an engine, which keeps no phases.
    fn comes_back<'a>(
        &'a self,
        cells: &'a [Point],
        effort: usize,
        ctx: &'a JobContext,
    ) -> Boxed<'a, Result<bool, Error>> {
        Box::pin(async move {
            let start = self.snapshot(cells.into());
            let (mut life, mut spent) = (Life::with_options(&start, OPTIONS)?, 0);
            let (start, area) = (start.live(), bounds(cells));
            for _ in 0..LONGEST_PERIOD {
                let population = life.population() as usize;
                spent += population;
                if spent > effort || population == 0 {
                    break;
                }
                life.step()?;
                ctx.spend(population / ENGINE_SPEED + 1).await;
                let is_alike = life.population() == start.population()
                    && life
                        .bounds()
                        .is_some_and(|it| it.moved(area.corner() - it.corner()) == area);
                if is_alike && life.live().moved_to(area.corner())? == *start {
                    return Ok(true);
                }
            }
            Ok(false)
        })
    }

    /// Checks that an orbit found on the plane also runs for one period in this world, and returns
    /// the cells that it passes through. `flat_cells` are its first phase, moved by `offset`.
    pub async fn follow(
        &self,
        orbit: &Orbit,
        flat_cells: &[FlatCell],
        offset: Point,
        ctx: &JobContext,
    ) -> Option<Vec<Point>> {
        let cells = |flat_cells: &[FlatCell]| {
            let mut cells: Vec<Point> = flat_cells.iter().map(|flat| flat.cell).collect();
            cells.sort_unstable_by_key(Point::reading_order);
            cells
        };
        let again = orbit.phases[0].iter().map(|&place| place + orbit.step).collect();
        let (first, mut now, mut visited) = (cells(flat_cells), flat_cells.to_vec(), Vec::new());
        for (age, phase) in orbit.phases[1..].iter().chain([&again]).enumerate() {
            let by_place: HashMap<Point, FlatCell> = now.iter().map(|&it| (it.place, it)).collect();
            let next = self.next(&cells(&now), age, ctx).await;
            now.clear();
            for &place in phase {
                let parent =
                    |(step, _)| by_place.get(&(place + offset - step)).map(|it| (it, step));
                let (parent, step) = block().find_map(parent)?;
                now.push(parent.step(self.world, step)?);
                ctx.spend(1).await;
            }
            if cells(&now) != next {
                return None;
            }
            visited.extend(next);
        }
        (orbit.step != Point::ORIGIN || cells(&now) == first).then_some(visited)
    }
}
