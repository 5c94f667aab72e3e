//! Runs many soups until each settles, and counts what they leave.

use std::collections::BinaryHeap;

use super::orbit::Dynamics;
use super::recipe::Soup;
use super::soup_runner::{Outcome, SoupRunner};
use super::tally::{Methuselah, Tally};
use crate::job::{Boxed, JobContext, finish};
use crate::{Cells, Rule, Snapshot, Symmetry, VectorWidth, World};

/// How many soups may wait to have their lifespans measured.
const MAX_CANDIDATES: usize = 1 << 14;

/// An endless series of Catagolue's soups, numbered from 0. Each is 16 by 16 cells on the plane,
/// half of them alive, with their images under the symmetry.
///
/// A soup is run until it is proved to have settled, or is only ash and puffers, or until it passes
/// [`SOUP_CELLS`](crate::limits::SOUP_CELLS) or
/// [`SOUP_GENERATIONS`](crate::limits::SOUP_GENERATIONS).
///
/// ```
/// use life::{Rule, SoupSearch, Symmetry};
///
/// let search = SoupSearch::new(Rule::default(), Symmetry::NONE, "any text");
/// let tally = search.run(0..1000);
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
    /// [`Rule::require_binary`]. It takes the symmetry as it is [on
    /// Catagolue](Symmetry::on_catagolue).
    pub fn new(rule: Rule, symmetry: Symmetry, seed: &str) -> Self {
        Self { rule: rule.without_marks(), symmetry: symmetry.on_catagolue(), seed: seed.into() }
    }

    /// Catagolue's id for the soup with this number: the seed, and then the number.
    pub fn id(&self, number: u64) -> String {
        format!("{}{number}", self.seed)
    }

    /// The soup with this number.
    pub fn soup(&self, number: u64) -> Snapshot {
        self.soup_of_id(&self.id(number))
    }

    /// The soup with this id, whatever its seed, under the search's rule and symmetry.
    pub fn soup_of_id(&self, id: &str) -> Snapshot {
        let cells = Cells::from_iter(Soup::of(id, self.symmetry).cells());
        Snapshot { rule: self.rule.clone(), ..Snapshot::new(cells, World::INFINITE) }
    }

    /// Runs the soups with these numbers, which must be below `u64::MAX`. To use several cores,
    /// give each some of the numbers, and [merge](Tally::merge) their tallies.
    pub fn run(&self, mut numbers: impl Iterator<Item = u64>) -> Tally {
        finish(async |ctx| self.run_in_slices(&mut numbers, 0, ctx).await)
    }

    /// [`SoupSearch::run`] as the work of a [`Job`](crate::Job). Lifespans below `least` are left
    /// out, which saves time if the result is to be merged into a tally with that
    /// [`lifespan_to_reach`](Tally::lifespan_to_reach).
    #[inline(never)]
    pub fn run_in_slices<'a>(
        &'a self,
        numbers: &'a mut dyn Iterator<Item = u64>,
        least: u64,
        ctx: &'a JobContext,
    ) -> Boxed<'a, Tally> {
        Box::pin(async move {
            let mut tally = Tally::default();
            let Some(dynamics) = Dynamics::of(&self.soup(0)) else { return tally };
            let mut runner = SoupRunner::new(dynamics, VectorWidth::widest(), ctx);
            let soup = |number| Soup::of(&self.id(number), self.symmetry);
            let least = |tally: &Tally| least.max(tally.lifespan_to_reach());
            loop {
                // Soups that may be among the longest-lived, each after a bound on its lifespan.
                let mut candidates = BinaryHeap::new();
                while candidates.len() < MAX_CANDIDATES
                    && let Some(number) = numbers.next()
                {
                    match runner.run(&soup(number)).await {
                        Outcome::Settled(age) if age >= least(&tally) => {
                            candidates.push((age, number))
                        }
                        Outcome::Settled(_) | Outcome::Puffing => {}
                        Outcome::Exploded => tally.add_exploded(1, number),
                        Outcome::Unsettled => tally.add_unsettled(1, number),
                    }
                    tally.add_numbers(number..number.saturating_add(1));
                    runner.objects.iter().for_each(|it| tally.add_objects(it, 1, number));
                }
                let is_done = candidates.len() < MAX_CANDIDATES;
                // An exact lifespan takes a second run. The likeliest go first, and spare the others.
                while let Some((most, number)) = candidates.pop().filter(|it| it.0 >= least(&tally))
                {
                    if let Some(lifespan) =
                        runner.lifespan(&soup(number), least(&tally), most).await
                    {
                        tally.add_methuselah(Methuselah { soup: number, lifespan });
                    }
                }
                if is_done {
                    return tally;
                }
            }
        })
    }
}
