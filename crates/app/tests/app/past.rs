//! How much of the past is kept, in memory and in the storage, and what it saves.

use crate::support::boards::*;
use crate::support::*;
use life::Shape;

fn count_undos(tab: &mut Tab) -> usize {
    let mut count = 0;
    while tab.frame.can_undo {
        assert!(tab.send(Edit::Undo).can_redo);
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
        tab.begin(Timer::Work(50_000));
    }
    progress
}

fn code(generation: u64) -> String {
    State { generation, ..glider() }.pattern().to_code()
}

#[test]
fn undo_remembers_five_hundred_actions() {
    let mut tab = Tab::new();
    for index in 0..503 {
        assert!(!tab.send(Edit::Set { dot: at(0, 0), alive: index % 2 == 0 }).can_redo);
    }
    assert_eq!(count_undos(&mut tab), 500);
}

#[test]
fn undo_remembers_fewer_when_they_are_heavy_but_always_one() {
    for (mebibytes, remembered) in [(60, 2), (130, 1)] {
        let mut pattern = glider().pattern();
        pattern.about.comments = " ".repeat(mebibytes << 20);
        let mut tab = Tab::new();
        tab.send(Files::Load(pattern.into()));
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
    tab.enter(field::RULE, "B34/S34");
    tab.send(Files::Random);
    tab.enter(field::ENGINE, "dense");
    let go_to = |generation: u32| Play::JumpTo(generation.to_string());
    let forward = slices(&mut tab, go_to(10_000).into());
    assert!(forward.is_sorted() && forward[0] < 0.1 && forward[forward.len() - 1] <= 1.0);
    assert!(forward.iter().any(|share| (0.4..0.6).contains(share)), "{forward:?}");

    let on_the_way = |progress: Vec<f64>| progress.iter().filter(|&&share| share < 1.0).count();
    let (forward, back) = (on_the_way(forward), on_the_way(slices(&mut tab, go_to(7_500).into())));
    assert!(back < forward / 4, "{back} slices back, {forward} forward");
}

#[test]
fn stored_edits_that_are_out_of_order_are_damage() {
    for (later, is_damaged) in [([6, 7], false), ([5, 7], true), ([7, 6], true)] {
        let lines = String::from_iter(later.map(|it| format!("\nlater={}", code(it))));
        let browser = Browser::default();
        browser.local.put(BOARD, &format!("checkbox-life 1\nboard={}{lines}", code(5)));
        assert_eq!(Tab::open(&browser).frame.problem.contains("damaged"), is_damaged);
    }
}
