//! The settings: each reaches the game wherever that is, and comes back after a reload.

mod support;

use app::{Command, Field, Switch};
use life::{Algorithm, Shape};
use support::*;

fn gliding() -> Tab {
    Tab::showing(&State::empty(Shape::Bounded, 40, 40).with(3, 3, GLIDER))
}

#[test]
fn every_setting_comes_back_after_a_reload() {
    let chosen = [
        (Field::Speed, "29"),
        (Field::Density, "100"),
        (Field::Verbosity, "quiet"),
        (Field::Language, "de"),
        (Field::Engine, "tiles"),
        (Field::Memory, "16"),
    ];
    let mut tab = Tab::new();
    for (field, text) in chosen {
        assert_ne!(tab.field(field), text);
        tab.enter(field, text);
    }
    for &(switch, _) in Switch::NAMES {
        tab.send(Command::Switch(switch, true));
    }
    tab.reload();
    for (field, text) in chosen {
        assert_eq!(tab.field(field), text);
    }
    assert!(tab.frame.switches.iter().all(|&(_, on)| on));
}

#[test]
fn the_menu_of_engines_has_each_of_the_models() {
    let mut tab = gliding();
    for &(algorithm, name) in Algorithm::NAMES {
        tab.enter(Field::Engine, name);
        assert_eq!(tab.app.life().algorithm(), algorithm);
    }
}

#[test]
fn an_engine_chosen_in_the_lesson_runs_the_players_own_game_afterwards() {
    let mut tab = gliding();
    tab.enter(Field::Engine, "hashlife");
    tab.send(Command::Lesson);
    assert_eq!(tab.app.life().algorithm(), Algorithm::HashLife);
    tab.enter(Field::Engine, "tiles");
    tab.send(Command::EndLesson);
    assert_eq!(tab.app.life().algorithm(), Algorithm::Tiles);
}

#[test]
fn an_engine_chosen_on_the_way_back_runs_the_game_on_arrival() {
    let mut tab = Tab::new();
    tab.enter(Field::Width, 500);
    tab.enter(Field::Height, 500);
    tab.enter(Field::Engine, "dense");
    tab.send(Command::Random);
    tab.enter(Field::Generation, 400);
    tab.reload();
    assert!(tab.begin(Command::Back).progress.is_some(), "the replay must still be under way");
    tab.begin(Command::Enter(Field::Engine, "tiles".into()));
    assert_eq!(tab.finish().generation, "399");
    assert_eq!(tab.app.life().algorithm(), Algorithm::Tiles);
}

#[test]
fn the_stored_engine_is_used_though_the_stored_board_is_damaged() {
    let mut tab = gliding();
    tab.enter(Field::Engine, "hashlife");
    tab.reload();
    tab.browser.local.put(BOARD, "checkbox-life 1\nboard=eggs");
    let tab = Tab::open(&tab.browser);
    assert_eq!(tab.field(Field::Engine), "hashlife");
    assert_eq!(tab.app.life().algorithm(), Algorithm::HashLife);
}
