//! Playing with more than two states. Expected boards are plain maps, moved by plain arithmetic.

use std::collections::{BTreeMap, BTreeSet};

use app::{Effect, Look, Palette, Switch};
use life::{Colour, Grid, Pattern, Point, Rule, Shape, Snapshot, Turn, World};

use crate::support::*;

type Map = BTreeMap<(i64, i64), u8>;

const RULES: [&str; 5] = ["LifeHistory", "LifeSuper", "345/2/4", "WireWorld", "2/13/256"];

/// Rows of digits, with a space between two rows.
fn map(rows: &str) -> Map {
    let cells = (0..).zip(rows.split(' ')).flat_map(|(y, row)| {
        (0..).zip(row.chars()).filter_map(move |(x, it)| Some(((x, y), it.to_digit(36)? as u8)))
    });
    cells.collect()
}

fn load(tab: &mut Tab, rule: &str, shape: Shape, cells: &Map) {
    let cells = Grid::from_iter(cells.iter().map(|(&(x, y), &state)| (at(x, y), state)));
    let start = Snapshot::new(cells, World::new(shape, 12, 12).unwrap());
    let mut pattern = Pattern::from(Snapshot { rule: rule.parse().unwrap(), ..start });
    pattern.about.name = "Mine".into();
    tab.send(Files::Load(pattern.into()));
}

fn showing(rule: &str, rows: &str) -> Tab {
    let mut tab = Tab::new();
    load(&mut tab, rule, Shape::Bounded, &map(rows));
    tab
}

fn board(tab: &Tab) -> Map {
    tab.app.life().cells().to_vec().into_iter().map(|(it, state)| ((it.x, it.y), state)).collect()
}

fn mapped(cells: &Map, to: impl Fn(i64, i64) -> (i64, i64)) -> Map {
    cells.iter().map(|(&(x, y), &state)| (to(x, y), state)).collect()
}

fn brush(state: u8) -> Edit {
    Edit::Brush(Brush::State(state))
}

fn ask_at(tab: &mut Tab, x: i64, y: i64, key: &str) -> String {
    tab.send(Pointing::PutCursor(at(x, y)));
    tab.press(key).notice.clone()
}

#[test]
fn a_click_or_a_stroke_gives_the_chosen_state_or_clears_it() {
    let mut tab = showing("WireWorld", "123");
    tab.send(brush(3));
    // What the browser has done to the tick says nothing about the state.
    for x in 0..4 {
        tab.send(Edit::Set { dot: at(x, 0), alive: x == 3 });
    }
    assert_eq!(board(&tab), map("33.3"));
    tab.send(brush(2));
    tab.drag(&[(1, 0), (1, 2)]);
    assert_eq!(board(&tab), map("32.3 .2 .2"));
    tab.drag(&[(1, 0), (3, 0)]);
    assert_eq!(board(&tab), map("3 .2 .2"));
    tab.send(Edit::Undo);
    tab.send(brush(0));
    tab.check(0, 0);
    assert_eq!(board(&tab), map(".2.3 .2 .2"));
    assert!(!tab.send(brush(4)).problem.is_empty() && tab.frame.board.brush_state == 0);
}

#[test]
fn keys_choose_the_state_and_life_has_no_palette() {
    let mut tab = showing("WireWorld", "3");
    tab.pass(1000.0);
    assert_eq!(tab.ask("g"), "Drawing: electron tail.");
    assert_eq!(tab.ask("Shift+g Shift+g"), "Drawing: empty.");
    assert_eq!(tab.ask("Ctrl+Home j"), "Drawing: wire.");
    assert_eq!(tab.enter(field::RULE, "2/13/256").board.brush_state, 1);
    assert_eq!(tab.ask("Shift+g Shift+g"), "Drawing: dying, 254 of 254.");
    let mut life = Tab::new();
    assert_eq!(life.ask("g"), "");
    assert!(life.frame.board.palette.is_none() && life.frame.board.brush_state == 1);
}

#[test]
fn cells_are_read_out_by_the_names_of_their_states() {
    let mut tab = showing("WireWorld", ".21333 ..3");
    let row = "1 × empty; 1 × electron tail; 1 × electron head; 3 × wire; 6 × empty";
    assert!(ask_at(&mut tab, 0, 0, "r").contains(row));
    assert_eq!(
        ask_at(&mut tab, 2, 1, "h"),
        "Wire. Around it: above left, electron tail; above, electron head; above right, wire."
    );
    tab.pass(1000.0);
    assert!(tab.ask("n").starts_with("Generation 1: population 6."));
    tab.enter(field::LANGUAGE, "de");
    assert!(ask_at(&mut tab, 1, 0, "h").starts_with("Draht."));

    let mut tab = showing("/2/3", ". .11 .22");
    tab.pass(1000.0);
    assert!(tab.ask("n").starts_with("Generation 1: 2 alive, 2 dying; 2 born, 2 died."));

    let table =
        "@RULE Mine\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n@NAMES\n1 <b>{$x}";
    let rule = Rule::from(life::RuleTable::parse(table).unwrap());
    let names = [1, 2].map(|it| Palette { rule: rule.clone() }.name(it));
    assert_eq!(names.map(|it| tab.app.words().say(it)), ["<b>{$x}", "state 2"]);
}

#[test]
fn why_and_the_overlays_are_true_under_every_family() {
    for (rule, rows, x, why) in [
        ("WireWorld", "13", 1, "Wire: turns to “electron head”."),
        ("WireWorld", "33", 1, "Wire: stays as it is."),
        ("345/2/4", "2", 0, "Dying, 1 of 2: turns to “dying, 2 of 2”."),
        ("/2/3", "121", 1, "Dying: turns to “dead”."),
        ("LifeHistory", "611 .11", 1, "Alive, 3 live neighbours: dies, because it touches a wall."),
        ("LifeHistory", "161 .1", 1, "Wall, 3 live neighbours: stays as it is."),
        ("LifeHistory", "6", 0, "Wall, 0 live neighbours: stays as it is."),
        ("R2,C0,M0,S2..3,B2..2,NM", "1...1", 2, "Dead, 2 live neighbours: is born."),
        ("R2,C0,M0,S2..3,B2..2,NM", "1.1", 2, "Alive, 1 live neighbour: turns to “dead”."),
    ] {
        assert_eq!(ask_at(&mut showing(rule, rows), x, 0, "w"), why);
    }
    // A ring is a birth and a cross a death, and neither is due here.
    for (rule, rows) in [("WireWorld", "213"), ("/2/3", "2")] {
        let mut tab = showing(rule, rows);
        let marks = &tab.send(Settings::Switch(Switch::Preview, true)).board.marks;
        assert!(!marks.is_empty() && marks.iter().all(|it| !it.changes), "{rule}");
    }
    let mut tab = showing("WireWorld", "213");
    let screen = tab.send(Settings::Switch(Switch::Counts, true));
    assert!(screen.board.marks.is_empty() && screen.view_hint.contains("not shown"));
}

#[test]
fn history_comes_and_goes_and_a_rule_says_what_it_drops() {
    let mut tab = showing("B36/S23", ". 111");
    assert_eq!(tab.enter(field::HISTORY, "").notice, "");
    assert_eq!(tab.app.life().rule().without_marks().to_string(), "B36/S23");
    tab.press("n");
    assert_eq!(board(&tab), map(".1 212 .1"));
    assert!(tab.enter(field::HISTORY, "").notice.starts_with("The marks are gone."));
    assert_eq!((board(&tab), tab.field(field::RULE)), (map(".1 .1 .1"), "B36/S23"));
    tab.send(Edit::Undo);
    assert_eq!(tab.enter(field::RULE, "LifeSuper").notice, "");
    assert_eq!(board(&tab), map(".1 212 .1"));

    let mut tab = showing("345/2/4", "123");
    assert!(tab.enter(field::HISTORY, "").problem.contains("two-state"));
    assert!(tab.enter(field::RULE, "Life").notice.starts_with("This rule has other states"));
    assert_eq!(board(&tab), map("1"));
}

#[test]
fn a_second_click_takes_back_the_first_until_the_game_steps() {
    let mut tab = showing("WireWorld", "3");
    tab.check(0, 0);
    assert_eq!(board(&tab), map("1"));
    tab.check(0, 0);
    assert_eq!(board(&tab), map("3"));
    let mut tab = showing("LifeHistory", "41 11");
    tab.check(0, 0);
    tab.press("n");
    tab.check(0, 0);
    assert_eq!(board(&tab), map(".1 11"));
}

#[test]
fn the_rule_menu_keeps_marks_and_passing_through_it_leaves_no_trace() {
    let mut tab = showing("LifeHistory", "146");
    assert_eq!(tab.enter(field::RULE_MENU, "B36/S23").notice, "");
    assert_eq!((tab.field(field::RULE), board(&tab)), ("B36/S23History", map("146")));
    assert_eq!(tab.field(field::RULE_MENU), "B36/S23");

    let mut tab = showing("WireWorld", "123");
    for rule in ["345/2/4", "/2/3", "345/2/4", "WireWorld"] {
        tab.enter(field::RULE_MENU, rule);
    }
    assert_eq!(board(&tab), map("123"));
}

#[test]
fn a_stamp_says_that_it_loses_its_marks() {
    let mut tab = showing("Life", "11 11");
    let post = "x = 3, y = 1, rule = LifeHistory\nA.F!";
    assert!(tab.send(Files::Paste(post.into())).notice.contains("loses any marks"));
}

#[test]
fn a_board_without_a_census_is_described_by_its_states() {
    let mut tab = showing("WireWorld", "1333");
    tab.pass(1000.0);
    assert_eq!(tab.ask("d"), "Generation 0: population 4; 1 × electron head; 3 × wire.");
}

#[test]
fn a_replay_takes_the_live_cells_of_history_but_refuses_walls() {
    let replay = || Files::Export(Export::Replay);
    let mut tab = showing("LifeHistory", "11.4 11");
    assert!(matches!(tab.send(replay()).effects[..], [Effect::Download { .. }]));
    assert!(showing("LifeHistory", "11.6 11").send(replay()).problem.contains("two-state"));
}

#[test]
fn a_board_with_only_marks_is_not_empty() {
    let mut tab = showing("LifeHistory", "6.1");
    assert_eq!(tab.check(2, 0).about.name, "Mine");
    assert!(!tab.send(Play::Next).verdict.contains("mpty"), "{}", tab.frame.verdict);
    assert_eq!(tab.open_panel(Panel::Explain).census.heading, "No cell is alive.");
    assert!(tab.send(Files::Paste("x = 3, y = 1\n3o!".into())).board.ghost.is_some());

    let mut tab = showing("LifeHistory", "6.4");
    assert_eq!(tab.enter(field::WIDTH, 5).notice, "");
    assert!(tab.enter(field::WIDTH, 2).notice.starts_with("1 "));
    let mut tab = showing("LifeHistory", "6.4");
    tab.send(Edit::Clear);
    assert_eq!(board(&tab), Map::new());
}

#[test]
fn every_edit_of_a_selection_carries_the_states() {
    for (seed, rule) in seeds(20).zip(RULES.iter().cycle()) {
        let mut random = fastrand::Rng::with_seed(seed);
        let last = (rule.parse::<Rule>().unwrap().states() - 1) as u8;
        let square = (4..8).flat_map(|y| (4..8).map(move |x| (x, y)));
        let mut own: Map =
            square.map(|it| (it, random.u8(..=last))).filter(|it| it.1 > 0).collect();
        let (mut tab, mut corner) = (Tab::new(), (4, 4));
        load(&mut tab, rule, Shape::Torus, &own);
        tab.send(Tools::Select);
        tab.drag(&[(4, 4), (7, 7)]);
        for _ in 0..12 {
            let ((left, top), before) = (corner, board(&tab));
            let (dx, dy) = (random.i64(-1..=1), random.i64(-1..=1));
            match random.u8(..6) {
                0 => {
                    tab.send(Tools::Turn(Turn::Clockwise));
                    own = mapped(&own, |x, y| (left + 3 - (y - top), top + x - left));
                }
                1 => {
                    tab.send(Tools::Turn(Turn::FlipAcross));
                    own = mapped(&own, |x, y| (2 * left + 3 - x, y));
                }
                2 => {
                    tab.send(Tools::Nudge(at(dx, dy)));
                    (own, corner) = (mapped(&own, |x, y| (x + dx, y + dy)), (left + dx, top + dy));
                }
                3 => _ = tab.press("m Enter"),
                4 => {
                    tab.press("m ArrowLeft ArrowRight Enter n b");
                }
                _ => {
                    tab.press("Delete");
                    assert_eq!(board(&tab), Map::new());
                    assert_eq!(
                        (tab.send(Edit::Undo).problem.clone(), board(&tab)),
                        ("".into(), before)
                    );
                }
            }
            let expected = mapped(&own, |x, y| (x.rem_euclid(12), y.rem_euclid(12)));
            assert_eq!(board(&tab), expected, "{rule}, seed {seed}");
        }
        let kept = board(&tab);
        tab.press("n n");
        tab.send(Play::Reset);
        tab.reload();
        assert_eq!(board(&tab), kept, "{rule}, seed {seed}");
        let turned = if *rule == "WireWorld" { "sphere" } else { "cube" };
        for world in ["klein", turned, "bounded"] {
            assert_eq!(tab.enter(field::WORLD, world).problem, "");
        }
        assert_eq!(board(&tab), kept, "{rule}, seed {seed}");
    }
}

#[test]
fn a_cut_comes_back_with_its_states_in_each_stamp_mode() {
    for (presses, expected) in [(0, "2113 4636"), (1, "2.13 46.6"), (2, "212. .636")] {
        let mut tab = showing("LifeHistory", "212. .636");
        tab.press("Ctrl+a");
        let effects = tab.send(Tools::Cut).effects.clone();
        let [Effect::Copy(text)] = &effects[..] else { panic!("no copy") };
        assert_eq!(board(&tab), Map::new());
        load(&mut tab, "LifeHistory", Shape::Bounded, &map(".113 441"));
        tab.send(Files::Paste(text.clone().into()));
        (0..presses).for_each(|_| _ = tab.press("k"));
        tab.send(Pointing::Hover(at(2, 1)));
        assert_eq!(tab.frame.board.ghost.as_ref().unwrap().state(12 + 1), 6);
        tab.press("Enter");
        assert_eq!(board(&tab), map(expected), "{presses}");
    }
}

#[test]
fn a_nudged_selection_keeps_its_marks_after_a_step() {
    let mut tab = showing("LifeHistory", "11.46 11");
    tab.press("Ctrl+a 2 n 2");
    assert_eq!(board(&tab), map(". . 11.46 11"));
}

#[test]
fn follow_goes_with_the_live_cells_and_not_with_their_trail() {
    let mut tab = Tab::new();
    tab.read("x = 3, y = 3, rule = LifeHistory\n.A$2.A$3A!");
    let pixels = tab.send(Settings::Switch(Switch::Follow, true)).board.pixels;
    assert_eq!(tab.jump_to(400).board.pixels, pixels);
    assert!(tab.window().area().contains(Point::new(101, 101)));
}

#[test]
fn a_soup_has_every_state_of_a_table_and_only_live_cells_otherwise() {
    for (rule, states) in [("WireWorld", &[1, 2, 3][..]), ("LifeHistory", &[1]), ("/2/3", &[1])] {
        let mut tab = showing(rule, "2");
        tab.send(Files::Random);
        assert_eq!(Vec::from_iter(BTreeSet::from_iter(board(&tab).into_values())), states);
    }
}

#[test]
fn what_needs_two_states_says_so_and_the_rest_works() {
    let mut tab = showing("WireWorld", ".21 3..3 .33");
    tab.open_panel(Panel::Search);
    for command in mixed![Study::ToggleSearch, Read::Object { backwards: false }, Author::Open] {
        let screen = tab.send(command);
        assert!(screen.problem.contains("two-state") && !screen.soups.is_searching);
    }
    let screen = tab.open_panel(Panel::Explain);
    assert!(screen.census.heading.contains("two-state"));
    let rows = Vec::from_iter(screen.profile.rows.iter().map(|it| (&*it.term, &*it.value)));
    assert_eq!(rows[..2], [("Kind", "Oscillator"), ("Period", "6")]);
    assert_eq!(tab.press("u").fate, "Fate: nothing new happens. It stays 1 × period 6 oscillator.");

    let mut tab = showing("LifeHistory", "11.4 11");
    assert!(tab.open_panel(Panel::Explain).census.kinds[0].contains("block"));
    tab.open_panel(Panel::Search);
    assert!(tab.begin(Study::ToggleSearch).soups.is_searching);
}

/// WCAG's ratio, from its definition.
fn contrast(one: Colour, other: Colour) -> f64 {
    let linear = |it: f64| if it < 0.04045 { it / 12.92 } else { ((it + 0.055) / 1.055).powf(2.4) };
    let [one, other] = [one, other].map(|colour| {
        let [red, green, blue] = colour.map(|it| linear(f64::from(it) / 255.0));
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    one.max(other) / one.min(other)
}

#[test]
fn on_any_paper_a_ticked_state_stands_out_and_a_dying_one_fades() {
    for [ink, paper] in [[[0; 3], [255; 3]], [[255; 3], [0; 3]], [[255, 255, 0], [0, 0, 90]]] {
        for rule in RULES.into_iter().chain(["Langtons-Ant", "/2/3"]) {
            let palette = Palette { rule: rule.parse().unwrap() };
            let ratio = |state| contrast(palette.colour(state, ink, paper), paper);
            for state in palette.states().skip(1) {
                let range = if palette.is_ticked(state) { 2.95..22.0 } else { 1.15..2.5 };
                assert!(range.contains(&ratio(state)), "{rule} {state} on {paper:?}");
            }
            let last = palette.states().last().unwrap();
            assert!(palette.look(last) != Look::Dying || last == 2 || ratio(last) < ratio(2));
        }
    }
}
