//! A cheap test for whether a pattern may be a gun: a later generation contains every cell of an
//! earlier one, apart from stray spaceships that have moved on.

use foldhash::HashSet;

use super::flatten::bounds;
use super::gun::{Ship, cells_of};
use super::object_finder::ObjectFinder;
use crate::{Budget, Cells, Life, Point, Rect};

/// A pattern that only gains cells passes the test in every generation, so the costly proofs are
/// limited: this many with strays, and this many without.
const MAX_ATTEMPTS: u32 = 4;

/// An earlier state to look for in later ones. The default never matches.
#[derive(Default)]
pub(super) struct Overlap {
    /// Its spaceships that are flying away from all else. Each is in a stream, or is a stray.
    leaving: Vec<Ship>,
    /// Its other cells.
    staying: Cells,
    /// Cells of `staying` that were dead in an earlier test. They are checked first, since one of
    /// them is usually dead again.
    witnesses: Vec<Point>,
    attempts: u32,
    attempts_with_strays: u32,
}

impl Overlap {
    /// Looks for all of these cells.
    pub fn whole(earlier: &Cells) -> Self {
        Self { staying: earlier.clone(), ..Self::default() }
    }

    /// Looks for these cells, but allows departing spaceships to be missing.
    pub async fn of(earlier: &Cells, finder: &mut ObjectFinder<'_>) -> Self {
        let (mut leaving, mut standing) = (Vec::new(), Vec::new());
        for group in finder.clusters_alone(earlier.to_vec(), true).await.unwrap_or_default() {
            match Ship::of(&group) {
                Some(ship) => leaving.push(ship),
                None => standing.extend(group.cells),
            }
        }
        let area = bounds(&standing);
        let own = |ship: &Ship| bounds(&Vec::from_iter(ship.cells_at(0)));
        leaving.retain(|ship| !standing.is_empty() && has_left(own(ship), ship.step(), area));
        let staying = earlier.without(&cells_of(&leaving, 0)).unwrap_or_else(|_| earlier.clone());
        Self { leaving, staying, ..Self::default() }
    }

    /// Tests `later`. If a proof is worth attempting, returns the stray spaceships.
    pub fn strays(&mut self, later: &Life, age: u64, budget: &mut Budget) -> Option<Vec<Ship>> {
        if self.attempts == MAX_ATTEMPTS
            || self.staying.is_empty()
            || self.witnesses.iter().any(|&cell| !later.is_alive(cell))
            || later.population() <= self.staying.population()
        {
            return None;
        }
        budget.spend(2 * later.live().copy_cost());
        let missing = self.staying.without(later.live()).ok()?.to_vec();
        self.witnesses.extend(missing.iter().step_by(missing.len() / 4 + 1));
        if !missing.is_empty() {
            return None;
        }
        let strays = self.not_replaced(later, age, budget);
        if strays.is_empty() {
            self.attempts += 1;
        } else if self.attempts_with_strays < MAX_ATTEMPTS {
            self.attempts_with_strays += 1;
        } else {
            // From now on every spaceship must be there again.
            self.staying = self.staying.union(&cells_of(&self.leaving, 0)).ok()?;
            self.leaving.clear();
            return None;
        }
        Some(strays)
    }

    /// The strays: departing spaceships whose old position is now empty, or holds another stray.
    fn not_replaced(&self, later: &Life, age: u64, budget: &mut Budget) -> Vec<Ship> {
        let (mut strays, mut flown) = (Vec::new(), HashSet::default());
        let mut others = Vec::from_iter(&self.leaving);
        loop {
            budget.spend(8 * others.len() as u64);
            let is_taken = |cell| later.is_alive(cell) && !flown.contains(&cell);
            let gone = Vec::from_iter(others.extract_if(.., |it| !it.cells_at(0).all(is_taken)));
            if gone.is_empty() {
                return strays;
            }
            flown.extend(gone.iter().flat_map(|ship| ship.cells_at(age as i64)));
            strays.extend(gone.into_iter().cloned());
        }
    }
}

/// Whether something in the box `own` is past a side of `area`, and its step takes it away.
pub(super) fn has_left(own: Rect, step: Point, area: Rect) -> bool {
    (step.x > 0 && own.left >= area.right)
        || (step.x < 0 && own.right <= area.left)
        || (step.y > 0 && own.top >= area.bottom)
        || (step.y < 0 && own.bottom <= area.top)
}
