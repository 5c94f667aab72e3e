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
fn a_pattern_of_the_gallery_plays_at_once_unless_it_is_still_or_motion_is_reduced() {
    let mut tab = Tab::new();
    let [gun, block] = ["gosper's", "block"]
        .map(|it| Files::OpenEntry(library::gallery(it, None, tab.app.words())[0].index()));
    let frame = tab.send(gun.clone());
    assert_eq!((frame.autoplay, &*frame.speed, &*frame.notice), (true, "15 a second", ""));
    assert!(frame.effects.contains(&app::Effect::MakeRoom));
    assert!(tab.hear(2010.0).concat().contains("Opened “Gosper glider gun”."));
    assert_eq!(tab.frame.generation, "30");
    assert!(!tab.send(block).autoplay);
    tab.send(Host::ReducedMotion(true));
    assert!(!tab.send(gun).autoplay);
}

#[test]
fn autoplay_on_an_empty_board_counts_nothing_and_offers_a_starter() {
    for rule in ["B3/S23", "B03/S23", "AntiLife", "WireWorld"] {
        let mut tab = Tab::new();
        tab.send(Host::ReducedMotion(true));
        tab.enter(field::RULE, rule);
        tab.send(Play::Autoplay(true));
        assert!(tab.hear(5000.0).concat().contains("Nothing to play."), "{rule}");
        assert_eq!((&*tab.frame.generation, &*tab.frame.hint), ("0", ""), "{rule}");
        assert_eq!(tab.frame.offer.as_deref(), Some("Try a glider gun"));
        let frame = tab.send(Notice::Accept);
        assert_eq!((frame.autoplay, &*frame.about.name), (true, "Gosper glider gun"));
        assert_eq!(frame.offer, None);
    }
}

#[test]
fn autoplay_stops_on_an_empty_board_so_that_the_next_cells_drawn_stay() {
    let mut tab = Tab::new();
    tab.enter(field::SPEED, 1);
    assert!(!tab.send(Play::Autoplay(true)).autoplay);
    assert_eq!(tab.check(4, 5).offer, None);
    assert_eq!(tab.pass(5000.0).population, "1");
    tab.send(Play::Autoplay(true));
    let frame = tab.pass(9000.0);
    assert_eq!((frame.autoplay, &*frame.generation, &*frame.population), (false, "1", "0"));
    assert!(frame.notice.contains("two or three neighbours") && frame.offer.is_some());
}

#[test]
fn autoplay_goes_through_empty_generations_to_a_later_edit() {
    let mut tab = Tab::new();
    tab.jump_to(3);
    (4..7).for_each(|x| _ = tab.check(x, 5));
    tab.press("n");
    tab.jump_to(0);
    assert_eq!(tab.send(Play::Autoplay(true)).offer, None);
    assert_eq!(tab.pass(9000.0).population, "3");
}

#[test]
fn the_lesson_is_not_left_for_a_starter() {
    let mut tab = Tab::new();
    tab.send(Lesson::Continue);
    tab.send(Play::Autoplay(true));
    let frame = tab.pass(5000.0);
    assert_eq!((&*frame.generation, frame.offer.as_deref()), ("0", None));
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
    tab.send(Files::Random);
    tab.send(Play::Autoplay(true));
    assert!(tab.send(Files::Random).autoplay);
    tab.send(Edit::Clear);
    assert_eq!((tab.pass(3000.0).autoplay, &*tab.frame.generation), (false, "0"));
}

#[test]
fn a_standing_notice_can_be_dismissed_until_it_is_news_again() {
    let mut tab = Tab::showing(&State::empty(Shape::Bounded, 12, 12).with(0, 0, "OOO"));
    assert!(tab.send(Play::Next).notice.contains("wall"));
    assert_eq!(tab.send(Notice::Dismiss).notice, "");
    assert_eq!(tab.send(Play::Next).notice, "");
    tab.send(Play::Reset);
    assert!(tab.send(Play::Next).notice.contains("wall"));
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
fn what_is_on_show_is_only_spoken() {
    let mut tab = Tab::new();
    for (command, words) in [
        (Command::from(Edit::Undo), "nothing to undo"),
        (Edit::Redo.into(), "nothing to redo"),
        (Play::Back.into(), "generation 0"),
        (Files::Open("x = 3, y = 1, rule = B36/S23\n3o!".into()).into(), "B36/S23"),
    ] {
        assert_eq!(tab.send(command).notice, "");
        assert!(tab.hear(1000.0).concat().contains(words), "{words}");
    }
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
