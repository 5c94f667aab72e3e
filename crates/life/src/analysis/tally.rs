//! What a search of soups has found.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::identity::Identity;
use super::settle::Ending;

/// How many of the longest-lived soups are kept.
const METHUSELAHS: usize = 5;

/// The count of a [`SoupSearch`](crate::SoupSearch), which has an example. It does not depend on
/// the order in which the soups were run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// How many soups were run, those that did not settle included.
    pub soups: u64,
    /// How many passed [`SOUP_CELLS`](crate::limits::SOUP_CELLS). Their objects are not counted.
    pub exploded: u64,
    /// The same for [`SOUP_GENERATIONS`](crate::limits::SOUP_GENERATIONS).
    pub unsettled: u64,
    /// The first soup that exploded.
    pub first_exploded: Option<u64>,
    /// The first that did not settle.
    pub first_unsettled: Option<u64>,
    /// The five longest-lived soups that settled, the longest first.
    pub methuselahs: Vec<Methuselah>,
    /// In the order of their keys.
    finds: Vec<Find>,
}

/// One kind of object in a [`Tally`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Find {
    /// What it is.
    pub identity: Identity,
    /// How many there were.
    pub count: u64,
    /// The number of the first soup that left one.
    pub soup: u64,
}

/// A long-lived soup in a [`Tally`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Methuselah {
    /// Its number.
    pub soup: u64,
    /// The generation at which it settles.
    pub lifespan: u64,
}

impl Tally {
    /// Each kind of object, the commonest first.
    pub fn finds(&self) -> Vec<&Find> {
        let mut finds = Vec::from_iter(&self.finds);
        finds.sort_by_key(|find| Reverse(find.count));
        finds
    }

    /// How many objects there were in all.
    pub fn objects(&self) -> u64 {
        self.finds.iter().map(|find| find.count).sum()
    }

    /// How many objects a soup that settled left, on average. It is 0 if none settled.
    pub fn objects_per_soup(&self) -> f64 {
        let settled = self.soups - self.exploded - self.unsettled;
        self.objects() as f64 / settled.max(1) as f64
    }

    /// Adds the tally of other soups of the same search.
    pub fn merge(&mut self, other: &Self) {
        self.soups += other.soups;
        self.exploded += other.exploded;
        self.unsettled += other.unsettled;
        self.first_exploded = earlier(self.first_exploded, other.first_exploded);
        self.first_unsettled = earlier(self.first_unsettled, other.first_unsettled);
        for &methuselah in &other.methuselahs {
            self.add_methuselah(methuselah);
        }
        for find in &other.finds {
            self.add_objects(&find.identity, find.count, find.soup);
        }
    }

    pub(super) fn add_soup(&mut self, number: u64, ending: &Ending) {
        self.soups += 1;
        match ending {
            Ending::Settled(settled) => {
                for identity in settled.objects.iter().filter_map(|object| object.identity()) {
                    self.add_objects(identity, 1, number);
                }
            }
            Ending::Exploded => {
                self.exploded += 1;
                self.first_exploded = earlier(self.first_exploded, Some(number));
            }
            Ending::Unsettled => {
                self.unsettled += 1;
                self.first_unsettled = earlier(self.first_unsettled, Some(number));
            }
        }
    }

    /// The lifespan that a soup needs to enter the list of the longest-lived.
    pub(super) fn lifespan_to_reach(&self) -> u64 {
        self.methuselahs.get(METHUSELAHS - 1).map_or(0, |last| last.lifespan)
    }

    pub(super) fn add_methuselah(&mut self, new: Methuselah) {
        let rank = |it: &Methuselah| (Reverse(it.lifespan), it.soup);
        let place = self.methuselahs.partition_point(|other| rank(other) < rank(&new));
        self.methuselahs.insert(place, new);
        self.methuselahs.truncate(METHUSELAHS);
    }

    fn add_objects(&mut self, identity: &Identity, count: u64, soup: u64) {
        match self.finds.binary_search_by(|find| find.identity.key().cmp(identity.key())) {
            Ok(index) => {
                let find = &mut self.finds[index];
                find.count += count;
                // A spaceship's direction is that of the first soup, whichever was run first.
                if soup < find.soup {
                    *find = Find { identity: identity.clone(), count: find.count, soup };
                }
            }
            Err(index) => {
                self.finds.insert(index, Find { identity: identity.clone(), count, soup })
            }
        }
    }
}

fn earlier(a: Option<u64>, b: Option<u64>) -> Option<u64> {
    a.into_iter().chain(b).min()
}
