//! Finds whether a pattern ends as ash or as a gun.

use num_traits::ToPrimitive;

use super::census::Census;
use super::cycle_detector::{CycleDetector, Finding};
use super::gun::Gun;
use super::identity::Identity;
use super::object_finder::ObjectFinder;
use super::options::OPTIONS;
use super::orbit::Dynamics;
use super::settle::{Ending, settle};
use crate::job::{Boxed, Job, JobContext};
use crate::limits::{CENSUS_CELLS, SOUP_CELLS};
use crate::{Budget, Life, Snapshot, World};

/// The work that each of the two searches does in its turn.
const TURN: u64 = 10_000;

/// What a pattern does for ever, once it has got there. It is proved, and never a guess.
///
/// ```
/// use life::{Destiny, Life, Pattern};
///
/// let r_pentomino = Life::new(&Pattern::parse(b"b2o$2o$bo!")?.snapshot)?;
/// let Some(Destiny::Ash(ash)) = r_pentomino.profile().destiny else { panic!() };
/// assert_eq!((ash.lifespan, ash.census.objects.len()), (1103, 25));
/// # Ok::<(), life::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Destiny {
    /// It settles, perhaps into nothing.
    Ash(Ash),
    /// It is a gun, or becomes one.
    Gun(Gun),
}

/// What is left when a pattern has settled. See [`Destiny`] for an example.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ash {
    /// The generations that it takes to settle.
    pub lifespan: u64,
    /// The game at the end of those, [without marks](Snapshot::without_marks).
    pub state: Snapshot,
    /// Its objects, counted at a generation when they have drawn apart.
    pub census: Census,
}

impl Destiny {
    /// The search as the work of a [`Job`]. It gives up after `work` units of [`Budget`], and at
    /// once above [`CENSUS_CELLS`] live cells.
    #[inline(never)]
    pub fn find_in_slices<'a>(
        start: &'a Snapshot,
        work: u64,
        ctx: &'a JobContext,
    ) -> Boxed<'a, Option<Self>> {
        Box::pin(find(start, work, ctx))
    }
}

/// Alternates between two searches: a fast one that handles only small patterns on the plane, and
/// the general cycle detector.
async fn find(start: &Snapshot, work: u64, ctx: &JobContext) -> Option<Destiny> {
    if start.live().population() > CENSUS_CELLS {
        return None;
    }
    let (mut detector, for_quick) = (CycleDetector::new(start.clone()), start.without_marks());
    let mut quick = Job::new(async move |ctx| small_ash(&for_quick, ctx).await);
    let mut left = work;
    loop {
        let (mut first, mut second) = (Budget::new(TURN), Budget::new(TURN));
        if let Some(Some(ash)) = quick.work(&mut first) {
            return Some(Destiny::Ash(ash));
        }
        if detector.run_ahead(&mut second) {
            break;
        }
        let spent = first.spent() + second.spent();
        left = left.checked_sub(spent)?;
        ctx.spend_units(spent).await;
    }
    match detector.into_finding()? {
        Finding::Gun(gun) => Some(Destiny::Gun(gun)),
        Finding::Settled { proven, .. } if proven.live().population() > CENSUS_CELLS => None,
        Finding::Settled { verdict, proven } => {
            let lifespan = (&verdict.since - &start.generation).to_u64()?;
            let mut life = Life::with_options(&start.without_marks(), OPTIONS).ok()?;
            life.advance_in_slices(lifespan, ctx).await.ok()?;
            let mut census = Census::take_in_slices(&proven, ctx).await;
            if census.active_cells() > 0 && !verdict.separated {
                // The census cannot split it into objects, but it is known to repeat as a whole.
                census = census.into_one(Identity::without_code(verdict.period, verdict.step));
            }
            Some(Destiny::Ash(Ash { lifespan, state: life.snapshot(), census }))
        }
    }
}

async fn small_ash(start: &Snapshot, ctx: &JobContext) -> Option<Ash> {
    if start.world != World::INFINITE || start.cells.population() > SOUP_CELLS {
        return None;
    }
    let Ending::Settled(settled) =
        settle(start, false, &mut ObjectFinder::new(Dynamics::of(start)?, ctx), ctx).await
    else {
        return None;
    };
    let state = settled.first_state(start, ctx).await?;
    let lifespan = (&state.generation - &start.generation).to_u64()?;
    Some(Ash { lifespan, state, census: Census::of(&settled.objects) })
}
