//! Recognises a lone spaceship in a world with edges, where a moved pattern does not count as a
//! repeat.

use super::flatten::{SEAM_REACH, flatten};
use super::identity::Identity;
use super::orbit::{Dynamics, Orbit};
use crate::job::{JobContext, finish};
use crate::{Life, Point};

/// The search runs for every displayed generation, so it is limited to small spaceships with short
/// periods.
const MAX_CELLS: u128 = 128;
const LONGEST_PERIOD: usize = 12;

impl Life {
    /// The spaceship that the whole pattern is, if its next period here goes as it would on the
    /// plane. It may have up to 128 cells and a period of about 12. It is always `None` on a cube,
    /// whose faces do not agree on directions.
    pub fn lone_spaceship(&self) -> Option<Identity> {
        if !(1..=MAX_CELLS).contains(&self.population()) || self.world().cube().is_some() {
            return None;
        }
        let snapshot = self.snapshot();
        let (dynamics, cells) = (Dynamics::of(&snapshot)?, snapshot.live().to_vec());
        finish(async |ctx| {
            // A ship's other phases may have half as many cells again as this one.
            let effort = LONGEST_PERIOD * cells.len() * 3 / 2;
            let (orbit, plane) =
                (ship_orbit(&dynamics, &cells, effort, ctx).await?, dynamics.on_plane());
            Some(Identity::of(&orbit, &plane, &plane.symmetries(), ctx).await)
        })
    }
}

/// The cells' orbit on the plane, if they are a spaceship that also completes a period in its own
/// world.
pub(super) async fn ship_orbit(
    dynamics: &Dynamics,
    cells: &[Point],
    effort: usize,
    ctx: &JobContext,
) -> Option<Orbit> {
    let flat_cells = flatten(dynamics.world, cells, SEAM_REACH, ctx).await?;
    let places = flat_cells.iter().map(|flat| flat.place).collect();
    let orbit = dynamics.on_plane().orbit(places, effort, ctx).await;
    let orbit = orbit.filter(|orbit| orbit.step != Point::ORIGIN)?;
    dynamics.follow(&orbit, &flat_cells, Point::ORIGIN, ctx).await?;
    Some(orbit)
}
