//! The period of a whole pattern that cannot be run as a list of live cells, because it has other
//! states, walls or distant neighbours. An engine runs it instead.

use super::options::OPTIONS;
use super::orbit::{LONGEST_PERIOD, MAX_EFFORT, Orbit};
use super::recurrence::{compared, recurrence};
use crate::job::JobContext;
use crate::{Cells, Error, Grid, Life, Point, Snapshot, World};

/// One period of a pattern that comes back in the same states.
pub(super) struct StateOrbit {
    /// Every phase, and then the first again.
    phases: Vec<Grid>,
    pub step: Point,
}

impl StateOrbit {
    /// Tries the cells on the plane, and then in their own world.
    pub async fn find(start: &Snapshot, effort: usize, ctx: &JobContext) -> Option<Self> {
        if start.world != World::INFINITE && start.world.cube().is_none() {
            let on_plane = Snapshot { world: World::INFINITE, ..start.clone() };
            if let Some(orbit) = Self::in_own_world(&on_plane, effort, ctx).await {
                return Some(orbit);
            }
        }
        Self::in_own_world(start, effort, ctx).await
    }

    pub async fn in_own_world(start: &Snapshot, effort: usize, ctx: &JobContext) -> Option<Self> {
        let mut life = Life::with_options(start, OPTIONS).ok()?;
        let mut phases = vec![compared(&start.cells, &start.rule)];
        let mut left = effort.min(MAX_EFFORT) as u128;
        for age in 1..=LONGEST_PERIOD {
            // A large range makes even a few cells costly.
            left = left.checked_sub(life.population().max(start.rule.range().pow(2).into()))?;
            life.advance_in_slices(1, ctx).await.ok()?;
            ctx.spend_units(life.cells().copy_cost()).await;
            phases.push(compared(life.cells(), &start.rule));
            if let Some(step) = recurrence(start, life.cells(), age as u64) {
                return Some(Self { phases, step });
            }
            if phases[age] == phases[age - 1] {
                break;
            }
        }
        None
    }

    pub fn period(&self) -> u64 {
        self.phases.len() as u64 - 1
    }

    /// The cells of each phase, without their states.
    pub fn outline(&self) -> Orbit {
        let phases = self.phases[..self.phases.len() - 1].iter();
        Orbit { phases: phases.map(|phase| phase.occupied().to_vec()).collect(), step: self.step }
    }

    /// How many cells change state in a generation on average, the cells that ever do, and the others.
    pub async fn changes(&self, ctx: &JobContext) -> Result<(f64, [Cells; 2]), Error> {
        let (mut count, mut rotor) = (0, Cells::default());
        for pair in self.phases.windows(2) {
            let changes = pair[0].differences(&pair[1])?;
            count += changes.population();
            rotor = rotor.union_in_slices(&changes, ctx).await?;
            ctx.spend_units(4 * pair[0].copy_cost()).await;
        }
        let stator = self.phases[0].occupied().without(&rotor)?;
        Ok((count as f64 / self.period() as f64, [rotor, stator]))
    }
}
