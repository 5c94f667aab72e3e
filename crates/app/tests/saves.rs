//! Named saves, and the boards that are kept as saves when something takes their place.

mod support;

use app::{Command, Effect, Field, Switch};
use life::{LINK_MARK, Shape};
use support::saves::*;
use support::*;

/// A stored soup that takes over half of the storage.
fn crowded() -> Tab {
    let mut tab = Tab::showing(&State::empty(Shape::Torus, 200, 200));
    tab.send(Command::Random);
    tab.pass(1000.0);
    tab.browser.leave_room(1000);
    tab
}

#[test]
fn undo_puts_deleted_saves_back_in_their_turn() {
    let mut tab = stored(&glider());
    tab.send(save("a"));
    tab.check(0, 0);
    tab.send(save("b"));
    tab.reload();
    assert!(tab.send(Command::DeleteSave("a".into())).can_undo);
    tab.check(1, 0);
    tab.send(Command::DeleteSave("b".into()));
    tab.press("n");
    for (saves, population) in [(&["b"][..], "5"), (&["b"], "6"), (&["a", "b"], "6")] {
        let frame = tab.send(Command::Undo);
        assert_eq!(frame.saves, saves);
        assert_eq!(frame.population, population);
    }
    assert_eq!((saved(&tab.browser, "a"), tab.frame.can_undo), (glider(), false));
}

#[test]
fn a_save_that_there_is_no_room_to_put_back_stays_on_offer_and_does_not_block_undo() {
    let mut tab = stored(&glider());
    tab.check(0, 0);
    tab.send(save("a"));
    tab.send(Command::DeleteSave("a".into()));
    tab.browser.leave_room(0);
    let frame = tab.send(Command::Undo);
    assert!(frame.problem.contains("no room") && frame.offer.is_some());
    assert_eq!(tab.send(Command::Undo).population, "5");
}

#[test]
fn opening_a_save_keeps_unsaved_work_and_nothing_else() {
    let mut tab = stored(&glider());
    tab.send(save("a"));
    for keys in ["f", "n n"] {
        tab.press(keys);
        assert_eq!(tab.send(Command::OpenSave("a".into())).saves, ["a"], "{keys}");
    }
    tab.check(0, 0);
    let notice = &tab.send(Command::OpenSave("a".into())).notice;
    assert_eq!(notice, "Opened “a”. Your own board is saved as “My board before opening a save”.");
    tab.reload();
    assert_eq!(tab.state(), glider());
    assert_eq!(saved(&tab.browser, "My board before opening a save"), glider().with(0, 0, "O"));
}

#[test]
fn saving_again_updates_the_save_in_hand_and_offers_to_keep_both() {
    let mut tab = stored(&glider());
    for _ in 0..2 {
        let frame = tab.send(save("a"));
        assert_eq!((&*frame.notice, &frame.offer), ("Saved as “a”.", &None));
    }
    tab.reload();
    tab.send(Command::OpenSave("a".into()));
    tab.check(0, 0);
    assert_eq!(tab.send(save("a")).notice, "Updated “a”.");
    assert_eq!(tab.frame.saves, ["a"]);
    assert_eq!(saved(&tab.browser, "a"), glider().with(0, 0, "O"));
    tab.send(Command::Accept);
    assert_eq!(saved(&tab.browser, "a (2)"), glider());
}

#[test]
fn another_board_under_a_taken_name_gets_a_number_and_an_offer_to_replace() {
    let mut tab = stored(&glider());
    tab.send(save("a"));
    tab.send(Command::Random);
    for _ in 0..2 {
        assert_eq!(tab.send(save("a")).saves, ["a", "a (2)"]);
    }
    assert_eq!(tab.frame.offer.as_deref(), Some("Replace “a” instead"));
    assert_eq!(tab.send(Command::Accept).saves, ["a"]);
    assert_eq!(saved(&tab.browser, "a"), tab.state());
}

#[test]
fn a_save_that_another_tab_has_updated_is_not_written_over() {
    let mut first = stored(&glider());
    first.send(save("a"));
    let mut second = Tab::open(&first.browser);
    second.send(Command::OpenSave("a".into()));
    for (tab, x) in [(&mut second, 0), (&mut first, 1)] {
        tab.check(x, 0);
        tab.send(save("a"));
    }
    assert_eq!(saved(&first.browser, "a"), glider().with(0, 0, "O"));
    assert_eq!(saved(&first.browser, "a (2)"), glider().with(1, 0, "O"));
}

#[test]
fn two_tabs_merge_their_settings() {
    let mut first = stored(&State::empty(Shape::Torus, 200, 200));
    let mut second = Tab::open(&first.browser);
    first.enter(Field::Speed, 7);
    first.enter(Field::Density, 60);
    first.enter(Field::Language, "de");
    first.pass(1000.0);
    let newer = format!("{}\nfrom-a-later-version=1", first.browser.items()[SETTINGS]);
    first.browser.put(SETTINGS, &newer);
    second.send(Command::Pan(at(0, 30)));
    second.send(Command::Switch(Switch::Follow, true));
    second.pass(1000.0);
    let third = Tab::open(&first.browser);
    let fields = [Field::Speed, Field::Density, Field::Language].map(|field| third.field(field));
    assert_eq!(fields, ["7", "60", "de"]);
    assert!(third.frame.switches.contains(&(Switch::Follow, true)));
    assert_eq!(third.window(), second.window());
    assert!(first.browser.items()[SETTINGS].contains("from-a-later-version=1"));
}

#[test]
fn the_stored_view_is_that_of_the_stored_board() {
    let mut first = stored(&State::empty(Shape::Torus, 200, 200));
    let mut second = Tab::open(&first.browser);
    first.check(3, 3);
    first.pass(1000.0);
    second.send(Command::Pan(at(0, 30)));
    second.pass(1000.0);
    assert_eq!(Tab::open(&first.browser).window(), first.window());
    second.check(3, 3);
    second.pass(1000.0);
    assert_eq!(Tab::open(&first.browser).window(), second.window());
}

#[test]
fn every_board_that_a_tab_displaces_is_kept_and_told_of() {
    let mut first = stored(&glider());
    let mut second = Tab::open(&first.browser);
    for (x, name) in [(0, "From another tab"), (1, "From another tab (3)")] {
        first.check(x, 0);
        first.pass(1000.0);
        second.check(x, 14);
        let heard = second.hear(1000.0).concat();
        assert!(heard.contains(&format!("It is now a save called “{name}”.")), "{heard}");
        assert_eq!(saved(&first.browser, name), first.state());
    }
}

#[test]
fn the_same_board_in_two_tabs_makes_no_save_and_two_that_run_make_one_each() {
    let mut first = stored(&glider());
    let mut second = Tab::open(&first.browser);
    for tab in [&mut first, &mut second] {
        tab.check(0, 0);
        assert_eq!(tab.pass(1000.0).saves, [""; 0]);
    }
    second.check(19, 0);
    first.press("p");
    second.press("p");
    for _ in 0..10 {
        first.pass(2500.0);
        second.pass(2500.0);
    }
    assert_eq!(Tab::open(&second.browser).frame.saves.len(), 2);
}

#[test]
fn a_tab_keeps_its_work_when_a_tab_that_began_from_it_stores_something_else() {
    let mut first = stored(&glider());
    let mut second = Tab::open(&first.browser);
    second.send(Command::Clear);
    second.pass(1000.0);
    assert!(first.send(Command::StorageChanged).notice.contains("“From another tab”"));
    assert_eq!(saved(&first.browser, "From another tab"), glider());
    first.send(Command::DeleteSave("From another tab".into()));
    assert_eq!(first.send(Command::StorageChanged).saves, [""; 0]);
}

#[test]
fn a_board_that_takes_most_of_the_storage_is_moved_out_of_the_way() {
    let link = Command::Visit(format!("{LINK_MARK}{}", glider().pattern().to_code()));
    let mut tab = crowded();
    let soup = tab.state();
    assert_eq!(tab.send(link).problem, "");
    assert_eq!(saved(&tab.browser, "My board before a link"), soup);
    assert_eq!(Tab::open(&tab.browser).state(), glider());

    let mut first = stored(&State::empty(Shape::Torus, 200, 200));
    let mut second = Tab::open(&first.browser);
    first.send(Command::Random);
    first.pass(1000.0);
    first.browser.leave_room(1000);
    second.check(0, 0);
    assert_eq!(second.pass(1000.0).problem, "");
    assert_eq!(saved(&first.browser, "From another tab"), first.state());
    assert_eq!(Tab::open(&first.browser).state(), second.state());
}

#[test]
fn a_large_record_that_cannot_be_read_is_moved_aside() {
    let (browser, text) = (Browser::default(), "?".repeat(5000));
    browser.put(BOARD, &text);
    browser.leave_room(1000);
    assert_eq!(Tab::open(&browser).send(Command::Accept).problem, "");
    assert_eq!(browser.items()["checkbox-life.unreadable.1"], text);
}

#[test]
fn the_advice_for_a_full_storage_can_be_followed() {
    let mut tab = crowded();
    let problem = tab.send(save("a")).problem.clone();
    assert!(problem.contains("Download") && !problem.contains("Delete"), "{problem}");
    assert_eq!(Tab::open(&tab.browser).state(), tab.state());
    tab.browser.put("checkbox-life.save.old", "");
    tab.send(Command::StorageChanged);
    assert!(tab.send(save("a")).problem.contains("Delete a save"));
}

#[test]
fn settings_chosen_during_the_lesson_are_kept() {
    for reload_within in [true, false] {
        let mut tab = stored(&State::empty(Shape::Torus, 200, 200).with(90, 90, GLIDER));
        let (own, window) = (tab.state(), tab.window());
        tab.send(Command::Lesson);
        tab.enter(Field::Speed, 7);
        tab.enter(Field::Engine, "hashlife");
        tab.send(Command::ZoomAtCursor(1));
        if reload_within {
            tab.reload();
        } else {
            tab.send(Command::EndLesson);
        }
        assert_eq!((tab.state(), tab.window(), tab.field(Field::Speed)), (own, window, "7"));
        assert!(tab.frame.engine.contains("HashLife"));
    }
}

fn download(tab: &mut Tab) -> Vec<u8> {
    match &tab.send(Command::DownloadSaves).effects[..] {
        [Effect::Download { bytes, .. }] => bytes.clone(),
        other => panic!("no file: {other:?}"),
    }
}

fn file(bytes: impl Into<Vec<u8>>) -> Command {
    Command::OpenFile { name: "saves.txt".into(), bytes: Some(bytes.into()) }
}

const NAMES: [&str; 3] = ["100%0A\\", "<b>\r\n=é", "a"];

fn with_saves() -> Tab {
    let mut tab = stored(&glider());
    for name in NAMES {
        tab.press("n");
        assert_eq!(tab.send(save(name)).effects, [Effect::AskToPersist]);
    }
    tab
}

#[test]
fn all_saves_go_into_one_file_and_come_back_however_it_was_resaved() {
    assert_eq!(Tab::new().send(Command::DownloadSaves).notice, "There are no saves yet.");
    let mut first = with_saves();
    let text = String::from_utf8(download(&mut first)).unwrap();
    let windows = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
    let old_mac = text.replace('\n', "\r");
    let pasted = Command::Paste(format!("\n {text}"));
    for command in [file(&*text), file(windows), file(old_mac), pasted] {
        let mut second = Tab::new();
        second.check(1, 1);
        assert_eq!(second.send(command).notice, "Restored 3 saves.");
        assert_eq!(second.frame.population, "1");
        for (name, generation) in NAMES.into_iter().zip(1..) {
            assert_eq!(saved(&second.browser, name), glider().after(generation));
        }
    }
}

#[test]
fn restoring_writes_over_nothing_and_makes_no_twins() {
    let bytes = download(&mut with_saves());
    let mut tab = Tab::new();
    tab.check(1, 1);
    tab.send(save("a"));
    tab.send(file(bytes.clone()));
    assert_eq!(tab.send(file(bytes)).notice, "Restored 0 saves. 3 were here already.");
    assert_eq!(saved(&tab.browser, "a"), tab.state());
    assert_eq!(saved(&tab.browser, "a (2)"), glider().after(3));
}

#[test]
fn a_file_of_saves_that_is_cut_off_or_has_no_room_gives_what_it_can_and_says_so() {
    let bytes = download(&mut with_saves());
    for length in "checkbox-life saves 1".len()..bytes.len() - 1 {
        let mut tab = Tab::new();
        assert!(tab.send(file(&bytes[..length])).problem.contains("cut off"), "{length}");
        for (name, generation) in tab.frame.saves.iter().zip(1..) {
            assert_eq!(saved(&tab.browser, name), glider().after(generation));
        }
    }
    let mut tab = Tab::new();
    assert!(tab.send(file("checkbox-life saves 2\n")).problem.contains("newer"));
    tab.browser.leave_room(300);
    let frame = tab.send(file(bytes));
    assert_eq!(frame.notice, "Restored 1 save.");
    assert!(frame.problem.contains("no room for 2"), "{}", frame.problem);
}

#[test]
fn leaving_is_questioned_only_while_work_is_neither_stored_nor_downloaded() {
    let mut tab = Tab::new();
    tab.browser.leave_room(0);
    tab.enter(Field::Speed, 4);
    tab.send(Command::Clear);
    assert!(!tab.send(Command::Save).unstored);
    tab.check(1, 1);
    assert!(tab.send(Command::Save).unstored);
    assert!(tab.send(Command::Lesson).unstored);
    tab.send(Command::EndLesson);
    assert!(!tab.send(Command::Export(app::Export::File(life::Format::Rle))).unstored);
    tab.check(2, 2);
    assert!(tab.send(Command::Save).unstored);
    tab.browser.leave_room(1000);
    assert!(!tab.send(Command::Save).unstored);
}

#[test]
fn a_save_is_still_in_hand_after_a_reload() {
    let mut tab = stored(&glider());
    tab.send(save("a"));
    tab.reload();
    tab.check(0, 0);
    assert_eq!(tab.send(save("a")).notice, "Updated “a”.");
    assert_eq!(saved(&tab.browser, "a"), glider().with(0, 0, "O"));
}

#[test]
fn undo_passes_over_the_deletion_of_a_save_that_is_back_already() {
    let mut tab = stored(&glider());
    tab.send(save("a"));
    let bytes = download(&mut tab);
    tab.reload();
    tab.send(Command::DeleteSave("a".into()));
    assert!(!tab.send(file(bytes)).can_undo);
    assert_eq!(tab.send(Command::Undo).notice, "There is nothing to undo.");
}
