//! The world's size and edges, and entries that are refused.

mod support;

use app::{Command, Field};
use life::Shape;
use life::limits::WORLD_SIDE;
use support::*;

#[test]
fn resizing_keeps_the_pattern_and_counts_what_is_cut_off() {
    let start = State::empty(Shape::Bounded, 12, 12).with(0, 0, GLIDER);
    let mut tab = Tab::showing(&start);
    tab.enter(Field::Width, "1,000");
    assert_eq!(tab.enter(Field::Height, 1000).notice, "");
    assert_eq!(tab.state(), State::empty(Shape::Bounded, 1000, 1000).with(0, 0, GLIDER));
    assert_eq!(
        tab.enter(Field::Width, 1).notice,
        "4 live cells were cut off. Undo brings them back."
    );
    assert_eq!(tab.enter(Field::Height, 1).notice, "1 live cell was cut off. Undo brings it back.");
    assert_eq!(tab.send(Command::Next).board.picture.dots(), [false]);
    for _ in 0..4 {
        tab.send(Command::Undo);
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
        (Field::Width, ["0", &too_wide], &*format!("The width {range}")),
        (Field::Height, ["0", "2^64"], &format!("The height {range}")),
        (Field::Density, ["0", "101"], "The density must be a whole number from 1 to 100."),
        (Field::Speed, ["10", "2^32"], "The speed must be a whole number from 0 to 9."),
        (Field::Generation, ["1e100", "1e-3"], "from 0 up to 100 digits long"),
        (Field::World, ["teapot", "7"], "The worlds are bounded, torus"),
    ] {
        for text in outside.into_iter().chain(["", "-3", "2.5", "many", "NaN", "1 2"]) {
            assert!(tab.enter(field, text).problem.contains(message), "{}", tab.frame.problem);
            assert_eq!((tab.state(), tab.frame.fields.clone()), before);
        }
    }
    assert_eq!(tab.send(Command::Next).problem, "");
}

#[test]
fn the_first_difference_from_the_plane_is_told_and_a_larger_world_undoes_it() {
    let start = State::empty(Shape::Bounded, 12, 12).with(5, 5, GLIDER);
    let differs = |&n: &u64| {
        let plane = State::empty(Shape::Bounded, 24, 24).with(5, 5, GLIDER);
        plane.after(n).cells != start.after(n).cells
    };
    let first = (0..).find(differs).unwrap();
    let mut tab = Tab::showing(&start);
    for _ in 0..first {
        assert_eq!(tab.frame.notice, "");
        tab.send(Command::Next);
    }
    let frame = tab.enter(Field::Generation, 60);
    assert!(frame.notice.starts_with(&format!("From generation {first}, the dead edges")));
    assert_eq!((frame.offer.as_deref(), &*frame.problem), (Some("Use a larger world"), ""));

    tab.send(Command::Accept);
    let larger = State::empty(Shape::Bounded, 24, 24).with(11, 11, GLIDER);
    assert_eq!(tab.state(), larger.after(first - 1));
    assert_eq!(tab.send(Command::Next).notice, "");
    tab.send(Command::Undo);
    assert_eq!(tab.state(), start.after(60));
}

#[test]
fn edges_that_change_nothing_are_not_mentioned() {
    let block = State::empty(Shape::Bounded, 12, 12).with(0, 0, "OO OO");
    for start in [block, State::empty(Shape::Torus, 12, 12).with(0, 0, GLIDER)] {
        let mut tab = Tab::showing(&start);
        assert_eq!(tab.enter(Field::Generation, 70).notice, "");
        assert_eq!(tab.state(), start.after(70));
    }
}
