//! What a tab stores of its board and its settings, and what happens when it cannot.

use crate::support::boards::*;
use crate::support::*;
use app::{Storage, StorageError, Switch};
use life::{Cells, LINK_MARK, Pattern, Rect, Shape, Snapshot, World};

/// A tab whose stored board is a glider with one more cell.
fn edited() -> Tab {
    let mut tab = stored(&glider());
    tab.check(0, 0);
    tab.pass(1000.0);
    tab
}

fn soup(side: u64) -> Command {
    let cells = Cells::soup(Rect::at(at(0, 0), side, side), 50, 1);
    let world = World::new(Shape::Torus, side, side).unwrap();
    Files::Load(Pattern::from(Snapshot::new(cells, world)).into()).into()
}

/// Edits a board that is too large to compare as a set of cells.
fn toggle(tab: &mut Tab) -> Snapshot {
    let before = tab.app.life().population();
    tab.send(View::ZoomInto(None));
    tab.send(Tools::Draw);
    tab.send(Edit::Toggle(None));
    assert_eq!(tab.app.life().population().abs_diff(before), 1);
    tab.app.life().snapshot()
}

#[test]
fn board_settings_and_view_come_back_paused() {
    let state = State::empty(Shape::Torus, 200, 90).with(150, 60, GLIDER);
    let mut tab = stored(&state);
    tab.enter(field::SPEED, 3);
    tab.enter(field::DENSITY, 60);
    tab.send(Settings::Switch(Switch::PauseWhenSettled, true));
    tab.send(View::Zoom(-2, Anchor::Cursor));
    let before = tab.send(Play::Autoplay(true)).clone();
    tab.reload();
    assert_eq!((tab.state(), tab.frame.autoplay), (state.next(), false));
    assert_eq!((&tab.frame.fields, &tab.frame.switches), (&before.fields, &before.switches));
    assert_eq!(tab.frame.board.picture, before.board.picture);
    tab.send(Play::Reset);
    assert_eq!(tab.state(), state);
}

#[test]
fn the_zoom_comes_back_even_if_nothing_was_drawn() {
    let mut tab = Tab::new();
    for (steps, pixels) in [(1, 48), (2, 96), (-1, 64), (-2, 40)] {
        tab.send(View::Zoom(steps, Anchor::Cursor));
        tab.reload();
        assert_eq!(tab.frame.board.pixels, pixels);
    }
    assert_eq!(tab.names(), [""; 0]);
}

#[test]
fn changes_are_stored_soon_even_while_they_keep_coming() {
    let mut tab = Tab::new();
    tab.check(1, 1);
    tab.pass(1.0);
    assert_eq!(tab.due(Timer::Save), None);
    // A stroke is not stored cell by cell.
    tab.check(2, 1);
    assert_eq!(tab.due(Timer::Save), Some(100.0));
    tab.pass(100.0);
    assert_eq!(Tab::open(&tab.browser).state(), tab.state());
    tab.check(3, 1);
    tab.enter(field::SPEED, 9);
    tab.send(Play::Autoplay(true));
    tab.pass(5000.0);
    assert!(Tab::open(&tab.browser).state().generation > 150);

    // An edit does not wait as long as a step may.
    let generation = tab.state().generation;
    tab.check(5, 5);
    tab.pass(250.0);
    assert!(Tab::open(&tab.browser).state().generation >= generation);
}

#[test]
fn a_tab_that_is_left_alone_writes_nothing() {
    let mut tab = edited();
    tab.reload();
    let items = tab.browser.database.items();
    for command in mixed![Host::Resize([200, 200]), Host::Visible(false), Lesson::Continue] {
        tab.send(command);
        tab.pass(10_000.0);
    }
    tab.send(Lesson::End);
    tab.reload();
    assert_eq!((tab.browser.database.items(), tab.browser.local.items()), (items, [].into()));
}

#[test]
fn every_edit_that_back_can_reach_comes_back() {
    let (mut tab, mut edits) = (stored(&glider()), Vec::new());
    for x in 0..4 {
        tab.check(x, 0);
        edits.push(tab.state());
        tab.press("n n");
    }
    // On an edit, between two, and on one that has just been drawn.
    for generation in [2, 3, 8] {
        tab.jump_to(generation);
        if generation == 8 {
            tab.check(9, 0);
            edits.push(tab.state());
        }
        tab.reload();
        assert_eq!(tab.state().generation, generation);
        for edit in &edits {
            tab.jump_to(edit.generation);
            assert_eq!(tab.state(), *edit);
        }
    }
}

#[test]
fn a_large_board_is_stored_and_saved_with_its_history() {
    let mut tab = Tab::new();
    tab.begin(soup(5600));
    let start = toggle(&mut tab);
    tab.press("n");
    let present = tab.app.life().snapshot();
    assert_eq!(tab.save_as("large").problem, "");
    tab.reload();
    for opens_save in [false, true] {
        if opens_save {
            tab.open_board("large");
        }
        assert!(tab.app.life().snapshot() == present);
        assert_eq!(tab.send(Play::Reset).notice, "");
        assert!(tab.app.life().snapshot() == start);
    }
}

#[test]
fn only_what_has_changed_is_written_again() {
    let mut tab = Tab::new();
    tab.begin(soup(800));
    for _ in 0..6 {
        tab.press("n");
        toggle(&mut tab);
    }
    tab.reload();
    let (board, written) = (800 * 800 / 6, tab.browser.written.clone());
    assert!(written.replace(0) > 6 * board);
    toggle(&mut tab);
    tab.pass(1000.0);
    assert!((board..2 * board).contains(&written.replace(0)));
    tab.send(Pointing::Pan(at(5, 5)));
    tab.pass(1000.0);
    assert!((1..2000).contains(&written.get()));
}

#[test]
fn whatever_begins_a_board_leaves_an_edited_one_under_recent() {
    let link = Host::Navigate(format!("{LINK_MARK}{}", glider().pattern().to_code()));
    let file = Files::Open(Input { name: "a".into(), bytes: Some("3o!".into()) });
    let others = [Files::Open("3o!".into()), Files::OpenEntry(0), Files::OpenStarter(2)];
    let script = Files::Load(glider().pattern().into());
    for command in mixed![link, file, script, Edit::Clear, Files::Random]
        .into_iter()
        .chain(others.map(Command::Files))
    {
        let mut tab = stored(&glider());
        // There is no time to store the edit first.
        tab.check(0, 0);
        for _ in 0..2 {
            tab.send(command.clone());
            tab.press("n");
            tab.pass(3000.0);
        }
        assert_eq!(tab.browser.recent(), [glider().with(0, 0, "O")], "{command:?}");
        let entries =
            tab.browser.database.items().into_keys().filter(|key| key.starts_with("entry/"));
        assert_eq!(entries.count(), 2, "{command:?}");
    }
}

#[test]
fn undo_goes_back_to_the_board_before_and_adds_no_entry() {
    let mut tab = edited();
    for x in 1..4 {
        tab.send(Files::OpenEntry(0));
        tab.pass(1000.0);
        tab.send(Edit::Undo);
        tab.check(x, 0);
    }
    tab.reload();
    assert_eq!(tab.state(), glider().with(0, 0, "OOOO"));
    assert_eq!(tab.browser.recent(), [tab.state()]);
}

#[test]
fn a_teachers_draft_stays_with_its_board() {
    let mut tab = Tab::new();
    tab.send(Author::Open);
    tab.enter(field::PUZZLE_TITLE, "Mine");
    let adapt = |tab: &mut Tab| {
        tab.send(Puzzle::Open(1));
        tab.send(Author::Adapt);
        assert_ne!(tab.field(field::PUZZLE_TITLE), "Mine");
    };
    adapt(&mut tab);
    tab.send(Edit::Undo);
    assert_eq!(tab.field(field::PUZZLE_TITLE), "Mine");

    adapt(&mut tab);
    tab.reload();
    assert_eq!(tab.entries()[0].title, "Mine");
    tab.open_board("");
    assert_eq!(tab.field(field::PUZZLE_TITLE), "Mine");

    // It is carried to the next board, and undoing a cell does not undo the typing.
    tab.send(Files::OpenEntry(0));
    tab.check(0, 0);
    tab.enter(field::PUZZLE_TASK, "Later");
    tab.send(Edit::Undo);
    tab.reload();
    assert_eq!(
        [field::PUZZLE_TITLE, field::PUZZLE_TASK].map(|it| tab.field(it)),
        ["Mine", "Later"]
    );
}

#[test]
fn an_edit_outlasts_leaving_at_once_or_else_the_browser_asks() {
    let mut tab = edited();
    tab.begin(Edit::Set { dot: at(1, 0), alive: true });
    assert!(!tab.asks_on_leaving());
    tab.restart(false);
    assert_eq!(tab.state(), glider().with(0, 0, "OO"));
    tab.finish();
    assert_eq!(tab.browser.local.items(), [].into());

    tab.browser.local.leave_room(0);
    tab.begin(Edit::Set { dot: at(2, 0), alive: true });
    assert!(tab.asks_on_leaving());
    tab.finish();
    assert!(!tab.asks_on_leaving());
}

#[test]
fn a_board_that_there_is_no_room_for_stays_listed_until_there_is() {
    let mut tab = stored(&State::empty(Shape::Torus, 160, 160));
    tab.send(Files::Random);
    tab.save_as("old");
    tab.send(Edit::Clear);
    tab.pass(1000.0);
    tab.browser.database.leave_room(2000);
    tab.browser.local.leave_room(0);
    tab.send(Files::Random);
    toggle(&mut tab);
    let own = tab.state();
    assert!(tab.pass(1000.0).problem.contains("The browser is full"));

    // The pattern fits, and does not hide that the board before it did not.
    tab.send(Files::OpenEntry(0));
    assert!(tab.pass(1000.0).problem.contains("The browser is full") && tab.asks_on_leaving());
    assert_eq!(Tab::open(&tab.browser).state(), tab.state());
    assert_eq!(tab.names(), ["old", ""]);
    assert!(tab.frame.boards.as_ref().unwrap().recent.items[0].is_unstored);
    let mut other = Tab::new();
    other.send(Files::Open(tab.download_boards().into()));
    assert_eq!(other.browser.recent(), std::slice::from_ref(&own));

    assert_eq!(tab.delete_board("old").problem, "");
    assert!(!tab.asks_on_leaving());
    assert_eq!(tab.browser.recent(), [own]);
}

#[test]
fn a_database_that_cannot_be_used_is_told_and_small_boards_still_come_back() {
    for (error, cause) in [(StorageError::Blocked, "does not let"), (StorageError::TooNew, "newer")]
    {
        let browser = Browser::default();
        browser.database.fail_with(Some(error));
        let mut tab = Tab::open(&browser);
        assert!(tab.frame.problem.contains(cause));
        for x in 0..3 {
            tab.check(x, 1);
            assert!(tab.pass(1000.0).problem.contains(cause));
            tab.reload();
        }
        assert_eq!((&*tab.frame.population, browser.local.items().len()), ("3", 1));
        browser.database.fail_with(None);
        tab.reload();
        assert_eq!((&*tab.frame.problem, browser.local.items().len()), ("", 0));
        assert_eq!(browser.recent(), [tab.state()]);
    }
}

#[test]
fn an_old_unwritten_state_that_is_worked_on_while_the_database_fails_replaces_no_later_one() {
    let mut tab = edited();
    tab.begin(Edit::Set { dot: at(1, 0), alive: true });
    tab.asks_on_leaving();
    let (browser, old) = (tab.browser.clone(), tab.browser.local.items());
    tab.check(2, 0);
    tab.pass(1000.0);
    old.iter().for_each(|(key, value)| browser.local.put(key, value));
    browser.database.fail_with(Some(StorageError::Blocked));
    tab.reload();
    tab.check(0, 1);
    browser.database.fail_with(None);
    tab.reload();
    assert_eq!(browser.recent(), [tab.state(), glider().with(0, 0, "OOO")]);
}

#[test]
fn with_all_storage_blocked_the_page_works_and_asks_before_work_is_lost() {
    let browser = Browser::default();
    for shelf in [&browser.local, &browser.database] {
        shelf.fail_with(Some(StorageError::Blocked));
    }
    let mut tab = Tab::open(&browser);
    tab.send(View::Zoom(1, Anchor::Cursor));
    assert!(!tab.asks_on_leaving());
    tab.drag(&[(1, 1), (3, 1)]);
    let own = tab.state();
    tab.send(Edit::Clear);
    assert!(tab.pass(1000.0).problem.contains("does not let") && tab.asks_on_leaving());
    tab.open_board("");
    assert_eq!(tab.state(), own);
}

#[test]
fn a_record_that_cannot_be_read_is_named_kept_and_not_tried_again() {
    type Damage = fn(&MemoryStorage, &str, &str);
    let damages: [(&str, Damage, &str); 5] = [
        ("checkbox-life 1", |it, key, _| it.put(key, "checkbox-life 2"), "newer version"),
        ("board=", |it, key, text| it.put(key, &text.replace("life1.", "life3.")), "newer version"),
        ("board=", |it, key, text| it.put(key, &text[..text.len() - 4]), "damaged"),
        ("checkbox-life 1", |it, key, _| it.put(key, ""), "damaged"),
        ("zoom=", |it, key, _| it.remove(key).unwrap(), "damaged"),
    ];
    for (start, damage, cause) in damages {
        for mut tab in [edited(), stored(&glider())] {
            let database = tab.browser.database.clone();
            let is_meant = |(key, text): &(String, String)| {
                key.starts_with("line/") && text.starts_with(start)
            };
            let (key, text) = database.items().into_iter().find(is_meant).unwrap();
            damage(&database, &key, &text);
            let damaged = database.items();
            tab.reload();
            assert!(tab.frame.problem.contains(cause), "{start}: {}", tab.frame.problem);
            tab.pass(1000.0);
            assert_eq!(Tab::open(&tab.browser).frame.problem, "");
            tab.check(1, 1);
            tab.reload();
            assert_eq!((&*tab.frame.problem, &*tab.frame.population), ("", "1"));
            assert!(damaged.iter().all(|(key, text)| database.items().get(key) == Some(text)));
            let id = tab.entries()[1].id;
            assert!(tab.boards(Boards::Open(id)).problem.contains(cause));
        }
    }
}

#[test]
fn a_board_whose_entry_is_damaged_opens_as_a_copy() {
    let mut tab = edited();
    let key = tab.browser.database.items().into_keys().next().unwrap();
    tab.browser.database.put(&key, "?");
    tab.reload();
    tab.check(1, 0);
    tab.reload();
    assert_eq!(tab.browser.recent(), [glider().with(0, 0, "OO"), glider().with(0, 0, "O")]);
}

#[test]
fn after_a_crash_the_board_is_left_under_recent_and_after_another_the_settings_go() {
    let mut tab = stored(&glider());
    tab.enter(field::SPEED, 7);
    tab.restart(true);
    assert!(tab.pass(1000.0).problem.contains("crashed while opening your last board"));
    assert_eq!((&*tab.frame.population, tab.field(field::SPEED)), ("0", "7"));
    assert_eq!(tab.browser.recent(), [glider()]);
    assert_eq!(Tab::open(&tab.browser).frame.population, "0");

    // The page gets no further than its first frame.
    tab.restart(true);
    tab.restart(true);
    assert_eq!(tab.field(field::SPEED), Tab::new().field(field::SPEED));
}

#[test]
fn settings_that_cannot_be_read_are_told_and_kept() {
    for (text, cause, key) in [
        ("{}", "damaged", "checkbox-life.settings.damaged"),
        ("checkbox-life 2\nanything", "newer version", SETTINGS),
    ] {
        let browser = Browser::default();
        browser.local.put(SETTINGS, text);
        let mut tab = Tab::open(&browser);
        assert!(tab.frame.problem.contains("settings") && tab.frame.problem.contains(cause));
        assert_eq!(tab.enter(field::SPEED, 4).problem.is_empty(), key != SETTINGS);
        assert_eq!(browser.local.items()[key], text);
    }
}

#[test]
fn an_absurd_stored_view_still_shows_the_board() {
    let browser = Browser::default();
    let view = format!("zoom=69\nx={}\ny={}", i64::MIN, i64::MAX);
    let code = glider().pattern().to_code();
    browser.local.put(BOARD, &format!("checkbox-life 1\nboard={code}\n{view}"));
    let mut tab = Tab::open(&browser);
    assert_eq!(tab.send(View::Move(Motion::By(at(9, 9)))).board.picture.dots(), [true]);
    assert_eq!(tab.send(View::Fit).board.more, [false; 4]);
}

#[test]
fn a_small_board_after_a_large_one_is_stored_without_the_large_ones_delay() {
    for command in mixed![Files::OpenEntry(0), Edit::Clear] {
        let mut tab = Tab::new();
        tab.send(soup(3000));
        tab.pass(5000.0);
        tab.send(command);
        tab.pass(250.0);
        assert!(Tab::open(&tab.browser).app.pattern() == tab.app.pattern());
    }
}

#[test]
fn settings_chosen_during_the_lesson_are_kept() {
    for reload_within in [true, false] {
        let mut tab = stored(&State::empty(Shape::Torus, 200, 200).with(90, 90, GLIDER));
        let (own, window) = (tab.state(), tab.window());
        tab.send(Lesson::Continue);
        tab.enter(field::SPEED, 7);
        tab.enter(field::ENGINE, "hashlife");
        tab.send(View::Zoom(1, Anchor::Cursor));
        if reload_within {
            tab.reload();
        } else {
            tab.send(Lesson::End);
        }
        assert_eq!((tab.state(), tab.window(), tab.field(field::SPEED)), (own, window, "7"));
        assert!(tab.frame.engine.contains("HashLife"));
    }
}
