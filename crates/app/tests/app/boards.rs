//! The list of boards, and what can be done with each.

use crate::support::boards::*;
use crate::support::*;
use app::{Effect, Entry};

fn named(name: &str, state: State) -> (String, State) {
    (name.into(), state)
}

#[test]
fn a_save_never_changes_and_the_same_name_twice_gives_two() {
    let mut tab = stored(&glider());
    assert_eq!(tab.save_as(" <b>=é ").notice, "Saved as “<b>=é”.");
    tab.open_board("<b>=é");
    tab.press("n");
    tab.save_as("<b>=é");
    tab.press("n");
    tab.save_as("");
    tab.reload();
    let saves = [("<b>=é", 2), ("<b>=é", 1), ("<b>=é", 0)];
    assert_eq!(tab.browser.boards(), saves.map(|(name, steps)| named(name, glider().after(steps))));
}

#[test]
fn saving_after_an_undo_across_two_saves_overwrites_neither() {
    let mut tab = stored(&glider());
    tab.save_as("A");
    tab.press("n");
    tab.save_as("B");
    tab.open_board("A");
    tab.open_board("B");
    tab.send(Edit::Undo);
    tab.check(0, 0);
    tab.save_as("B");
    let edited = glider().with(0, 0, "O");
    let saves = [named("B", edited.clone()), named("B", glider().next()), named("A", glider())];
    assert_eq!(tab.browser.boards(), [&saves[..], &[named("", edited)]].concat());
}

#[test]
fn a_recent_board_goes_on_where_it_was_left() {
    let mut tab = stored(&glider());
    tab.check(0, 0);
    tab.send(View::Zoom(1, Anchor::Cursor));
    let window = tab.window();
    tab.send(Edit::Clear);
    tab.reload();
    tab.open_board("");
    assert!(tab.hear(1000.0).concat().contains("Opened “Untitled”."));
    assert!(tab.frame.boards.as_ref().unwrap().recent.items[0].is_open);
    assert_eq!(tab.window(), window);
    tab.press("n");
    tab.send(Puzzle::Open(0));
    assert!(tab.open_board("").puzzle.is_none());
    tab.pass(1000.0);
    assert_eq!(tab.browser.recent(), [glider().with(0, 0, "O").next()]);
}

#[test]
fn an_entry_has_its_picture_its_generation_and_its_date() {
    let mut tab = stored(&glider());
    tab.press("n n");
    tab.pass(1000.0);
    tab.browser.date.set(4999);
    tab.save_as("a");
    tab.reload();
    let entry = tab.entries().remove(0);
    let (picture, generation) = entry.preview().unwrap();
    assert_eq!(picture, app::thumbnail(tab.app.life().live()));
    assert_eq!((&*generation.to_string(), entry.date), ("Generation 2", Some(5000)));
}

#[test]
fn a_board_is_stamped_but_not_into_a_puzzle() {
    let mut tab = stored(&glider());
    tab.save_as("a");
    tab.send(Edit::Clear);
    let stamp = Boards::Stamp(tab.id_of("a"));
    tab.boards(stamp.clone());
    assert_eq!(tab.send(Tools::Place).population, "5");
    tab.send(Puzzle::Open(1));
    assert!(tab.boards(stamp).problem.contains("puzzle"));
}

#[test]
fn a_new_tab_opens_the_board_that_its_address_names() {
    let mut first = stored(&glider());
    first.save_as("a");
    first.send(Edit::Clear);
    first.pass(1000.0);
    let visit = |browser, fragment| Tab::start(browser, Visit { fragment, ..Visit::default() });
    let fragment = format!("#board={:x}", first.id_of("a"));
    let mut second = visit(&first.browser, &fragment);
    assert!(second.send(Host::Navigate(fragment.clone())).effects.contains(&Effect::ForgetLink));
    second.check(0, 0);
    second.reload();
    assert_eq!(first.browser.boards(), [named("a", glider()), named("", second.state())]);
    assert!(visit(&first.browser, "#board=abc").frame.problem.contains("not in this browser"));
}

#[test]
fn naming_the_working_board_makes_it_a_save_that_later_edits_leave_alone() {
    let mut tab = stored(&glider());
    tab.check(0, 0);
    tab.pass(1000.0);
    for (old, new) in [("", "a"), ("a", "b")] {
        let Entry { id, date, .. } = tab.entries().remove(0);
        assert_eq!(id, tab.id_of(old));
        tab.boards(Boards::Rename(id, new.into()));
        tab.pass(1000.0);
        assert_eq!((tab.names(), tab.entries()[0].date), (vec![new.to_owned()], date));
    }
    tab.check(1, 0);
    tab.reload();
    let boards = [named("b", glider().with(0, 0, "O")), named("", glider().with(0, 0, "OO"))];
    assert_eq!(tab.browser.boards(), boards);
}

#[test]
fn the_working_board_stays_on_show_when_it_is_deleted() {
    let mut tab = stored(&glider());
    tab.check(0, 0);
    tab.pass(1000.0);
    // Autoplay takes a step while the database works.
    let id = tab.id_of("");
    tab.begin(Boards::Delete(id));
    tab.begin(Play::Next);
    assert_eq!(tab.finish().notice, "Deleted “Untitled”.");
    tab.reload();
    assert_eq!((tab.state(), tab.names()), (glider().with(0, 0, "O").next(), vec![]));
}

#[test]
fn deleted_boards_are_put_back_by_the_offer_and_by_undo_in_their_turn() {
    let mut tab = stored(&glider());
    for name in ["a", "b", "c"] {
        tab.save_as(name);
    }
    tab.reload();
    let entries = tab.entries();
    assert_eq!(tab.delete_board("c").offer.as_deref(), Some("Put it back"));
    assert_eq!(tab.send(Notice::Accept).notice, "Put back “c”.");
    assert_eq!(tab.entries(), entries);

    assert!(tab.delete_board("a").can_undo);
    tab.check(0, 0);
    tab.delete_board("b");
    for (names, population) in [(&["c", "b"][..], "6"), (&["c", "b"], "5"), (&["c", "b", "a"], "5")]
    {
        assert_eq!(tab.send(Edit::Undo).population, population);
        assert_eq!(Vec::from_iter(tab.names().iter().filter(|it| !it.is_empty())), names);
    }
    let problem = &tab.boards(Boards::Delete(12345)).problem;
    assert!(problem.contains("not in this browser"));
}

#[test]
fn a_long_list_is_shown_a_page_at_a_time_and_can_be_searched() {
    let record = format!("checkbox-life 1%0Aboard={}", glider().pattern().to_code());
    let boards = (0..1000).map(|n| format!("name=Éclair {n}\nrecord={record}%0Adate={n}\n"));
    let mut tab = Tab::new();
    tab.read(&format!("checkbox-life saves 1\n{}end", String::from_iter(boards)));
    tab.reload();
    let list = tab.send(Layout::Open(Panel::Boards)).boards.clone().unwrap();
    assert_eq!(
        (&*list.count.as_ref().unwrap().to_string(), list.saved.items.len(), list.saved.more),
        ("1,000 boards", 8, 992)
    );
    assert_eq!(list.saved.items[0].entry.name, "Éclair 999");
    let list = tab.boards(Boards::ShowMore(BoardKind::Saved)).boards.clone().unwrap();
    assert_eq!(list.saved.items.len(), 48);
    let list = tab.boards(Boards::Search(" ECLAIR 12".into())).boards.clone().unwrap();
    assert_eq!(list.count.as_ref().unwrap().to_string(), "11 boards");
}

#[test]
fn each_board_that_was_deleted_in_a_row_is_offered_back() {
    let mut tab = stored(&glider());
    tab.save_as("a");
    tab.save_as("b");
    tab.delete_board("a");
    tab.delete_board("b");
    assert_eq!(tab.send(Notice::Accept).notice, "Put back “b”. Deleted “a”.");
    assert_eq!(tab.send(Notice::Accept).offer, None);
    assert_eq!(tab.names(), ["b", "a"]);
}

#[test]
fn a_recent_board_is_called_after_its_save_or_its_own_puzzle() {
    let titles = |tab: &mut Tab| {
        tab.reload();
        let recent = tab.entries().into_iter().filter(|entry| !entry.is_save());
        Vec::from_iter(recent.map(|entry| entry.label().to_string()))
    };
    let mut tab = Tab::new();
    tab.enter(field::PUZZLE_TITLE, "Homework");
    tab.send(Edit::Clear);
    tab.check(0, 0);
    assert_eq!(titles(&mut tab), ["Untitled", "Homework"]);
    let id = tab.id_of("");
    tab.boards(Boards::Rename(id, "Project".into()));
    tab.check(1, 0);
    tab.open_board("Project");
    tab.check(2, 0);
    assert_eq!(titles(&mut tab), ["Project", "Project", "Homework"]);
    tab.read("#N Row\n3o!");
    assert_eq!(tab.save_as("").notice, "Saved as “Row”.");
}

#[test]
fn nothing_is_called_saved_or_restored_that_is_not_stored() {
    let bytes = with_boards().download_boards();
    let mut tab = stored(&glider());
    tab.browser.database.leave_room(0);
    for command in mixed![Boards::SaveAs("a".into()), file(bytes)] {
        let frame = tab.send(command);
        assert!(frame.notice.is_empty() && frame.problem.contains("The browser is full"));
    }
    let rename = Boards::Rename(tab.id_of("a"), "b".into());
    assert!(tab.boards(rename).problem.starts_with("The board keeps its old name."));
}

#[test]
fn a_board_that_has_died_out_or_is_crowded_still_has_a_telling_picture() {
    let mut tab = Tab::new();
    tab.check(1, 1);
    let drawn = app::thumbnail(tab.app.life().live());
    tab.press("n");
    tab.save_as("a");
    assert_eq!(tab.entries()[0].preview().unwrap().0, drawn);

    let mut tab = Tab::showing(&State::empty(life::Shape::Torus, 1000, 1000));
    tab.send(View::Fit);
    tab.send(Files::Random);
    tab.save_as("a");
    assert!(tab.entries()[0].preview().unwrap().0.1.matches('M').count() > 500);
}

fn file(bytes: impl Into<Vec<u8>>) -> Command {
    Files::Open(Input { name: "saves.txt".into(), bytes: Some(bytes.into()) }).into()
}

/// Three saves and a recent board.
fn with_boards() -> Tab {
    let mut tab = stored(&glider());
    tab.check(0, 0);
    for name in ["100%0A\\", "<b>\r\n=é", "a"] {
        tab.press("n");
        assert!(tab.save_as(name).effects.contains(&Effect::AskToPersist));
    }
    tab
}

#[test]
fn all_boards_go_into_one_file_and_come_back_however_it_was_resaved() {
    assert!(Tab::new().boards(Boards::Download).problem.contains("no boards"));
    let mut first = with_boards();
    let text = String::from_utf8(first.download_boards()).unwrap();
    let windows = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
    let utf_16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    let pasted = Files::Paste(format!("\n {text}").into());
    let dates = |tab: &mut Tab| Vec::from_iter(tab.entries().iter().map(|entry| entry.date));
    for command in
        [file(&*text), file(windows), file(utf_16), file(text.replace('\n', "\r")), pasted.into()]
    {
        let mut second = Tab::new();
        assert_eq!(second.send(command).notice, "Loaded 4 boards.");
        assert_eq!(second.frame.population, "0");
        assert_eq!(second.browser.boards(), first.browser.boards());
        assert_eq!(dates(&mut second), dates(&mut first));
    }
}

#[test]
fn restoring_writes_over_nothing_and_makes_no_twins() {
    let mut tab = with_boards();
    let (bytes, before) = (tab.download_boards(), tab.state());
    assert_eq!(tab.send(file(&*bytes)).notice, "Loaded 0 boards. 4 were here already.");
    tab.check(1, 0);
    tab.pass(1000.0);
    assert_eq!(tab.send(file(bytes)).notice, "Loaded 1 board. 3 were here already.");
    assert_eq!(tab.browser.recent(), [tab.state(), before]);
}

#[test]
fn a_file_that_is_cut_off_gives_its_whole_boards_and_says_so() {
    let mut first = with_boards();
    let (bytes, boards) = (first.download_boards(), first.browser.boards());
    for length in ("checkbox-life saves 1".len()..bytes.len() - 1).step_by(7) {
        let mut tab = Tab::new();
        assert!(tab.send(file(&bytes[..length])).problem.contains("cut off"), "{length}");
        assert!(tab.browser.boards().iter().all(|board| boards.contains(board)));
    }
    assert!(Tab::new().send(file("checkbox-life saves 2\n")).problem.contains("newer"));
}

#[test]
fn a_newer_record_survives_the_trip_through_a_file() {
    let text = "checkbox-life saves 1\nname=new\nrecord=checkbox-life 2%0A?%0Adate=7\nend\n";
    let mut tab = Tab::new();
    tab.send(file(text));
    assert!(
        tab.open_board("new").problem.starts_with("“new” cannot be opened. It comes from a newer")
    );
    assert_eq!(tab.download_boards(), text.as_bytes());
}
