//! The rules of `docs/architecture.md` that the compiler does not keep.

use std::collections::BTreeSet;
use std::path::Path;

use layout::Crate;

const FOLDERS: [&str; 7] = [
    "crates/app/src",
    "crates/cli/src",
    "crates/life/src",
    "crates/stylesheet/src",
    "crates/words/src",
    "crates/xtask/src",
    "src",
];

fn read(src: &str) -> Crate {
    Crate::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(src))
}

#[test]
fn no_modules_use_each_other_in_a_circle() {
    let mut circles = Vec::new();
    for folder in FOLDERS {
        circles.extend(read(folder).circles().iter().map(|link| format!("{folder}: {link}")));
    }
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn no_source_file_is_over_500_lines() {
    for folder in FOLDERS {
        for (path, module) in read(folder).0 {
            // It is one enum, with a line for each message and no logic.
            let is_list = folder == "crates/app/src" && path == ["message", "catalogue"];
            let fits = (1..=500).contains(&module.lines);
            assert!(fits || is_list, "{folder}: {path:?} has {}", module.lines);
        }
    }
}

#[test]
fn the_game_and_the_session_are_implemented_in_their_own_folders() {
    let app = read("crates/app/src");
    let places = |name: &str| -> BTreeSet<String> {
        let modules = app.0.iter().filter(|(_, module)| module.implements.contains(name));
        modules.map(|(path, _)| path.first().cloned().unwrap_or("lib".into())).collect()
    };
    assert_eq!(places("Session"), ["session".into()].into());
    assert_eq!(places("Game"), ["game".into()].into());
}

#[test]
fn rules_and_worlds_know_nothing_of_formats() {
    let uses = read("crates/life/src").uses();
    let used_by = |top: &str| -> BTreeSet<String> {
        let used = uses.iter().filter(|(from, _)| from.first().is_some_and(|it| it == top));
        used.filter_map(|(_, to)| to.first().cloned()).collect()
    };
    assert!(used_by("format").contains("rule"));
    assert!(!used_by("rule").contains("format") && !used_by("world").contains("format"));
}

#[test]
fn a_circle_is_found_through_folders_re_exports_and_inline_paths() {
    let circles = |third: &str| {
        let files = [
            ("", "mod a; mod b; mod c; pub use a::A;"),
            ("a", "mod one; pub use one::A;"),
            ("a::one", "use crate::b::{self}; pub struct A(b::B);"),
            ("b", "pub struct B(super::c::C);"),
            ("c", third),
        ];
        Crate::of_texts(&files).circles()
    };
    assert_eq!(circles("use std::fmt; pub struct C(fmt::Error);"), [""; 0]);
    assert_eq!(circles("pub struct C(Box<crate::A>);"), ["a -> b", "b -> c", "c -> a"]);
}
