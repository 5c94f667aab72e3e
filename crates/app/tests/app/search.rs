//! Earlier and Complete on the board. Every answer is stepped by the plain reference.

use std::collections::BTreeSet;

use app::Effect;
use app::command::Find;
use life::{Shape, Symmetry};

use crate::support::*;

/// "HI", five cells high.
const WORD: &str = "O.O.OOO O.O..O. OOO..O. O.O..O. O.O.OOO";

fn board(left: i64, top: i64, picture: &str) -> State {
    State::empty(Shape::Bounded, 18, 16).with(left, top, picture)
}

fn earlier(generations: &str) -> Find {
    Find::Earlier { generations: generations.into(), few_cells: false }
}

fn complete(wanted: Wanted) -> Find {
    Find::Complete { wanted, symmetry: Symmetry::NONE }
}

fn oscillator(period: &str) -> Find {
    complete(Wanted::Oscillator { period: period.into() })
}

fn undecided(tab: &Tab) -> BTreeSet<(i64, i64)> {
    tab.marked(|role| role.is_undecided)
}

/// A board with the empty cells of a rectangle marked.
fn marking(state: &State, from: (i32, i32), to: (i32, i32)) -> Tab {
    let mut tab = Tab::selecting(state, from, to);
    tab.press("?");
    tab
}

#[test]
fn back_offers_an_earlier_generation_and_then_goes_on_finding_them() {
    let word = board(5, 5, WORD);
    let mut tab = Tab::showing(&word);
    assert!(tab.frame.can_go_back && !Tab::new().frame.can_go_back);
    for _ in 0..2 {
        assert_eq!(tab.send(Play::Back).offer.as_deref(), Some("Find what leads here"));
        assert_eq!(tab.state(), word);
    }

    tab.send(Notice::Accept);
    let parent = tab.state();
    assert_eq!(parent.next().cells, word.cells);
    assert!(tab.hear(1000.0).concat().contains("Found a possible past"));
    tab.send(Play::Back);
    assert_eq!(tab.state().next().cells, parent.cells);

    tab.send(Play::Autoplay(true));
    assert!(!tab.pass(10_000.0).autoplay);
    assert_eq!(tab.state().cells, word.cells);

    tab.send(Edit::Undo);
    assert_eq!(tab.state(), parent);
    tab.send(Edit::Undo);
    assert_eq!((tab.state(), tab.app.pattern().about.viewer_script().stop), (word, None));
}

#[test]
fn where_one_parent_leads_no_further_all_the_generations_are_searched_at_once() {
    let mut rescued = 0;
    for seed in seeds(40) {
        let (mut random, mut start) =
            (fastrand::Rng::with_seed(seed), State::empty(Shape::Torus, 5, 5));
        start.cells.extend((0..14).map(|_| (random.i64(0..5), random.i64(0..5))));
        // So it is known to have a way three generations back.
        let end = State { generation: 0, ..start.after(3) };
        if end.cells.is_empty() {
            continue;
        }
        let mut tab = Tab::showing(&end);
        tab.send(Find::Parent);
        for generations in 2..=3 {
            if tab.send(Play::Back).offer.as_deref() == Some("Try that") {
                tab.send(Notice::Accept);
                rescued += 1;
            }
            assert_eq!(tab.state().after(generations).cells, end.cells, "seed {seed}");
            assert_eq!(tab.app.pattern().about.viewer_script().stop, Some(generations));
        }
    }
    assert!(rescued > 0);
}

#[test]
fn a_later_generation_counts_down_and_keeps_the_past_before_the_answer() {
    let start = board(2, 2, GLIDER);
    let mut tab = Tab::showing(&start);
    tab.jump_to(10);
    tab.send(earlier("2"));
    assert_eq!(tab.state().after(2), start.after(10));
    tab.send(Play::Back);
    assert_eq!(tab.state(), start.after(7));
}

#[test]
fn a_link_and_a_gif_lead_to_the_word_and_stop_there_even_once_it_has_been_played() {
    let word = board(5, 5, WORD);
    let mut tab = Tab::showing(&word);
    tab.send(earlier("2"));
    let noise = tab.state();
    assert!(tab.open_panel(Panel::Share).has_autostart);
    for generation in [0, 2] {
        tab.jump_to(generation);
        tab.send(Share::Send(ShareOptions { plays: true, ..Form::Link.into() }));
        let mut friend = Tab::new();
        friend.visit(tab.frame.link.as_ref().unwrap());
        assert_eq!(friend.state(), noise);
        assert!(!friend.pass(10_000.0).autoplay);
        assert_eq!(friend.state().cells, word.cells);

        tab.send(Files::ExportImage(Image::Gif(String::new()), ImageChoices::default()));
        let [Effect::Download { bytes, .. }] = &tab.frame.effects[..] else { panic!("no file") };
        let (mut gif, mut delays) = (gif::Decoder::new(&bytes[..]).unwrap(), Vec::new());
        while let Some(frame) = gif.read_next_frame().unwrap() {
            delays.push(frame.delay);
        }
        assert_eq!((delays, gif.repeat()), (vec![100, 40, 400], gif::Repeat::Finite(0)));
    }
}

#[test]
fn a_selection_goes_back_alone_and_again() {
    let block = board(15, 13, "OO OO");
    let both = block.clone().with(5, 5, "OOO O.. ..O");
    let mut tab = Tab::selecting(&both, (5, 5), (7, 7));
    for generations in 1..=2 {
        tab.press("Shift+b");
        assert!(tab.state().cells.is_superset(&block.cells), "{}", tab.frame.notice);
        assert_eq!(tab.state().after(generations).cells, both.cells);
        assert_eq!(tab.frame.generation, "0");
    }
}

#[test]
fn what_has_no_parent_in_its_world_is_left_alone() {
    // Of the four boards of this world, none leads to a live cell.
    let pair = State::empty(Shape::Bounded, 2, 1).with(0, 0, "OO");
    let mut tab = Tab::showing(&pair);
    assert_eq!(tab.send(Find::Parent).notice, "There is none in this world.");
    assert_eq!(tab.state(), pair);
}

#[test]
fn marks_are_painted_and_drawn_over_and_each_stroke_is_a_step_of_undo() {
    let start = board(3, 1, "O");
    let mut tab = Tab::showing(&start);
    assert!(tab.press("?").board.marking);
    tab.drag(&[(1, 1), (4, 1)]);
    let row = BTreeSet::from([(1, 1), (2, 1), (4, 1)]);
    assert_eq!((undecided(&tab), tab.state()), (row.clone(), start.clone()));

    // The browser ticks an indeterminate box that is clicked.
    tab.check(2, 1);
    assert_eq!((undecided(&tab).len(), tab.state()), (2, start.clone()));
    assert!(!tab.send(Tools::Draw).board.marking);
    tab.check(1, 1);
    assert_eq!((undecided(&tab), tab.state()), ([(4, 1)].into(), start.clone().with(1, 1, "O")));

    tab.send(Edit::Undo);
    tab.send(Edit::Undo);
    assert_eq!((undecided(&tab), tab.state()), (row.clone(), start));
    tab.send(Edit::Clear);
    assert!(undecided(&tab).is_empty());
    tab.send(Edit::Undo);
    assert_eq!(undecided(&tab), row);
}

#[test]
fn a_pinch_takes_back_the_marks_of_its_first_finger() {
    let mut tab = Tab::new();
    tab.press("?");
    for stroke in [Stroke::Start(at(1, 1)), Stroke::To(at(5, 1)), Stroke::Abandon] {
        tab.send(Pointing::Stroke(stroke));
    }
    assert!(undecided(&tab).is_empty() && !tab.frame.can_undo);
}

#[test]
fn another_goes_through_every_still_life_that_fits() {
    let corner = board(5, 5, "OO O.");
    let mut tab = marking(&corner, (5, 5), (7, 7));
    let marks = undecided(&tab);
    assert_eq!(marks.len(), 6);
    let filled = |bits: u32| {
        let chosen = marks.iter().zip(0..).filter(|(_, bit)| bits >> bit & 1 == 1);
        let cells = chosen.map(|(&cell, _)| cell).chain(corner.cells.clone()).collect();
        State { cells, ..corner.clone() }
    };
    let still = (0..64).map(filled).filter(|it| it.next().cells == it.cells);
    let expected = BTreeSet::from_iter(still.map(|it| it.cells));
    assert_eq!(expected.len(), 3, "a block, a boat and a ship");

    tab.send(complete(Wanted::StillLife));
    assert!(undecided(&tab).is_empty() && tab.frame.has_answer);
    let mut found = BTreeSet::from([tab.state().cells]);
    for _ in 1..expected.len() {
        tab.send(Play::Next);
        tab.send(Find::Another);
        found.insert(tab.state().cells);
    }
    assert_eq!(found, expected);
    assert!(tab.send(Find::Another).notice.starts_with("There is no other"));

    (0..3).for_each(|_| _ = tab.send(Edit::Undo));
    assert_eq!((undecided(&tab), tab.state()), (marks, corner));
    assert_eq!(tab.send(Find::Another).notice, "Find an answer first.");
}

#[test]
fn fill_in_after_an_answer_takes_the_same_cells_again() {
    let mut tab = marking(&board(0, 0, ""), (4, 4), (9, 9));
    tab.send(complete(Wanted::StillLife));
    assert!(tab.send(oscillator("2")).notice.starts_with("Found an oscillator"));
    assert!(tab.state().cells.iter().all(|(x, y)| [x, y].iter().all(|it| (4..=9).contains(*it))));
    assert!(tab.send(Find::Another).notice.starts_with("Found an oscillator"));
}

#[test]
fn few_cells_finds_the_least_for_a_small_pattern() {
    // Fewer than three cells die at once, and no pattern of four becomes a glider.
    for (picture, least) in [("OOO", 3), (GLIDER, 5)] {
        let mut tab = Tab::showing(&board(7, 7, picture));
        tab.send(Find::Earlier { generations: "3".into(), few_cells: true });
        assert_eq!(tab.state().cells.len(), least);
    }
}

#[test]
fn smaller_ends_at_the_blinker_and_says_so() {
    let mut tab = marking(&board(0, 0, ""), (4, 4), (9, 9));
    tab.send(oscillator("2"));
    let mut last = usize::MAX;
    while tab.frame.notice.starts_with("Found an oscillator of period 2.") {
        let state = tab.state();
        assert!(state.cells.len() < last);
        assert!(state.after(2).cells == state.cells && state.next().cells != state.cells);
        last = state.cells.len();
        tab.send(Find::Smaller);
    }
    assert_eq!(last, 3);
    assert!(tab.frame.notice.starts_with("There is none with fewer cells"), "{}", tab.frame.notice);
}

#[test]
fn a_selection_is_filled_with_a_spaceship_that_flies_the_way_asked() {
    let mut tab = Tab::selecting(&board(0, 0, ""), (6, 6), (9, 9));
    let [period, right, down] = ["4", "-1", "1"].map(String::from);
    tab.send(complete(Wanted::Spaceship { period, right, down }));
    let ship = tab.state();
    assert_eq!(ship.cells.len(), 5);
    assert_eq!(ship.after(4).cells, ship.cells.iter().map(|&(x, y)| (x - 1, y + 1)).collect());
}

#[test]
fn make_it_still_keeps_the_selected_cells() {
    let row = board(6, 7, "OOOOO");
    let mut tab = Tab::selecting(&row, (6, 7), (10, 7));
    assert!(tab.ask("Shift+s").contains("Found a still life."));
    assert!(tab.state().cells.is_superset(&row.cells));
    assert_eq!(tab.state().next().cells, tab.state().cells);
    tab.send(Edit::Undo);
    assert_eq!(tab.state(), row);
}

#[test]
fn a_request_that_makes_no_sense_names_its_cause_and_changes_nothing() {
    let ship = |right: &str| {
        complete(Wanted::Spaceship { period: "4".into(), right: right.into(), down: "".into() })
    };
    let start = board(5, 5, WORD);
    for (command, cause) in [
        (earlier("0"), "The number of generations must be a whole number from 1 to 16."),
        (oscillator("1"), "The period must be a whole number from 2 to 64."),
        (oscillator("2"), "Mark some empty cells as undecided first, or select them."),
        (ship("0"), "A spaceship must move by at least one cell."),
        (ship("1.5"), "such as 1, 0 or -2."),
    ] {
        let mut tab = Tab::showing(&start);
        assert!(tab.send(command).problem.ends_with(cause), "{}", tab.frame.problem);
        assert_eq!(tab.state(), start);
    }
    assert!(Tab::new().send(Find::Parent).problem.starts_with("There are no live cells"));
    let mut pupil = Tab::at_puzzle("boat");
    let given = pupil.state();
    assert!(!pupil.send(Find::Still).problem.is_empty());
    assert_eq!(pupil.state(), given);
}

#[test]
fn a_long_search_gives_way_to_cancel_escape_undo_a_step_and_an_edit() {
    let drawn = Edit::Set { dot: at(0, 0), alive: true };
    for command in mixed![Play::Cancel, Tools::Done, Edit::Undo, Play::Next, drawn] {
        let (mut tab, mut unasked) =
            ([(); 2].map(|()| marking(&board(0, 0, ""), (1, 1), (14, 14)))).into();
        assert_eq!(tab.begin(oscillator("19")).doing, "Searching…");
        assert_eq!(tab.begin(command.clone()).progress, None);
        if !matches!(command, Command::Edit(Edit::Undo)) {
            unasked.send(command);
        }
        tab.finish();
        assert_eq!((tab.state(), undecided(&tab)), (unasked.state(), undecided(&unasked)));
    }
}
