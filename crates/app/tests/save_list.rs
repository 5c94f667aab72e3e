//! The order, the dates and the pictures of the saves.

mod support;

use app::{Arrangement, Command, Effect, Panel};
use support::*;

fn dates(tab: &Tab) -> Vec<(&str, Option<u64>)> {
    tab.frame.save_list.iter().map(|save| (save.name.as_str(), save.date)).collect()
}

#[test]
fn saves_are_in_the_order_that_people_would_choose() {
    let mut tab = Tab::new();
    for name in ["Zoo", "run 10", "Éclair", "run 2", "apple", "Run 1"] {
        tab.send(Command::SaveAs(name.into()));
    }
    assert_eq!(tab.frame.saves, ["apple", "Éclair", "Run 1", "run 2", "run 10", "Zoo"]);
}

#[test]
fn a_save_has_the_date_at_which_its_board_was_saved() {
    let mut tab = Tab::new();
    tab.send(Command::SaveAs("undated".into()));
    tab.browser.set_date(1000);
    tab.check(1, 1);
    tab.send(Command::SaveAs("a".into()));
    tab.browser.set_date(2000);
    tab.check(2, 2);
    tab.send(Command::SaveAs("a".into()));
    tab.send(Command::Accept);
    let expected = [("a", Some(2000)), ("a (2)", Some(1000)), ("undated", None)];
    assert_eq!(dates(&tab), expected);

    tab.browser.set_date(3000);
    for name in ["a", "undated"] {
        tab.send(Command::DeleteSave(name.into()));
        assert!(!tab.browser.items().keys().any(|key| key.ends_with(&format!(".{name}"))));
        tab.send(Command::Undo);
    }
    tab.reload();
    assert_eq!(dates(&tab), expected);

    let effects = tab.send(Command::DownloadSaves).effects.clone();
    let [Effect::Download { bytes, .. }] = &effects[..] else { panic!("{effects:?}") };
    let mut other = Tab::new();
    other.browser.set_date(4000);
    other.send(Command::Open(bytes.clone()));
    assert_eq!(dates(&other), expected);
    assert!(tab.send(Command::Open(bytes.clone())).notice.contains("3 were here already"));
}

#[test]
fn pictures_are_drawn_for_the_open_panel_and_follow_the_save() {
    let picture = |tab: &Tab| tab.frame.save_list[0].thumbnail.clone();
    let mut tab = Tab::new();
    tab.check(1, 1);
    tab.send(Command::SaveAs("a".into()));
    assert_eq!(picture(&tab), None);
    tab.send(Command::Arrange(Arrangement::Open(Panel::Share)));
    for x in [5, 9] {
        tab.check(x, 1);
        tab.send(Command::SaveAs("a".into()));
        assert_eq!(picture(&tab), Some(app::thumbnail(tab.app.life().cells())));
    }
}
