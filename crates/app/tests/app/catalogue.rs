//! The catalogues against the code and the markup.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::LazyLock;

use app::library::{Category, Fact, GalleryItem};
use words::{Catalogue, LANGUAGES};

/// All the markup.
static PAGE: LazyLock<String> = LazyLock::new(|| {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let panels = root.join("www/panels").read_dir().unwrap().map(|file| file.unwrap().path());
    let others = ["index.html", "www/embed/player.html", "www/puzzle.html"].map(|it| root.join(it));
    panels.chain(others).map(|path| std::fs::read_to_string(path).unwrap()).collect()
});

/// Each entry of a catalogue, with the arguments that it uses.
fn entries(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let mut entries = Vec::new();
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(|c: char| c.is_ascii_alphabetic()) {
            entries.push((line.split(' ').next().unwrap(), BTreeSet::new()));
        }
        for argument in line.split("{$").skip(1) {
            entries.last_mut().unwrap().1.insert(argument.split([' ', '}']).next().unwrap());
        }
    }
    let unique = BTreeMap::from_iter(entries.clone());
    assert_eq!(unique.len(), entries.len(), "a key is there twice");
    unique
}

/// Each catalogue key in the page, with the English that stands there.
fn labels() -> Vec<(&'static str, &'static str)> {
    let until = |text: &'static str, end: char| text.split(end).next().unwrap();
    let texts = PAGE.split("data-text=\"").skip(1);
    let texts = texts.map(|rest| (until(rest, '"'), until(rest.split_once('>').unwrap().1, '<')));
    let names = PAGE.split("aria-label=\"").skip(1);
    let names = names
        .map(|rest| (until(rest.split_once("data-label=\"").unwrap().1, '"'), until(rest, '"')));
    texts.chain(names).collect()
}

/// The keys of the categories, of each pattern's sentence, of the names that English lists, and of the puzzles.
fn library_keys() -> Vec<String> {
    let english = Catalogue::default();
    let mut keys: Vec<_> = Category::ALL.iter().map(|(_, key)| key.to_string()).collect();
    for key in (0..).map_while(GalleryItem::at).map(GalleryItem::key).chain(["random-soup"]) {
        keys.push(format!("about-{key}"));
        keys.extend(Some(format!("name-{key}")).filter(|name| english.label(name).is_some()));
    }
    for key in app::exercise_keys() {
        keys.extend(["title", "task", "hint"].map(|part| format!("{part}-{key}")));
    }
    keys
}

#[test]
fn a_pattern_has_the_same_name_in_the_gallery_as_elsewhere() {
    for words in LANGUAGES.iter().map(Catalogue::new) {
        for (index, entry) in app::library::entries().iter().enumerate() {
            let name = GalleryItem::at(index).unwrap().name(&words);
            let object = words.say(app::Message::ObjectName { name: entry.key.into() });
            assert!(object == entry.key || object.to_lowercase() == name.to_lowercase(), "{name}");
            assert!(words.code() != "en" || name == entry.name, "{name}");
        }
    }
}

#[test]
fn every_catalogue_has_each_message_with_its_arguments_and_nothing_else() {
    let messages = [app::Message::KEYS, Fact::KEYS].concat();
    let pages = [stylesheet::Text::KEYS, stylesheet::Refusal::KEYS, games::Message::KEYS].concat();
    let messages = [messages, pages].concat();
    let messages =
        messages.into_iter().map(|(key, arguments)| (key, arguments.iter().copied().collect()));
    let library = library_keys();
    let plain = library.iter().map(String::as_str).chain(["replay-restart"]);
    let plain = plain.chain(labels().into_iter().map(|(key, _)| key));
    let expected: BTreeMap<_, _> =
        messages.chain(plain.map(|key| (key, BTreeSet::new()))).collect();
    for language in &LANGUAGES {
        let mut found = entries(language.source());
        // The words crate checks the translations of the model's errors and warnings.
        let model = include_str!("../../../words/src/model.rs");
        found.retain(|key, _| {
            !model.split([' ', ',']).any(|word| word == *key && key.starts_with(char::is_uppercase))
        });
        let keys = expected.keys().chain(found.keys());
        let wrong: BTreeSet<_> = keys.filter(|&key| expected.get(key) != found.get(key)).collect();
        assert!(wrong.is_empty(), "{}: {wrong:?}", language.code);
    }
}

#[test]
fn the_markup_says_what_the_english_catalogue_says() {
    let english = Catalogue::default();
    for (key, text) in labels() {
        assert_eq!(english.label(key).as_deref(), Some(text), "{key}");
    }
}

#[test]
fn the_markup_has_an_element_for_every_field_and_switch() {
    let fields = app::command::Field::all().map(|entry| entry.1);
    for id in fields.chain(app::Switch::ALL.iter().map(|entry| entry.1)) {
        assert!(PAGE.contains(&format!(" id=\"{id}\"")), "{id}");
    }
}
