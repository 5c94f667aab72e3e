//! What the releases kept in `localStorage` moves to the database whole, and once.

use crate::support::boards::*;
use crate::support::*;
use app::StorageError;
use life::Shape;

const FORM: &str = "checkbox-life.puzzle-form";

fn record(state: &State) -> String {
    format!("checkbox-life 1\nboard={}", state.pattern().to_code())
}

/// A browser as the release left it.
fn released() -> Browser {
    let browser = Browser::default();
    for (key, value) in [
        (BOARD, &*record(&glider())),
        (SETTINGS, "checkbox-life 1\nspeed=7\nzoom=3\nx=6\ny=6"),
        (FORM, "checkbox-life 1\ntitle=Mine"),
        ("checkbox-life.save.a", &record(&glider().next())),
        ("checkbox-life.date.a", "1700000000000"),
        ("checkbox-life.save.undated", &record(&glider().next())),
    ] {
        browser.local.put(key, value);
    }
    browser
}

fn all_boards(working: State) -> [(String, State); 3] {
    [("a".into(), glider().next()), ("undated".into(), glider().next()), (String::new(), working)]
}

fn keys(browser: &Browser) -> Vec<String> {
    browser.local.items().into_keys().collect()
}

#[test]
fn the_board_its_view_its_draft_and_the_saves_with_their_dates_all_move() {
    let browser = released();
    let mut tab = Tab::open(&browser);
    for _ in 0..2 {
        assert_eq!((tab.state(), tab.frame.board.pixels), (glider(), 20));
        assert_eq!([field::SPEED, field::PUZZLE_TITLE].map(|it| tab.field(it)), ["7", "Mine"]);
        tab.reload();
    }
    assert_eq!(
        (keys(&browser), browser.boards()),
        (vec![SETTINGS.into()], all_boards(glider()).into())
    );
    let dates = Vec::from_iter(tab.entries().iter().map(|entry| entry.date));
    assert_eq!(dates[..2], [Some(1_700_000_000_000), None]);
}

#[test]
fn the_usual_zoom_of_the_first_release_fills_the_room_only_for_a_small_world() {
    for (side, pixels) in [(12, 40), (50, 24)] {
        let browser = Browser::default();
        browser
            .local
            .put(BOARD, &record(&State::empty(Shape::Bounded, side, side).with(1, 1, "O")));
        browser.local.put(SETTINGS, "checkbox-life 1\nzoom=2\nx=0\ny=0");
        assert_eq!(Tab::open(&browser).frame.board.pixels, pixels);
    }
}

#[test]
fn a_migration_that_is_interrupted_at_any_step_loses_and_doubles_nothing() {
    for steps in 0..16 {
        let browser = released();
        let before = keys(&browser);
        let mut tab = Tab::open(&browser);
        for _ in 0..steps {
            tab.step_job();
        }
        assert!(keys(&browser) == before || !browser.database.items().is_empty());
        tab.restart(false);
        tab.finish();
        assert_eq!(keys(&browser), [SETTINGS], "{steps}");
        assert_eq!(browser.boards(), all_boards(glider()), "{steps}");
    }
}

#[test]
fn the_old_keys_stay_until_the_new_copy_has_been_read_back() {
    let browser = released();
    let before = browser.local.items();
    let mut tab = Tab::open(&browser);
    while browser.database.items().is_empty() {
        assert!(tab.step_job());
    }
    let (key, _) = browser.database.items().pop_last().unwrap();
    browser.database.put(&key, "something else");
    tab.finish();
    assert_eq!(browser.local.items(), before);
    assert_eq!(browser.boards(), all_boards(glider()));
}

#[test]
fn old_keys_that_come_back_do_not_undo_a_later_edit() {
    let (browser, old) = (released(), released().local.items());
    let mut tab = Tab::open(&browser);
    tab.check(0, 0);
    tab.pass(1000.0);
    old.iter().for_each(|(key, value)| browser.local.put(key, value));
    tab.reload();
    assert_eq!(
        (keys(&browser), browser.boards()),
        (vec![SETTINGS.into()], all_boards(tab.state()).into())
    );
    assert_eq!(tab.frame.population, "6");
}

#[test]
fn what_a_tab_of_the_release_stores_meanwhile_is_taken_up_at_the_next_load() {
    let browser = released();
    let mut tab = Tab::open(&browser);
    let theirs = glider().with(0, 0, "OOO");
    browser.local.put(BOARD, &record(&theirs));
    tab.finish();
    assert_eq!(keys(&browser), [BOARD, SETTINGS]);
    tab.reload();
    assert_eq!((tab.state(), browser.recent()), (glider(), vec![theirs, glider()]));
    assert_eq!(keys(&browser), [SETTINGS]);
}

#[test]
fn a_word_that_a_tab_of_the_release_types_later_does_not_take_the_boards_place() {
    let browser = released();
    Tab::open(&browser).finish();
    browser.local.put(FORM, "checkbox-life 1\nhint=Later");
    let mut tab = Tab::open(&browser);
    assert_eq!((tab.state(), tab.field(field::PUZZLE_TITLE)), (glider(), "Mine"));
    let id = tab.entries().last().unwrap().id;
    tab.boards(Boards::Open(id));
    assert_eq!(tab.field(field::PUZZLE_HINT), "Later");
}

#[test]
fn without_a_database_that_takes_them_they_open_from_where_they_are() {
    for error in [Some(StorageError::Blocked), None] {
        let browser = released();
        let before = browser.local.items();
        browser.database.fail_with(error);
        browser.database.leave_room(0);
        let mut tab = Tab::open(&browser);
        assert_eq!(tab.state(), glider());
        tab.open_board("a");
        assert_eq!((tab.state(), browser.local.items()), (glider().next(), before));
    }
}

#[test]
fn a_draft_without_a_board_and_a_record_that_cannot_be_read_move_too() {
    let browser = Browser::default();
    browser.local.put(FORM, "checkbox-life 1\ntitle=Mine");
    browser.local.put("checkbox-life.save.bad", "?\n\n");
    let mut tab = Tab::open(&browser);
    tab.send(Files::OpenEntry(0));
    tab.reload();
    assert_eq!((tab.names(), keys(&browser)), (vec!["bad".into(), String::new()], vec![]));
    assert_eq!(tab.entries()[1].title, "Mine");
    assert!(String::from_utf8(tab.download_boards()).unwrap().contains("record=?%0A%0A\n"));
}
