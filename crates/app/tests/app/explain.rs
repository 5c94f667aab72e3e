//! Why?, Preview, the counts, the census panel and Calm.

use crate::support::*;
use app::{Effect, Switch};
use life::{Point, Shape};

fn explaining(picture: &str) -> Tab {
    let mut tab = Tab::showing(&State::empty(Shape::Bounded, 12, 12).with(1, 1, picture));
    tab.send(Layout::Open(Panel::Explain));
    tab
}

#[test]
fn why_follows_the_mouse_and_then_the_cursor() {
    let mut tab = explaining("OOO .O. ... ... ..O");
    for (x, y, why) in [
        (2, 1, "Alive, 3 live neighbours: survives."),
        (3, 5, "Alive, 0 live neighbours: dies of loneliness."),
        (2, 0, "Dead, 3 live neighbours: is born."),
        (4, 1, "Dead, 1 live neighbour: stays dead."),
    ] {
        let place = format!("row {}, column {}", y + 1, x + 1);
        assert_eq!(tab.send(Pointing::Hover(at(x, y))).why, [&*place, why]);
    }
    assert_eq!(tab.press("Ctrl+End").why[0], "row 12, column 12");
}

#[test]
fn why_says_when_a_b0_rule_inverts_the_display() {
    let mut tab = explaining("");
    assert_eq!(
        tab.enter(field::RULE, "B0/S").why[1],
        "Dead, 0 live neighbours: is born. In the next generation this B0 rule swaps ticked and \
         empty boxes. The box will be empty."
    );
    let frame = tab.send(Play::Next);
    assert!(frame.why[1].starts_with("Alive, 8 live neighbours: dies"), "{:?}", frame.why);
    assert!(frame.why[1].contains("B0 rule swaps") && frame.population == "0");
}

#[test]
fn under_a_b0_rule_why_tells_what_becomes_of_the_box() {
    for rule in ["B0/S2", "B03/S23", "B0123478/S34678"] {
        let mut tab = explaining("OOO .O. ... ... ..O");
        tab.enter(field::RULE, rule);
        for _ in 0..3 {
            let cells = Vec::from_iter(tab.window().area().cells().take(60));
            let whys =
                Vec::from_iter(cells.iter().map(|&it| tab.send(Pointing::Hover(it)).why.clone()));
            tab.press("n");
            for (cell, [_, why]) in cells.into_iter().zip(whys) {
                let state = if tab.app.life().is_alive(cell) { "ticked" } else { "empty" };
                assert!(why.ends_with(&format!("The box will be {state}.")), "{rule}: {why}");
            }
        }
    }
}

#[test]
fn w_and_the_panel_speak_of_one_cell() {
    let mut tab = explaining("OOO");
    tab.send(Pointing::Hover(at(2, 1)));
    let heard = tab.ask("w");
    assert_eq!([&*tab.frame.why[1], &*tab.frame.notice], [&*heard, ""]);
}

#[test]
fn the_census_offers_nothing_that_is_gone() {
    for keys in ["f", "p"] {
        let mut tab = Tab::showing(&State::empty(Shape::Torus, 600, 600).with(1, 1, "OO OO"));
        tab.send(Layout::Open(Panel::Explain));
        assert_eq!(tab.frame.census.kinds, ["1 × block"]);
        tab.press(keys);
        // The census of a large soup takes more than one slice.
        assert!(tab.begin(Files::Random).census.kinds.is_empty());
        tab.begin(Read::Board);
        tab.send(Edit::Clear);
        assert!(tab.frame.census.kinds.is_empty() && tab.frame.description.is_empty());
        assert_eq!(tab.send(Study::GoToKind(0)).notice, "");
    }
}

#[test]
fn preview_marks_what_the_next_step_changes_and_counts_stand_alone() {
    let mut state = State::empty(Shape::Torus, 12, 12).with(9, 9, ".OO OO. .O.");
    let mut tab = Tab::showing(&state);
    assert!(tab.frame.board.marks.is_empty());
    tab.send(Settings::Switch(Switch::Preview, true));
    for _ in 0..10 {
        let (next, marks) = (state.next(), tab.frame.board.marks.clone());
        let marked = tab.window().area().cells().zip(&*marks).filter(|it| it.1.changes);
        let mut marked: Vec<_> = marked.map(|(Point { x, y }, _)| (x, y)).collect();
        marked.sort();
        assert!(marked.iter().eq(state.cells.symmetric_difference(&next.cells)));
        assert!(marks.iter().all(|mark| mark.neighbours == 0));
        tab.send(Play::Next);
        state = next;
    }
    tab.send(Settings::Switch(Switch::Preview, false));
    let marks = &tab.send(Settings::Switch(Switch::Counts, true)).board.marks;
    let total: usize = marks.iter().map(|mark| usize::from(mark.neighbours)).sum();
    assert_eq!(total, 8 * state.cells.len());
    assert!(marks.iter().all(|mark| !mark.changes));
}

#[test]
fn choosing_from_the_census_visits_each_object_of_a_kind() {
    let mut tab = explaining("OO...OO OO...OO . . . OOO");
    assert_eq!(tab.frame.census.heading, "Generation 0: 3 objects.");
    assert_eq!(tab.frame.census.kinds, ["2 × block", "1 × blinker"]);
    for (kind, cell) in [(1, at(1, 6)), (0, at(1, 1)), (0, at(6, 1)), (0, at(1, 1))] {
        assert_eq!(tab.send(Study::GoToKind(kind)).effects, [Effect::FocusBoard]);
        assert_eq!(tab.cursor(), cell);
    }
    tab.press("p");
    let census = tab.pass(2500.0).census.clone();
    assert_eq!((&*census.heading, census.kinds.len()), ("Pause to list the objects.", 0));
    assert_eq!(tab.press("p").census.heading, "Generation 3: 3 objects.");
    assert!(tab.send(Edit::Clear).census.kinds.is_empty());
}

/// How often the boxes change in two seconds at 60 generations a second.
fn redraws(tab: &mut Tab) -> usize {
    tab.enter(field::SPEED, 9);
    let mut shown = tab.press("p").board.picture.dots().to_vec();
    let changed = |_: &u32| {
        let dots = tab.pass(5.0).board.picture.dots().to_vec();
        std::mem::replace(&mut shown, dots) != shown
    };
    let count = (0..400).filter(changed).count();
    tab.press("p");
    count
}

#[test]
fn calm_limits_redraws_and_follows_the_system_until_the_player_chooses() {
    let glider = State::empty(Shape::Torus, 12, 12).with(0, 0, GLIDER);
    let mut tab = Tab::showing(&glider);
    assert!(redraws(&mut tab) > 100);
    tab.send(Host::ReducedMotion(true));
    let before = tab.state().generation;
    assert!((9..=10).contains(&redraws(&mut tab)));
    assert!(tab.state().generation - before >= 120, "Calm slows only the drawing");
    assert_eq!(tab.pass(200.0).generation.clone(), tab.state().generation.to_string());
    tab.send(Settings::Switch(Switch::Calm, false));
    tab.reload();
    tab.send(Host::ReducedMotion(true));
    assert!(redraws(&mut tab) > 100);
}

#[test]
fn calm_holds_back_a_held_key_but_never_an_edit() {
    let mut tab = explaining("OOO");
    tab.send(Settings::Switch(Switch::Calm, true));
    assert_eq!(tab.press("n n n").generation, "1");
    assert_eq!(tab.pass(200.0).generation, "3");
    tab.press("n");
    assert_eq!(tab.check(9, 9).population, "4");
}

#[test]
fn every_reading_says_when_the_display_is_inverted() {
    let mut tab = explaining("OOO");
    tab.enter(field::RULE, "B0/S2");
    for is_inverted in [false, true, false] {
        for key in ["h", "r", "c"] {
            assert_eq!(tab.press(key).notice.contains("B0 rule swaps"), is_inverted, "{key}");
        }
        tab.press("n");
    }
}

#[test]
fn a_description_goes_when_the_board_is_edited() {
    let set = Edit::Set { dot: Point::new(9, 9), alive: true };
    for change in mixed![Edit::Clear, Files::Random, Edit::Undo, set] {
        let mut tab = explaining(GLIDER);
        assert!(tab.press("d n").description.contains("glider"));
        assert_eq!(tab.send(change).description, "");
    }
}

#[test]
fn marks_that_cannot_be_shown_on_small_cells_say_so() {
    for (switch, name) in [(Switch::Counts, "neighbour counts"), (Switch::Preview, "be born")] {
        let mut tab = explaining(GLIDER);
        assert_eq!(tab.send(Settings::Switch(switch, true)).view_hint, "");
        tab.enter(field::WORLD, "infinite");
        let hint = &tab.send(View::Zoom(-20, Anchor::LiveCells)).view_hint;
        assert!(hint.starts_with("Zoom in to see") && hint.contains(name), "{hint}");
    }
}
