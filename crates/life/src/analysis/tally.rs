//! What a search of soups has found.

use std::cmp::Reverse;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::identity::Identity;
use crate::Point;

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
    /// The numbers of the soups, in rising order, with a gap after each range.
    pub(super) numbers: Vec<Range<u64>>,
}

/// One kind of object in a [`Tally`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Find {
    /// What it is. If it travels, its step is given with `x >= y >= 0`.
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
        self.finds.iter().fold(0, |sum, find| sum.saturating_add(find.count))
    }

    /// How many objects a soup that settled left, on average. It is 0 if none settled.
    pub fn objects_per_soup(&self) -> f64 {
        let settled = self.soups - self.exploded - self.unsettled;
        self.objects() as f64 / settled.max(1) as f64
    }

    /// Adds the tally of other soups of the same search.
    pub fn merge(&mut self, other: &Self) {
        other.numbers.iter().for_each(|numbers| self.add_numbers(numbers.clone()));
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

    /// The first of these numbers whose soup is counted here.
    pub(super) fn first_of(&self, numbers: &Range<u64>) -> Option<u64> {
        let next = self.numbers.get(self.numbers.partition_point(|it| it.end <= numbers.start))?;
        Some(next.start.max(numbers.start)).filter(|first| numbers.contains(first))
    }

    pub(super) fn add_numbers(&mut self, mut new: Range<u64>) {
        self.soups += new.end - new.start;
        let place = self.numbers.partition_point(|it| it.end < new.start);
        while self.numbers.get(place).is_some_and(|it| it.start <= new.end) {
            let joined = self.numbers.remove(place);
            new = new.start.min(joined.start)..new.end.max(joined.end);
        }
        self.numbers.insert(place, new);
    }

    pub(super) fn add_exploded(&mut self, count: u64, first: u64) {
        self.exploded += count;
        self.first_exploded = earlier(self.first_exploded, Some(first));
    }

    pub(super) fn add_unsettled(&mut self, count: u64, first: u64) {
        self.unsettled += count;
        self.first_unsettled = earlier(self.first_unsettled, Some(first));
    }

    /// The lifespan that a soup needs to enter the list of the longest-lived.
    pub fn lifespan_to_reach(&self) -> u64 {
        self.methuselahs.get(METHUSELAHS - 1).map_or(0, |last| last.lifespan)
    }

    pub(super) fn add_methuselah(&mut self, new: Methuselah) {
        let rank = |it: &Methuselah| (Reverse(it.lifespan), it.soup);
        let place = self.methuselahs.partition_point(|other| rank(other) < rank(&new));
        self.methuselahs.insert(place, new);
        self.methuselahs.truncate(METHUSELAHS);
    }

    pub(super) fn add_objects(&mut self, identity: &Identity, count: u64, soup: u64) {
        // Neither the direction in which one flew nor the order of the soups may show.
        let new = || {
            let [x, y] = [identity.step.x.abs(), identity.step.y.abs()];
            let mut identity = identity.clone();
            identity.step = Point::new(x.max(y), x.min(y));
            Find { identity, count, soup }
        };
        match self.finds.binary_search_by(|find| find.identity.key().cmp(identity.key())) {
            Ok(index) => {
                let find = &mut self.finds[index];
                let count = find.count.saturating_add(count);
                if soup < find.soup {
                    *find = new();
                }
                find.count = count;
            }
            Err(index) => self.finds.insert(index, new()),
        }
    }
}

fn earlier(a: Option<u64>, b: Option<u64>) -> Option<u64> {
    a.into_iter().chain(b).min()
}
