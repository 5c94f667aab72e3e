//! A finite world must repeat, and once it has, whole periods can be skipped.

use super::Run;

/// Only a run of more generations than 2 to this power watches for a repeat.
const LONG_RUN_BITS: u64 = 8;

/// An earlier state to compare with, renewed at doubling intervals (Brent's method).
#[derive(Clone, Default)]
pub(super) struct PeriodSkipper<State> {
    anchor: Option<State>,
    /// The generations since the anchor, and those after which it is renewed.
    age: u64,
    lifetime: u64,
}

impl<State> PeriodSkipper<State> {
    pub fn anchor(&self) -> Option<&State> {
        self.anchor.as_ref()
    }

    /// Drops the anchor, as an edit requires: a match with it would no longer prove a cycle.
    pub fn forget(&mut self) {
        self.anchor = None;
    }

    /// Counts generations that have been run. Every one must be counted, or the period comes out
    /// wrong.
    pub fn count(&mut self, generations: u64) {
        match self.age.checked_add(generations) {
            Some(age) => self.age = age,
            None => {
                self.anchor = None;
                self.age = 0;
            }
        }
    }

    /// Takes whole periods off the run if the present equals the anchor, and renews the anchor when
    /// that is due.
    pub fn skip(
        &mut self,
        run: &mut Run,
        is_present: impl FnOnce(&State) -> bool,
        present: impl FnOnce() -> State,
    ) {
        match &self.anchor {
            _ if run.left.bits() <= LONG_RUN_BITS => self.forget(),
            None => {
                self.anchor = Some(present());
                self.age = 0;
                self.lifetime = 2;
            }
            // Only an even period is skipped, since a B0 rule may take turns between two tables.
            Some(anchor) if self.age > 0 && self.age.is_multiple_of(2) && is_present(anchor) => {
                run.left %= self.age
            }
            Some(_) if self.age >= self.lifetime => {
                self.lifetime = self.lifetime.saturating_mul(2);
                // The old state goes first, so that the two never hold their memory together.
                self.anchor = None;
                self.anchor = Some(present());
                self.age = 0;
            }
            Some(_) => {}
        }
    }
}
