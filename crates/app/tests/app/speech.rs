//! What is said to a screen reader, and what is played.

use crate::support::*;
use app::{Effect, Switch, Tone};
use life::Shape;

/// A 12 by 12 world, with the greeting over.
fn showing(shape: Shape, left: i64, top: i64, picture: &str) -> Tab {
    let mut tab = Tab::showing(&State::empty(shape, 12, 12).with(left, top, picture));
    tab.hear(1000.0);
    tab
}

fn tones(tab: &Tab) -> Vec<Tone> {
    let played = tab.frame.effects.iter().filter_map(|effect| match effect {
        Effect::Play(tones) => Some(tones.clone()),
        _ => None,
    });
    played.flatten().collect()
}

#[test]
fn a_step_is_reported_and_a_verdict_only_when_it_is_new() {
    let mut tab = showing(Shape::Bounded, 4, 4, "OO O.");
    assert_eq!(tab.ask("n"), "Generation 1: 4 alive, 140 dead; 1 born, 0 died.");
    assert_eq!(
        tab.ask("n"),
        "Generation 2: 4 alive, 140 dead; 0 born, 0 died. Block: still since generation 1."
    );
    assert_eq!(tab.ask("n"), "Generation 3: 4 alive, 140 dead; 0 born, 0 died.");
    assert_eq!(tab.ask("b"), "Generation 2: 4 alive, 140 dead.");
    tab.enter(field::WORLD, "infinite");
    assert!(tab.ask("n").starts_with("Generation 3: 4 alive; 0 born, 0 died."));
}

#[test]
fn a_held_key_makes_one_announcement() {
    let mut tab = showing(Shape::Torus, 0, 0, GLIDER);
    for _ in 0..30 {
        tab.press("n");
        assert_eq!(tab.hear(40.0), [""; 0]);
    }
    let heard = tab.hear(5000.0);
    assert_eq!(heard.len(), 1);
    assert!(heard[0].starts_with("Generation 30: 5 alive, 139 dead; 2 born, 2 died."), "{heard:?}");
    tab.press("Ctrl+Home ArrowUp r c");
    assert_eq!(tab.hear(5000.0), ["Column 1: all dead."]);
}

#[test]
fn verbosity_decides_how_much_is_said_and_is_kept() {
    for (verbosity, step, summaries) in [
        ("full", "Generation 3: 4 alive, 140 dead; 0 born, 0 died.", 2),
        ("brief", "Generation 3: 4 alive.", 0),
        ("quiet", "", 0),
    ] {
        let mut tab = showing(Shape::Bounded, 4, 4, "OO O.");
        tab.enter(field::VERBOSITY, verbosity);
        tab.reload();
        tab.hear(1000.0);
        assert!(tab.ask("n n").ends_with("Block: still since generation 1."), "{verbosity}");
        assert_eq!(tab.ask("n"), step);
        assert_eq!(tab.ask("r"), "Row 1: all dead.");
        tab.press("p");
        assert_eq!(tab.hear(40_000.0).len(), summaries, "{verbosity}");
    }
}

#[test]
fn autoplay_says_the_verdict_and_where_it_stopped() {
    let mut tab = showing(Shape::Bounded, 4, 4, "O.. .O. ..O");
    tab.press("p");
    assert_eq!(tab.hear(5500.0), ["Nothing to play. Empty: died out at generation 2."]);
    tab.send(Play::Reset);
    tab.press("p");
    assert!(tab.ask("p").starts_with("Generation 1: 1 alive, 143 dead."));
}

#[test]
fn the_same_thing_said_twice_differs_each_time() {
    let mut tab = showing(Shape::Bounded, 4, 4, "OOO");
    for key in ["ArrowLeft", "r", "d", "b"] {
        let answers = [(); 3].map(|()| tab.ask(key));
        assert!(
            !answers[0].is_empty() && answers.iter().all(|it| *it == answers[0]),
            "{answers:?}"
        );
    }
}

#[test]
fn the_keys_read_around_the_cursor() {
    let mut tab = showing(Shape::Bounded, 2, 1, "OO....... OO....... ......... ......OOO");
    tab.press("Ctrl+Home");
    assert_eq!(tab.ask("l r"), "Row 2: 2 dead, 2 alive, 8 dead.");
    assert_eq!(tab.ask("c"), "Column 3: 1 dead, 2 alive, 9 dead.");
    assert_eq!(tab.ask("h"), "Alive, 3 live neighbours: right, below, below right.");
    assert_eq!(tab.ask("Shift+l"), "No more live cells that way.");
    assert_eq!(tab.ask("o"), "At row 5, column 9: blinker, 3 wide and 1 high.");
    assert_eq!(tab.cursor(), at(8, 4));
    assert_eq!(tab.ask("o"), "No more objects that way.");
    assert_eq!(tab.ask("Shift+l h"), "Alive, 3 live neighbours: above left, above, left.");
    let description = tab.ask("d");
    assert!(description.starts_with("Generation 0: 2 objects. "), "{description}");
    assert!(description.contains("1 × block at row 2, column 3."), "{description}");
    assert!(description.contains("1 × blinker at row 5, column 9."), "{description}");
    assert_eq!(tab.frame.description, description);
    assert_eq!(tab.send(Play::Next).description, description);
    assert_eq!(tab.send(Notice::Dismiss).description, "");
}

#[test]
fn places_are_the_worlds_on_the_infinite_plane() {
    let mut tab = Tab::new();
    tab.read("#CXRLE Pos=-500,-70\nx = 5, y = 1, rule = B3/S23\n2ob2o!");
    tab.enter(field::WORLD, "infinite");
    tab.press("Ctrl+Home");
    tab.hear(1000.0);
    assert_eq!(tab.ask("r"), "Row -69: from column -499, 2 alive, 1 dead, 2 alive.");
}

#[test]
fn an_arrow_bumps_into_a_dead_edge_and_wraps_round_a_joined_one() {
    let mut tab = showing(Shape::Bounded, 4, 4, "O");
    for (keys, side, said) in [
        ("Ctrl+Home ArrowLeft", "left", "Left edge."),
        ("PageUp", "up", "Top edge."),
        ("Ctrl+End ArrowRight", "right", "Right edge."),
        ("ArrowDown", "down", "Bottom edge."),
    ] {
        assert_eq!(tab.press(keys).effects, [Effect::Bump(side)]);
        assert_eq!(tab.hear(1000.0), [said]);
    }
    let mut tab = showing(Shape::Torus, 4, 4, "O");
    assert_eq!(tab.ask("Ctrl+Home ArrowLeft"), "Wrapped around the left edge.");
    assert_eq!(tab.cursor(), at(11, 0));
    assert_eq!(tab.ask("ArrowUp"), "Wrapped around the top edge.");
    assert_eq!(tab.cursor(), at(11, 11));
    assert_eq!(tab.ask("ArrowUp"), "");
    let mut tab = showing(Shape::Cross, 4, 4, "O");
    tab.press("Ctrl+Home ArrowDown ArrowLeft");
    assert_eq!(tab.cursor(), at(11, 10));
}

#[test]
fn sound_gives_pitch_for_the_row_and_stereo_for_the_column() {
    let mut tab = showing(Shape::Bounded, 11, 11, "O");
    for keys in ["Ctrl+End", "ArrowRight"] {
        tab.press(keys);
        assert_eq!(tones(&tab), []);
    }
    tab.send(Settings::Switch(Switch::Sound, true));
    let [first, last, knock] = ["Ctrl+Home", "Ctrl+End", "ArrowRight"].map(|key| {
        tab.press(key);
        tones(&tab)[0]
    });
    assert_eq!([first.hertz, first.pan, last.hertz, last.pan], [880.0, -1.0, 220.0, 1.0]);
    assert!(last.volume > first.volume && knock.hertz < last.hertz && knock.pan == 1.0);
    tab.press("v");
    let sweep = tones(&tab);
    assert_eq!(sweep.len(), 12);
    assert!(sweep.is_sorted_by(|a, b| a.start < b.start && a.pan < b.pan));
    assert!(sweep[..11].iter().all(|tick| tick.volume < sweep[11].volume));
}

#[test]
fn a_move_that_carries_the_window_along_is_announced() {
    let mut tab = Tab::showing(&State::empty(Shape::Bounded, 12, 400).with(0, 0, "O"));
    tab.send(View::ZoomInto(None));
    let rows = tab.window().rows;
    (1..rows).for_each(|_| _ = tab.ask("ArrowDown"));
    assert_eq!(tab.ask("ArrowDown"), format!("Row {}, column 1, dead.", rows + 1));
}

#[test]
fn a_cursor_that_a_new_world_pushes_aside_makes_no_sound() {
    for (field, text) in [(field::WIDTH, "5"), (field::HEIGHT, "5"), (field::WORLD, "cube")] {
        let mut tab = showing(Shape::Bounded, 0, 0, GLIDER);
        tab.send(Settings::Switch(Switch::Sound, true));
        tab.press("Ctrl+End");
        assert_eq!(tones(&tab).len(), 1);
        tab.enter(field, text);
        assert_eq!(tones(&tab).len(), 0, "{text}");
    }
}

#[test]
fn the_live_region_keeps_nothing_in_the_language_before() {
    let mut tab = Tab::new();
    assert_eq!(tab.ask("r"), "Row 1: all dead.");
    assert_eq!(tab.enter(field::LANGUAGE, "de").announcement, "");
}

#[test]
fn an_edge_knocks_even_when_the_cursor_has_jumped_to_it() {
    let mut tab = Tab::new();
    tab.send(Settings::Switch(Switch::Sound, true));
    tab.send(Files::Stamp("o!".into()));
    // The mouse carries the stamp to the edge, and leaves the cursor behind.
    tab.send(Pointing::Hover(at(11, 3)));
    let effects = &tab.press("ArrowRight").effects;
    assert_eq!(effects.iter().filter(|it| matches!(it, Effect::Play(_))).count(), 2);
}
