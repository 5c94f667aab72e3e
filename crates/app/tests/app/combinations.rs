//! What one feature does while another is at work.

use crate::support::*;
use life::Shape;

/// The two games count their changes apart, so each number of clicks is another coincidence.
#[test]
fn the_players_board_is_stored_whatever_is_done_in_the_lesson() {
    for clicks in 0..6 {
        let mut tab = Tab::new();
        tab.check(1, 1);
        tab.check(2, 1);
        let own = tab.state();
        tab.send(Lesson::Continue);
        for x in 0..clicks {
            tab.check(x, 7);
        }
        tab.send(Edit::Clear);
        tab.read("x = 3, y = 1\n3o!");
        assert_eq!(tab.browser.recent(), [own], "after {clicks} clicks");
    }
}

#[test]
fn a_link_that_is_copied_in_the_middle_of_a_move_is_shown() {
    let board = State::empty(Shape::Bounded, 12, 12).with(3, 3, GLIDER);
    let link = Tab::showing(&board).send(Share::Send(Form::Link.into())).link.clone().unwrap();
    let mut tab = Tab::selecting(&board, (2, 2), (6, 6));
    tab.send(Tools::Move);
    assert_eq!(tab.send(Share::Send(Form::Link.into())).link, Some(link));
}

#[test]
fn a_refused_description_leaves_no_census_of_an_earlier_board() {
    let mut tab = Tab::showing(&State::empty(Shape::Bounded, 1000, 1000).with(3, 3, GLIDER));
    tab.send(Read::Board);
    assert_eq!(tab.open_panel(Panel::Explain).census.kinds.len(), 1);
    tab.send(Layout::CloseAll);
    tab.enter(field::DENSITY, 50);
    tab.send(View::Fit);
    tab.send(Files::Random);
    assert!(tab.send(Read::Board).problem.contains("too many to sort into objects"));
    let census = &tab.send(Layout::Open(Panel::Explain)).census;
    assert!(census.kinds.is_empty() && census.heading.contains("too many"), "{census:?}");
}
