//! Files that are read, but not all of them or not as they were meant.

use life::Warning::{EndsShort, MorePatterns};
use life::{Pattern, Warning};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

const BLINKER: &str = "x = 3, y = 1, rule = B3/S23\n3o!";

/// The population and the warnings.
fn read(text: &str) -> (u128, Vec<Warning>) {
    let (pattern, warnings) = Pattern::parse_with_warnings(text.as_bytes()).expect(text);
    assert_eq!(Pattern::parse(text.as_bytes()).as_ref(), Ok(&pattern));
    (pattern.snapshot.cells.population(), warnings)
}

fn link(text: &str) -> String {
    format!("https://example.org/#pattern={}", utf8_percent_encode(text, NON_ALPHANUMERIC))
}

#[test]
fn runs_with_a_header_and_no_end_are_warned_of() {
    let cut = "x = 3, y = 3, rule = B3/S23\nbo$2bo$";
    for text in [cut, &link(cut), &format!("[code]{cut}[/code]"), "> x = 3, y = 3\n> bo$2bo"] {
        assert_eq!(read(text), (2, vec![EndsShort]), "{text}");
    }
    assert_eq!(read("#CXRLE Pos=70,-70\nx = 5, y = 1\n2obo"), (3, vec![EndsShort]));
}

#[test]
fn no_cut_goes_unnoticed() {
    let (header, runs) = ("x = 12, y = 14\n", "12o$o10bo11$\nb2o$3bob2o!");
    for length in 0..runs.len() {
        let text = format!("{header}{}", &runs[..length]);
        let outcome = Pattern::parse_with_warnings(text.as_bytes()).map(|read| read.1);
        if length == 0 || text.ends_with(char::is_numeric) {
            assert!(outcome.unwrap_err().to_string().contains("cut off"), "{text}");
        } else {
            assert_eq!(outcome, Ok(vec![EndsShort]), "{text}");
        }
    }
}

#[test]
fn a_macrocell_file_that_is_cut_between_lines_is_warned_of() {
    let cut = "[M2]\n*$\n4 1 0 0 0\n**$\n4 3 0 0 0\n";
    assert_eq!(read(cut), (2, vec![Warning::NodesUnused]));
    assert_eq!(read(&format!("{cut}5 2 4 0 0")), (3, vec![]));
}

#[test]
fn a_second_pattern_is_warned_of() {
    let code = |text: &str| Pattern::parse(text.as_bytes()).unwrap().to_code();
    for text in [
        format!("{BLINKER}\n\nx = 2, y = 2, rule = B3/S23\n2o$2o!\n"),
        format!("{BLINKER}x=2,y=2\n2o$2o!"),
        format!("{BLINKER}\nAnd a block:\n2o$2o!"),
        format!("{BLINKER}\n#Life 1.06\n0 0"),
        format!("{BLINKER}\n[M2]\n*$"),
        format!("{BLINKER}\nOr [code]x = 1, y = 1\no![/code]"),
        format!("[code]{BLINKER}[/code] or [code]x = 1, y = 1\no![/code]"),
        format!("```\n{BLINKER}\n```\n```sh\nls\n```\n```\nOO\nOO\n```"),
        format!("```\n{BLINKER}\n```\nx = 1, y = 1\no!"),
        format!("{} or {}", link(BLINKER), link("2o$2o!")),
        format!("#pattern={}\n#pattern={}", code(BLINKER), code("2o$2o!")),
        format!("{}\n{}", code(BLINKER), code("2o$2o!")),
        "xp2_7\nxs4_33\nxq4_153".into(),
        "xp2_7, xs4_33".into(),
    ] {
        assert_eq!(read(&text), (3, vec![MorePatterns]), "{text}");
    }
}

#[test]
fn whole_files_raise_no_warning() {
    let code = Pattern::parse(BLINKER.as_bytes()).unwrap().to_code();
    for text in [
        BLINKER,
        "x = 9, y = 9\n3o!",
        "x = 3, y = 1\n3x!",
        "xp2_7, which is https://catagolue.hatsya.com/object/xp2_7/b3s23",
        "3o",
        "x = 3, y = 1, rule = LifeHistory\n3A!",
        "[M2]\n#R LifeHistory\n1 1 1 0 1",
        "x = 3, y = 1\n3o!\nx = the period, as in 2o$2o! above\nboo!\n#C x = 1, y = 1\n#Life is good",
        "```\n3o!\n```\nRun it with\n```\nlife run\n```\nto get\n```\n0\n```",
        &format!("[{0}]({0})", format_args!("https://example.org/#pattern={code}")),
        &format!("{code} is in life1.rle"),
    ] {
        assert_eq!(read(text), (3, vec![]), "{text}");
    }
}

#[test]
fn cells_outside_the_files_own_world_are_counted() {
    for world in ["P5,5", "T5,5", "S5"] {
        let text = format!("x = 12, y = 1, rule = B3/S23:{world}\n12o!");
        assert_eq!(read(&text), (5, vec![Warning::CellsOutside { count: 7 }]));
        assert_eq!(read(&text.replace("12", "5")), (5, vec![]));
    }
}
