//! Runs many soups until each settles, and counts what they leave.

use std::cell::RefCell;

use num_traits::ToPrimitive;

use super::object_finder::ObjectFinder;
use super::orbit::Dynamics;
use super::settle::{Ending, settle};
use super::tally::{Methuselah, Tally};
use crate::job::{Boxed, JobContext, finish};
use crate::{Cells, Point, Rect, Rule, Snapshot, Symmetry, World, seed_of};

const SIDE: u64 = 16;
const PERCENT: u8 = 50;

/// An endless, numbered series of soups of 16 by 16 cells, half of them alive, on the plane.
///
/// A soup is run until it is proved to have settled, or until it passes
/// [`SOUP_CELLS`](crate::limits::SOUP_CELLS) or
/// [`SOUP_GENERATIONS`](crate::limits::SOUP_GENERATIONS).
///
/// ```
/// use life::{Rule, SoupSearch, Symmetry};
///
/// let search = SoupSearch::new(Rule::default(), Symmetry::NONE, "any text");
/// let tally = search.run(1..=1000);
/// assert_eq!(tally.soups, 1000);
/// assert_eq!(tally.finds()[0].identity.name, Some("block"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SoupSearch {
    /// What the soups run under.
    pub rule: Rule,
    /// What each of them has.
    pub symmetry: Symmetry,
    /// The same seed gives the same soups.
    pub seed: String,
}

impl SoupSearch {
    /// The series for this seed. A search runs no soup unless its rule, without any marks, passes
    /// [`Rule::require_binary`].
    pub fn new(rule: Rule, symmetry: Symmetry, seed: &str) -> Self {
        Self { rule: rule.without_marks(), symmetry, seed: seed.into() }
    }

    /// The soup with this number.
    pub fn soup(&self, number: u64) -> Snapshot {
        let seed = seed_of(&format!("{number} {}", self.seed));
        let area = Rect::at(Point::ORIGIN, SIDE, SIDE);
        let cells = Cells::symmetric_soup(area, PERCENT, seed, self.symmetry);
        Snapshot { rule: self.rule.clone(), ..Snapshot::new(cells, World::INFINITE) }
    }

    /// Runs the soups with these numbers. To use several cores, give each some of the numbers, and
    /// [merge](Tally::merge) their tallies.
    pub fn run(&self, mut numbers: impl Iterator<Item = u64>) -> Tally {
        let tally = RefCell::default();
        finish(async |ctx| self.run_in_slices(&mut numbers, &tally, ctx).await);
        tally.into_inner()
    }

    /// [`SoupSearch::run`] as the work of a [`Job`](crate::Job). Between slices, `tally` can be read.
    #[inline(never)]
    pub fn run_in_slices<'a>(
        &'a self,
        numbers: &'a mut dyn Iterator<Item = u64>,
        tally: &'a RefCell<Tally>,
        ctx: &'a JobContext,
    ) -> Boxed<'a, ()> {
        Box::pin(async move {
            let Some(dynamics) = Dynamics::of(&self.soup(0)) else { return };
            let mut finder = ObjectFinder::new(dynamics, ctx);
            for number in numbers {
                let soup = self.soup(number);
                let ending = settle(&soup, &mut finder, ctx).await;
                // The exact lifespan takes a second run, which only a likely record is worth.
                let least = tally.borrow().lifespan_to_reach();
                if let Ending::Settled(settled) = &ending
                    && settled.age >= least
                    && let Some(state) = settled.first_state(&soup, least, ctx).await
                    && let Some(lifespan) = state.generation.to_u64()
                {
                    tally.borrow_mut().add_methuselah(Methuselah { soup: number, lifespan });
                }
                tally.borrow_mut().add_soup(number, &ending);
            }
        })
    }
}
