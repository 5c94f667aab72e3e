//! The settings: each reaches the game wherever that is, and comes back after a reload.

mod support;

use app::{Command, Field, Switch};
use life::{Algorithm, Shape};
use support::*;

fn gliding() -> Tab {
    Tab::showing(&State::empty(Shape::Bounded, 40, 40).with(3, 3, GLIDER))
}

/// A value that is not the default, or `None` for a field that is no setting. The match has no
/// wildcard, so a new field does not compile until it is here.
fn other_value(field: Field) -> Option<&'static str> {
    match field {
        Field::Speed => Some("29"),
        Field::Density => Some("100"),
        Field::Verbosity => Some("quiet"),
        Field::Language => Some("de"),
        Field::Engine => Some("tiles"),
        Field::Memory => Some("16"),
        Field::SoupSize => Some("20"),
        Field::Symmetry => Some("D4"),
        Field::Width
        | Field::Height
        | Field::World
        | Field::Rule
        | Field::RuleMenu
        | Field::Generation
        | Field::Seed
        | Field::PuzzleGoal
        | Field::PuzzlePeriod
        | Field::PuzzleObject
        | Field::PuzzleLeast
        | Field::PuzzleChanges
        | Field::PuzzleTitle
        | Field::PuzzleTask
        | Field::PuzzleHint => None,
    }
}

#[test]
fn every_setting_comes_back_after_a_reload() {
    let chosen: Vec<_> =
        Field::NAMES.iter().filter_map(|&(field, _)| Some((field, other_value(field)?))).collect();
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
        for &(switch, _) in Switch::NAMES {
            tab.send(Command::Switch(switch, on));
        }
        tab.reload();
        for &(switch, name) in Switch::NAMES {
            assert!(tab.frame.switches.contains(&(switch, on)), "{name} is not {on}");
        }
    }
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
