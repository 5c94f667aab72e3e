//! The ages and trails that a state has from the generations before it.

use num_traits::{CheckedSub, ToPrimitive};

use super::options::ImageOptions;
use crate::job::JobContext;
use crate::{Ages, Life, Picture, Snapshot};

/// The dots that are aged for one unit of effort.
pub const DOTS_PER_EFFORT: usize = 32;

/// A game a few generations before the one to show.
pub struct Past {
    pub life: Life,
    generations: u64,
}

impl Past {
    /// There is none if the options have no use for one, or if it cannot be replayed.
    pub async fn of(now: &Snapshot, options: &ImageOptions, ctx: &JobContext) -> Option<Self> {
        let past = options.past.as_ref().filter(|_| options.shows_ages(&now.rule))?;
        let passed = now.generation.checked_sub(&past.generation)?.to_u64()?;
        let mut life = Life::new(past).ok()?;
        life.advance_in_slices(passed.saturating_sub(Ages::MEMORY), ctx).await.ok()?;
        Some(Self { life, generations: passed.min(Ages::MEMORY) })
    }

    /// The ages of a picture of the present.
    pub async fn ages(past: Option<Self>, now: &Picture, ctx: &JobContext) -> Ages {
        let Some(Self { mut life, generations }) = past else { return Ages::new(now) };
        let mut ages = Ages::new(&life.picture(now.window()));
        for _ in 1..generations {
            if life.advance_in_slices(1, ctx).await.is_err() {
                return Ages::new(now);
            }
            ages.advance(&life.picture(now.window()), 1);
            ctx.spend(now.dots().len() / DOTS_PER_EFFORT).await;
        }
        ages.advance(now, generations.min(1));
        ages
    }
}
