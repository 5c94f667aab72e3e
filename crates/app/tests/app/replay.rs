//! Going back, and forward again through what happened.

use crate::support::*;
use app::library;
use life::Shape;

fn glider() -> State {
    State::empty(Shape::Torus, 12, 12).with(0, 0, GLIDER)
}

/// A tab at generation 2, with a block that was drawn there.
fn edited() -> (Tab, State) {
    let mut tab = Tab::showing(&glider());
    tab.press("n n");
    tab.drag(&[(8, 8), (9, 8), (9, 9), (8, 9)]);
    (tab, glider().after(2).with(8, 8, "OO OO"))
}

#[test]
fn next_a_jump_and_autoplay_all_replay_an_edit() {
    let (mut tab, drawn) = edited();
    tab.press("b");
    assert_eq!(tab.state(), glider().next());
    assert_eq!(tab.press("n").notice, "Your change at generation 2 was made again.");
    assert_eq!(tab.state(), drawn);

    tab.press("b b");
    tab.jump_to(9);
    assert_eq!(tab.state(), drawn.after(7));

    for (speed, generations) in [(1, 4), (11, 16)] {
        tab.jump_to(0);
        tab.enter(field::SPEED, speed);
        tab.press("p");
        while tab.state().generation < generations {
            tab.pass(5.0);
        }
        assert_eq!(tab.state(), drawn.after(generations - 2));
    }
}

#[test]
fn a_new_edit_branches_off_and_undo_brings_the_old_branch_back() {
    let (mut tab, drawn) = edited();
    tab.press("b");
    tab.check(6, 6);
    tab.press("n");
    assert_eq!(tab.state(), glider().next().with(6, 6, "O").next());
    tab.send(Edit::Undo);
    tab.press("n");
    assert_eq!(tab.state(), drawn);
}

#[test]
fn an_edit_that_back_has_crossed_outlasts_a_reload_and_a_named_save() {
    let (mut tab, drawn) = edited();
    tab.press("n");
    tab.check(6, 0);
    tab.press("b b");
    tab.save_as("early");
    tab.reload();
    for _ in 0..2 {
        tab.press("n");
        assert_eq!(tab.state(), drawn);
        tab.press("n");
        assert_eq!(tab.state(), drawn.next().with(6, 0, "O"));
        tab.send(Edit::Clear);
        tab.open_board("early");
    }
}

#[test]
fn crossing_a_change_of_size_world_or_rule_says_so_both_ways() {
    for (field, text, before, after) in [
        (
            field::WIDTH,
            "20",
            "size changed here: it is now 12 by 12",
            "size changed here: it is now 20 by 12",
        ),
        (
            field::WORLD,
            "infinite",
            "world changed here: it is now “Wraps around (torus)”",
            "world changed here: it is now “Endless”",
        ),
        (
            field::WORLD,
            "cube",
            "world changed here: it is now “Wraps around (torus)”",
            "world changed here: it is now “Cube”",
        ),
        (
            field::RULE,
            "B36/S23",
            "rule changed here: it is now B3/S23",
            "rule changed here: it is now B36/S23",
        ),
    ] {
        let mut tab = Tab::showing(&glider());
        tab.press("n n");
        tab.enter(field, text);
        assert_eq!(tab.press("b").notice, format!("The {before}."));
        assert_eq!(tab.press("b").notice, "");
        let notice = &tab.jump_to(5).notice;
        assert_eq!(*notice, format!("The {after}."));
    }
}

#[test]
fn undo_takes_back_a_reset_that_changed_something() {
    let (mut tab, drawn) = edited();
    tab.jump_to(7);
    tab.send(Play::Reset);
    tab.send(Play::Reset);
    assert_eq!(tab.state(), drawn);
    tab.send(Edit::Undo);
    assert_eq!(tab.state(), drawn.after(5));
    tab.send(Edit::Undo);
    assert_eq!(tab.state(), glider().after(2));
}

fn opened(name: &str) -> Tab {
    let mut tab = Tab::new();
    tab.send(Files::OpenEntry(library::entries().iter().position(|it| it.name == name).unwrap()));
    tab
}

#[test]
fn a_jump_arrives_with_its_verdict() {
    for entry in library::entries() {
        let (library::Fact::Oscillates { period } | library::Fact::Travels { period, .. }) =
            entry.fact
        else {
            continue;
        };
        let mut tab = opened(entry.name);
        tab.begin(Play::JumpTo(period.to_string()));
        while tab.frame.progress.is_some() {
            tab.begin(Timer::Work(20_000));
        }
        let expected = format!("every {period} generations, since generation 0.");
        assert!(tab.frame.verdict.ends_with(&expected), "{}: {}", entry.name, tab.frame.verdict);
    }
}

#[test]
fn an_edit_that_drops_later_edits_says_so() {
    const DROPPED: &str =
        "This wipes out your changes in later generations. Undo brings them back.";
    let edits: [fn(&mut Tab); 4] = [
        |tab| _ = tab.check(6, 6),
        |tab| tab.drag(&[(6, 6), (7, 6)]),
        |tab| _ = tab.press("Ctrl+a Delete"),
        |tab| _ = tab.enter(field::RULE, "B36/S23"),
    ];
    for edit in edits {
        let (mut tab, _) = edited();
        tab.press("b");
        edit(&mut tab);
        assert_eq!(tab.frame.notice, DROPPED);
        assert_eq!(tab.send(Edit::Undo).notice, "");

        let mut tab = Tab::showing(&glider());
        tab.press("n n b");
        edit(&mut tab);
        assert_eq!(tab.frame.notice, "");
    }
    for command in mixed![Edit::Clear, Play::Reset, Edit::Undo] {
        let (mut tab, _) = edited();
        tab.press("b");
        assert!(!tab.send(command).notice.contains(DROPPED));
    }
}
