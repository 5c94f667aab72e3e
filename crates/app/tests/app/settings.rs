//! The settings: each reaches the game wherever that is, and comes back after a reload.

use crate::support::*;
use app::{Setting, Switch};
use life::{Algorithm, Shape};

fn gliding() -> Tab {
    Tab::showing(&State::empty(Shape::Bounded, 40, 40).with(3, 3, GLIDER))
}

/// A value that is not the default. The match has no wildcard, so a new setting does not compile
/// until it is here.
fn other_value(setting: Setting) -> &'static str {
    match setting {
        Setting::Speed => "29",
        Setting::Density => "100",
        Setting::Verbosity => "quiet",
        Setting::Language => "de",
        Setting::Theme => "fire",
        Setting::Engine => "tiles",
        Setting::Memory => "16",
        Setting::SoupSize => "20",
        Setting::Symmetry => "D4",
        Setting::SoupCount => "1000",
        Setting::FindAction => "stamp",
    }
}

#[test]
fn every_setting_comes_back_after_a_reload() {
    let chosen: Vec<_> = Setting::ALL
        .iter()
        .filter(|it| it.0 != Setting::Theme)
        .map(|&(it, _)| (Field::Setting(it), other_value(it)))
        .collect();
    let mut tab = Tab::new();
    for &(field, text) in &chosen {
        assert_ne!(tab.field(field), text, "{field:?}");
        tab.enter(field, text);
    }
    tab.reload();
    for &(field, text) in &chosen {
        assert_eq!(tab.field(field), text, "{field:?}");
    }
    // Both ways, because a switch may be on by default.
    for on in [true, false] {
        for &(switch, _) in Switch::ALL {
            tab.send(Settings::Switch(switch, on));
        }
        tab.reload();
        for &(switch, name) in Switch::ALL {
            assert!(tab.frame.switches.contains(&(switch, on)), "{name} is not {on}");
        }
    }
}

#[test]
fn the_menu_of_engines_has_each_of_the_models() {
    let mut tab = gliding();
    for &(algorithm, name) in Algorithm::NAMES {
        tab.enter(field::ENGINE, name);
        assert_eq!(tab.app.life().algorithm(), algorithm);
    }
}

#[test]
fn an_engine_chosen_in_the_lesson_runs_the_players_own_game_afterwards() {
    let mut tab = gliding();
    tab.enter(field::ENGINE, "hashlife");
    tab.send(Lesson::Continue);
    assert_eq!(tab.app.life().algorithm(), Algorithm::HashLife);
    tab.enter(field::ENGINE, "tiles");
    tab.send(Lesson::End);
    assert_eq!(tab.app.life().algorithm(), Algorithm::Tiles);
}

#[test]
fn an_engine_chosen_on_the_way_back_runs_the_game_on_arrival() {
    let mut tab = Tab::new();
    tab.enter(field::WIDTH, 500);
    tab.enter(field::HEIGHT, 500);
    tab.enter(field::ENGINE, "dense");
    tab.send(Files::Random);
    tab.jump_to(400);
    tab.reload();
    assert!(tab.begin(Play::Back).progress.is_some(), "the replay must still be under way");
    tab.begin(field::ENGINE.enter("tiles"));
    assert_eq!(tab.finish().generation, "399");
    assert_eq!(tab.app.life().algorithm(), Algorithm::Tiles);
}

#[test]
fn the_stored_engine_is_used_though_the_stored_board_is_damaged() {
    let mut tab = gliding();
    tab.enter(field::ENGINE, "hashlife");
    tab.reload();
    tab.browser.local.put(BOARD, "checkbox-life 1\nboard=eggs");
    let tab = Tab::open(&tab.browser);
    assert_eq!(tab.field(field::ENGINE), "hashlife");
    assert_eq!(tab.app.life().algorithm(), Algorithm::HashLife);
}
