//! Puts phrases into the words of one language. The catalogues are written in Fluent.

use std::cell::Cell;
use std::fmt;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use intl_memoizer::{IntlLangMemoizer, Memoizable};
use unic_langid::LanguageIdentifier;

use crate::{Argument, LANGUAGES, Language, Phrase};

thread_local! {
    static NUMBER_FORMAT: Cell<fn(&str, &str) -> String> =
        const { Cell::new(|_, digits| life::format_count(&digits)) };
}

/// Sets how the catalogues on this thread write a whole number, given a BCP 47 locale and the plain
/// digits. Without this they all write 12,000.
pub fn format_numbers_with(format: fn(locale: &str, digits: &str) -> String) {
    NUMBER_FORMAT.set(format);
}

/// The words of one language.
pub struct Catalogue {
    language: &'static Language,
    locale: String,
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
        let mut bundle = FluentBundle::new(vec![locale.clone()]);
        // Isolation marks would end up in terminals, file names and the clipboard.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(format_number));
        let resource = FluentResource::try_new(language.source().to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable_part, _)| readable_part));
        Self { language, locale: locale.to_string(), bundle }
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
        NUMBER_FORMAT.get()(&self.locale, &number.to_string())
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
                .set(&**name, small.map_or_else(|| self.text(argument).into(), FluentValue::from));
        }
        self.entry(&phrase.key, &arguments).unwrap_or_else(|| self.untranslated(phrase))
    }

    /// The phrase's own English, with its numbers rewritten for this region: India has 1,00,000.
    fn untranslated(&self, phrase: &Phrase) -> String {
        let numbers = phrase.numbers();
        let rewrite = |word: &str| {
            let bare = word.trim_end_matches([' ', '.', ',', ';', ':']);
            let number = numbers.iter().find(|number| life::format_count(number) == bare);
            number.map_or_else(|| word.into(), |number| word.replace(bare, &self.number(number)))
        };
        phrase.english.as_deref().unwrap_or(&phrase.key).split_inclusive(' ').map(rewrite).collect()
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

/// Fluent's formatter is a plain function, and can learn the locale only through its memoizer.
struct Locale(String);

impl Memoizable for Locale {
    type Args = ();
    type Error = ();

    fn construct(locale: LanguageIdentifier, (): ()) -> Result<Self, ()> {
        Ok(Self(locale.to_string()))
    }
}

fn format_number(value: &FluentValue, memoizer: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let digits = (number.value as i64).to_string();
    memoizer.with_try_get((), |Locale(locale)| NUMBER_FORMAT.get()(locale, &digits)).ok()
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
    fn the_formatter_gets_the_first_tag_in_the_language() {
        format_numbers_with(|locale, digits| format!("{digits}@{locale}"));
        let tags = ["fr", "es-MX", "es-ES"].map(String::from);
        let words = |code| Catalogue::regional(Language::of(code).unwrap(), &tags);
        assert_eq!(words("es").number(&12_000), "12000@es-MX");
        assert_eq!(words("DE").number(&12_000), "12000@de");
        assert!(words("es").say(life::Error::WorldSize { most: 12_000 }).contains("12000@es-MX"));
        assert_eq!(Language::of("fr"), None);
    }

    #[test]
    fn arguments_are_grouped_and_choose_their_plural() {
        let german = Catalogue::new(&LANGUAGES[2]);
        let outside = |count| german.say(life::Warning::CellsOutside { count });
        assert!(outside(1).contains("lebende Zelle "));
        assert!(outside(1000).contains("1,000 lebende Zellen"));
        assert!(outside(u64::MAX.into()).contains("18,446,744,073,709,551,615 lebende Zellen"));
    }

    #[test]
    fn every_catalogue_is_valid_fluent() {
        for language in &LANGUAGES {
            let errors = FluentResource::try_new(language.source().to_owned()).err().map(|e| e.1);
            assert_eq!(errors, None, "{}", language.code);
        }
    }
}
