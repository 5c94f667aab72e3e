//! One pattern of the gallery, whether an entry or a rule example.

use life::{About, Cells, Error, Life, Pattern, Snapshot, World};
use words::Catalogue;

use super::category::Category;
use super::custom_presets::CustomPreset;
use super::entries::entries;
use super::entry::{Entry, Fact, describe};
use super::gates::Gate;
use super::preset::Preset;
use super::rule_examples::{RULE_EXAMPLES, RuleExample};

/// A handle on an entry, or on the rule example of a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GalleryItem(usize);

enum Source {
    Entry(&'static Entry),
    RuleExample(&'static RuleExample),
}

impl GalleryItem {
    /// The [`entries`] have their own indices, and the rule examples follow.
    pub fn at(index: usize) -> Option<Self> {
        (index < entries().len() + RULE_EXAMPLES.len()).then_some(Self(index))
    }

    /// Its index for [`GalleryItem::at`].
    pub fn index(self) -> usize {
        self.0
    }

    /// Its sentence in the catalogue is `about-` and this. Its name, if that is translated, is
    /// `name-` and this.
    pub fn key(self) -> &'static str {
        match self.source() {
            Source::Entry(entry) => entry.key,
            Source::RuleExample(example) => example.key,
        }
    }

    /// Where the gallery keeps it.
    pub fn category(self) -> Category {
        match self.source() {
            Source::Entry(entry) => entry.category,
            Source::RuleExample(_) => Category::OtherRules,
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
            Source::RuleExample(example) => example.credit,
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
        let Some(custom) = CustomPreset::of(self.key()) else { return start.live().clone() };
        let mut life = Life::new(&start).expect("the tests run every pattern");
        life.advance(custom.pictured).expect("the tests run every pattern");
        life.live().clone()
    }

    /// The speed and the view that suit it.
    pub fn preset(self) -> Preset {
        match CustomPreset::of(self.key()) {
            Some(custom) => Preset { speed: custom.speed, area: custom.area(), follows: false },
            None => Preset::of_periodic(&self.snapshot(), self.fact()),
        }
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..).map_while(Self::at)
    }

    pub(crate) fn with_key(key: &str) -> Self {
        Self::all().find(|item| item.key() == key).expect("the tests look up every key")
    }

    pub(super) fn english_name(self) -> &'static str {
        match self.source() {
            Source::Entry(entry) => entry.name,
            Source::RuleExample(example) => example.name,
        }
    }

    /// The name of the rule that it shows off, if it is a rule example.
    pub(super) fn rule_name(self) -> Option<&'static str> {
        match self.source() {
            Source::Entry(_) => None,
            Source::RuleExample(example) => Some(example.rule),
        }
    }

    pub(super) fn about(self, words: &Catalogue) -> About {
        About {
            name: self.name(words),
            author: self.credit().into(),
            comments: self.comments(&[true; 2], words),
        }
    }

    /// Its description, and the labels that it has with these inputs if it is a gate.
    fn comments(self, inputs: &[bool], words: &Catalogue) -> String {
        let script = Gate::with_key(self.key()).map(|gate| gate.script(inputs));
        self.description(words) + &script.unwrap_or_default()
    }

    /// Its pattern with these inputs, if it is a gate.
    pub(crate) fn with_inputs(self, inputs: &[bool], words: &Catalogue) -> Result<Pattern, Error> {
        let (Pattern { mut snapshot, about }, eater) =
            (self.pattern(words), Self::with_key("eater-1"));
        for corner in Gate::with_key(self.key()).into_iter().flat_map(|gate| gate.eaters(inputs)) {
            snapshot.cells = snapshot.cells.overlaid(&eater.snapshot().cells.moved(corner)?)?;
        }
        Ok(Pattern { snapshot, about: About { comments: self.comments(inputs, words), ..about } })
    }

    pub(crate) fn snapshot(self) -> Snapshot {
        match self.source() {
            Source::Entry(entry) => Snapshot::new(entry.cells(), World::INFINITE),
            Source::RuleExample(example) => example.snapshot(),
        }
    }

    pub(super) fn fact(self) -> Option<&'static Fact> {
        match self.source() {
            Source::Entry(entry) => Some(&entry.fact),
            Source::RuleExample(example) => example.fact.as_ref(),
        }
    }

    fn source(self) -> Source {
        match entries().get(self.0) {
            Some(entry) => Source::Entry(entry),
            None => Source::RuleExample(&RULE_EXAMPLES[self.0 - entries().len()]),
        }
    }
}
