//! Runs a small pattern on the plane until it has settled.
//!
//! It uses the cycle detector's proof (`separation`), but tries it only once the population
//! repeats. Many patterns share one object finder, whose cache then identifies each shape only
//! once.

use super::identity::Identity;
use super::object_finder::{Group, MAX_SHARE, MIN_SHARE, ObjectFinder};
use super::options::OPTIONS;
use super::puffer::objects_with_puffers;
use super::separation::Separation;
use crate::job::JobContext;
use crate::limits::{SOUP_CELLS, SOUP_GENERATIONS};
use crate::{Algorithm, Life, Options, Snapshot};

/// The generations between two samples of the population. Nearly all ash repeats in that time.
const STRIDE: u64 = 24;

/// The longest period of the population that is noticed, in samples.
const LONGEST_LAG: usize = 10;

/// How many samples must repeat before the first proof is tried. Fewer repeat too often by chance.
const FIRST_PATIENCE: usize = 3;

/// From this generation, and then at each doubling, a proof is tried whatever the population does.
const FIRST_BLIND_ATTEMPT: u64 = STRIDE << 9;

/// The longest period of a steady growth that is noticed, and the least time that it must have
/// lasted, in samples.
const LONGEST_GROWTH: usize = 240;
const STEADY_GROWTH: usize = 48;

const TILES: Options = Options { algorithm: Some(Algorithm::Tiles), ..OPTIONS };

pub(super) enum Ending {
    Settled(Settled),
    /// It grows for ever. These are its puffers and its other objects.
    Puffing(Vec<Identity>),
    /// It passed [`SOUP_CELLS`].
    Exploded,
    /// It passed [`SOUP_GENERATIONS`].
    Unsettled,
}

pub(super) struct Settled {
    /// The generations that were run. It settled no later than that.
    pub age: u64,
    pub objects: Vec<Group>,
    proof: Separation,
}

/// The populations so far, and whether they have begun to repeat.
struct Populations {
    seen: Vec<u128>,
    /// For each lag, how many samples in a row have equalled the one that many samples earlier.
    matches: [usize; LONGEST_LAG],
    /// How many must match before the next attempt.
    patience: usize,
}

impl Populations {
    /// Notes a population, and says whether a proof is worth an attempt.
    fn repeat_with(&mut self, population: u128) -> bool {
        for (matches, &earlier) in self.matches.iter_mut().zip(self.seen.iter().rev()) {
            *matches = if earlier == population { *matches + 1 } else { 0 };
        }
        self.seen.push(population);
        if self.matches == [0; LONGEST_LAG] {
            self.patience = FIRST_PATIENCE;
        }
        let repeats = (0..).zip(self.matches).any(|(lag, matches)| matches >= self.patience + lag);
        if repeats {
            // A spaceship may have a long way to go to what it will hit.
            self.patience *= 2;
        }
        repeats
    }

    /// The generations in which the population has lately always grown by the same amount. It is
    /// doubled, since a puffer may come back as its mirror image.
    fn growth_period(&self) -> Option<u64> {
        let is_steady = |&lag: &usize| {
            let recent = self.seen.windows(lag + 1).rev().take(STEADY_GROWTH + lag);
            let growths = Vec::from_iter(recent.map(|it| it[lag].saturating_sub(it[0])));
            growths.len() == STEADY_GROWTH + lag
                && growths.iter().all(|&growth| growth > 0 && growth == growths[0])
        };
        (1..=LONGEST_GROWTH).find(is_steady).map(|lag| 2 * lag as u64 * STRIDE)
    }
}

/// `finder` must have been made for the same rule as `start`, and the same parity of generation.
pub(super) async fn settle(
    start: &Snapshot,
    counts_puffers: bool,
    finder: &mut ObjectFinder<'_>,
    ctx: &JobContext,
) -> Ending {
    let Ok(mut life) = Life::with_options(start, TILES) else { return Ending::Exploded };
    let mut populations =
        Populations { seen: Vec::new(), matches: [0; LONGEST_LAG], patience: FIRST_PATIENCE };
    for age in (STRIDE..=SOUP_GENERATIONS).step_by(STRIDE as usize) {
        if life.advance_in_slices(STRIDE, ctx).await.is_err() {
            return Ending::Exploded;
        }
        let population = life.population();
        ctx.spend_units(life.counting_cost()).await;
        if population > SOUP_CELLS {
            return Ending::Exploded;
        }
        if counts_puffers
            && age.is_multiple_of(STRIDE * STEADY_GROWTH as u64)
            && let Some(period) = populations.growth_period()
            && let Some(objects) = objects_with_puffers(&life.snapshot(), period, finder, ctx).await
        {
            return Ending::Puffing(objects);
        }
        let is_blind = age >= FIRST_BLIND_ATTEMPT && (age / STRIDE).is_power_of_two();
        if !populations.repeat_with(population) && !is_blind {
            continue;
        }
        let effort = MIN_SHARE * populations.patience;
        finder.max_share = if is_blind { MAX_SHARE } else { effort.min(MAX_SHARE) };
        finder.compound_effort = if is_blind { MAX_SHARE } else { 0 };
        if let Some(mut groups) = finder.groups(life.cell_list(), true).await
            && let Some(proof) = Separation::of(&mut groups, life.generation(), finder, ctx).await
        {
            return Ending::Settled(Settled { age, objects: finder.objects(groups).await, proof });
        }
    }
    Ending::Unsettled
}

impl Settled {
    /// The state at which the run from `start` first settled.
    pub async fn first_state(&self, start: &Snapshot, ctx: &JobContext) -> Option<Snapshot> {
        // No state before `first` has settled, and the one at `last` has.
        let (mut first, mut last) = (0, self.age);
        let (mut base, mut base_age) = (start.clone(), 0);
        while first < last {
            let trial = first.midpoint(last);
            let state = run(&base, trial - base_age, ctx).await?;
            if self.proof.had_begun(&state) {
                last = trial;
            } else {
                (first, base, base_age) = (trial + 1, state, trial);
            }
        }
        run(&base, last - base_age, ctx).await
    }
}

async fn run(state: &Snapshot, generations: u64, ctx: &JobContext) -> Option<Snapshot> {
    let mut life = Life::with_options(state, TILES).ok()?;
    life.advance_in_slices(generations, ctx).await.ok()?;
    ctx.spend_units(4 * life.cells().copy_cost()).await;
    Some(life.snapshot())
}
