//! The first screen: starters, hints, the speed and the status line.

use crate::support::*;
use app::library::{self, Starter};
use life::{Shape, World};

#[test]
fn each_starter_plays_on_the_plane_in_view_and_undo_brings_back_the_board() {
    let own = State::empty(Shape::Bounded, 12, 12).with(4, 5, "OOO");
    for index in 0..Starter::ALL.len() {
        let mut tab = Tab::showing(&own);
        tab.send(Files::OpenStarter(index));
        assert!(tab.frame.autoplay && tab.app.life().world() == World::INFINITE);
        assert!(tab.field(field::SPEED).parse::<u32>().unwrap() > 1, "{index}");
        tab.pass(30_000.0);
        assert!(tab.frame.board.picture.dots().contains(&true), "{index} has left the view");
        assert!(!tab.send(Edit::Undo).autoplay);
        assert_eq!((tab.state(), tab.frame.board.pixels), (own.clone(), 40));
    }
}

#[test]
fn under_reduced_motion_a_starter_waits() {
    let mut tab = Tab::new();
    tab.send(Host::ReducedMotion(true));
    tab.send(Files::OpenStarter(0));
    let frame = tab.pass(2000.0);
    assert_eq!((frame.autoplay, &*frame.generation, &*frame.population), (false, "0", "36"));
}

#[test]
fn the_view_travels_with_a_spaceship_until_the_player_pans() {
    let mut tab = Tab::new();
    tab.send(Files::OpenStarter(2));
    tab.send(Pointing::Pan(at(1, 0)));
    let window = tab.window();
    tab.pass(60_000.0);
    assert_eq!(tab.window(), window);
}

#[test]
fn a_pattern_of_the_gallery_opens_paused_and_offers_to_run() {
    let mut tab = Tab::new();
    let gun = library::gallery("gosper's", None, tab.app.words())[0];
    let frame = tab.send(Files::OpenEntry(gun.index()));
    assert_eq!((frame.autoplay, frame.offer.as_deref()), (false, Some("Watch it run")));
    let frame = tab.send(Notice::Accept);
    assert_eq!((frame.autoplay, &*frame.speed), (true, "15 a second"));
}

#[test]
fn an_open_library_patterns_description_follows_the_language() {
    let mut tab = Tab::new();
    tab.send(Files::OpenStarter(2));
    tab.enter(field::LANGUAGE, "de");
    tab.reload();
    assert_eq!(tab.frame.about.name, "Gleiter");
    assert!(tab.frame.about.comments.contains("Generationen"));
    tab.read("#N Glider\n#C My own words\nbo$2bo$3o!");
    assert_eq!(tab.enter(field::LANGUAGE, "es").about.comments, "My own words");
}

#[test]
fn the_hint_suits_the_device_and_goes_once_it_has_been_followed() {
    let mut tab = Tab::new();
    assert!(tab.frame.hint.starts_with("Click some boxes"));
    assert!(tab.send(Host::Touch(true)).hint.starts_with("Tap some boxes"));
    assert!(tab.send(Play::Next).hint.starts_with("Tap some boxes"));
    assert!(tab.check(3, 3).hint.ends_with("press Next."));
    assert_eq!(tab.send(Play::Next).hint, "A cell needs two or three neighbours to live on.");
    for x in 3..6 {
        tab.check(x, 3);
    }
    assert_eq!(tab.send(Play::Next).hint, "");
    assert_eq!(tab.send(Edit::Clear).hint, "");

    assert!(tab.send(Tools::Look).view_hint.contains("pinch"));
    tab.drag(&[(1, 1)]);
    assert_eq!(tab.frame.view_hint, "");
    let held = tab.send(Files::StampEntry(0)).board.tool.clone().unwrap();
    assert!(held.status.to_string().ends_with("tap Place."), "{}", held.status);
}

#[test]
fn the_speeds_up_to_60_a_second_take_three_quarters_of_the_slider() {
    let mut tab = Tab::new();
    for stop in 0..=9 {
        for slip in [-0.03, 0.0, 0.005] {
            tab.send(Play::SlideSpeed(f64::from(stop) / 12.0 + slip));
            assert_eq!(tab.field(field::SPEED), stop.to_string());
        }
    }
    assert_eq!(tab.send(Play::ChangeSpeed(1)).speed, "2 a frame");
    assert_eq!(tab.send(Play::SlideSpeed(7.0)).speed, "1,048,576 a frame");
    assert_eq!(tab.send(Play::ChangeSpeed(-99)).speed, "1 every 2 seconds");
}

#[test]
fn clear_stops_autoplay_and_random_does_not() {
    let mut tab = Tab::new();
    tab.send(Play::Autoplay(true));
    assert!(tab.send(Files::Random).autoplay);
    tab.send(Edit::Clear);
    assert_eq!((tab.pass(3000.0).autoplay, &*tab.frame.generation), (false, "0"));
}

#[test]
fn a_standing_notice_can_be_dismissed_until_it_is_news_again() {
    let mut tab = Tab::showing(&State::empty(Shape::Bounded, 12, 12).with(0, 0, "OOO"));
    assert!(tab.send(Play::Next).notice.contains("dead edges"));
    assert_eq!(tab.send(Notice::Dismiss).notice, "");
    assert_eq!(tab.send(Play::Next).notice, "");
    tab.send(Play::Reset);
    assert!(tab.send(Play::Next).notice.contains("dead edges"));
}

#[test]
fn a_soup_is_not_asked_for_more_ticks() {
    assert_eq!(Tab::new().send(Files::Random).hint, "Press Next, or Autoplay.");
}

#[test]
fn reset_says_why_it_stops_short_of_the_start() {
    let mut tab = Tab::new();
    tab.send(Files::Random);
    tab.press("n n");
    assert_eq!(tab.send(Play::Reset).notice, "");
    tab.press("n n");
    tab.send(Edit::Toggle(None));
    tab.press("n");
    let notice = &tab.send(Play::Reset).notice;
    assert_eq!(notice, "Back at generation 2, where the board was last changed.");
}

#[test]
fn an_offer_to_watch_goes_once_it_is_taken_up() {
    let mut tab = Tab::new();
    let moving = (0..).find(|&index| tab.send(Files::OpenEntry(index)).offer.is_some());
    assert!(moving.is_some() && tab.send(Notice::Accept).autoplay);
    assert_eq!(tab.frame.offer, None);
}

#[test]
fn reset_from_far_out_shows_the_pattern_and_from_near_keeps_the_view() {
    let mut tab = Tab::new();
    tab.read("b2o$2o$bo!");
    let window = tab.send(Pointing::Pan(life::Point::new(100, 0))).board.picture.window();
    tab.press("n");
    assert_eq!(tab.send(Play::Reset).board.picture.window(), window);
    tab.jump_to("1e6");
    assert!(tab.send(View::Fit).board.overview.is_some());
    assert!(tab.send(Play::Reset).board.overview.is_none());
    assert_eq!(tab.frame.board.picture.dots().iter().filter(|&&alive| alive).count(), 5);
}
