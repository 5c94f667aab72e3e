//! What the patterns are called, in every language at once.
//!
//! Loading a catalogue parses all of it. Names and sentences are single lines of plain text, so
//! they are read straight from its source.

use std::sync::OnceLock;

use life::Rule;
use words::{LANGUAGES, Language};

use super::item::GalleryItem;

/// Other names that people search by.
const NICKNAMES: &[(&str, &[&str])] = &[
    ("lightweight-spaceship", &["LWSS"]),
    ("middleweight-spaceship", &["MWSS"]),
    ("heavyweight-spaceship", &["HWSS"]),
    ("gosper-glider-gun", &["Gospers glider gun", "Pistola de Gosper"]),
    ("glider", &["Deslizador"]),
    ("blinker", &["Intermitente"]),
    ("eater-1", &["Fishhook"]),
    ("r-pentomino", &["F-pentomino"]),
    ("max", &["Spacefiller"]),
    ("day-and-night", &["Day and Night"]),
];

/// A language's name for the pattern with this key.
struct Translation {
    key: &'static str,
    language: &'static Language,
    name: &'static str,
}

/// A value that is made from the catalogues, and made again once another has been loaded.
pub(super) struct FromCatalogues<T>([OnceLock<T>; LANGUAGES.len()]);

impl<T> FromCatalogues<T> {
    pub(super) const fn new() -> Self {
        Self([const { OnceLock::new() }; LANGUAGES.len()])
    }

    pub(super) fn get(&self, make: fn() -> T) -> &T {
        self.0[LANGUAGES.iter().filter(|it| !it.is_loaded()).count()].get_or_init(make)
    }
}

fn translations() -> &'static [Translation] {
    static TRANSLATIONS: FromCatalogues<Vec<Translation>> = FromCatalogues::new();
    TRANSLATIONS.get(|| {
        let mut translations = Vec::new();
        for language in &LANGUAGES {
            for (key, name) in lines(language, "name-") {
                translations.push(Translation { key, language, name });
            }
        }
        translations
    })
}

/// The name of the pattern with this key, if the language has one.
pub(super) fn name_in(language: &Language, key: &str) -> Option<&'static str> {
    let is_it = |it: &&Translation| it.key == key && it.language.code == language.code;
    translations().iter().find(is_it).map(|it| it.name)
}

/// Whether any language has this name for a pattern.
pub(super) fn is_translation(name: &str) -> bool {
    translations().iter().any(|it| it.name == name)
}

/// The sentence about the pattern with this key.
pub(super) fn sentence_in(language: &'static Language, key: &str) -> Option<&'static str> {
    lines(language, "about-").find(|line| line.0 == key).map(|line| line.1)
}

/// Its names in every language, its nicknames, and the name and string of a rule example's rule.
pub(super) fn all_names(item: GalleryItem) -> Vec<&'static str> {
    let key = item.key();
    let mut names = vec![item.english_name()];
    names.extend(translations().iter().filter(|it| it.key == key).map(|it| it.name));
    names.extend(NICKNAMES.iter().filter(|it| it.0 == key).flat_map(|it| it.1));
    for &(name, string) in Rule::WELL_KNOWN {
        if item.rule_name() == Some(name) {
            names.extend([name, string]);
        }
    }
    names
}

/// The rest of the key, and the text, of each line whose key begins with `prefix`.
fn lines(
    language: &'static Language,
    prefix: &'static str,
) -> impl Iterator<Item = (&'static str, &'static str)> {
    language.source().lines().filter_map(move |line| line.strip_prefix(prefix)?.split_once(" = "))
}
