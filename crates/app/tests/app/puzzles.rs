//! Playing a puzzle: its limits, the player's own board, progress and speech.

use crate::support::puzzles::{ANSWERS, answer_to};
use crate::support::*;
use app::Switch;
use fastrand::Rng;
use life::Shape;

fn solved(tab: &mut Tab) -> Vec<usize> {
    tab.open_panel(Panel::Learn);

    (0..ANSWERS.len()).filter(|&index| tab.frame.exercises[index].is_solved).collect()
}

#[test]
fn the_player_s_own_board_is_never_disturbed() {
    let own = State::empty(Shape::Torus, 30, 20).with(4, 4, GLIDER);
    let mut tab = Tab::showing(&own);
    tab.send(Play::Next);
    let speed = tab.frame.speed.clone();
    tab.send(Puzzle::Open(2));
    tab.pass(1000.0);
    let stored = tab.browser.database.items();
    tab.answer(answer_to("snuff"));
    tab.press("p");
    tab.pass(5000.0);
    tab.send(Puzzle::Next);
    tab.send(Lesson::Continue);
    assert!(tab.frame.puzzle.is_none() && tab.frame.lesson.is_some());
    tab.send(Puzzle::Open(10));
    assert!(tab.frame.puzzle.is_some() && tab.frame.lesson.is_none());
    assert_eq!(tab.browser.database.items(), stored);
    tab.send(Puzzle::Leave);
    assert_eq!((tab.state(), &tab.frame.speed), (own.next(), &speed));
    assert!(tab.frame.board.roles.is_empty());
    tab.send(Play::Back);
    assert_eq!(tab.state(), own);
}

#[test]
fn a_click_outside_the_fence_or_past_the_limit_changes_nothing_and_says_why() {
    let mut tab = Tab::at_puzzle("eater");
    let start = tab.state();
    tab.flip(&[(2, 1)]);
    assert_eq!(
        tab.frame.notice,
        "That cell is locked. You may change those in the green box: rows 7 to 10, columns 7 to 10."
    );
    assert!(tab.state() == start && !tab.frame.can_undo);
    tab.flip(&[(9, 6), (9, 7), (9, 8)]);
    assert_eq!(tab.frame.notice, "You may change only 2 cells. Change one back first.");
    assert_eq!(tab.state(), start.with(9, 6, "O O"));
    assert_eq!(tab.marked(|it| it.is_changed), [(9, 6), (9, 7)].into());
}

#[test]
fn where_one_change_is_allowed_each_click_is_a_new_try() {
    let mut tab = Tab::at_puzzle("block");
    let start = tab.state();
    tab.flip(&[(4, 4), (0, 0)]);
    assert_eq!(tab.state(), start.with(0, 0, "O"));
    tab.send(Edit::Undo);
    assert_eq!(tab.marked(|it| it.is_changed), [(4, 4)].into());
}

#[test]
fn an_answer_that_has_run_is_checked_from_its_start_and_a_click_leads_back_there() {
    let mut tab = Tab::at_puzzle("crash");
    tab.flip(answer_to("crash"));
    let answer = tab.state();
    tab.press("p");
    tab.pass(1000.0);
    tab.press("Enter");
    assert!(tab.card().is_solved && tab.state().generation > 0);
    tab.flip(&[(9, 9)]);
    assert_eq!((tab.state(), tab.frame.autoplay), (answer, false));
    assert_eq!(tab.frame.notice, "Back at generation 0, where you can change cells.");
}

#[test]
fn no_command_takes_an_answer_past_the_fence() {
    let mut changed = 0;
    for seed in seeds(40) {
        let mut random = Rng::with_seed(seed);
        let (key, most) =
            [("eater", 2), ("launch", 1), ("crash", 4), ("toad", 1)][seed as usize % 4];
        let mut tab = Tab::at_puzzle(key);
        let (start, open) = (tab.state(), tab.marked(|it| it.is_open));
        for _ in 0..150 {
            let command = any_command(&mut random);
            tab.begin(command.clone());
            while tab.step_job() {}
            if tab.frame.puzzle.as_ref().is_none_or(|card| !card.link.ends_with(key)) {
                tab.visit(&format!("#puzzle={key}"));
            }
            let state = tab.state();
            assert_eq!((state.world, tab.field(field::RULE)), (start.world, "B3/S23"));
            if state.generation == 0 {
                let changes = &state.cells ^ &start.cells;
                let is_fenced = open.is_empty() || changes.is_subset(&open);
                assert!(changes.len() <= most && is_fenced, "seed {seed}: {command:?}");
                changed += usize::from(changes.len() == most);
            }
        }
    }
    assert!(changed > 200, "the limit was reached only {changed} times");
}

#[test]
fn nothing_gives_a_prediction_away() {
    let mut tab = Tab::new();
    for switch in [Switch::Preview, Switch::Fate] {
        tab.send(Settings::Switch(switch, true));
    }
    tab.visit("#puzzle=row");
    tab.flip(&[(1, 2), (2, 2), (3, 2)]);
    tab.send(Layout::Open(Panel::Explain));
    assert!(tab.frame.board.marks.is_empty() && tab.frame.fate.is_empty());
    assert_eq!(tab.frame.why, ["", ""]);
    assert!(tab.send(Study::GoToChartStop(1)).problem.starts_with("Here you work"));
    assert!(tab.send(Settings::Switch(Switch::Counts, true)).problem.starts_with("Here you work"));
    assert_eq!(
        tab.press("n").problem,
        "Here you work out the next generation yourself. Then press Check."
    );
    assert!(!tab.ask("w").contains("dies"));
    assert!(tab.ask("Enter w").contains("Alive, 1 live neighbour: dies of loneliness."));
    tab.send(Puzzle::Leave);
    assert!(!tab.frame.board.marks.is_empty());
}

#[test]
fn a_prediction_is_read_out_from_the_given_board_and_solved_by_keys() {
    let mut tab = Tab::at_puzzle("row");
    let task = tab.hear(1000.0).join(" ");
    assert!(task.starts_with("1 of 20: Three in a row. What will these three cells be"), "{task}");
    assert!(task.contains("Alive now: row 3, column 2; row 3, column 3; row 3, column 4."));
    assert_eq!(tab.ask("q"), task);
    assert_eq!(tab.ask("r"), "Row 3: 1 dead, 3 alive, 1 dead.");
    for keys in ["ArrowRight ArrowUp", "ArrowDown", "ArrowDown"] {
        tab.press(keys);
        tab.send(Edit::Toggle(None));
    }
    assert!(tab.ask("h").starts_with("Dead, 3 live neighbours"));
    assert!(tab.ask("Enter").starts_with("Solved! That is the next generation."));
    assert!(tab.ask("Enter").starts_with("2 of 20: A corner."));
}

#[test]
fn progress_and_an_unfinished_answer_outlast_a_reload_and_another_tab() {
    let mut tab = Tab::at_puzzle("hive");
    let mut other = Tab::open(&tab.browser);
    tab.answer(answer_to("hive"));
    other.visit("#puzzle=row");
    other.answer(answer_to("row"));
    tab.send(Host::StorageChanged);
    assert_eq!(solved(&mut tab), [0, 3]);

    tab.visit("#puzzle=pulsar");
    tab.flip(&[(8, 4)]);
    let (draft, link) = (tab.state(), format!("#{}", tab.card().link));
    assert_eq!(link, "#puzzle=pulsar");
    tab.reload();
    tab.visit(&link);
    assert_eq!((tab.state(), solved(&mut tab)), (draft, vec![0, 3]));

    tab.send(Puzzle::ForgetProgress);
    assert_eq!(
        (&*tab.frame.notice.clone(), solved(&mut tab).len()),
        ("Forget 2 solved puzzles, with all answers and best scores?", 2)
    );
    assert!(tab.send(Notice::Accept).puzzle.is_none());
    tab.reload();
    assert!(solved(&mut tab).is_empty());
}

#[test]
fn progress_that_cannot_be_stored_lasts_for_the_visit_and_spoils_nothing() {
    let (blocked, newer) = (Browser::default(), Browser::default());
    blocked.local.fail_with(Some(app::StorageError::Blocked));
    newer.local.put("checkbox-life.puzzles", "checkbox-life 2\nanything");
    for browser in [blocked, newer] {
        let (before, mut tab) = (browser.local.items(), Tab::open(&browser));
        tab.visit("#puzzle=hive");
        tab.answer(answer_to("hive"));
        assert!(tab.frame.notice.starts_with("The browser would not save your progress"));
        assert_eq!((solved(&mut tab), browser.local.items()), (vec![3], before));
    }
}

#[test]
fn try_again_can_be_undone_and_the_other_tools_are_refused() {
    let mut tab = Tab::at_puzzle("pond");
    let start = tab.state();
    tab.flip(&[(7, 1), (8, 2)]);
    let answer = tab.state();
    let others = mixed![Files::Random, Tools::SelectAll, Files::StampEntry(0)];
    for command in others.into_iter().chain([field::RULE.enter("B2/S")]) {
        assert!(tab.send(command).problem.starts_with("In a puzzle you can only tick"));
    }
    tab.send(Edit::Clear);
    assert_eq!(tab.state(), start);
    tab.send(Edit::Undo);
    assert_eq!(tab.state(), answer);
}

#[test]
fn the_card_and_its_result_follow_the_language() {
    let mut tab = Tab::at_puzzle("block");
    tab.answer(&[]);
    tab.enter(field::LANGUAGE, "de");
    assert_eq!(tab.card().title, "14 von 20: Der sture Block");
    assert_eq!(tab.card().result, "Noch nicht. Nichts Neues passiert. Es bleibt 1 × Block.");
    assert_eq!(tab.open_panel(Panel::Learn).exercises[13].title, "Der sture Block");
}

#[test]
fn a_puzzle_stays_in_view_when_the_card_takes_room() {
    let mut tab = Tab::at_puzzle("launch");
    tab.flip(&[(1, 1)]);
    tab.send(Host::Resize([300, 170]));
    assert_eq!((tab.marked(|it| it.is_target).len(), tab.marked(|it| it.is_open).len()), (25, 16));
    assert_eq!(tab.cursor(), at(1, 1));

    // Chosen from a sheet that left the board no room.
    tab.send(Host::Resize([300, 60]));
    tab.send(Puzzle::Open(10));
    tab.send(Host::Resize([300, 300]));
    assert_eq!(tab.frame.board.roles.len(), 15 * 15);
}

#[test]
fn every_puzzle_keeps_its_answer_and_a_contest_its_best_one() {
    let mut tab = Tab::at_puzzle("five");
    tab.answer(answer_to("five"));
    let best = tab.state();
    tab.answer(answer_to("four"));
    let last = tab.state();
    tab.visit("#puzzle=hive");
    tab.flip(&[(0, 0)]);
    tab.reload();
    tab.visit("#puzzle=five");
    assert_eq!(tab.state(), last);
    tab.send(Puzzle::ShowBest);
    assert_eq!((tab.state(), tab.card().is_solved), (best, true));
}

#[test]
fn the_browser_s_back_button_leaves_a_puzzle() {
    let mut tab = Tab::at_puzzle("hive");
    assert!(tab.send(Host::Navigate(String::new())).puzzle.is_none());
}

#[test]
fn leaving_a_puzzle_or_the_lesson_gives_back_the_tool() {
    let small = State::empty(Shape::Bounded, 12, 12).with(1, 1, GLIDER);
    let large = small.clone().with(0, 0, "O");
    let large = State { world: life::World::INFINITE, ..large }.with(900, 900, GLIDER);
    for (board, tool) in [(&small, Tools::Look), (&large, Tools::Draw), (&small, Tools::SelectAll)]
    {
        for away in mixed![Puzzle::Open(3), Lesson::Continue] {
            let mut tab = Tab::showing(board);
            let before = (tab.send(tool).board.looking, tab.outline());
            tab.send(away);
            assert_eq!((tab.send(Lesson::End).board.looking, tab.outline()), before);
        }
    }
}
