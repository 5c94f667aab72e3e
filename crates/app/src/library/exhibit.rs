//! One pattern of the gallery, whether an entry or a showpiece.

use life::{About, Cells, Life, Pattern, Snapshot, World};
use words::Catalogue;

use super::entries::entries;
use super::entry::{Entry, Fact, describe};
use super::shelf::Shelf;
use super::show::Show;
use super::showpieces::{SHOWPIECES, Showpiece};
use super::staging::Staging;

/// A handle on an entry, or on the showpiece of a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exhibit(usize);

enum Source {
    Entry(&'static Entry),
    Showpiece(&'static Showpiece),
}

impl Exhibit {
    /// The [`entries`] have their own indices, and the showpieces follow.
    pub fn at(index: usize) -> Option<Self> {
        (index < entries().len() + SHOWPIECES.len()).then_some(Self(index))
    }

    /// Its index for [`Exhibit::at`].
    pub fn index(self) -> usize {
        self.0
    }

    /// Its sentence in the catalogue is `about-` and this. Its name, if that is translated, is
    /// `name-` and this.
    pub fn key(self) -> &'static str {
        match self.source() {
            Source::Entry(entry) => entry.key,
            Source::Showpiece(showpiece) => showpiece.key,
        }
    }

    /// Where the gallery keeps it.
    pub fn shelf(self) -> Shelf {
        match self.source() {
            Source::Entry(entry) => entry.shelf,
            Source::Showpiece(_) => Shelf::OtherRules,
        }
    }

    /// Its name in this language, or else in English.
    pub fn name(self, words: &Catalogue) -> String {
        words.label(&format!("name-{}", self.key())).unwrap_or_else(|| self.english_name().into())
    }

    /// The discoverer and the year, as far as they are known.
    pub fn credit(self) -> &'static str {
        match self.source() {
            Source::Entry(entry) => entry.credit,
            Source::Showpiece(showpiece) => showpiece.credit,
        }
    }

    /// A sentence about it, and then its fact if it has one.
    pub fn description(self, words: &Catalogue) -> String {
        describe(self.key(), self.fact(), words)
    }

    /// Its cells, rule and world, with its name, credit and description.
    pub fn pattern(self, words: &Catalogue) -> Pattern {
        Pattern { snapshot: self.snapshot(), about: self.about(words) }
    }

    /// What its thumbnail shows: a later generation, where that says more than the first.
    pub fn picture(self) -> Cells {
        let start = self.snapshot();
        let Some(staging) = Staging::of(self.key()) else { return start.cells };
        let mut life = Life::new(&start).expect("the tests run every pattern");
        life.advance(staging.pictured).expect("the tests run every pattern");
        life.cells().clone()
    }

    /// The speed and the view that suit it.
    pub fn show(self) -> Show {
        match Staging::of(self.key()) {
            Some(staging) => Show { speed: staging.speed, area: staging.area(), follows: false },
            None => Show::of_periodic(&self.snapshot(), self.fact()),
        }
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..).map_while(Self::at)
    }

    pub(super) fn with_key(key: &str) -> Self {
        Self::all().find(|exhibit| exhibit.key() == key).expect("the tests look up every key")
    }

    pub(super) fn english_name(self) -> &'static str {
        match self.source() {
            Source::Entry(entry) => entry.name,
            Source::Showpiece(showpiece) => showpiece.name,
        }
    }

    /// The name of the rule that it shows off, if it is a showpiece.
    pub(super) fn rule_name(self) -> Option<&'static str> {
        match self.source() {
            Source::Entry(_) => None,
            Source::Showpiece(showpiece) => Some(showpiece.rule),
        }
    }

    pub(super) fn about(self, words: &Catalogue) -> About {
        About {
            name: self.name(words),
            author: self.credit().into(),
            comments: self.description(words),
        }
    }

    pub(super) fn snapshot(self) -> Snapshot {
        match self.source() {
            Source::Entry(entry) => Snapshot::new(entry.cells(), World::INFINITE),
            Source::Showpiece(showpiece) => showpiece.snapshot(),
        }
    }

    fn fact(self) -> Option<&'static Fact> {
        match self.source() {
            Source::Entry(entry) => Some(&entry.fact),
            Source::Showpiece(showpiece) => showpiece.fact.as_ref(),
        }
    }

    fn source(self) -> Source {
        match entries().get(self.0) {
            Some(entry) => Source::Entry(entry),
            None => Source::Showpiece(&SHOWPIECES[self.0 - entries().len()]),
        }
    }
}
