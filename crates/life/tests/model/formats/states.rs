//! Files and codes whose cells have more than two states. Cells and places are as bgolly 3.3 reads
//! the same texts.

use life::{Error, Format, Grid, Pattern, Point, Rule, Snapshot, Warning, World};
use proptest::prelude::*;

use crate::support::seeded;

pub const FUSE: &str = "@RULE Fuse\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:reflect\n1,2,{0,1},2\n";

pub fn read(text: &str) -> Pattern {
    Pattern::parse(text.as_bytes()).expect(text)
}

pub fn states(text: &str) -> Vec<(i64, i64, u8)> {
    let cells = read(text).snapshot.cells.to_vec();
    cells.into_iter().map(|(cell, state)| (cell.x, cell.y, state)).collect()
}

fn snapshots() -> impl Strategy<Value = Snapshot> {
    let rules = ["/2/3", "3/2/256", "LifeHistory", "B36/S23Super", "WireWorld", "W110", "Bosco"];
    let mut rules = Vec::from_iter(rules.map(|text| text.parse::<Rule>().unwrap()));
    rules.push(Rule::from_file(FUSE.as_bytes()).unwrap().unwrap());
    let runs = prop::collection::vec((0..90i64, 0..40i64, 1..40i64, any::<u16>()), 0..30);
    let worlds = prop::sample::select(vec![World::INFINITE, "T130,41".parse().unwrap()]);
    (prop::sample::select(rules), runs, worlds).prop_map(|(rule, runs, world)| {
        let (states, step) = (rule.states(), if world == World::INFINITE { -70 } else { 0 });
        let cells = runs.into_iter().flat_map(|(left, y, length, state)| {
            (left..left + length).map(move |x| (Point::new(x + step, y), (state % states) as u8))
        });
        Snapshot { cells: Grid::from_iter(cells), rule, world, generation: 7u32.into() }
    })
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn rle_macrocell_and_codes_keep_every_state(snapshot in snapshots()) {
        let (rules, pattern) = ([snapshot.rule.clone()], Pattern::from(snapshot));
        let macrocell = pattern.write(Format::Macrocell).unwrap();
        prop_assert_eq!(&Pattern::parse_with_rules(macrocell.as_bytes(), &rules).unwrap().0, &pattern);
        prop_assert_eq!(&read(&pattern.write(Format::Rle).unwrap()), &pattern);
        prop_assert!(pattern.to_code().starts_with("life2."));
        prop_assert_eq!(&read(&format!("See x.org/#pattern={}.", pattern.to_code())), &pattern);
    }
}

#[test]
fn letters_are_states() {
    let text = "x = 7, y = 2, rule = 3/2/256\nA.2XpAqB$yO!\n";
    let expected = [(0, 0, 1), (2, 0, 24), (3, 0, 24), (4, 0, 25), (5, 0, 50), (0, 1, 255)];
    assert_eq!(states(text), expected);
    assert_eq!(read(text).write(Format::Rle).unwrap(), text.replace("x = 7", "x = 6"));
    assert_eq!(
        states("[M2]\n#R LifeHistory\n1 1 2 0 6\n2 0 0 0 1"),
        [(0, 1, 1), (1, 1, 2), (1, 2, 6)]
    );
}

#[test]
fn a_state_that_the_rule_lacks_is_refused() {
    for (text, state) in [
        ("x = 1, y = 1, rule = /2/3\nC!", "3"),
        ("x = 1, y = 1, rule = 3/2/256\nyP!", "256"),
        ("[M2]\n#R WireWorld\n1 0 4 0 0", "4"),
        ("[M2]\n#R WireWorld\n1 0 -1 0 0", "-1"),
        ("[M2]\n#R WireWorld\n1 0 3 0 0\n#R /2/3", "3"),
    ] {
        let message = Pattern::parse(text.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(&format!("state {state},")), "{text}: {message}");
    }
}

#[test]
fn formats_without_states_refuse_them_or_take_the_live_cells_of_history() {
    let wire = read("x = 3, y = 1, rule = WireWorld\nBAC!");
    let history = read("x = 3, y = 1, rule = LifeHistory\nCBA!");
    for format in [Format::Cells, Format::Life106] {
        assert_eq!(wire.write(format), Err(Error::StatesLost));
        assert!(!format.keeps(&history.snapshot));
        assert_eq!(
            read(&history.write(format).unwrap()).snapshot.cells,
            read("obo!").snapshot.cells
        );
    }
}

#[test]
fn a_paste_keeps_its_states() {
    let text = "x = 2, y = 1, rule = LifeHistory\n2B!\n#C [[ PASTE CF! 1 0 ]]";
    assert_eq!(states(text), [(0, 0, 2), (1, 0, 3), (2, 0, 6)]);
}

#[test]
fn mcell_is_centred_on_its_board() {
    let text = "#MCell 4.00\n#GAME Generations\n#RULE 3/2/60\n#BOARD 10x7\n#WRAP 1\n#D Hello\n\
        #L A.2\n#L B$bC\n";
    assert_eq!(states(text), [(3, 3, 1), (5, 3, 2), (6, 3, 2), (3, 4, 51)]);
    assert_eq!(read(text).snapshot.rule_and_grid(), "3/2/60:T10,7");
    assert_eq!(read(text).about.comments, "Hello");
    assert_eq!(read(&text.replace("WRAP 1", "WRAP 0")).snapshot.world.to_string(), "P10,7");
}

#[test]
fn mcell_life_has_only_colours_and_other_games_need_a_golly_line() {
    let life = "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#L .AA$AC$.A\n";
    for text in [life, &format!("Look:\n{life}"), &format!("[code]{life}[/code]")] {
        assert_eq!(
            Pattern::parse_with_warnings(text.as_bytes()),
            Ok((read("b2o$2o$bo!"), Vec::<Warning>::new()))
        );
    }
    let table = life.replace("Life", "Rules table");
    let cause = Error::MCellGame { game: "Rules table".into() }.into();
    assert_eq!(Pattern::parse(table.as_bytes()), Err(Error::AtLine { line: 2, cause }));
    assert_eq!(states(&(table + "#GOLLY WireWorld"))[3], (1, 1, 3));
}

#[test]
fn dblife_has_counts() {
    let glider = read("! mine\n0k0h@!\n.O\n..O\n3O\n");
    assert_eq!((&glider.snapshot, &*glider.about.comments), (&read("bo$2bo$3o!").snapshot, "mine"));
    assert_eq!(states("!\n12.O\n\n2O"), [(12, 0, 1), (0, 2, 1), (1, 2, 1)]);
}

#[test]
fn a_golly_script_is_not_taken_for_the_pattern_inside_it() {
    for start in ["local g = golly()", "import golly as g", "from glife import *"] {
        let script = format!("-- Draws a row.\n{start}\nrow = [[\nx = 3, y = 1\n3o!\n]]");
        assert_eq!(Pattern::parse(script.as_bytes()), Err(Error::GollyScript));
    }
}

#[test]
fn pictures_have_the_colours_of_the_states() {
    let pattern = read(&format!(
        "x = 2, y = 1, rule = Fuse\nAB!\n{FUSE}@COLORS\n0 1 2 3\n1 16 0 0\n2 0 0 32"
    ));
    let svg = pattern.to_svg();
    for part in ["fill=\"#010203\"/>", "\"#100000\" d=\"M1 1h1", "\"#000020\" d=\"M2 1h1"] {
        assert!(svg.contains(part), "{svg}");
    }

    let png = pattern.to_png();
    let chunk = |kind: &[u8]| &png[png.windows(4).position(|it| it == kind).unwrap() + 4..];
    assert_eq!(chunk(b"PLTE")[..9], [1, 2, 3, 16, 0, 0, 0, 0, 32]);
    let lines = miniz_oxide::inflate::decompress_to_vec_zlib(chunk(b"IDAT")).unwrap();
    assert_eq!([8, 24, 40].map(|x| lines[24 * 65 + 1 + x]), [0, 1, 2]);

    let gif = pattern.snapshot.to_gif(Some(2)).unwrap();
    let mut decoder = gif::Decoder::new(&gif[..]).unwrap();
    assert_eq!(decoder.global_palette().unwrap()[..9], [1, 2, 3, 16, 0, 0, 0, 0, 32]);
    for expected in [[0, 1, 2], [0, 2, 2]] {
        let frame = decoder.read_next_frame().unwrap().unwrap();
        assert_eq!([8, 24, 40].map(|x| frame.buffer[24 * 64 + x]), expected);
    }
}
