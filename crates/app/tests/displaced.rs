//! What becomes of a board or a save when something else takes its place or its room.

mod support;

use app::{Command, Effect, Field};
use life::Shape;
use support::saves::*;
use support::*;

const BEFORE_PATTERN: &str = "My board before opening a pattern";

fn openings() -> [Command; 4] {
    let file = Command::OpenFile { name: "a".into(), bytes: Some("3o!".into()) };
    [file, Command::Open("3o!".into()), Command::Paste("3o!".into()), Command::OpenEntry(0)]
}

#[test]
fn opening_a_pattern_keeps_what_was_drawn() {
    for (command, reloads) in openings().into_iter().zip([true, false, true, false]) {
        let mut tab = stored(&glider());
        tab.check(0, 0);
        if reloads {
            tab.reload();
        }
        assert!(tab.send(command).notice.contains(BEFORE_PATTERN));
        assert_eq!(saved(&tab.browser, BEFORE_PATTERN), glider().with(0, 0, "O"));
    }
}

#[test]
fn looking_through_patterns_makes_no_saves() {
    let mut tab = Tab::new();
    for command in openings() {
        tab.send(command);
        tab.check(0, 3);
        tab.send(Command::Undo);
        tab.press("n");
        tab.reload();
    }
    tab.check(0, 3);
    tab.send(save("a"));
    assert_eq!(tab.send(Command::OpenEntry(1)).saves, ["a"]);
}

#[test]
fn a_second_click_on_save_leaves_the_offer_of_the_first() {
    let mut tab = stored(&glider());
    tab.send(save("a"));
    tab.check(0, 0);
    tab.press("p");
    for _ in 0..2 {
        assert_eq!(tab.send(save("a")).notice, "Updated “a”.");
        tab.pass(1000.0);
    }
    tab.send(Command::Accept);
    assert_eq!(saved(&tab.browser, "a (2)"), glider());

    tab.send(Command::Clear);
    tab.send(save("a"));
    assert_eq!(tab.send(save("a (3)")).offer.as_deref(), Some("Replace “a” instead"));
}

#[test]
fn a_tab_hears_when_the_save_that_kept_its_board_is_changed_or_deleted() {
    let mut first = stored(&glider());
    first.send(save("a"));
    let mut second = Tab::open(&first.browser);
    second.send(Command::OpenSave("a".into()));
    second.check(0, 0);
    second.pass(1000.0);
    assert!(first.send(Command::StorageChanged).notice.contains("a save called “a”"));
    first.press("f");
    assert_eq!(first.send(Command::StorageChanged).notice, "");
    second.send(save("a"));
    assert!(first.send(Command::StorageChanged).notice.contains("“From another tab”"));
    assert_eq!(saved(&first.browser, "From another tab"), glider());
    second.send(Command::DeleteSave("From another tab".into()));
    let frame = first.send(Command::StorageChanged);
    assert!(frame.unstored && !frame.notice.contains("kept"), "{}", frame.notice);
}

#[test]
fn a_displaced_tab_is_pointed_to_its_board_after_a_reload_unless_that_is_deleted() {
    let mut first = stored(&glider());
    let mut second = Tab::open(&first.browser);
    second.check(0, 0);
    assert_eq!(second.pass(1000.0).kept_as, None);
    let name = first.send(Command::StorageChanged).kept_as.clone().unwrap();
    assert_eq!(saved(&first.browser, &name), glider());
    first.reload();
    let pointer = Command::WasKeptAs(name.clone());
    assert!(first.send(pointer.clone()).notice.ends_with("a save called “From another tab”."));
    second.send(Command::DeleteSave(name));
    first.reload();
    assert_eq!(first.send(pointer).notice, "");
}

#[test]
fn a_board_that_does_not_fit_leaves_another_tabs_board_stored() {
    let mut first = stored(&State::empty(Shape::Torus, 200, 200));
    let mut second = Tab::open(&first.browser);
    second.check(0, 0);
    second.pass(1000.0);
    first.browser.leave_room(1000);
    first.send(Command::Random);
    assert!(first.pass(1000.0).problem.contains("too full"));
    assert_eq!(Tab::open(&first.browser).state(), second.state());
    assert_eq!(first.frame.saves, [""; 0]);
}

#[test]
fn a_save_that_there_is_no_room_to_put_back_can_be_downloaded() {
    let mut tab = stored(&glider());
    tab.send(save("a"));
    tab.send(Command::DeleteSave("a".into()));
    tab.browser.leave_room(0);
    let frame = tab.send(Command::Accept);
    assert!(frame.problem.contains("no room to put back “a”") && frame.unstored);
    let frame = tab.send(Command::DownloadSaves);
    let [Effect::Download { bytes, .. }] = &frame.effects[..] else { panic!("no file") };
    assert!(!frame.unstored);
    let mut other = Tab::new();
    other.send(Command::Open(bytes.clone()));
    assert_eq!(saved(&other.browser, "a"), glider());
}

#[test]
fn the_advice_for_a_replaced_board_that_has_no_room_can_be_followed() {
    let mut tab = stored(&State::empty(Shape::Torus, 200, 200));
    tab.browser.leave_room(1000);
    tab.send(Command::Random);
    tab.enter(Field::Width, 199);
    let frame = tab.send(Command::OpenEntry(0));
    assert!(frame.problem.contains("Press Undo and download") && frame.unstored);
    tab.send(Command::Undo);
    tab.pass(5000.0);
    assert!(!tab.send(Command::Export(app::Export::File(life::Format::Rle))).unstored);
    tab.send(Command::OpenEntry(0));
    assert_eq!(tab.pass(5000.0).problem, "");
    assert_eq!(Tab::open(&tab.browser).state(), tab.state());
}

#[test]
fn a_small_board_after_a_large_one_is_stored_without_the_large_ones_delay() {
    for command in [Command::OpenEntry(0), Command::Clear] {
        let mut tab = Tab::showing(&State::empty(Shape::Torus, 1000, 1000));
        tab.send(Command::Random);
        tab.pass(5000.0);
        tab.send(command);
        tab.pass(250.0);
        assert_eq!(Tab::open(&tab.browser).state(), tab.state());
    }
}

#[test]
fn a_running_tab_keeps_each_different_run_of_another() {
    let mut first = stored(&glider());
    let mut second = Tab::open(&first.browser);
    second.press("p");
    for x in [0, 1] {
        first.check(x, 0);
        first.pass(1000.0);
        second.pass(4000.0);
    }
    let tab = Tab::open(&first.browser);
    let kept = Vec::from_iter(tab.frame.saves.iter().map(|name| saved(&tab.browser, name)));
    assert!(kept.contains(&glider().with(0, 0, "O")) && kept.contains(&glider().with(0, 0, "OO")));
}

#[test]
fn after_a_crash_the_board_is_put_aside_and_after_another_the_settings_go() {
    let mut tab = stored(&glider());
    tab.enter(Field::Speed, 7);
    tab.pass(1000.0);
    let second = Tab::after_crash(&tab.browser);
    assert!(second.frame.notice.contains("“Board that crashed the page”"));
    assert_eq!((&*second.frame.population, second.field(Field::Speed)), ("0", "7"));
    assert_eq!(saved(&tab.browser, "Board that crashed the page"), glider());
    Tab::after_crash(&tab.browser);
    assert_eq!(Tab::open(&tab.browser).field(Field::Speed), Tab::new().field(Field::Speed));
}

#[test]
fn several_deleted_saves_are_each_named() {
    let mut tab = stored(&glider());
    tab.send(save("a"));
    tab.send(save("b"));
    assert_eq!(tab.send(Command::DeleteSave("a".into())).notice, "Deleted “a”.");
    assert_eq!(tab.send(Command::DeleteSave("b".into())).notice, "Deleted “a”, “b”.");
    assert_eq!(tab.send(Command::Accept).notice, "Put back “a”, “b”.");
}
