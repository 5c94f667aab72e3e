//! Spots a lone spaceship in a world with edges, where its flight is no repeat of the whole
//! pattern.

use super::identity::Identity;
use super::orbit::{Dynamics, Orbit};
use super::unfold::{SEAM_REACH, unfold};
use crate::job::{Meter, finish};
use crate::{Life, Point};

/// The search is run for every generation on show, so it is for small, quick spaceships only.
const MOST_CELLS: u128 = 128;
const LONGEST_PERIOD: usize = 12;

impl Life {
    /// The spaceship that the whole pattern is, if its next period here goes as it would on the
    /// plane. It may have up to 128 cells and a period of about 12. It is always `None` on a cube,
    /// whose faces do not agree on directions.
    pub fn flight(&self) -> Option<Identity> {
        if !(1..=MOST_CELLS).contains(&self.population()) || self.world().cube().is_some() {
            return None;
        }
        let snapshot = self.snapshot();
        let (dynamics, cells) = (Dynamics::of(&snapshot), snapshot.cells.to_vec());
        finish(async |meter| {
            // A ship's other phases may have half as many cells again as this one.
            let effort = LONGEST_PERIOD * cells.len() * 3 / 2;
            let (orbit, plane) =
                (ship_orbit(&dynamics, &cells, effort, meter).await?, dynamics.on_plane());
            Some(Identity::of(&orbit, &plane, &plane.symmetries(), meter).await)
        })
    }
}

/// The orbit on the plane of cells that are a spaceship, and fly a period in their own world too.
pub(super) async fn ship_orbit(
    dynamics: &Dynamics,
    cells: &[Point],
    effort: usize,
    meter: &Meter,
) -> Option<Orbit> {
    let spots = unfold(dynamics.world, cells, SEAM_REACH, meter).await?;
    let places = spots.iter().map(|spot| spot.place).collect();
    let orbit = dynamics.on_plane().orbit(places, effort, meter).await;
    let orbit = orbit.filter(|orbit| orbit.step != Point::ORIGIN)?;
    dynamics.follow(&orbit, &spots, Point::ORIGIN, meter).await?;
    Some(orbit)
}
