//! Patterns that are in no published format: quoted mail, drawings, arrays and tables.

mod support;

use life::{Pattern, Snapshot, World, is_shared};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use support::*;

const GLIDERS: &[&str] = &[
    ".X.\n..X\nXXX\n",
    ".#.\n..#\n###\n",
    "!Name: Glider\n.x\n..x\nxxx",
    "#N Glider\n.#\n..#\n###",
    "-@-\n--@\n@@@",
    "_O_\n__O\nOOO",
    "□■□\n□□■\n■■■",
    "·●·\n··●\n●●●",
    ". O .\n. . O\nO O O",
    ". # .\n. . #\n# # #",
    "Glider\n\n.O.\n..O\nOOO",
    ",x,\n,,x\nx,x,x",
    "\tX\t\n\t\tX\nX\tX\tX",
    "FALSE,TRUE,FALSE\nFALSE,FALSE,TRUE\nTRUE,TRUE,TRUE",
    "Lesson 3,,\n0,1,0\n0,0,1\n1,1,1\n",
    "\"Lesson 1\";;\nGliders;;\n;;\n;1;\n;;1\n1;1;1",
    "A,B,C\n0,1,0\n0,0,1\n1,1,1",
    "Generation 0\n0 1 0\n0 0 1\n1 1 1",
    "Glider:\n010\n001\n111",
    "[[0,1,0],[0,0,1],[1,1,1]]\n",
    "[\n  [\n    0,\n    1,\n    0\n  ],\n  [0, 0, 1],\n  [1, 1, 1,],\n]",
    "[[false,true,false],[false,false,true],[true,true,true]]",
    "[[0. 1. 0.]\n [0. 0. 1.]\n [1. 1. 1.]]",
    "const seed = [[0, 1, 0], [0, 0, 1], [1, 1, 1]];",
    "int seed[3][3] = {{0, 1, 0}, {0, 0, 1}, {1, 1, 1}};",
    "{\"grid\": [[0, 1, 0], [0, 0, 1], [1, 1, 1]]}",
    "[0, 1, 0]\n[0, 0, 1]\n[1, 1, 1]",
    "1,0\n2,1\n0,2\n1,2\n2,2\n",
    "sep=;\n1;0\n2;1\n0;2\n1;2\n2;2",
    "2 2\n1 0\n2 1\n0 2\n1 2",
    "x;y\n\"1\";\"0\"\n2;1\n0;2\n1;2\n2.0;2.0\n;",
    "Glider,\nrow,column\n0,1\n1,2\n2,0\n2,1\n2,2",
    "My glider,\nSaved today,\n,\n1,0\n2,1\n0,2\n1,2\n2,2",
    "Glider\n1\t0\n2\t1\n0\t2\n1\t2\n2\t2",
    "// my seed\n[[0,1,0],[0,0,1],[1,1,1]]",
    "⬜⬛⬜\n⬜⬜⬛\n⬛⬛⬛",
    "seed = np.array([[0, 1, 0], [0, 0, 1], [1, 1, 1]])",
    "array([[0, 1, 0],\n       [0, 0, 1],\n       [1, 1, 1]])",
    "[[1,0],[2,1],[0,2],[1,2],[2,2]]",
    "{(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}",
];

fn read(text: &str) -> Snapshot {
    Pattern::parse(text.as_bytes()).unwrap_or_else(|error| panic!("{error} in {text:?}")).snapshot
}

fn alive(text: &str) -> Set {
    set(&read(text).cells)
}

fn quoted(text: &str, mark: &str) -> String {
    text.lines().map(|line| format!("{mark}{line}\n")).collect()
}

#[test]
fn each_gives_the_glider_however_it_was_saved_or_posted() {
    let glider = Snapshot::new(cells(&GLIDER.into()), World::INFINITE);
    for text in GLIDERS {
        for posted in [
            text.to_string(),
            text.to_uppercase(),
            format!("\u{feff}\n{}\n\n", text.replace('\n', "\r\n")),
            quoted(text, "  "),
            quoted(text, "> "),
            format!("Look!\n\n```json\n{text}\n```\nNice, no?"),
            format!("#pattern={}", utf8_percent_encode(text, NON_ALPHANUMERIC)),
        ] {
            assert_eq!(read(&posted), glider, "{posted}");
        }
    }
}

#[test]
fn a_pattern_may_be_quoted_in_a_reply() {
    let rle = "#N Glider\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!";
    let code = Pattern::parse(rle.as_bytes()).unwrap().to_code();
    let wrapped = format!("#pattern={}\n{}", &code[..20], &code[20..]);
    for text in [rle, "bo$2bo$3o!", "!\nO\n\nOO", "#Life 1.06\n1 1", "[M2]\n*$", &wrapped] {
        for mark in ["> ", ">", "> > ", " >> "] {
            let reply = format!("On Monday, Ada wrote:\n{}\nThanks!", quoted(text, mark));
            assert_eq!(
                Pattern::parse(reply.as_bytes()),
                Pattern::parse(text.as_bytes()),
                "{reply}"
            );
            assert_eq!(is_shared(reply.as_bytes()), text == wrapped);
        }
    }
    assert_eq!(alive("> x = 3, y = 3\n> bo$2b\no$3o!"), GLIDER.into());
}

#[test]
fn rows_that_start_like_comments_are_rows() {
    assert_eq!(alive("##\n##"), grid(2, 2).collect());
    assert_eq!(alive("#.#\n.#."), [(0, 0), (2, 0), (1, 1)].into());
    assert_eq!(alive("...\n###\n..."), [(0, 1), (1, 1), (2, 1)].into());
}

#[test]
fn coordinates_may_be_negative_or_far() {
    let expected = [(-1, 0), (10, 11), (4_000_000_000, -7)];
    assert_eq!(alive("-1,0\n10,11\n4000000000,-7"), expected.into());
    assert_eq!(alive("[[10,10],[10,11],[11,10],[11,11]]"), moved(grid(2, 2), (10, 10)));
}

#[test]
fn a_text_that_could_be_two_things_is_the_published_one() {
    for grid in ["0,1\n1,0\n1,1", "[[0,1],[1,0],[1,1]]"] {
        assert_eq!(alive(grid), [(1, 0), (0, 1), (0, 2), (1, 2)].into());
    }
    assert_eq!(alive("x,y\n0,1\n1,0\n1,1"), [(0, 1), (1, 0), (1, 1)].into());
    assert_eq!(alive("10 11\n10 10\n11 11").len(), 9);
    assert_eq!(alive("> x = 3, y = 1\n> 3o!\nMine:\nx = 1, y = 1\no!"), [(0, 0)].into());
}

#[test]
fn prose_is_no_pattern() {
    for text in [
        "X",
        "xxx",
        "###",
        "true",
        "true\nfalse",
        "---\n---",
        "Love you\nxxx\nxxx",
        "Wait\n...\n...",
        "# Notes\n\n---\n\n***",
        "XOX\nOXO\nXOX",
        "X X\nX X",
        "Rooms\n101\n110\n111",
        "A rule table\nby somebody\nstates:2\nneighbours:4\nturned\nmirrored\n111000\n011101",
        "Votes\n1\n0\n1",
        "Final score\n1 0",
        "year,count\n2001,5\n2002,7\n2003,9",
        "Sales,\nyear,count\n2001,5\n2002,7\n2003,9",
        "year count\n2001 5\n2002 7\n2003 9",
        "1,000\n2,000\n3,000",
        "555 1234\n555 9876",
        "1 2 3\n4 5 6\n7 8 9",
        "[1]",
        "[1] [1]",
        "[0, 1]",
        "See (1, 2), (3, 4), (5, 6)",
        "(1, 2) and (3, 4) and (5, 6)",
        "{\"rule\": \"B2/S\", \"grid\": [[0, 1], [1, 1]]}",
        "[[[0,1],[1,1]],[[1,1],[1,0]]]",
        "You wrote:\n> ...\n\nNo.",
        "> 100",
        "> boo!",
        "> Shall we meet at 10?\n\nYes.",
    ] {
        assert!(Pattern::parse(text.as_bytes()).is_err(), "{text}");
    }
}

#[test]
fn a_damaged_row_is_refused_and_never_taken_for_a_title() {
    for (text, line, cause) in [
        ("0,2,0\n0,0,1\n1,1,1", 1, "not “2”"),
        ("O,1,0\n0,0,1\n1,1,1", 1, "not “O”"),
        ("yes,1,0\n0,0,1\n1,1,1", 1, "not “yes”"),
        ("nan 1 0\n0 0 1\n1 1 1", 1, "not “n”"),
        (",x,\n,,1\n1,1,1", 1, "not “x”"),
        (",#REF!,\n,,1\n1,1,1", 1, "not “#REF!”"),
        ("Lesson 3,,\nn/a,1,0\n0,0,1\n1,1,1", 2, "not “n/a”"),
        ("[[null,1,0],[0,0,1],[1,1,1]]", 1, "not “null”"),
        ("0,1\n1,1\n1,0\n0,x", 4, "not “x”"),
        ("n/a,0\n2,1\n0,2\n1,2", 1, "an x and a y"),
        ("x,y\n,0\n2,1", 2, "an x and a y"),
        (".OQ\n..O\nOOO", 1, "is not a pattern"),
        ("Lesson 3,,\n0,1,0\n0,0,1\n1,7,1", 4, "not “7”"),
        ("[[0,1,0],\n\n[0,0,1],[1,1]]", 3, "length of 2"),
        ("[[0,1,0],[0,0,1],[1,1", 1, "is not a pattern"),
        ("[[0,1,0],[0,0,1],", 1, "is not a pattern"),
        ("1,0\n2,1\n0,2\n1\n2,2", 4, "an x and a y"),
        ("x,y\n1,0\n2,1.5", 3, "an x and a y"),
        ("Ada wrote:\n> x = 1, y = 1, rule = WireWorld\n> o!", 2, "WireWorld"),
        ("x = 3, y = 2, rule = WireWorld\n0 1 0\n1 1 1", 1, "WireWorld"),
    ] {
        let message = Pattern::parse(text.as_bytes()).expect_err(text).to_string();
        assert!(
            message.starts_with(&format!("Line {line}: ")) && message.contains(cause),
            "{text:?}: {message}"
        );
    }
}
