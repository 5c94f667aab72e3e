//! What the form tells a teacher about whether a puzzle has an answer.

use life::Shape;

use crate::support::puzzles::ANSWERS;
use crate::support::*;

fn verdict(board: &State, goal: &str, changes: &str) -> String {
    let mut tab = Tab::showing(board);
    tab.send(Author::Enter(PuzzleField::Goal, goal.into()));
    tab.send(Author::Enter(PuzzleField::Changes, changes.into()));
    tab.send(Author::Open).author.solvability.clone()
}

#[test]
fn every_puzzle_of_the_course_is_found_to_have_an_answer() {
    for (key, _) in ANSWERS {
        let mut tab = Tab::at_puzzle(key);
        let said = tab.send(Author::Adapt).author.solvability.clone();
        assert!(said.contains("has an answer"), "{key}: {said}");
    }
}

#[test]
fn it_agrees_with_trying_every_change_by_the_plain_rule() {
    let dies = |state: &State| state.after(60).cells.is_empty();
    let is_still = |state: &State| !state.cells.is_empty() && state.next().cells == state.cells;
    let blinks = |it: &State| it.after(2).cells == it.cells && it.next().cells != it.cells;
    let goals = [("die", dies as fn(&State) -> bool), ("still", is_still), ("oscillate", blinks)];
    let mut outcomes = [0; 2];
    for seed in seeds(30) {
        let (mut random, mut board) =
            (fastrand::Rng::with_seed(seed), State::empty(Shape::Bounded, 5, 4));
        board.cells.extend((0..random.usize(2..9)).map(|_| (random.i64(0..5), random.i64(0..4))));
        let flipped = |cell: life::Point| {
            let cells = &board.cells ^ &[(cell.x, cell.y)].into();
            State { cells, ..board.clone() }
        };
        for (goal, is_met) in goals.iter().filter(|(_, is_met)| !is_met(&board)) {
            let has_answer = board.world.area().cells().any(|cell| is_met(&flipped(cell)));
            let expected = if has_answer { "It has an answer" } else { "It has no answer." };
            let said = verdict(&board, goal, "1");
            assert!(said.starts_with(expected), "seed {seed}, {goal}: {said}");
            outcomes[usize::from(has_answer)] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count >= 5), "{outcomes:?}");
}

#[test]
fn on_the_plane_none_has_its_bounds_and_the_answer_follows_the_form() {
    let mut tab = Tab::new();
    tab.read("x = 7, y = 1, rule = B3/S23\n7o!");
    let said = tab.send(Author::Open).author.solvability.clone();
    assert!(said.starts_with("It has no answer within rows"), "{said}");
    tab.send(Author::Enter(PuzzleField::Changes, "7".into()));
    assert!(tab.hear(1000.0).concat().contains("It has an answer"));
    assert_eq!(tab.send(Author::Enter(PuzzleField::Changes, "x".into())).author.solvability, "");
}
