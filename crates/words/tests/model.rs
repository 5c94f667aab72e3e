//! The model's errors and warnings against their translations.

use std::collections::{BTreeMap, BTreeSet};

use life::{Error, Warning};
use words::{Catalogue, LANGUAGES, Language};

type Messages<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;

/// The variants that a source file lists, with their fields. A variant is a line with one indent
/// and a capital, and its fields are the names after it that `field_ends` follows.
fn variants<'a>(source: &'a str, field_ends: &[char]) -> Messages<'a> {
    let mut variants = Vec::<(&str, BTreeSet<&str>)>::new();
    let mut is_open = false;
    for line in source.lines().filter_map(|line| line.strip_prefix("    ")) {
        if line.starts_with(char::is_uppercase) && !line.ends_with(':') {
            variants.push((line.split([' ', ',']).next().unwrap(), BTreeSet::new()));
            is_open = true;
        }
        if is_open && !line.contains("///") {
            let words = line.split_inclusive(' ').filter(|it| it.starts_with(char::is_lowercase));
            let fields = words.filter_map(|word| Some(word.split_once(field_ends)?.0));
            variants.last_mut().unwrap().1.extend(fields);
            is_open = line.ends_with('{') || line.starts_with(' ');
        }
    }
    variants.into_iter().collect()
}

fn declared() -> Messages<'static> {
    let mut all = variants(include_str!("../../life/src/error.rs"), &[':']);
    all.extend(variants(include_str!("../../life/src/rule_file_error.rs"), &[':']));
    all.extend(variants(include_str!("../../life/src/search_error.rs"), &[':']));
    all.extend(variants(include_str!("../../life/src/warning.rs"), &[':']));
    assert_eq!(all["SeedRagged"], ["row", "found", "expected"].into());
    assert!(all["EndsShort"].is_empty());
    all
}

/// The arguments that a catalogue's entry uses.
fn arguments<'a>(source: &'a str, key: &str) -> Option<BTreeSet<&'a str>> {
    let mut lines = source.split_once(&format!("\n{key} ="))?.1.lines();
    let entry = lines.next().into_iter().chain(lines.take_while(|line| line.starts_with(' ')));
    let uses = entry.flat_map(|line| line.split("{$").skip(1));
    uses.map(|rest| rest.split([' ', '}']).next()).collect()
}

#[test]
fn every_error_and_warning_becomes_a_phrase_with_its_fields() {
    assert_eq!(variants(include_str!("../src/model.rs"), &[',', ' ']), declared());
}

#[test]
fn every_catalogue_but_the_english_has_each_with_its_arguments() {
    for (key, fields) in declared() {
        for language in &LANGUAGES {
            let expected = (language.code != "en").then(|| fields.clone());
            assert_eq!(arguments(language.source(), key), expected, "{key} in {}", language.code);
        }
    }
}

#[test]
fn english_is_what_they_display() {
    let ragged = |found| Error::SeedRagged { row: 1000, found, expected: 2 };
    let say = |error: Error| Catalogue::default().say(error);
    assert_eq!(say(ragged(1)), "Row 1,000 of the seed has 1 cell, but row 1 has 2.");
    assert_eq!(say(ragged(3)), "Row 1,000 of the seed has 3 cells, but row 1 has 2.");
    let outside = |count| Catalogue::default().say(Warning::CellsOutside { count });
    assert_eq!(outside(1), "1 live cell lies outside the pattern’s world, and was left out.");
    assert_eq!(outside(2), "2 live cells lie outside the pattern’s world, and were left out.");
}

#[test]
fn english_numbers_follow_the_region_but_quoted_text_does_not() {
    words::format_numbers_with(|_, digits| life::format_count(&digits).replace(',', "'"));
    let cause = Error::GenerationUnreadable { text: "1,000".into(), most: 1_000_000 }.into();
    assert_eq!(
        Catalogue::default().say(Error::AtLine { line: 1000, cause }),
        "Line 1'000: “1,000” is not a generation number of at most 1'000'000 digits."
    );
}

#[test]
fn a_cause_is_translated_too() {
    let german = Catalogue::new(Language::of("de").unwrap());
    let said = german.say(Error::AtLine { line: 2, cause: Error::CutOff.into() });
    assert_eq!(said, format!("Zeile 2: {}", german.label("CutOff").unwrap()));
}
