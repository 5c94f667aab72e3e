//! One period of a whole pattern, for showing it over and over.

use super::flight::ship_orbit;
use super::orbit::{Dynamics, MOST_EFFORT, Orbit};
use super::unfold::bounds;
use crate::job::{Boxed, Meter};
use crate::limits::CENSUS_CELLS;
use crate::{Point, Rect, Snapshot, World};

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
        meter: &'a Meter,
    ) -> Boxed<'a, Option<Self>> {
        Box::pin(Self::find(state, effort.min(MOST_EFFORT), meter))
    }

    async fn find(state: &Snapshot, effort: usize, meter: &Meter) -> Option<Self> {
        if !(1..=CENSUS_CELLS.min(effort as u128)).contains(&state.cells.population()) {
            return None;
        }
        let (dynamics, cells) = (Dynamics::of(state), state.cells.to_vec());
        let is_flat_with_edges = state.world != World::INFINITE && state.world.cube().is_none();
        if is_flat_with_edges
            && let Some(orbit) = ship_orbit(&dynamics, &cells, effort, meter).await
        {
            let cells = orbit.phases[0].iter().copied().collect();
            return Some(Self::of(
                &orbit,
                Snapshot { cells, world: World::INFINITE, ..state.clone() },
            ));
        }
        Some(Self::of(&dynamics.orbit(cells, effort, meter).await?, state.clone()))
    }

    fn of(orbit: &Orbit, start: Snapshot) -> Self {
        let area = bounds(orbit.phases.iter().flatten());
        Self { start, period: orbit.phases.len() as u64, step: orbit.step, area }
    }
}
