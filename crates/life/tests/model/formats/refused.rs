//! What is not read, and why.

use life::{Error, Format, Pattern};
use miniz_oxide::deflate::compress_to_vec;
use proptest::prelude::*;

use crate::support::seeded;

fn refusal(text: impl AsRef<[u8]>) -> String {
    let bytes = text.as_ref();
    match Pattern::parse(bytes) {
        Ok(_) => panic!("read {:?}", String::from_utf8_lossy(bytes)),
        Err(error) => error.to_string(),
    }
}

#[test]
fn a_refusal_gives_the_line_and_the_cause() {
    for (text, line, cause) in [
        ("\nmilk\n2 eggs\nbread!", 2, "“milk” is not a pattern"),
        ("x = 3, y = 1, rule = B2/S34H:cube8\n3o!", 1, "cannot run on a cube"),
        ("bob", 1, "is not a pattern"),
        ("Boo! Got you.", 1, "is not a pattern"),
        ("12 34", 1, "is not a pattern"),
        ("$5", 1, "is not a pattern"),
        ("#.#\n.X.", 2, "“#” or “X”"),
        ("Anna", 1, "“Anna” is not a pattern. Draw one"),
        ("x = the unknown", 1, "needs a width and a height"),
        ("#C a\r\nx = 3, y = 3\r\n", 2, "cut off"),
        ("x = 3, y = 3\nbo$\n2", 3, "cut off"),
        ("x = 3, y = 3\rbo$\r2b%o!", 3, "“%” does not stand for a cell"),
        ("x = 3, y = 3\nbo$2bo$3o\nthanks", 3, "“t”"),
        ("Look:\n[code]x = 3, y = 3\nb\x1bo![/code]", 3, "“\\u{1b}”"),
        ("bo$\n2bq!", 2, "“q”"),
        ("x = 3, y = 1\n.AB!", 2, "state B"),
        ("#CXRLE Pos=1\nx = 1, y = 1\no!", 1, "an x and a y"),
        ("#CXRLE Gen=-1\nx = 1, y = 1\no!", 1, "not a generation"),
        ("!a\n.O\n.X", 3, "“X”"),
        ("#Life 1.06\n1 2\n3", 3, "an x and a y"),
        ("#Life 1.05\n#P 1\n*", 2, "an x and a y"),
        ("#Life 1.06\n9223372036854775807 0", 2, "edge of the coordinates"),
        ("0 1\n1 2", 2, "not “2”"),
        ("xq4_153/b9", 1, "9 live neighbours"),
        ("#DIV/0!,1\n1,1", 1, "not “#DIV/0!”"),
        ("0,1\n0.5,1", 2, "not “0.5”"),
        ("1,000,000", 1, "is not a pattern"),
        ("0 1 0\n1 1", 2, "length of 2, but an earlier one has 3"),
        ("0,1\n1,1,1", 2, "length of 3, but an earlier one has 2"),
        ("[M2]\n.........*$", 2, "8 rows of 8"),
        ("[M2]\n*$\n4 1 0 0", 3, "five whole numbers"),
        ("[M2]\n*$\n4 2 0 0 0", 3, "Quarter 2"),
        ("[M2]\n*$\n5 1 0 0 0", 3, "Quarter 1"),
        ("[M2]\n1 0 2 0 0", 2, "state 2"),
        ("xs5_33", 1, "population of 4"),
        ("xq4_15y", 1, "cut off"),
        ("99999999999o!", 1, "memory limit of 256 MiB"),
        ("x = 1, y = 1\n99999999999999999999bo!", 2, "edge of the coordinates"),
    ] {
        let message = refusal(text);
        assert!(
            message.starts_with(&format!("Line {line}: ")) && message.contains(cause),
            "{text:?}: {message}"
        );
    }
}

#[test]
fn nothing_and_pictures_are_no_patterns() {
    for text in ["", " \n", "#C only this", "!important", "[code][/code]"] {
        assert_eq!(Pattern::parse(text.as_bytes()), Err(Error::NoPattern), "{text}");
    }
    let icon = include_bytes!("../../../../../www/install/icon-192.png");
    assert_eq!(Pattern::parse(icon), Err(Error::OnlyPicture));
}

#[test]
fn limits_are_named() {
    let too_long = vec![b'.'; (64 << 20) + 1];
    assert!(refusal(&too_long).contains("64 MiB"));
    let bomb = [&b"\x1f\x8b\x08\0\0\0\0\0\0\x03"[..], &compress_to_vec(&too_long, 1)].concat();
    assert!(refusal(bomb).contains("64 MiB"));
    assert!(refusal("30000000o$".repeat(1000)).contains("256 MiB"));
}

/// Pieces of every format, which get further into the readers than random bytes do.
const PIECES: &[&str] = &[
    "\n",
    "\n",
    "\n",
    " ",
    "\r",
    "\t",
    ",",
    ";",
    "0",
    "1",
    "3",
    "4",
    "-",
    "2000",
    "4611686018427387903",
    "9223372036854775807",
    "-9223372036854775808",
    "b",
    "o",
    "$",
    "!",
    ".",
    "*",
    "O",
    "A",
    "p",
    "y",
    "z",
    "é",
    "\u{a0}",
    "#",
    "=",
    "x = ",
    "y = ",
    "rule = ",
    "B3/S23",
    ":T",
    ":K4*,",
    "LifeHistory",
    "#CXRLE Pos=",
    " Gen=",
    "#P ",
    "#R ",
    "#N ",
    "#G ",
    "4 1 0 0 1\n",
    "[code]",
    "[/code]",
    "```",
    "#pattern=",
    "%0A",
    "life1.",
    "> ",
    "X",
    "■",
    "true",
    "[",
    "]",
    "],[",
    "(",
    "\"",
    ", k = ",
    "F",
];
const MAGIC: &[&[u8]] = &[b"", b"\x1f\x8b\x08", b"\xff\xfe"];
const STARTS: &[&str] = &[
    "",
    "x = 3, y = 3",
    "x=1,y=1,rule=LifeSuper\n",
    "#Life 1.06\n",
    "[M2]\n",
    "[M2]\n*$\n",
    "!\n",
    "xp2_",
    "0,1",
    "x = 3, y = 3\n",
    "x=1,y=1,rule=B3/S23:T62,40\n",
    "#Life 1.05\n#P ",
    "3o!",
    "> x = 1, y = 1\n> ",
    ".X\nX",
    "[[0,1],[1,",
    "Title\n0,1\n1,1",
    "x,y\n1,",
];

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn no_bytes_panic(start in prop::sample::select(MAGIC), rest in prop::collection::vec(any::<u8>(), 0..40)) {
        if let Err(error) = Pattern::parse(&[start, &rest].concat()) {
            prop_assert!(error.to_string().ends_with('.'), "{error}");
        }
    }

    #[test]
    fn any_text_is_refused_or_survives_being_written(start in prop::sample::select(STARTS), pieces in prop::collection::vec(prop::sample::select(PIECES), 0..10)) {
        match Pattern::parse(format!("{start}{}", pieces.concat()).as_bytes()) {
            Ok(pattern) => {
                let text = pattern.write(Format::Rle).unwrap();
                let (read, warnings) = Pattern::parse_with_warnings(text.as_bytes()).unwrap();
                prop_assert_eq!((read.snapshot, warnings), (pattern.snapshot, vec![]));
            }
            Err(error) => prop_assert!(!error.to_string().contains(['{', '\n']) || error.to_string().contains("\\u{"), "{error}"),
        }
    }
}
