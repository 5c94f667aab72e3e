//! What each version stored and shared, which every later one must open.
//! The files in `frozen` are never changed. A new format adds files beside them.

use std::collections::BTreeSet;

use crate::support::puzzles::{ANSWERS, answer_to};
use crate::support::*;
use app::Switch;
use life::Shape;

/// Each world's name, its text, its rule, and where the cells below are placed in it.
const WORLDS: [(&str, &str, &str, (i64, i64)); 7] = [
    ("bounded", "P24,10", "B3/S23", (0, 0)),
    ("torus", "T24+1,10", "B36/S23", (1, 0)),
    ("infinite", "", "B3/S23", (-5_000_000_000, -3)),
    ("klein", "K24*,10", "B3/S23", (0, 1)),
    ("cross", "C24,10", "B3/S23", (2, 1)),
    ("sphere", "S24", "B3/S23", (0, 13)),
    ("cube", "cube20", "B3/S23", (0, 62)),
];

/// A glider and a block, as drawn and a generation later.
const DRAWN: [(i64, i64); 9] =
    [(2, 1), (3, 2), (1, 3), (2, 3), (3, 3), (15, 6), (16, 6), (15, 7), (16, 7)];
const STEPPED: [(i64, i64); 9] =
    [(1, 2), (3, 2), (2, 3), (3, 3), (2, 4), (15, 6), (16, 6), (15, 7), (16, 7)];

fn frozen(name: &str) -> String {
    let path = format!("{}/tests/frozen/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(&path).expect(&path)
}

fn placed(cells: [(i64, i64); 9], (left, top): (i64, i64)) -> BTreeSet<(i64, i64)> {
    cells.into_iter().map(|(x, y)| (left + x, top + y)).collect()
}

/// Opens each world's file, and checks all that it holds.
fn each_world(open: impl Fn(&str) -> Tab) -> Vec<(Tab, (i64, i64))> {
    assert!(Shape::NAMES.iter().map(|entry| entry.1).eq(WORLDS.map(|entry| entry.0)));
    let check = |(name, world, rule, corner)| {
        let tab = open(name);
        let (state, about) = (tab.state(), tab.app.pattern().about);
        assert_eq!((state.world.shape().name(), &*state.world.to_string()), (name, world));
        assert_eq!((state.cells, state.generation), (placed(STEPPED, corner), 1), "{name}");
        assert_eq!([tab.field(field::RULE), &about.name, &about.author], [rule, "Gleiter ü", "Me"]);
        (tab, corner)
    };
    WORLDS.map(check).into()
}

fn storing(key: &str, file: &str) -> Tab {
    let browser = Browser::default();
    browser.local.put(key, &frozen(file));
    Tab::open(&browser)
}

#[test]
fn every_frozen_board_opens_with_its_past() {
    for (mut tab, corner) in each_world(|name| storing(BOARD, &format!("{name}.board"))) {
        assert_eq!(tab.app.pattern().about.comments, "Two\nlines");
        tab.send(Play::Back);
        assert_eq!(tab.state().cells, placed(DRAWN, corner));
    }
}

#[test]
fn every_frozen_link_opens() {
    each_world(|name| {
        let (mut tab, link) = (Tab::new(), frozen(&format!("{name}.link")));
        tab.send(Host::Navigate(link[link.find('#').unwrap()..].into()));
        tab
    });
}

#[test]
fn every_frozen_link_with_states_opens() {
    let fuse = "Fuse\nB2A!\n\n@RULE Fuse\n@TABLE\nn_states:3\nneighborhood:oneDimensional\n\
        symmetries:reflect\n1,2,1,2\n@COLORS\n2 255 0 0\n@NAMES\n2 fire";
    for (name, rule_and_cells) in [
        ("generations", "3/2/256:T24,10\nAByO!"),
        ("history", "LifeHistory\nCBF!"),
        ("super", "B36/S23Super\npAGA!"),
        ("larger", "R5,C0,M1,S34..58,B34..45,NM\nobo!"),
        ("wolfram", "W110\nobo!"),
        ("built-in-table", "WireWorld\nBAC!"),
        ("table", fuse),
    ] {
        let rle =
            format!("#CXRLE Pos=-1,2 Gen=5\n#N Drei\nx = 3, y = 1, rule = {rule_and_cells}\n");
        let (mut tab, link) = (Tab::new(), frozen(&format!("{name}.link")));
        tab.send(Host::Navigate(link[link.find('#').unwrap()..].into()));
        assert_eq!(tab.app.pattern().write(life::Format::Rle), Ok(rle));
    }
}

#[test]
fn the_frozen_settings_open() {
    let tab = storing(SETTINGS, "settings");
    let fields = [field::SPEED, field::DENSITY, field::ENGINE, field::MEMORY, field::VERBOSITY];
    assert_eq!(fields.map(|field| tab.field(field)), ["7", "60", "tiles", "256", "brief"]);
    assert_eq!((tab.field(field::LANGUAGE), tab.frame.board.pixels), ("de", 20));
    let off = [Switch::Sound, Switch::Spin, Switch::Fate, Switch::Rotor, Switch::Lanes];
    assert!(tab.frame.switches.iter().all(|&(switch, on)| on != off.contains(&switch)));
}

#[test]
fn the_frozen_file_of_saves_is_restored_with_its_later_edits() {
    let mut tab = Tab::new();
    tab.send(Files::Open(Input { name: "saves".into(), bytes: Some(frozen("saves").into()) }));
    assert_eq!(tab.names(), ["100% ü"]);
    tab.open_board("100% ü");
    assert_eq!(tab.state().cells, placed(DRAWN, (0, 0)));
    tab.send(Play::Next);
    let mut edited = placed(STEPPED, (0, 0));
    edited.insert((10, 0));
    assert_eq!(tab.state().cells, edited);
}

#[test]
fn every_frozen_answer_to_our_puzzles_is_still_right() {
    let links = frozen("course.links");
    assert_eq!(links.lines().count(), 20);
    for (link, (key, answer)) in links.lines().zip(ANSWERS) {
        let (mut tab, mut by_hand) = (Tab::new(), Tab::at_puzzle(key));
        tab.visit(link);
        by_hand.flip(answer);
        assert_eq!((tab.card().is_solved, tab.state()), (true, by_hand.state()), "{key}");
    }
}

/// One of each goal, as a link and then as a link to its answer.
#[test]
fn every_frozen_puzzle_opens_with_its_words_and_its_terms() {
    let puzzles = [
        ("row", "Predict the next generation."),
        ("hive", "Make a pattern in which no cell changes. Add or remove 1 cell, anywhere."),
        ("pulsar", "repeats every 3 generations. Add or remove up to 2 cells"),
        ("launch", "The target is the dashed box: rows 7 to 11, columns 7 to 11."),
        ("crash", "die in the end. Change up to 4 cells in the green box: rows 6 to 10, columns 6"),
        ("eater", "Stop every spaceship"),
        ("pond", "crash and leave one pond"),
        ("spark", "Make it end as one blinker"),
        ("five", "at least 100 generations"),
    ];
    let links = frozen("puzzle.links");
    let links = Vec::from_iter(links.lines());
    assert_eq!(links.len(), 2 * puzzles.len());
    for (pair, (key, terms)) in links.chunks(2).zip(puzzles) {
        let mut tab = Tab::new();
        tab.visit(pair[0]);
        tab.send(Puzzle::Hint);
        let card = tab.card();
        assert_eq!(
            [&*card.title, &card.task, &card.hint],
            ["Rätsel <1>", "Two\nlines, 100%", "a=b"]
        );
        assert!(card.terms.contains(terms), "{}", card.terms);
        assert!(!tab.answer(&[]).is_solved && tab.answer(answer_to(key)).is_solved, "{key}");
        let answer = tab.state();
        tab.visit(pair[1]);
        assert_eq!((tab.card().is_solved, tab.state()), (true, answer));
    }
}

#[test]
fn the_frozen_progress_and_form_open() {
    let mut tab = storing("checkbox-life.puzzles", "puzzles");
    assert!(tab.open_panel(Panel::Learn).exercises[..20].iter().all(|exercise| exercise.is_solved));
    tab.visit("#puzzle=five");
    assert!(tab.card().terms.ends_with("Changed: 5. Your best: 1,103 generations."));
    tab.send(Puzzle::TryAgain);
    tab.send(Puzzle::ShowBest);
    assert_eq!(tab.state().cells, answer_to("five").iter().copied().collect());

    let mut tab = storing("checkbox-life.puzzle-form", "puzzle-form");
    let fields = [field::PUZZLE_GOAL, field::PUZZLE_LEAST, field::PUZZLE_TASK];
    assert_eq!(fields.map(|field| tab.field(field)), ["live", "100", "Two\nlines, 100%"]);
    assert_eq!(tab.open_panel(Panel::Author).author.open, "rows 2 to 6, columns 2 to 6");
}

/// A blinker, with a cell added at generation 2 and another at 4, and left at generation 3. In the
/// first two files each line is a key, a space, and its value with tabs for line feeds.
#[test]
fn the_frozen_database_unwritten_board_and_file_of_boards_open_with_all_their_past() {
    for file in ["database", "unwritten", "boards"] {
        let browser = Browser::default();
        let shelf = if file == "database" { &browser.database } else { &browser.local };
        if file == "boards" {
            Tab::open(&browser).read(&frozen(file));
        } else {
            for (key, value) in frozen(file).lines().filter_map(|line| line.split_once(' ')) {
                shelf.put(key, &value.replace('\t', "\n"));
            }
        }
        let mut tab = Tab::open(&browser);
        assert_eq!(
            (tab.field(field::PUZZLE_TITLE), tab.frame.board.pixels),
            ("100% ü", 24),
            "{file}"
        );
        assert_eq!(tab.state().cells, [(2, 0), (2, 1), (2, 2)].into());
        for (generation, added) in [(4, Some((9, 2))), (2, Some((8, 8))), (0, None)] {
            tab.jump_to(generation);
            assert_eq!(
                tab.state().cells,
                [(1, 1), (2, 1), (3, 1)].into_iter().chain(added).collect()
            );
        }
        assert_eq!(tab.names().contains(&"Gespeichert".into()), file != "unwritten");
    }
}
