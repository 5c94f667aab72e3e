//! Finds how a gun repeats as it is seen through a fixed view.
//!
//! The gun as a whole never comes back, but once its stream has reached the edge of the view, the
//! cells in view do. That is judged by watching: they must repeat for the whole second half of the
//! time watched, which doubles until they do.

use crate::job::JobContext;
use crate::limits::GIF_FRAMES;
use crate::{Error, Grid, Life, Rect, Snapshot};

/// The generations that are watched at first, and at the most.
const FIRST_WATCH: usize = 256;
pub const LONGEST_WATCH: usize = 4 * GIF_FRAMES as usize;

/// The effort after which the search gives up, about half a second's worth.
const MAX_EFFORT: u64 = 4_000_000;

/// The bytes of cells that are kept for one unit of effort.
const BYTES_PER_EFFORT: usize = 16;

pub struct ViewLoop {
    /// The generations before it begins, which are a whole number of periods.
    pub wait: u64,
    pub period: u64,
    /// Whether the whole pattern has more cells after each period.
    pub grows: bool,
}

impl ViewLoop {
    /// A loop counts only if it is the start with more added. Otherwise waiting for it would skip
    /// all that a soup does, and show its ash.
    pub async fn find(
        start: &Snapshot,
        view: Rect,
        ctx: &JobContext,
    ) -> Result<Option<Self>, Error> {
        let (mut life, limit) = (Life::new(start)?, ctx.spent() + MAX_EFFORT);
        let (mut seen, mut populations) = (Vec::<Grid>::new(), Vec::new());
        while seen.len() < LONGEST_WATCH && ctx.spent() < limit {
            let cells = life.cells().cropped_in_slices(view, ctx).await?;
            ctx.spend_units(life.cells().copy_cost()).await;
            ctx.spend(cells.memory() / BYTES_PER_EFFORT).await;
            ctx.set_progress(MAX_EFFORT - limit.saturating_sub(ctx.spent()), MAX_EFFORT);
            seen.push(cells);
            populations.push(life.population());
            if seen.len() >= FIRST_WATCH
                && seen.len().is_power_of_two()
                && let Some((wait, period)) = repetition(&seen)
            {
                let grows = populations[wait + period] > populations[wait];
                let lost = seen[0].occupied().without(seen[wait].occupied())?.population();
                // A gun may start with a few cells that are no part of it.
                let may_lose = if grows { seen[0].population() / 4 } else { 0 };
                let found = Self { wait: wait as u64, period: period as u64, grows };
                return Ok((lost <= may_lose && !seen[0].is_empty()).then_some(found));
            }
            life.advance_in_slices(1, ctx).await?;
        }
        Ok(None)
    }
}

/// The wait and the shortest period, if the second half repeats at least twice.
fn repetition(seen: &[Grid]) -> Option<(usize, usize)> {
    let half = seen.len() / 2;
    let period = (1..=half / 2).find(|&it| seen[half..seen.len() - it] == seen[half + it..])?;
    let first = (0..half).rfind(|&at| seen[at] != seen[at + period]).map_or(0, |at| at + 1);
    Some((first.next_multiple_of(period), period))
}
