//! The languages, and the text of their catalogues.

use std::sync::OnceLock;

/// A language we have a catalogue for.
#[derive(Debug)]
pub struct Language {
    /// Its BCP 47 code.
    pub code: &'static str,
    /// What it calls itself.
    pub name: &'static str,
    built_in: &'static str,
    loaded: OnceLock<String>,
}

/// WebAssembly has only English built in, so that a site can leave the others until they are wanted.
macro_rules! translation {
    ($file:literal) => {
        if cfg!(target_family = "wasm") { "" } else { include_str!($file) }
    };
}

/// Every language, English first.
pub static LANGUAGES: [Language; 3] = [
    Language::new("en", "English", include_str!("../catalogues/en.ftl")),
    Language::new("es", "Español", translation!("../catalogues/es.ftl")),
    Language::new("de", "Deutsch", translation!("../catalogues/de.ftl")),
];

impl Language {
    const fn new(code: &'static str, name: &'static str, built_in: &'static str) -> Self {
        Self { code, name, built_in, loaded: OnceLock::new() }
    }

    /// The language of a tag such as `de` or `es-MX`, if we have it.
    pub fn of(tag: &str) -> Option<&'static Self> {
        let code = tag.split(['-', '_']).next()?;
        LANGUAGES.iter().find(|language| language.code.eq_ignore_ascii_case(code))
    }

    /// The language of the first tag that we have, or else English.
    pub fn best_of(tags: &[String]) -> &'static Self {
        tags.iter().find_map(|tag| Self::of(tag)).unwrap_or(&LANGUAGES[0])
    }

    /// The catalogue's text, which is empty until it is loaded.
    pub fn source(&self) -> &str {
        self.loaded.get().map_or(self.built_in, String::as_str)
    }

    /// Whether the catalogue's text is built in, or has been given to [`Language::load`].
    pub fn is_loaded(&self) -> bool {
        !self.source().is_empty()
    }

    /// Supplies the catalogue's text. Only the first call counts.
    pub fn load(&self, source: String) {
        self.loaded.get_or_init(|| source);
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}
