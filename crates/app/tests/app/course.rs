//! Our puzzles, and their judge against a plain one that steps a set of cells.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::puzzles::{ANSWERS, Cell, answer_to};
use crate::support::*;
use life::{Point, World};

type Cells = BTreeSet<Cell>;

/// Every reaction in the course that leaves something small is over by then.
const LONG_ENOUGH: usize = 120;

/// More cells than this never come to any of the course's ends.
const MESS: usize = 80;

fn step(cells: &Cells, world: World) -> Cells {
    let mut counts = BTreeMap::<Cell, u8>::new();
    for (x, y) in cells {
        for around in Point::AROUND {
            *counts.entry((x + around.x, y + around.y)).or_default() += 1;
        }
    }
    counts.retain(|cell, count| *count == 3 || *count == 2 && cells.contains(cell));
    counts.into_keys().filter(|&(x, y)| world.area().contains(Point::new(x, y))).collect()
}

/// Each generation from 0, until it is long enough or a mess.
fn run(state: &State) -> Vec<Cells> {
    let next = |cells: &Cells| (cells.len() <= MESS).then(|| step(cells, state.world));
    std::iter::successors(Some(state.cells.clone()), next).take(LONG_ENOUGH + 1).collect()
}

fn cornered(cells: &Cells) -> Cells {
    let left = cells.iter().map(|cell| cell.0).min().unwrap_or(0);
    let top = cells.iter().map(|cell| cell.1).min().unwrap_or(0);
    cells.iter().map(|(x, y)| (x - left, y - top)).collect()
}

fn shape(picture: &str) -> Cells {
    State::empty(life::Shape::Infinite, 0, 0).with(0, 0, picture).cells
}

/// Whether an answer is right, by the task's own words.
fn is_right(key: &str, given: &Cells, target: &Cells, answer: &State) -> bool {
    let run = run(answer);
    let (start, end) = (&run[0], run.last().unwrap());
    let period = (1..run.len()).find(|&period| run[period] == *start && !start.is_empty());
    // The generation from which it only blinks, rests or glides.
    let lifespan = (4..run.len()).find(|&at| cornered(&run[at]) == cornered(&run[at - 4]));
    let lifespan = lifespan.map_or(LONG_ENOUGH, |at| at - 4);
    // Whether what was added to the given glider is a glider too.
    let is_collision = || {
        let added =
            State { cells: start.iter().copied().filter(|cell| cell.0 > 3).collect(), ..*answer };
        let flight = self::run(&added);
        flight.len() > 4 && flight[4] != flight[0] && cornered(&flight[4]) == cornered(&flight[0])
    };
    match key {
        "row" | "corner" | "crowd" | "step" => *start == step(given, answer.world),
        "snuff" | "boat" | "block" | "crash" => end.is_empty(),
        "hive" | "stray" => period == Some(1),
        "toad" | "beacon" => period == Some(2),
        "pulsar" => period == Some(3),
        "launch" | "aim" => run.windows(5).any(|five| {
            let inside = &five[4] & target;
            inside.len() == 5
                && inside == five[4]
                && cornered(&five[0]) == cornered(&inside)
                && five[0] != inside
        }),
        "eater" => end.len() == start.len() - 5 && end.is_subset(start) && !end.is_empty(),
        "pond" => is_collision() && cornered(end) == shape(".OO. O..O O..O .OO."),
        "spark" => is_collision() && [shape("OOO"), shape("O O O")].contains(&cornered(end)),
        "four" => lifespan >= 9,
        "five" => lifespan >= 100,
        _ => panic!("{key} has no reference"),
    }
}

/// The answer with one click left out, or moved to a neighbouring cell.
fn near_misses(answer: &[Cell]) -> Vec<Vec<Cell>> {
    let mut misses = Vec::new();
    for (index, &(x, y)) in answer.iter().enumerate() {
        let rest = [&answer[..index], &answer[index + 1..]].concat();
        let moved = Point::AROUND.map(|step| (x + step.x, y + step.y));
        let moved = moved.into_iter().filter(|cell| !answer.contains(cell));
        misses.extend(moved.map(|cell| [&rest[..], &[cell]].concat()));
        misses.push(rest);
    }
    misses
}

#[test]
fn the_list_has_an_answer_for_each_puzzle_and_no_key_begins_another() {
    assert!(app::exercise_keys().eq(ANSWERS.map(|entry| entry.0)));
    for key in app::exercise_keys() {
        let longer = app::exercise_keys().chain(["life1"]).filter(|it| it.starts_with(key));
        assert_eq!(longer.count(), 1, "{key}");
    }
}

#[test]
fn each_puzzle_is_solved_by_its_answer_and_not_by_an_empty_one() {
    for (key, answer) in ANSWERS {
        let mut tab = Tab::at_puzzle(key);
        assert!(tab.answer(&[]).result.starts_with("Not yet. "), "{key}");
        assert!(tab.answer(answer).result.starts_with("Solved! "), "{key}: {}", tab.card().result);
    }
}

#[test]
fn near_misses_fail_unless_the_plain_judge_finds_them_right_too() {
    let mut other_answers = 0;
    for (key, answer) in ANSWERS {
        let mut tab = Tab::at_puzzle(key);
        let (given, target) = (tab.marked(|it| it.is_given), tab.marked(|it| it.is_target));
        let mut failures = 0;
        for clicks in [vec![answer.to_vec()], near_misses(answer)].concat() {
            let is_solved = tab.answer(&clicks).is_solved;
            assert_eq!(is_solved, is_right(key, &given, &target, &tab.state()), "{key} {clicks:?}");
            failures += usize::from(!is_solved);
            other_answers += usize::from(is_solved && clicks != answer);
        }
        assert!(failures >= 4, "{key} has only {failures} near misses that fail");
    }
    assert!(other_answers >= 10, "only {other_answers} answers besides ours were accepted");
}

#[test]
fn a_wrong_answer_is_told_what_happens_instead() {
    let told = |key, clicks: &[Cell]| Tab::at_puzzle(key).answer(clicks).result.clone();
    assert_eq!(told("block", &[(4, 4)]), "Not yet. At generation 1 it settles into 1 × block.");
    assert_eq!(told("snuff", &[]), "Not yet. Nothing new happens. It stays 1 × blinker.");
    assert_eq!(told("four", &[(1, 1), (2, 1)]), "Not yet. It dies out at generation 1.");
    assert_eq!(told("four", &[]), "Not yet. No cell is alive.");
    assert_eq!(told("beacon", &[(4, 5), (5, 5)]), "Not yet. It is still: no cell ever changes.");
    assert_eq!(
        told("aim", &[(2, 7), (3, 8), (1, 9), (2, 9), (3, 9)]),
        "Not yet. No glider flies from outside the target all the way into it. Nothing new happens. It stays 1 × glider. \
         The spaceship flies down and right."
    );
    assert!(
        told("hive", &[]).contains("Row 3, column 5. Alive, 1 live neighbour: dies of loneliness.")
    );
}

#[test]
fn a_wrong_prediction_marks_its_cells_and_says_why() {
    let mut tab = Tab::at_puzzle("row");
    assert_eq!(tab.marked(|it| it.is_given), [(1, 2), (2, 2), (3, 2)].into());
    assert_eq!(
        tab.answer(&[(1, 2), (2, 2), (2, 1)]).result,
        "Not yet. 2 cells are wrong, and have a red corner.\n\
         Row 3, column 2. Alive, 1 live neighbour: dies of loneliness.\n\
         Row 4, column 3. Dead, 3 live neighbours: is born."
    );
    assert_eq!(tab.marked(|it| it.is_wrong), [(1, 2), (2, 3)].into());
    tab.flip(&[(1, 2)]);
    assert_eq!(tab.marked(|it| it.is_wrong), [(2, 3)].into());
    assert!(tab.card().is_result_stale);
}

/// The R-pentomino settles at generation 1,103, and the T-tetromino at 9.
#[test]
fn the_best_score_is_the_longest_life_so_far() {
    let mut tab = Tab::at_puzzle("five");
    assert!(tab.answer(answer_to("four")).terms.ends_with("Your best: 9 generations."));
    assert!(tab.answer(answer_to("five")).terms.ends_with("Your best: 1,103 generations."));
    assert!(!tab.answer(answer_to("four")).is_solved);
    tab.reload();
    tab.visit("#puzzle=five");
    assert!(tab.card().terms.ends_with("Your best: 1,103 generations."));
}

#[test]
fn the_right_end_by_the_wrong_means_fails() {
    let told = |key, clicks: &[Cell]| Tab::at_puzzle(key).answer(clicks).result.clone();
    // This blinker does turn the glider into a pond.
    assert!(
        told("pond", &[(7, 1), (7, 2), (7, 3)]).starts_with("Not yet. The board must start as")
    );
    // Beside a dead edge, this would kill the boat.
    assert!(told("boat", &[(2, 1)]).starts_with("Not yet."));
    assert_eq!(told("row", &[]), "Not yet. Some cells will be alive. Tick them first.");
}
