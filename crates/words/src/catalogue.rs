//! Puts phrases into the words of one language. The catalogues are written in Fluent.

use std::fmt;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use intl_memoizer::{IntlLangMemoizer, Memoizable};
use unic_langid::LanguageIdentifier;

use crate::grouping::Grouping;
use crate::{Argument, Phrase};

/// A language we have a catalogue for.
#[derive(Debug, PartialEq)]
pub struct Language {
    /// Its BCP 47 code.
    pub code: &'static str,
    /// What it calls itself.
    pub name: &'static str,
    /// The catalogue's text.
    pub source: &'static str,
    grouping: Grouping,
}

/// Every language, English first.
pub static LANGUAGES: [Language; 3] = [
    Language {
        code: "en",
        name: "English",
        source: include_str!("../catalogues/en.ftl"),
        grouping: Grouping::by(','),
    },
    Language {
        code: "es",
        name: "Español",
        source: include_str!("../catalogues/es.ftl"),
        grouping: Grouping { least_digits: 5, ..Grouping::by('.') },
    },
    Language {
        code: "de",
        name: "Deutsch",
        source: include_str!("../catalogues/de.ftl"),
        grouping: Grouping::by('.'),
    },
];

impl Language {
    /// The language of a tag such as `de` or `es-MX`, if we have it.
    pub fn of(tag: &str) -> Option<&'static Self> {
        let code = tag.split(['-', '_']).next()?;
        LANGUAGES.iter().find(|language| language.code.eq_ignore_ascii_case(code))
    }
}

/// The words of one language.
pub struct Catalogue {
    language: &'static Language,
    grouping: Grouping,
    bundle: FluentBundle<FluentResource>,
}

impl Default for Catalogue {
    fn default() -> Self {
        Self::new(&LANGUAGES[0])
    }
}

impl Catalogue {
    /// Loads a language.
    pub fn new(language: &'static Language) -> Self {
        Self::regional(language, &[])
    }

    /// The same, with numbers as they are written in the region of the first of `tags` that is in
    /// this language: `es-MX` has 12,000 where `es` has 12.000.
    pub fn regional(language: &'static Language, tags: &[String]) -> Self {
        let tag = tags.iter().find(|tag| Language::of(tag) == Some(language));
        let locale: LanguageIdentifier = (tag.and_then(|tag| tag.parse().ok()))
            .unwrap_or_else(|| language.code.parse().unwrap_or_default());
        let grouping = Grouping::of_region(&locale).unwrap_or(language.grouping);
        let mut bundle = FluentBundle::new(vec![locale]);
        // Isolation marks would end up in terminals, file names and the clipboard.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(format_number));
        let resource = FluentResource::try_new(language.source.to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable_part, _)| readable_part));
        Self { language, grouping, bundle }
    }

    /// The language's BCP 47 code.
    pub fn code(&self) -> &'static str {
        self.language.code
    }

    /// The language that it speaks.
    pub fn language(&self) -> &'static Language {
        self.language
    }

    /// A number alone, grouped as the language does.
    pub fn number(&self, number: &dyn ToString) -> String {
        self.grouping.group(&number.to_string())
    }

    /// Puts a message into words. A key that the catalogue lacks comes out as the key.
    pub fn say(&self, message: impl Into<Phrase>) -> String {
        self.phrase(&message.into())
    }

    /// The entry for a label in the markup.
    pub fn label(&self, key: &str) -> Option<String> {
        self.entry(key, &FluentArgs::new())
    }

    fn phrase(&self, phrase: &Phrase) -> String {
        let mut arguments = FluentArgs::new();
        for (name, argument) in &phrase.arguments {
            // Fluent's numbers are floats. Large ones go in as text, which keeps every digit and
            // takes the default plural form.
            let small = match argument {
                Argument::Number(number) => i32::try_from(number).ok(),
                _ => None,
            };
            arguments
                .set(*name, small.map_or_else(|| self.text(argument).into(), FluentValue::from));
        }
        self.entry(phrase.key, &arguments).unwrap_or_else(|| phrase.key.to_owned())
    }

    fn text(&self, argument: &Argument) -> String {
        match argument {
            Argument::Number(number) => self.number(number),
            Argument::Text(text) => text.clone(),
            Argument::Phrase(phrase) => self.phrase(phrase),
            Argument::List(items, separator) => {
                Vec::from_iter(items.iter().map(|item| self.text(item))).join(separator)
            }
            Argument::Label(key, other) => self.label(key).unwrap_or_else(|| self.text(other)),
            Argument::Capitalised(inner) => {
                let text = self.text(inner);
                let mut letters = text.chars();
                letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
            }
        }
    }

    fn entry(&self, key: &str, arguments: &FluentArgs) -> Option<String> {
        let pattern = self.bundle.get_message(key)?.value()?;
        Some(self.bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned())
    }
}

/// In English.
impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        thread_local!(static ENGLISH: Catalogue = Catalogue::default());
        f.write_str(&ENGLISH.with(|english| english.say(self.clone())))
    }
}

/// Fluent's formatter is a plain function, and learns the locale only through its memoizer.
impl Memoizable for Grouping {
    type Args = ();
    type Error = ();

    fn construct(id: LanguageIdentifier, (): ()) -> Result<Self, ()> {
        let language = Language::of(id.language.as_str()).ok_or(())?;
        Ok(Self::of_region(&id).unwrap_or(language.grouping))
    }
}

fn format_number(value: &FluentValue, memoizer: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let digits = (number.value as i64).to_string();
    memoizer.with_try_get((), |grouping: &Grouping| grouping.group(&digits)).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_in_threes() {
        let english = Catalogue::default();
        assert_eq!(english.number(&999), "999");
        assert_eq!(english.number(&-123_456), "-123,456");
        assert_eq!(english.number(&(1u128 << 70)), "1,180,591,620,717,411,303,424");
    }

    #[test]
    fn each_language_groups_its_own_way() {
        let numbers = |tag: &str| {
            let words = Catalogue::regional(Language::of(tag).unwrap(), &[tag.into()]);
            [1103, 12_000].map(|it| words.number(&it))
        };
        assert_eq!(numbers("es-ES"), ["1103", "12.000"]);
        assert_eq!(numbers("es-MX"), ["1,103", "12,000"]);
        assert_eq!(numbers("DE"), ["1.103", "12.000"]);
        assert_eq!(Language::of("fr"), None);
    }

    #[test]
    fn arguments_are_grouped_and_choose_their_plural() {
        let ragged = |found: u64| {
            let phrase = Phrase::new("SeedRagged").with("row", 1000u32).with("expected", 2u32);
            phrase.with("found", found).to_string()
        };
        assert_eq!(ragged(1), "Row 1,000 of the seed has 1 cell, but row 1 has 2.");
        assert!(ragged(u64::MAX).contains("has 18,446,744,073,709,551,615 cells"));
    }

    #[test]
    fn every_catalogue_is_valid_fluent() {
        for language in &LANGUAGES {
            let errors = FluentResource::try_new(language.source.to_owned()).err().map(|e| e.1);
            assert_eq!(errors, None, "{}", language.code);
        }
    }
}
