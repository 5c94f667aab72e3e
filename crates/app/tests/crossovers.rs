//! What one feature does while another is at work.

mod support;

use app::{Command, Edit, Field, Reading};
use life::Shape;
use support::*;

/// The two games count their changes apart, so each number of clicks is another coincidence.
#[test]
fn the_players_board_is_stored_whatever_is_done_in_the_lesson() {
    for clicks in 0..6 {
        let mut tab = Tab::new();
        tab.check(1, 1);
        tab.check(2, 1);
        let own = tab.state();
        tab.send(Command::Lesson);
        for x in 0..clicks {
            tab.check(x, 7);
        }
        tab.send(Command::Clear);
        tab.read("x = 3, y = 1\n3o!");
        assert_eq!(tab.browser.recent(), [own], "after {clicks} clicks");
    }
}

#[test]
fn a_link_that_is_copied_in_the_middle_of_a_move_is_shown() {
    let board = State::empty(Shape::Bounded, 12, 12).with(3, 3, GLIDER);
    let link =
        Tab::showing(&board).send(Command::Publish(app::Form::Link.into())).link.clone().unwrap();
    let mut tab = Tab::selecting(&board, (2, 2), (6, 6));
    tab.edit(Edit::Move);
    assert_eq!(tab.send(Command::Publish(app::Form::Link.into())).link, Some(link));
}

#[test]
fn a_refused_description_leaves_no_census_of_an_earlier_board() {
    let mut tab = Tab::showing(&State::empty(Shape::Bounded, 1000, 1000).with(3, 3, GLIDER));
    assert_eq!(tab.send(Command::Read(Reading::Board)).census.kinds.len(), 1);
    tab.enter(Field::Density, 50);
    tab.send(Command::Random);
    assert!(tab.send(Command::Read(Reading::Board)).problem.contains("too many for a census"));
    let census = &tab.send(Command::Explaining(true)).census;
    assert!(census.kinds.is_empty() && census.heading.contains("too many"), "{census:?}");
}
