//! Spots a lone spaceship in a world with edges, where its flight is no repeat of the whole
//! pattern.

use super::identity::{Identity, SEAM_REACH};
use super::orbit::Dynamics;
use super::unfold::unfold;
use crate::job::finish;
use crate::{Life, Point};

/// The search is run for every generation on show, so it is for small, quick spaceships only.
const MOST_CELLS: u128 = 128;
const LONGEST_PERIOD: usize = 12;

impl Life {
    /// The spaceship that the whole pattern is, if its next period here goes as it would on the
    /// plane. It may have up to 128 cells and a period of about 12. It is always `None` on a cube,
    /// whose faces do not agree on directions.
    #[cfg_attr(not(feature = "page-docs"), doc(hidden))]
    pub fn flight(&self) -> Option<Identity> {
        if !(1..=MOST_CELLS).contains(&self.population()) || self.world().cube().is_some() {
            return None;
        }
        let snapshot = self.snapshot();
        let (dynamics, cells) = (Dynamics::of(&snapshot), snapshot.cells.to_vec());
        finish(async |meter| {
            let spots = unfold(dynamics.world, &cells, SEAM_REACH, meter).await?;
            let (plane, places) =
                (dynamics.on_plane(), spots.iter().map(|spot| spot.place).collect());
            // A ship's other phases may have half as many cells again as this one.
            let orbit = plane.orbit(places, LONGEST_PERIOD * cells.len() * 3 / 2, meter).await;
            let orbit = orbit.filter(|orbit| orbit.step != Point::ORIGIN)?;
            dynamics.follow(&orbit, &spots, Point::ORIGIN, meter).await?;
            Some(Identity::of(&orbit, &plane, &plane.symmetries(), meter).await)
        })
    }
}
