//! Patterns that are in no published format: quoted mail, drawings, arrays and tables.

use life::{Error, Pattern, Snapshot, Warning, World, is_shared};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::support::*;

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
    // Spaces for dead cells.
    " #\n  #\n###",
    " O\n  O\nOOO",
    " 1\n  1\n111",
    // A size or a count first.
    "Generation 7:\n3 3\n.*.\n..*\n***",
    "3x4\n.O.\n..O\nOOO\n...",
    "10 3\n0 1 0 0 0 0 0 0 0 0\n0 0 1 0 0 0 0 0 0 0\n1 1 1 0 0 0 0 0 0 0",
    "3\n010\n001\n111",
    "5\n1 0\n2 1\n0 2\n1 2\n2 2",
    // pandas: to_csv, with and without the index, print, and to_json.
    ",0,1,2\n0,0,1,0\n1,0,0,1\n2,1,1,1",
    "0,1,2\n0,1,0\n0,0,1\n1,1,1",
    ",x,y\n0,1,0\n1,2,1\n2,0,2\n3,1,2\n4,2,2",
    ",0,1\n4,1,0\n7,2,1\n8,0,2\n9,1,2\n11,2,2",
    "   0  1  2\n0  0  1  0\n1  0  0  1\n2  1  1  1",
    "   y  x\n0  0  1\n1  1  2\n2  2  0\n3  2  1\n4  2  2",
    r#"[{"0":0,"1":1,"2":0},{"0":0,"1":0,"2":1},{"0":1,"1":1,"2":1}]"#,
    // R: write.csv and write.table.
    "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1,0\n\"2\",0,0,1\n\"3\",1,1,1",
    "\"V1\" \"V2\" \"V3\"\n\"1\" 0 1 0\n\"2\" 0 0 1\n\"3\" 1 1 1",
    // NumPy and MATLAB.
    "# y x\n0.0e+00 1.0e+00\n1.0e+00 2.0e+00\n2.0e+00 0.0e+00\n2.0e+00 1.0e+00\n2.0e+00 2.0e+00",
    "array([[0, 1, 0],\n       [0, 0, 1],\n       [1, 1, 1]], dtype=uint8)",
    "x = np.array([[0, 1, 0], [0, 0, 1], [1, 1, 1]])",
    "[(np.int64(1), np.int64(0)), (np.int64(2), 1), (0, np.int64(2)), (1, 2), (2, 2)]",
    "[0 1 0; 0 0 1; 1 1 1]",
    "% A glider (small)\nA = [0 1 0\n     0 0 1\n     1 1 1];",
    // Further columns.
    "x,y,note\n1,0,\"top, alone\"\n2,1,\n0,2,\n1,2,\n2,2,",
    "row,col,alive\n0,0,0\n0,1,1\n1,2,1\n2,0,1\n2,1,1\n2,2,1\n3,3,0",
    "x,y,status,note,remarks\n0,0,dead,,\n1,0,alive,,\n2,1,alive,,\n0,2,alive,,\n1,2,alive,,\n2,2,alive,,",
    ",0,1,2,\n0,0,1,0,\n1,0,0,1,\n2,1,1,1,",
    // The order of the coordinates, wherever it is given.
    "r,c\n0,1\n1,2\n2,0\n2,1\n2,2",
    "# live cells as row, col\n0,1\n1,2\n2,0\n2,1\n2,2",
    "% y x\n0 1\n1 2\n2 0\n2 1\n2 2",
    "cells = [  # (row, col)\n(0,1),(1,2),(2,0),(2,1),(2,2)]",
    r#"{"columns":["y","x"],"data":[[0,1],[1,2],[2,0],[2,1],[2,2]]}"#,
    // Markdown, a console, and the page's own marks.
    "| x | y |\n|---|--:|\n| 1 | 0 |\n| 2 | 1 |\n| 0 | 2 |\n| 1 | 2 |\n| 2 | 2 |",
    "A =\n\n   0   1   0\n   0   0   1\n   1   1   1",
    "# Glider\n#\n010\n001\n111",
    "☐☑\u{fe0f}☐\n☐☐☑\u{fe0f}\n☑\u{fe0f}☑\u{fe0f}☑\u{fe0f}",
    // JSON and code.
    "[{x: 0, y: 0, isAlive: false}, {x: 1, y: 0, isAlive: true}, {x: 2, y: 1, isAlive: true},
      {x: 0, y: 2, isAlive: true}, {x: 1, y: 2, isAlive: true}, {x: 2, y: 2, isAlive: true}]",
    "{\n \"title\": \"Mine (1]\",\n \"size\": [3, 3],\n \"life\": [[0,1,0],[0,0,1],[1,1,1]]\n}",
    r#"[".O.","..O","OOO"]"#,
    "rows = [' # ', '  #', '###']",
    r#"[[".","X","."],[".",".","X"],["X","X","X"]]"#,
    r#"[{"x":1,"y":0},{"y":1,"x":2},{"x":0,"y":2},{"x":1,"y":2},{"x":2,"y":2}]"#,
    "let cells = vec![Point(1, 0), Point(2, 1), Point(0, 2), Point(1, 2), Point(2, 2)];",
];

fn read(text: &str) -> Snapshot {
    Pattern::parse(text.as_bytes()).unwrap_or_else(|error| panic!("{error} in {text:?}")).snapshot
}

fn alive(text: &str) -> Set {
    set(read(text).live())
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
    assert_eq!(alive("5 7\n1 0\n6 8"), [(5, 7), (1, 0), (6, 8)].into());
    assert_eq!(alive("x,y\n0,−1\n−1,1"), [(0, -1), (-1, 1)].into());
    assert_eq!(alive("-1 0\n0 -1\n1 0\n0 1"), [(-1, 0), (0, -1), (1, 0), (0, 1)].into());
    assert_eq!(alive("[[10,10],[10,11],[11,10],[11,11]]"), moved(grid(2, 2), (10, 10)));
}

#[test]
fn spaces_are_dead_cells_where_nothing_else_is() {
    let blocks = Set::from_iter(grid(2, 2).chain(moved(grid(2, 2), (4, 0))));
    for text in ["11  11\n11  11", "OO  OO\nOO  OO", "  ██  ██  \n  ██  ██"] {
        assert_eq!(alive(text), blocks, "{text}");
    }
    assert_eq!(alive("1 1\n1 1"), grid(2, 2).collect());
    assert_eq!(alive("2 2\noo\noo"), grid(2, 2).collect());
}

#[test]
fn tuples_and_labelled_or_counted_pairs_are_coordinates() {
    for text in [
        "{(0, 0), (0, 1), (1, 0), (1, 1)}",
        "[(0,0),(0,1),(1,0),(1,1)]",
        "x,y\n0,0\n0,1\n1,0\n1,1",
        "4\n0 0\n0 1\n1 0\n1 1",
    ] {
        assert_eq!(alive(text), grid(2, 2).collect(), "{text}");
    }
}

#[test]
fn a_text_that_could_be_two_things_names_both() {
    for (text, first, second) in [
        ("20 20\n1 0\n2 1\n0 2\n1 2\n2 2", "Line 1: “20 20” could be the size", "a live cell"),
        ("3,3\n1,0\n2,1\n0,2\n1,2\n2,2", "Line 1: “3,3” could be the size", "a live cell"),
        ("10 11\n10 10\n11 11", "coordinates", "rows of 0 and 1"),
        ("X X\nX X", "dead cells", "gaps between"),
        ("  O\n    O\nO O O", "dead cells", "gaps between"),
        (".0.\n..0\n000", "a dead cell", "a live one"),
        ("XOX\nOXO\nXOX", "“X”", "“O”"),
        ("{a: [[0,1],[1,1]], b: [[1,1],[1,0]]}", "[[0,1],[1,1]]", "[[1,1],[1,0]]"),
    ] {
        let message = Pattern::parse(text.as_bytes()).expect_err(text).to_string();
        assert!(message.contains(first) && message.contains(second), "{text:?}: {message}");
    }
    // A board two cells wide is written like this, so it opens.
    for text in ["0,1\n1,0\n1,1", "[[0,1],[1,0],[1,1]]"] {
        let (pattern, warnings) = Pattern::parse_with_warnings(text.as_bytes()).unwrap();
        assert_eq!(set(pattern.snapshot.live()), [(1, 0), (0, 1), (0, 2), (1, 2)].into());
        assert_eq!(warnings, [Warning::MayBeCoordinates]);
    }
    assert_eq!(alive("> x = 3, y = 1\n> 3o!\nMine:\nx = 1, y = 1\no!"), [(0, 0)].into());
}

#[test]
fn nothing_that_may_matter_is_dropped_in_silence() {
    for text in GLIDERS {
        assert_eq!(Pattern::parse_with_warnings(text.as_bytes()).unwrap().1, [], "{text}");
    }
    let (_, warnings) = Pattern::parse_with_warnings(b"gen,x,y\n0,1,1\n1,2,2").unwrap();
    assert_eq!(warnings, [Warning::ColumnIgnored { column: 1 }]);
    assert_eq!(read(r#"{"rule": "B2/S", "grid": [[0, 1], [1, 1]]}"#).rule.to_string(), "B2/S");
    let names = "year, count".into();
    let years = Pattern::parse(b"year,count\n2001,5\n2002,7\n2003,9");
    assert_eq!(years, Err(Error::ColumnsUnknown { names }));
}

/// Every board that a seeded soup gives comes back from each way of printing it.
#[test]
fn printed_boards_of_any_size_come_back() {
    let mut random = fastrand::Rng::with_seed(28);
    for (width, height) in [(3, 2), (3, 3), (4, 9), (10, 10), (11, 2), (17, 33), (130, 70)] {
        let mut board = Set::from_iter(grid(width, height).filter(|_| random.bool()));
        board.extend([(0, 0), (1, 0), (width - 1, height - 1)]);
        let rows = |[dead, live]: [&'static str; 2], gap: &str| {
            let cell = |x, y| if board.contains(&(x, y)) { live } else { dead };
            let row = |y| Vec::from_iter((0..width).map(|x| cell(x, y))).join(gap);
            Vec::from_iter((0..height).map(row))
        };
        let numbers = String::from_iter((0..width).map(|x| format!(",{x}")));
        let indexed = rows(["0", "1"], ",").into_iter().enumerate();
        let pairs = Vec::from_iter(board.iter().map(|(x, y)| format!("{x} {y}"))).join("\n");
        for text in [
            rows([" ", "#"], "").join("\n"),
            rows(["", "x"], ";").join("\n"),
            format!("{height} {width}\n{}", rows(["0", "1"], "").join("\n")),
            format!("{width} {height}\n{}", rows([".", "*"], " ").join("\n")),
            numbers + &String::from_iter(indexed.map(|(y, row)| format!("\n{y},{row}"))),
            format!("[[{}]]", rows(["False", "True"], ", ").join("],\n[")),
            format!("[{}]", rows(["0", "1"], " ").join("; ")),
            format!("{:?}", rows(["-", "@"], "")),
            format!("{board:?}"),
            format!("{}\n{pairs}", board.len()),
        ] {
            assert_eq!(alive(&text), board, "{text}");
        }
    }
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
        ("O,1,0\n0,0,1\n1,1,1", 1, "“O” or “1”"),
        ("maybe,1,0\n0,0,1\n1,1,1", 1, "not “maybe”"),
        ("nan 1 0\n0 0 1\n1 1 1", 1, "not “nan”"),
        (",x,\n,,1\n1,1,1", 2, "“x” or “1”"),
        (",#REF!,\n,,1\n1,1,1", 1, "not “#REF!”"),
        ("Lesson 3,,\nn/a,1,0\n0,0,1\n1,1,1", 2, "not “n/a”"),
        ("[[null,1,0],[0,0,1],[1,1,1]]", 1, "not “null”"),
        ("0,1\n1,1\n1,0\n0,x", 4, "“1” or “x”"),
        ("n/a,0\n2,1\n0,2\n1,2", 1, "an x and a y"),
        ("x,y\n,0\n2,1", 2, "an x and a y"),
        (".OQ\n..O\nOOO", 1, "“Q”"),
        (".O.   glider\n..O\nOOO", 1, "“g”"),
        ("3 3\n.*.\n..*\n*?*", 4, "“?”"),
        ("#.Q\n..#\n###", 1, "“Q”"),
        ("4 4\n.O.\n..O\nOOO", 1, "does not match"),
        ("6\n1 0\n2 1\n0 2\n1 2\n2 2", 1, "does not match"),
        ("Lesson 3,,\n0,1,0\n0,0,1\n1,7,1", 4, "not “7”"),
        ("[[0,1,0],\n\n[0,0,1],[1,1]]", 3, "length of 2"),
        ("[[0,1,0],[0,0,1],[1,1", 1, "cut off"),
        ("[[0,1,0],[0,0,1],", 1, "cut off"),
        ("1,0\n2,1\n0,2\n1\n2,2", 4, "an x and a y"),
        ("x,y\n1,0\n2,1.5", 3, "an x and a y"),
        ("Ada wrote:\n> x = 1, y = 1, rule = JvN29\n> o!", 2, "JvN29"),
        ("x = 3, y = 2, rule = JvN29\n0 1 0\n1 1 1", 1, "JvN29"),
    ] {
        let message = Pattern::parse(text.as_bytes()).expect_err(text).to_string();
        assert!(
            message.starts_with(&format!("Line {line}: ")) && message.contains(cause),
            "{text:?}: {message}"
        );
    }
}

#[test]
fn the_rule_of_a_markdown_table_is_no_comment() {
    let pattern = Pattern::parse(b"# Two cells\n| x | y |\n|---|---|\n| 1 | 0 |\n| 2 | 1 |");
    assert_eq!(pattern.unwrap().about.comments, "Two cells");
}

#[test]
fn code_that_swaps_rows_and_columns_is_refused() {
    for (text, cause) in [
        ("np.array([[0, 1, 0], [0, 0, 1], [1, 1, 1]]).T", ").T"),
        ("np.transpose([[0, 1, 0], [0, 0, 1], [1, 1, 1]])", "transpose("),
        ("seed = [0 1 0; 0 0 1; 1 1 1]';", "]'"),
        ("cbind(c(0, 1, 0), c(0, 0, 1), c(1, 1, 1))", "cbind("),
        ("matrix(c(0, 1, 0,\n0, 0, 1,\n1, 1, 1), 3)", "matrix(c("),
        ("matrix(c(0, 1, 0,\n0, 0, 1,\n1, 1, 1), 3, byrow = FALSE)", "matrix(c("),
    ] {
        let message = Pattern::parse(text.as_bytes()).expect_err(text).to_string();
        assert!(message.contains("rows and columns") && message.contains(cause), "{message}");
    }
    for text in [
        "rbind(c(0, 1, 0), c(0, 0, 1), c(1, 1, 1))",
        "matrix(c(0, 1, 0,\n0, 0, 1,\n1, 1, 1), 3, byrow = TRUE)",
        "{'by': 'J.T.', 'transposed': False, 'grid': [[0, 1, 0], [0, 0, 1], [1, 1, 1]]}",
    ] {
        assert_eq!(alive(text), GLIDER.into(), "{text}");
    }
}
