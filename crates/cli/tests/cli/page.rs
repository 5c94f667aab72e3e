//! `life page`, as a shell sees it.

use std::fs;
use std::path::Path;

use crate::support::life;

fn page(arguments: &str) -> (i32, String, String) {
    life(&format!("page {arguments}"), "")
}

fn write(name: &str, text: &str) {
    fs::write(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name), text).unwrap();
}

fn site_file(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)).unwrap()
}

#[test]
fn the_committed_page_is_fresh() {
    let is_fresh = site_file("www/generated/no-script.html") == page("life").1;
    assert!(is_fresh, "no-script.html is stale. Run `cargo xtask build` and commit it.");
}

#[test]
fn the_pages_have_the_apps_colours() {
    let (app, html) = (site_file("style.css"), page("click-order").1);
    let colours: Vec<_> = html.split([';', '{']).filter(|it| it.starts_with(" --")).collect();
    assert!(colours.len() > 20);
    for colour in colours {
        let (name, value) = colour.trim().split_once(": ").unwrap();
        let mut declarations = app.lines().filter_map(|line| line.trim().split_once(": "));
        // A colour that an embedding page may set has ours as its default.
        let is_ours = |it: &str| it == format!("{value};") || it.ends_with(&format!(", {value});"));
        assert!(declarations.any(|it| it.0 == name && is_ours(it.1)), "{colour}");
    }
}

#[test]
fn every_page_stands_alone() {
    write("alone.rle", "3o!");
    let games = ["tic-tac-toe", "tic-tac-toe --computer", "connect-four", "click-order"];
    for arguments in games.into_iter().chain(["life alone.rle", "replay alone.rle"]) {
        let (status, html, errors) = page(arguments);
        assert_eq!((status, &*errors), (0, ""), "{arguments}");
        assert!(html.contains("<html lang=\"en\">") && html.contains("default-src 'none'"));
        for banned in ["<script", "<link", "src=", "url(", "@import"] {
            assert!(!html.contains(banned), "{arguments}: {banned}");
        }
        assert_eq!(html.matches("href=").count(), html.matches("href=#").count());
        assert!(!html.split(' ').any(|word| word.starts_with("on") && word.contains('=')));
    }
}

#[test]
fn options_come_before_the_patterns_own_grid() {
    write("ring.rle", "x = 3, y = 1, rule = B36/S23:T5,4\n3o!");
    for (arguments, says) in [
        ("life", "16 generations of B3/S23:P12,12."),
        ("life ring.rle -g 2^2", "4 generations of B36/S23:T5,4."),
        ("life ring.rle --width 9 --rule B2/S", "of B2/S:T9,4."),
        ("life --torus --height 7", "of B3/S23:T12,7."),
    ] {
        assert!(page(arguments).1.contains(says), "{arguments}");
    }
    let centred = page("life ring.rle --width 9 --height 9").1;
    assert!((4..=6).all(|x| centred.contains(&format!("Row 5, column {x}\" checked"))));
}

#[test]
fn a_page_past_the_limits_is_refused_with_its_size() {
    write("long.rle", "20o!");
    for (arguments, size) in [
        ("life --width 100 --height 100", "160,000 cells in all"),
        ("life long.rle", "20 by 1 cells"),
        ("click-order --buttons 10", "9,864,101 states"),
    ] {
        let (status, html, errors) = page(arguments);
        assert!(status == 1 && html.is_empty() && errors.contains(size), "{errors}");
    }
    assert_eq!([page("chess").0, page("click-order --buttons 0").0], [2, 2]);
}
