//! One period of a whole pattern, for showing it over and over.

use super::flatten::bounds;
use super::lone_spaceship::ship_orbit;
use super::orbit::{Dynamics, MAX_EFFORT, Orbit};
use super::state_orbit::StateOrbit;
use crate::job::{Boxed, JobContext};
use crate::limits::CENSUS_CELLS;
use crate::{Cells, Point, Rect, Snapshot, World};

/// How a still life, an oscillator or a lone spaceship comes back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cycle {
    /// The state that comes back. A spaceship is taken out of a world with edges, onto the plane.
    pub start: Snapshot,
    /// The generations that takes.
    pub period: u64,
    /// How far it moves in a period.
    pub step: Point,
    /// The box around all its phases.
    pub area: Rect,
}

impl Cycle {
    /// Gives up after this many steps of a live cell, or where [`Life::identify`] would.
    ///
    /// [`Life::identify`]: crate::Life::identify
    #[inline(never)]
    pub fn find_in_slices<'a>(
        state: &'a Snapshot,
        effort: usize,
        ctx: &'a JobContext,
    ) -> Boxed<'a, Option<Self>> {
        Box::pin(Self::find(state, effort.min(MAX_EFFORT), ctx))
    }

    async fn find(state: &Snapshot, effort: usize, ctx: &JobContext) -> Option<Self> {
        if !(1..=CENSUS_CELLS.min(effort as u128)).contains(&state.live().population()) {
            return None;
        }
        let Some(dynamics) = Dynamics::of(state) else {
            let orbit = StateOrbit::in_own_world(state, effort, ctx).await?;
            return Some(Self::of(&orbit.outline(), state.clone()));
        };
        let cells = state.live().to_vec();
        let is_flat_with_edges = state.world != World::INFINITE && state.world.cube().is_none();
        if is_flat_with_edges && let Some(orbit) = ship_orbit(&dynamics, &cells, effort, ctx).await
        {
            let ship = state.with_cells(Cells::from_iter(orbit.phases[0].iter().copied()));
            return Some(Self::of(&orbit, Snapshot { world: World::INFINITE, ..ship }));
        }
        Some(Self::of(&dynamics.orbit(cells, effort, ctx).await?, state.clone()))
    }

    fn of(orbit: &Orbit, start: Snapshot) -> Self {
        let area = bounds(orbit.phases.iter().flatten());
        Self { start, period: orbit.phases.len() as u64, step: orbit.step, area }
    }
}
