//! What is stored, and what happens when it cannot be.

mod support;

use app::{Command, Field, Motion, Switch};
use life::Shape;
use support::*;

fn glider() -> State {
    State::empty(Shape::Torus, 200, 90).with(150, 60, GLIDER)
}

/// A tab whose board has been stored.
fn stored() -> Tab {
    let mut tab = Tab::showing(&glider());
    tab.pass(1000.0);
    tab
}

#[test]
fn board_settings_and_view_come_back_paused() {
    let mut tab = stored();
    tab.enter(Field::Speed, 3);
    tab.enter(Field::Density, 60);
    tab.send(Command::Switch(Switch::PauseWhenSettled, true));
    tab.send(Command::ZoomAtCursor(-2));
    let before = tab.send(Command::Autoplay(true)).clone();
    tab.reload();
    assert_eq!((tab.state(), tab.frame.autoplay), (glider().next(), false));
    assert_eq!((&tab.frame.fields, &tab.frame.switches), (&before.fields, &before.switches));
    assert_eq!(tab.frame.board.picture, before.board.picture);
    tab.send(Command::Reset);
    assert_eq!(tab.state(), glider());
}

#[test]
fn the_zoom_comes_back_even_if_nothing_was_drawn() {
    let mut tab = Tab::new();
    for (steps, pixels) in [(1, 48), (2, 96), (-3, 40), (-1, 24)] {
        tab.send(Command::ZoomAtCursor(steps));
        tab.reload();
        assert_eq!(tab.frame.board.pixels, pixels);
    }
}

#[test]
fn a_released_versions_usual_zoom_fills_the_room_only_for_a_small_world() {
    for (side, pixels) in [(12, 40), (50, 24)] {
        let mut tab = Tab::showing(&State::empty(Shape::Bounded, side, side).with(1, 1, "O"));
        tab.reload();
        tab.browser.put(SETTINGS, "checkbox-life 1\nzoom=2\nx=0\ny=0");
        assert_eq!(Tab::open(&tab.browser).frame.board.pixels, pixels);
    }
}

#[test]
fn changes_are_stored_soon_even_while_they_keep_coming() {
    let mut tab = Tab::new();
    tab.check(1, 1);
    assert_eq!(tab.pass(300.0).next_save, None);
    assert_eq!(Tab::open(&tab.browser).state(), tab.state());
    tab.enter(Field::Speed, 9);
    tab.send(Command::Autoplay(true));
    tab.pass(5000.0);
    assert!(Tab::open(&tab.browser).state().generation > 150);
}

#[test]
fn named_saves_are_listed_opened_deleted_and_put_back() {
    let mut tab = stored();
    tab.send(Command::SaveAs(" <b>=é ".into()));
    tab.send(Command::Clear);
    tab.send(Command::SaveAs("<b>=é".into()));
    tab.send(Command::SaveAs("".into()));
    tab.reload();
    assert_eq!(tab.frame.saves, ["<b>=é", "<b>=é (2)", "My board"]);
    assert_eq!(tab.send(Command::DeleteSave("<b>=é".into())).saves, ["<b>=é (2)", "My board"]);
    tab.send(Command::Accept);
    tab.send(Command::OpenSave("<b>=é".into()));
    assert_eq!(tab.state(), glider());
    let problem = &tab.send(Command::OpenSave("gone".into())).problem;
    assert_eq!(problem, "There is no save called “gone” any more.");
}

#[test]
fn saves_deleted_one_after_another_are_all_put_back() {
    let mut tab = stored();
    for command in [Command::SaveAs, Command::DeleteSave] {
        ["a", "b"].into_iter().for_each(|name| _ = tab.send(command(name.into())));
    }
    assert_eq!((tab.frame.saves.len(), tab.frame.offer.as_deref()), (0, Some("Put them back")));
    assert_eq!(tab.send(Command::Accept).saves, ["a", "b"]);
}

#[test]
fn deleting_a_save_does_not_lose_a_change_that_waits_to_be_stored() {
    let mut tab = stored();
    tab.send(Command::SaveAs("old".into()));
    tab.send(Command::Next);
    tab.send(Command::DeleteSave("old".into()));
    tab.reload();
    assert_eq!(tab.state(), glider().next());
}

#[test]
fn full_storage_is_told_and_the_board_is_stored_once_there_is_room() {
    let mut tab = stored();
    tab.send(Command::SaveAs("old".into()));
    tab.browser.leave_room(0);
    tab.send(Command::Random);
    assert!(tab.pass(1000.0).problem.contains("too full"));
    assert!(tab.send(Command::SaveAs("new".into())).problem.contains("too full"));
    assert_eq!(Tab::open(&tab.browser).state(), glider());
    tab.browser.leave_room(100_000);
    tab.send(Command::Visible(false));
    assert_eq!(Tab::open(&tab.browser).state(), tab.state());
    assert_eq!(tab.send(Command::Fit).problem, "");
}

#[test]
fn blocked_storage_is_told_and_the_page_works() {
    let browser = Browser::default();
    browser.block();
    let mut tab = Tab::open(&browser);
    assert!(tab.frame.problem.contains("blocks storage"));
    tab.drag(&[(1, 1), (3, 1)]);
    tab.send(Command::Next);
    assert!(tab.pass(1000.0).problem.contains("blocks storage"));
    assert_eq!(tab.state().cells, [(2, 0), (2, 1), (2, 2)].into());
}

#[test]
fn what_cannot_be_read_is_never_written_over() {
    let good = stored().browser.items()[BOARD].clone();
    for (key, text, cause) in [
        (BOARD, "", "damaged"),
        (BOARD, "checkbox-life 0", "damaged"),
        (BOARD, "checkbox-life 1", "damaged"),
        (BOARD, &good[..good.len() - 4], "damaged"),
        (BOARD, "checkbox-life 2\nanything", "newer version"),
        (BOARD, "checkbox-life 1\nboard=life2.AAAA", "newer version"),
        (SETTINGS, "{}", "damaged"),
        (SETTINGS, "checkbox-life 1\nspeed=99", "damaged"),
        (SETTINGS, "checkbox-life 2", "newer version"),
    ] {
        let browser = Browser::default();
        browser.put(key, text);
        let mut tab = Tab::open(&browser);
        assert!(tab.frame.problem.contains(cause), "{text}");
        tab.check(1, 1);
        tab.enter(Field::Speed, 4);
        assert!(tab.pass(1000.0).problem.contains(cause), "{text}");
        assert_eq!(browser.items()[key], text);

        assert_eq!(tab.send(Command::Accept).problem, "");
        assert_eq!(browser.items()["checkbox-life.unreadable.1"], text);
        tab.reload();
        assert_eq!((&*tab.frame.population, tab.field(Field::Speed)), ("1", "4"));
    }
}

#[test]
fn a_newer_version_in_another_tab_is_not_written_over() {
    let mut tab = stored();
    tab.browser.put(BOARD, "checkbox-life 2");
    tab.browser.put("checkbox-life.save.new", "checkbox-life 2");
    assert!(tab.send(Command::OpenSave("new".into())).problem.contains("“new” cannot be opened"));
    tab.send(Command::Next);
    assert!(tab.pass(1000.0).problem.contains("newer version"));
    assert_eq!(tab.browser.items()[BOARD], "checkbox-life 2");
}

#[test]
fn an_absurd_stored_view_still_shows_the_board() {
    let mut tab = stored();
    tab.browser.put(SETTINGS, &format!("checkbox-life 1\nzoom=69\nx={}\ny={}", i64::MIN, i64::MAX));
    tab.reload();
    assert_eq!(tab.send(Command::Move(Motion::By(at(9, 9)))).board.picture.dots(), [true]);
    assert_eq!(tab.send(Command::Fit).board.more, [false; 4]);
}

#[test]
fn an_idle_tab_writes_nothing() {
    let mut first = stored();
    let mut idle = Tab::open(&first.browser);
    first.send(Command::Random);
    first.enter(Field::Speed, 7);
    first.send(Command::SaveAs("soup".into()));
    first.pass(1000.0);
    let items = first.browser.items();
    assert_eq!(idle.send(Command::StorageChanged).saves, ["soup"]);
    for command in [Command::Room([200, 200]), Command::Visible(false), Command::Save] {
        idle.send(command);
        idle.pass(10_000.0);
    }
    assert_eq!(first.browser.items(), items);
}

#[test]
fn a_tab_that_wakes_up_keeps_the_other_tabs_board_as_a_save() {
    let mut first = stored();
    let mut second = Tab::open(&first.browser);
    first.send(Command::Random);
    first.pass(1000.0);
    second.send(Command::Next);
    second.reload();
    assert_eq!(second.state(), glider().next());
    second.send(Command::OpenSave("From another tab".into()));
    assert_eq!(second.state(), first.state());
}

#[test]
fn a_save_that_takes_the_name_of_another_tabs_board_is_not_written_over() {
    let mut first = stored();
    let mut second = Tab::open(&first.browser);
    let mut clash = |second: &mut Tab| {
        for (tab, steps) in [(&mut first, "n"), (second, "n n n")] {
            tab.press(steps);
            tab.pass(1000.0);
        }
    };
    clash(&mut second);
    let (name, own) = (String::from("From another tab"), second.state());
    second.send(Command::DeleteSave(name.clone()));
    second.send(Command::SaveAs(name.clone()));
    clash(&mut second);
    second.send(Command::OpenSave(name));
    assert_eq!(second.state(), own);
}
