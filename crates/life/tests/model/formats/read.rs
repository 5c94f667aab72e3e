//! Reading files: each format, as it is specified and as people really have it.

use life::{About, Pattern, Point, Shape, World, is_shared};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::support::*;

const GLIDER: [(i64, i64); 5] = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];
const RLE: &str = "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";

/// The same glider in the same place.
const GLIDERS: &[&str] = &[
    RLE,
    "#C no header\nbo$2bo$3o!",
    "bo$2bo$3o",
    "x=0,y=0\nbob$bbo$\n#C between\n0ooo2!\n3o$ is free text",
    "x = 1, y = 1, skip = 1, fps = 100,\nbx$2by$3o",
    "x = 3, y = 3\n.A$2.A$3A!",
    "x = 3, y = 3, color = (0,0,255)\nbo$2bo$3o!",
    "x = 3, y = 3, rule = B3/S23, pos = 5,7\nbo$2bo$3o!",
    "x = 3, y = 3, pos = 5, 7 bo$2bo$3o!",
    "x = 3, y = 3, name = big bob\nbo$2bo$3o!",
    "x = 3, y = 3, rule = B3/S23, glider (small)\nbo$2bo$3o!",
    "x = -3, y = -1, rule = B3/S23\nbo$2bo$3o!",
    "x = 3, y = 3, rule = 23/3/2\nbo$2bo$3o!",
    "#P 7 7\n#r 23/36\nx = 3, y = 3, rule = 23/3\nbo$2bo$3o!",
    "#R-pentomino's child\nx = 3, y = 3\nbo$2bo$3o!",
    "!Name: Glider\n#P 0 0\n.O\n..O\nOOO",
    "!Name: Glider\n.O\n..O\nOOO\n",
    ".*.\n..*\n***",
    "#Life 1.05\n#D x = 1\n#N\n#P 1 0\n*\n\n.*\n#P 0 1\n..\n***\n",
    "#P 0 0\n.*\n..*\n***",
    "#Life 1.06\n2 2\n1 0\n2 1\n0 2\n1 2\n2 2\n",
    "[M2] (golly 3.3)\n#R B3/S23\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2\n",
    "[M2]\n$$$.....*$......*$....***$",
    "0 1 0\n0 0 1\n1 1 1",
    "010\n001\n111",
    "0.0,1.0,0.0\n0E+00,0,1\n1,1,1",
    "0.0e+00 1.0e+00 0\n0 0 1\n1 1 1",
    "sep=;\n\"0\";\"1\";\"0\"\n0;0;1\n1;1;1\n",
    ",1,\n,,1\n1,1,1",
    "\t1\t\n\t\t1\n1\t1\t1",
    "xq4_456",
    "https://catagolue.hatsya.com/object/xq4_456/b3s23",
];

fn read(text: impl AsRef<[u8]>) -> Pattern {
    let bytes = text.as_ref();
    Pattern::parse(bytes)
        .unwrap_or_else(|error| panic!("{error} in {:?}", String::from_utf8_lossy(bytes)))
}

fn alive(text: &str) -> Set {
    set(read(text).snapshot.live())
}

fn encoded(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

#[test]
fn every_format_gives_the_glider_on_the_infinite_plane() {
    let glider = life::Snapshot::new(cells(&GLIDER.into()), World::INFINITE);
    for text in GLIDERS {
        assert_eq!(read(text).snapshot, glider, "{text}");
        assert!(!is_shared(text.as_bytes()));
    }
}

#[test]
fn the_way_a_file_was_saved_or_posted_changes_nothing() {
    for text in GLIDERS {
        let clean = read(text);
        let indented =
            |by: &str| text.lines().map(|line| format!("{by}{line} \n")).collect::<String>();
        let marked = format!("\u{feff}{text}");
        let blemished: [Vec<u8>; 14] = [
            marked.clone().into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r\r\n").into(),
            text.replace('\n', "\r").into(),
            text.replace(' ', "\u{a0}").into(),
            indented("    ").into(),
            indented("\t").into(),
            format!("\n \n{text}\n\n\x1a").into(),
            format!("Look:[CODE]{text}[/CODE] Nice, no?").into(),
            format!("[code]\n{text}\n[/code]").into(),
            format!("Look!\n\n```text\n{text}\n```\nNice, no?").into(),
            format!("https://example.org/#pattern={}", encoded(text)).into(),
        ];
        for bytes in blemished {
            assert_eq!(read(&bytes), clean, "{:?}", String::from_utf8_lossy(&bytes));
        }
        for cased in [text.to_uppercase(), text.to_lowercase().replace(".a$2.a$3a", ".A$2.A$3A")] {
            assert_eq!(read(&cased).snapshot, clean.snapshot, "{cased}");
        }
    }
}

#[test]
fn prose_may_stand_above_a_header() {
    for text in [RLE, "!Name: Glider\n.O\n..O\nOOO", "#Life 1.06\n1 1", "[M2]\n*$"] {
        assert_eq!(
            read(format!("Here is 1 from index.html#pattern=o! you may like:\n\n{text}")),
            read(text)
        );
    }
}

#[test]
fn lines_of_rle_may_break_anywhere() {
    let clean = read("x = 14, y = 2, rule = B36/S23:T30,20\n12o$b13o!");
    for text in [
        "x = 14, y = 2, rule = B36/S23:T30,20 1\n2o$b13o!",
        "x = 14,\ny = 2, rule =\nB36/S23:T30,20, fps = 3\n\n12\no $ b 1 3 o\n!",
        "x = 14, y = 2, rule = HighLife:T30, 20\n12o$b13o!",
    ] {
        assert_eq!(read(text), clean, "{text}");
    }
    assert_eq!(
        read("x = 1, y = 1, rule = Life without Death\no!").snapshot.rule.to_string(),
        "B3/S012345678"
    );
}

#[test]
fn other_keys_of_a_header_are_ignored() {
    let clean = read("x = 3, y = 1, rule = B3678/S34678:T30,20\n3o!");
    for keys in [
        "color = (0, 0, 255), rule = B3678/S34678:T30,20",
        "rule = B3678/S34678:T30,20, color = 0,0,255",
        "rule=B3678/S34678:T30,20,color=[0,0,255],x0=-5",
        "name = big glider, rule = B3678/S34678:T30,20",
        "author = John Conway rule = B3678/S34678:T30,20",
        "rule = Day & Night:T30,20, pen_name = \"a, b\"",
    ] {
        assert_eq!(read(format!("x = 3, y = 1, {keys}\n3o!")), clean, "{keys}");
    }
    assert_eq!(alive("x = 3, y = 3, fps = 9 bo$2b\no$3o!"), GLIDER.into());
}

#[test]
fn a_header_may_name_its_rule() {
    for (name, rule) in [
        ("LeapLife", "B2n3/S23-q"),
        ("DryLife", "B37/S23"),
        ("Maze with Mice", "B37/S12345"),
        ("Lifeguard 2", "B3/S4567"),
    ] {
        let snapshot = read(format!("x = 3, y = 1, rule = {name}\n3o!")).snapshot;
        assert_eq!((&*snapshot.rule.to_string(), snapshot.cells.population()), (rule, 3));
    }
}

#[test]
fn long_runs_are_drawn_exactly() {
    let row = |y, columns: std::ops::Range<i64>| columns.map(move |x| (x - 21, y));
    let expected =
        row(0, 3..2003).chain(row(0, 2004..3028)).chain(row(1, 0..1500)).chain(row(17, 5..1205));
    assert_eq!(alive("#CXRLE Pos=-21,0\n3b2000ob1024o$1500o16$5b1200o!"), expected.collect());
}

#[test]
fn long_runs_start_and_end_at_every_place_in_a_leaf() {
    for length in 1023..1041 {
        let runs = String::from_iter((1..=17).map(|gap| format!("{gap}b{length}o$")));
        let row = |y: i64| (0..length).map(move |x| (x + y + 1 - 9, y - 5));
        assert_eq!(alive(&format!("#CXRLE Pos=-9,-5\n{runs}!")), (0..17).flat_map(row).collect());
    }
}

#[test]
fn names_authors_and_comments_are_kept() {
    let about =
        About {
            name: "Eater".into(), author: "Renée “R”".into(), comments: "one\n\n  two".into()
        };
    for bytes in [
        "#N Eater\n#O Renée “R”\n#C one\n#\n#c   two\nx = 1, y = 1\no!".as_bytes(),
        "!Name: Eater\n!Author: Renée “R”\n!one\n!\n!   two\nO".as_bytes(),
        "#Life 1.05\n#D Name: Eater\n#D Author: Renée “R”\n#D one\n#D\n#D   two\n#N\n*".as_bytes(),
    ] {
        assert_eq!(read(bytes).about, about);
    }
}

#[test]
fn position_and_generation_are_obeyed() {
    let snapshot =
        read("#CXRLE Pos=-5,7000000000 Gen=18446744073709551616\nx = 2, y = 2\n$bo!").snapshot;
    assert_eq!(snapshot.live().to_vec(), [Point::new(-4, 7_000_000_001)]);
    assert_eq!(snapshot.generation, (1u128 << 64).into());
}

#[test]
fn an_empty_line_is_a_row_only_in_plaintext() {
    assert_eq!(alive("!\nO\n\n!between\nO"), [(0, 0), (0, 2)].into());
    assert_eq!(alive("#Life 1.05\n*\n\n*"), [(0, 0), (0, 1)].into());
    for block in ["oo\noo", "oo\noo\n!a block"] {
        assert_eq!(alive(block), grid(2, 2).collect());
    }
}

#[test]
fn odd_states_of_layered_rules_are_alive() {
    assert_eq!(
        alive("x = 7, y = 1, rule = LifeHistory\n.ABCDEF!"),
        [(1, 0), (3, 0), (5, 0)].into()
    );
    assert_eq!(alive("x = 5, y = 1, rule = LifeSuper\n2p\nA2.W!"), [(0, 0), (1, 0), (4, 0)].into());
    assert_eq!(alive("[M2]\n#R LifeHistory\n1 1 2 0 3\n2 0 0 0 1"), [(0, 1), (1, 2)].into());
}

#[test]
fn a_bounded_grid_centres_or_cuts_its_pattern() {
    let world = read("x = 3, y = 1, rule = B3/S23:T9,6\n3o!").snapshot.world;
    assert_eq!(world, World::new(Shape::Torus, 9, 6).unwrap());
    assert_eq!(alive("x = 3, y = 1, rule = B3/S23:T9,6\no!"), [(3, 3)].into());
    assert_eq!(alive("x = 3, y = 1, rule = B3/S23:P2,2\n3o!"), [(0, 0), (1, 0)].into());
    assert_eq!(alive("x = 3, y = -1, rule = B3/S23:T10,10\no!"), [(0, 0)].into());
    assert_eq!(alive("x = 4, y = 1, rule = B3/S23:T0,6\no!"), [(-2, 3)].into());
    assert_eq!(alive("#CXRLE Pos=-5,-3\nx = 2, y = 1, rule = B3/S23:T9,6\n2o!"), [(0, 0)].into());
}

#[test]
fn a_pattern_for_a_cube_lies_in_the_middle_of_its_front_face() {
    let block = alive("x = 2, y = 2, rule = B3/S23:CUBE8\n2o$2o!");
    assert_eq!(block, moved([(0, 0), (1, 0), (0, 1), (1, 1)], (3, 2 * 8 + 3)));
}

#[test]
fn apgcodes_have_gaps_and_strips() {
    assert_eq!(alive("xp2_1w1x1y11zzg"), [(0, 0), (3, 0), (7, 0), (13, 0), (0, 14)].into());
    assert_eq!(alive("xp2_1yz1"), [(0, 0), (40, 0)].into());
    assert_eq!(alive("xp3_co9nas0san9oczgoldlo0oldlogz1047210127401").len(), 72);
}

#[test]
fn an_apgcode_may_be_followed_by_its_rule() {
    for text in ["xq4_27/b3s23-a5", "See <https://catagolue.hatsya.com/object/xq4_27/b3s23-a5>."] {
        assert_eq!(read(text).snapshot.rule.to_string(), "B3/S23-a5");
        assert_eq!(alive(text), [(0, 1), (1, 0), (1, 1), (1, 2)].into());
    }
}

#[test]
fn a_macrocell_file_is_never_expanded() {
    let mut text = format!("[M2]\n{}\n", "********$".repeat(8));
    (4..=40).for_each(|level| text += &format!("{level} {0} {0} {0} {0}\n", level - 3));
    let cells = read(text).snapshot.cells;
    assert_eq!(cells.population(), 1 << 80);
    assert_eq!(cells.bounds().unwrap().corner(), Point::new(-1 << 39, 1 - (1 << 39)));
    assert!(read("[M2]\n4000000000 0 0 0 0").snapshot.cells.is_empty());
}

#[test]
fn gzip_members_are_joined() {
    // From `gzip`: one member with a file name that holds "bo$2", and one that holds "bo$3o!".
    let zipped = b"\x1f\x8b\x08\x08\x0e\x39\x2e\x6b\x00\x03\x61\x00\x4b\xca\x57\x31\x02\x00\xaf\
        \xdc\xdf\xca\x04\x00\x00\x00\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\x03\x4b\xca\
        \x57\x31\xce\x57\x04\x00\xf8\xeb\xed\x48\x06\x00\x00\x00";
    assert_eq!(set(read(zipped).snapshot.live()), GLIDER.into());
    let mut changed = zipped.to_vec();
    changed[zipped.len() - 5] ^= 1;
    for damaged in
        [&changed, &zipped[..zipped.len() - 1], &zipped[..zipped.len() - 10], &zipped[..5]]
    {
        assert_eq!(Pattern::parse(damaged), Err(life::Error::GzipDamaged));
    }
}

#[test]
fn links_and_codes_are_found_in_prose() {
    let (glider, link) = (read(RLE), "https://example.org/index.html#pattern=");
    let code = glider.to_code();
    for text in [
        code.clone(),
        format!("#pattern={code}"),
        format!("Try {code} when you can."),
        format!("[{link}{code}]({link}{code})"),
        format!("See <{link}{code}>, it moves!"),
        format!("{link}{}\r\n  {}\n\nBye", &code[..20], &code[20..]),
        format!("See {link}{} for more", encoded(RLE)),
        format!("{link}{}", encoded(RLE).replace("%20", "+")),
    ] {
        assert_eq!(read(&text), glider, "{text}");
        assert!(is_shared(text.as_bytes()), "{text}");
    }
    for length in 6..code.len() {
        assert_eq!(
            Pattern::parse(format!("{link}{}", &code[..length]).as_bytes()),
            Err(life::Error::CodeDamaged)
        );
    }
}

#[test]
fn a_file_that_mentions_a_link_is_still_that_file() {
    let link = format!("https://example.org/#pattern={}", read(RLE).to_code());
    for text in [
        format!("#C {link}\nx = 1, y = 1\no!"),
        format!("o!\n{link}"),
        format!("!{link}\nO"),
        format!("#C [code]{link}\no!"),
    ] {
        assert_eq!(alive(&text), [(0, 0)].into(), "{text}");
        assert!(!is_shared(text.as_bytes()));
    }
}
