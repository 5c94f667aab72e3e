//! The world's size and edges, and entries that are refused.

use crate::support::*;
use life::limits::WORLD_SIDE;
use life::{Rect, Shape};

#[test]
fn resizing_keeps_the_pattern_and_counts_what_is_cut_off() {
    let start = State::empty(Shape::Bounded, 12, 12).with(0, 0, GLIDER);
    let mut tab = Tab::showing(&start);
    tab.enter(field::WIDTH, "1,000");
    assert_eq!(tab.enter(field::HEIGHT, 1000).notice, "");
    assert_eq!(tab.state(), State::empty(Shape::Bounded, 1000, 1000).with(0, 0, GLIDER));
    assert_eq!(
        tab.enter(field::WIDTH, 1).notice,
        "4 live cells were cut off. Undo brings them back."
    );
    assert_eq!(tab.enter(field::HEIGHT, 1).notice, "1 live cell was cut off. Undo brings it back.");
    assert_eq!(tab.send(Play::Next).board.picture.dots(), [false]);
    for _ in 0..4 {
        tab.send(Edit::Undo);
    }
    assert_eq!(tab.state(), start);
}

#[test]
fn a_bad_entry_gets_the_range_and_changes_nothing() {
    let mut tab = Tab::showing(&State::empty(Shape::Bounded, 12, 12).with(0, 0, GLIDER));
    let before = (tab.state(), tab.frame.fields.clone());
    let too_wide = (WORLD_SIDE + 1).to_string();
    let range =
        format!("must be a whole number from 1 to {}.", tab.app.words().number(&WORLD_SIDE));
    for (field, outside, message) in [
        (Some(field::WIDTH), ["0", &too_wide], &*format!("The width {range}")),
        (Some(field::HEIGHT), ["0", "2^64"], &format!("The height {range}")),
        (Some(field::DENSITY), ["0", "101"], "“How full” must be a whole number from 1 to 100."),
        (Some(field::SPEED), ["30", "2^32"], "The speed must be a whole number from 0 to 29."),
        (None, ["1e100", "1e-3"], "0 or more, with at most 100 digits"),
        (Some(field::WORLD), ["teapot", "7"], "The worlds are bounded, torus"),
    ] {
        for text in outside.into_iter().chain(["", "-3", "2.5", "many", "NaN", "1 2"]) {
            let command = field.map_or(Play::JumpTo(text.into()).into(), |it| it.enter(text));
            assert!(tab.send(command).problem.contains(message), "{}", tab.frame.problem);
            assert_eq!((tab.state(), tab.frame.fields.clone()), before);
        }
    }
    assert_eq!(tab.send(Play::Next).problem, "");
}

#[test]
fn the_first_difference_from_the_plane_is_told_and_the_walls_can_be_removed() {
    let start = State::empty(Shape::Bounded, 12, 12).with(5, 5, GLIDER);
    let differs = |&n: &u64| {
        let plane = State::empty(Shape::Bounded, 24, 24).with(5, 5, GLIDER);
        plane.after(n).cells != start.after(n).cells
    };
    let first = (0..).find(differs).unwrap();
    let mut tab = Tab::showing(&start);
    for _ in 0..first {
        assert_eq!(tab.frame.notice, "");
        tab.send(Play::Next);
    }
    let frame = &tab.frame;
    assert_eq!((&*frame.notice, frame.offer.as_deref()), ("It hit a wall.", Some("Remove walls")));

    tab.jump_to(60);
    assert_eq!(tab.send(Notice::Accept).notice, "");
    assert_eq!(
        (tab.state().cells, tab.app.life().world()),
        (start.after(60).cells, life::World::INFINITE)
    );
    tab.send(Edit::Undo);
    assert_eq!(tab.state(), start.after(60));
}

#[test]
fn edges_that_change_nothing_are_not_mentioned() {
    let block = State::empty(Shape::Bounded, 12, 12).with(0, 0, "OO OO");
    for start in [block, State::empty(Shape::Torus, 12, 12).with(0, 0, GLIDER)] {
        let mut tab = Tab::showing(&start);
        assert_eq!(tab.jump_to(70).notice, "");
        assert_eq!(tab.state(), start.after(70));
    }
}

#[test]
fn any_flat_world_changes_into_any_other_without_losing_a_cell() {
    let flat = || Shape::NAMES.iter().filter(|entry| entry.0 != Shape::Cube);
    for &(from, _) in flat() {
        for &(to, name) in flat() {
            let start = State::empty(from, 12, 12).with(8, 9, GLIDER);
            let mut tab = Tab::showing(&start);
            let shown = tab.enter(field::WORLD, name).board.picture.dots();
            assert_eq!(shown.iter().filter(|&&alive| alive).count(), 5, "{from:?} to {to:?}");
            assert_eq!(tab.state(), State::empty(to, 12, 12).with(8, 9, GLIDER));
            if from != to {
                tab.send(Edit::Undo);
                assert_eq!(tab.state(), start);
            }
        }
    }
}

#[test]
fn leaving_the_plane_brings_a_distant_pattern_along() {
    let far = State::empty(Shape::Infinite, 0, 0).with(-1 << 50, 1 << 40, GLIDER);
    let mut tab = Tab::showing(&far);
    assert!(tab.enter(field::WIDTH, 5).problem.starts_with("An endless world has no size"));
    tab.enter(field::WORLD, "torus");
    assert_eq!(tab.state(), State::empty(Shape::Torus, 12, 12).with(5, 5, GLIDER));

    tab.read("30o!");
    tab.enter(field::WORLD, "sphere");
    tab.enter(field::HEIGHT, 50);
    assert_eq!((tab.field(field::WIDTH), &*tab.frame.population), ("50", "30"));
}

#[test]
fn a_rule_is_an_action_and_its_suffix_sets_the_world() {
    let mut tab = Tab::showing(&State::empty(Shape::Bounded, 12, 12).with(2, 2, "OO"));
    let fields = |tab: &Tab| {
        [field::RULE, field::RULE_MENU, field::WORLD, field::WIDTH]
            .map(|it| tab.field(it).to_owned())
    };
    tab.enter(field::RULE, "seeds");
    tab.send(Play::Next);
    assert_eq!(tab.state().cells, [(2, 1), (3, 1), (2, 3), (3, 3)].into());
    tab.enter(field::RULE, "b35s2:T0,7");
    assert_eq!(fields(&tab), ["B35/S2", "", "torus", ""]);
    for (text, cause) in [("Absent", "Absent.rule"), ("B3/S23:Q4", "bounded grid"), ("", "empty")] {
        assert!(tab.enter(field::RULE, text).problem.contains(cause), "{}", tab.frame.problem);
    }
    tab.send(Edit::Undo);
    assert_eq!(fields(&tab), ["B2/S", "B2/S", "bounded", "12"]);
}

#[test]
fn follow_keeps_a_ship_in_view_and_zooms_out_for_a_pattern_that_spreads() {
    let in_view = |tab: &Tab| tab.window().area().encloses(tab.app.life().bounds().unwrap());
    let mut tab = Tab::new();
    tab.read("bo$2bo$3o!");
    tab.jump_to(400);
    assert!(!in_view(&tab));
    tab.send(Settings::Switch(app::Switch::Follow, true));
    for _ in 0..200 {
        assert!(in_view(&tab) && tab.frame.board.pixels == 24);
        tab.send(Play::Next);
    }
    tab.read("b2o$2o$bo!");
    tab.jump_to(1103);
    assert!(in_view(&tab) && tab.frame.board.overview.is_some());
}

#[test]
fn zooming_out_past_the_first_world_offers_to_remove_its_walls() {
    let start = State::empty(Shape::Bounded, 12, 12).with(4, 5, "OOO");
    for anchor in [Anchor::LiveCells, Anchor::Cursor, Anchor::Pixel([9.0, 9.0])] {
        let mut tab = Tab::showing(&start);
        tab.send(View::Zoom(1, anchor));
        tab.send(Play::Autoplay(true));
        assert_eq!(tab.send(View::Zoom(-1, anchor)).offer, None);
        let frame = tab.send(View::Zoom(-1, anchor));
        assert_eq!((frame.board.pixels, frame.offer.as_deref()), (40, Some("Remove walls")));

        assert!(tab.send(Notice::Accept).autoplay);
        assert_eq!(tab.state().cells, start.after(1).cells);
        assert!(tab.window().area().encloses(Rect::at(at(-6, -6), 24, 24)));
        assert!(tab.hear(300.0).concat().contains("The walls are gone."));
        let pixels = tab.frame.board.pixels;
        assert!(tab.send(View::Zoom(-1, anchor)).board.pixels < pixels);
        assert_eq!(tab.send(Edit::Undo).board.pixels, 40);
        assert_eq!(tab.state(), start.after(1));
    }
}

#[test]
fn a_torus_and_a_puzzle_have_no_walls_to_remove() {
    let mut tab = Tab::showing(&State::empty(Shape::Torus, 12, 12));
    assert_eq!(tab.press("- -").offer, None);
    tab.send(Puzzle::Open(0));
    assert_eq!(tab.press("- - - - - -").offer, None);
}

#[test]
fn numbers_are_grouped_as_in_the_browsers_region() {
    words::format_numbers_with(|locale, digits| format!("{digits} in {locale}."));
    for (languages, chosen, expected) in [
        (&["es-MX"][..], None, "12000 in es-MX."),
        (&["es"], None, "12000 in es."),
        (&["fr-CH", "de-AT"], None, "12000 in de-AT."),
        (&["en-US", "es-419"], Some("es"), "12000 in es-419."),
        (&["es-MX"], Some("de"), "12000 in de."),
    ] {
        let mut tab = Tab::speaking(languages);
        if let Some(language) = chosen {
            tab.enter(field::LANGUAGE, language);
        }
        tab.open_panel(Panel::Explain);
        let frame = tab.jump_to(12_000);
        assert_eq!(frame.generation, expected);
        assert!(frame.chart.1.contains(expected), "{}", frame.chart.1);
    }
}

#[test]
fn passing_through_the_menu_of_worlds_leaves_no_trace() {
    for (width, height) in [(40, 30), (100, 70)] {
        let start = State::empty(Shape::Bounded, width, height).with(0, 0, GLIDER);
        let start = start.with(width as i64 - 3, 20, GLIDER);
        let mut tab = Tab::showing(&start);
        let down = ["torus", "infinite", "klein", "cross", "sphere", "cube"];
        for shape in down.iter().chain(down.iter().rev()).chain(&["bounded"]) {
            tab.enter(field::WORLD, shape);
        }
        assert_eq!(tab.state(), start);
        assert_eq!(tab.send(Edit::Undo).population, "0");
        tab.send(Edit::Redo);
        tab.enter(field::WORLD, "sphere");
        tab.send(Play::Next);
        tab.enter(field::WORLD, "bounded");
        assert_eq!(tab.state().world, start.world);
    }
}

#[test]
fn what_a_field_has_to_say_outlasts_the_click_that_entered_it() {
    for (field, text) in [(field::WIDTH, "2"), (field::RULE, "B9")] {
        let mut tab = Tab::showing(&State::empty(Shape::Bounded, 12, 12).with(0, 0, GLIDER));
        let said = |frame: &Screen| format!("{}{}", frame.notice, frame.problem);
        let first = said(tab.enter(field, text));
        tab.send(Host::KeepNotice);
        assert_eq!((first.is_empty(), said(tab.send(Play::Next))), (false, first));
        assert!(!said(tab.send(Edit::Clear)).contains(|c: char| c.is_numeric()));
    }
    for click in [Edit::Undo, Edit::Clear, Edit::Set { dot: at(0, 9), alive: true }] {
        let mut tab = Tab::showing(&State::empty(Shape::Bounded, 12, 12).with(0, 0, GLIDER));
        assert!(tab.enter(field::WIDTH, 2).notice.contains("Undo brings them back"));
        tab.send(Host::KeepNotice);
        assert_eq!(tab.send(click).notice, "");
    }
}
