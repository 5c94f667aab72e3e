//! How much of the past is kept, in memory and in the storage, and what it saves.

mod support;

use app::{Command, Field};
use life::{Cells, Pattern, Rect, Shape, Snapshot, World};
use support::saves::*;
use support::*;

fn count_undos(tab: &mut Tab) -> usize {
    let mut count = 0;
    while tab.frame.can_undo {
        assert!(tab.send(Command::Undo).can_redo);
        count += 1;
    }
    count
}

/// Carries out a command, and gives the progress after each slice of its work.
fn slices(tab: &mut Tab, command: Command) -> Vec<f64> {
    let mut progress = Vec::new();
    tab.begin(command);
    while let Some(share) = tab.frame.progress {
        progress.push(share);
        tab.begin(Command::Work(50_000));
    }
    progress
}

/// The code of a soup. At a side of 1,600 it takes over half of the 512 KiB that edits may.
fn code(side: u64, generation: u32) -> String {
    let cells = Cells::soup(Rect::at(at(0, 0), side, side), 50, 1);
    let state = Snapshot { generation: generation.into(), ..Snapshot::new(cells, World::INFINITE) };
    Pattern::from(state).to_code()
}

#[test]
fn undo_remembers_five_hundred_actions() {
    let mut tab = Tab::new();
    for index in 0..503 {
        assert!(!tab.send(Command::Set { dot: at(0, 0), alive: index % 2 == 0 }).can_redo);
    }
    assert_eq!(count_undos(&mut tab), 500);
}

#[test]
fn undo_remembers_fewer_when_they_are_heavy_but_always_one() {
    for (mebibytes, remembered) in [(60, 2), (130, 1)] {
        let mut pattern = glider().pattern();
        pattern.about.comments = " ".repeat(mebibytes << 20);
        let mut tab = Tab::new();
        tab.send(Command::Load(pattern.into()));
        for x in 0..4 {
            tab.check(x, 0);
        }
        assert_eq!(count_undos(&mut tab), remembered);
    }
}

#[test]
fn a_jump_reports_rising_progress_and_leaves_checkpoints_for_going_back() {
    let mut tab = Tab::showing(&State::empty(Shape::Torus, 500, 500));
    // Under this rule a soup never settles, which would end the jump at a stroke.
    tab.enter(Field::Rule, "B34/S34");
    tab.send(Command::Random);
    tab.enter(Field::Engine, "dense");
    let go_to = |generation: u32| Command::Enter(Field::Generation, generation.to_string());
    let forward = slices(&mut tab, go_to(10_000));
    assert!(forward.is_sorted() && forward[0] < 0.1 && forward[forward.len() - 1] <= 1.0);
    assert!(forward.iter().any(|share| (0.4..0.6).contains(share)), "{forward:?}");

    let on_the_way = |progress: Vec<f64>| progress.iter().filter(|&&share| share < 1.0).count();
    let (forward, back) = (on_the_way(forward), on_the_way(slices(&mut tab, go_to(7_500))));
    assert!(back < forward / 4, "{back} slices back, {forward} forward");
}

#[test]
fn the_chart_spans_its_width_from_whatever_generation_it_begins_at() {
    let mut tab = Tab::showing(&State { generation: 100, ..glider() });
    assert_eq!(tab.press("n n").chart.0.trim(), "0,0 500,0 1000,0");
}

#[test]
fn stored_edits_that_are_out_of_order_or_too_large_are_damage() {
    let (small, large) = (code(8, 6), code(1600, 7));
    for (later, is_damaged) in [
        (vec![&small, &large], false),
        (vec![&code(8, 5)], true),
        (vec![&large, &code(1600, 8)], true),
    ] {
        let lines = String::from_iter(later.iter().map(|code| format!("\nlater={code}")));
        let browser = Browser::default();
        browser.put(BOARD, &format!("checkbox-life 1\nboard={}{lines}", code(8, 5)));
        assert_eq!(Tab::open(&browser).frame.problem.contains("damaged"), is_damaged);
    }
}

#[test]
fn an_origin_is_stored_only_if_it_is_small_and_not_the_board() {
    for (side, keys, is_stored) in [(8, "n", true), (8, "f", false), (2200, "n", false)] {
        let mut tab = Tab::new();
        tab.send(Command::Load(Pattern::from_code(&code(side, 0)).unwrap().into()));
        tab.press(keys);
        tab.send(Command::Save);
        assert_eq!(tab.browser.items()[BOARD].contains("origin="), is_stored, "{side} {keys}");
    }
}
