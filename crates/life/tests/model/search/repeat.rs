//! Still lifes, oscillators and spaceships.

use life::{Cells, Outcome, Point, Rect, Search, Symmetry, Target, Turn, World};

use super::{Game, all_answers, answer, area, places, rle, subsets};
use crate::support::{GLIDER, Set, cells, moved, set};

fn search(game: &Game, alive: &Set, open: Rect, period: u32, (x, y): (i64, i64)) -> Search {
    let (undecided, shift) = (open.cells().collect(), Point::new(x, y));
    let target = Target::Repeat { undecided, period, shift, symmetry: Symmetry::NONE };
    Search::new(game.board(alive), target)
}

/// Whether the board goes on repeating with this period and shift, and with no part of them.
fn repeats(game: &Game, alive: &Set, period: u32, (x, y): (i64, i64)) -> bool {
    let phases = game.phases(alive, 0, if game.alternates() { 2 * period } else { period });
    let holds = |parts: i64| {
        let later = phases.iter().skip(period as usize / parts as usize);
        [period.into(), x, y].iter().all(|whole| whole % parts == 0)
            && phases.iter().zip(later).all(|(a, b)| moved(a.clone(), (x / parts, y / parts)) == *b)
    };
    !alive.is_empty() && holds(1) && !(2..=period.into()).any(holds)
}

/// Whether some phase of the pattern is a shift of the other. A flashing background must match too.
fn is_like(game: &Game, alive: &Set, period: u32, other: &Set) -> bool {
    let shape = |phase: &Set| cells(phase).moved_to(Point::ORIGIN).unwrap();
    let phases = game.phases(alive, 0, 2 * period);
    phases.iter().step_by(1 + usize::from(game.alternates())).any(|it| shape(it) == shape(other))
}

/// Checks all answers in an empty box against all boards in it. Gives how many there are.
fn check_box(game: &Game, open: Rect, period: u32, shift: (i64, i64)) -> usize {
    let inside = Set::from_iter(places(open));
    let fits = |alive: &Set| {
        game.phases(alive, 0, period - 1).iter().all(|it| it.is_subset(&inside))
            && repeats(game, alive, period, shift)
    };
    let fitting = Vec::from_iter(subsets(open).filter(fits));
    let search = search(game, &Set::new(), open, period, shift);
    let found = all_answers(search.clone());
    let is_among = |it: &Set, all: &[Set]| all.iter().any(|other| is_like(game, it, period, other));
    assert!(found.iter().all(fits), "{game:?} {period} {shift:?}");
    assert!(fitting.iter().all(|it| is_among(it, &found)), "{game:?} {period} {shift:?}");
    assert!((0..found.len()).all(|at| !is_among(&found[at], &found[..at])), "{game:?} {period}");

    if let Some(least) = fitting.iter().map(Set::len).min() {
        let at_most = |most| answer(&Search { most_cells: Some(most as u64), ..search.clone() });
        assert_eq!(at_most(least).map(|it| it.len()), Some(least));
        assert_eq!(at_most(least - 1), None);
    } else {
        assert_eq!(search.run(), Ok(Outcome::Impossible { within: open }));
    }
    found.len()
}

#[test]
fn a_small_box_on_the_plane_holds_just_the_patterns_that_trying_them_all_finds() {
    let speeds = [(1, (0, 0)), (2, (0, 0)), (3, (0, 0)), (4, (0, 0)), (1, (1, 0)), (2, (0, -1))];
    let mut games = Game::all_in(World::INFINITE);
    let seeds = crate::support::rules::KnownRule::counting("2", "");
    games.push(Game { rule: seeds, world: World::INFINITE });
    let mut found = [0; 6];
    for game in games {
        for (count, (period, shift)) in found.iter_mut().zip(speeds) {
            *count += check_box(&game, area(3, 4), period, shift);
        }
    }
    assert!(found[0] > 0 && found[1] > 0 && found[4] > 0, "{found:?}");
}

#[test]
fn a_mirrored_box_has_an_answer_just_if_trying_them_all_finds_one() {
    let mut count = 0;
    for game in Game::all_in(World::INFINITE) {
        for (width, period, down) in [(5, 2, 0), (5, 3, 0), (6, 2, 0), (5, 2, 1), (6, 4, 0)] {
            let (open, shift) = (area(width, 3), Point::new(0, down));
            let mirrored =
                |half: &Set| half | &half.iter().map(|&(x, y)| (width as i64 - 1 - x, y)).collect();
            let inside = Set::from_iter(places(open));
            let fits = |alive: &Set| {
                *alive == mirrored(alive)
                    && game.phases(alive, 0, period - 1).iter().all(|it| it.is_subset(&inside))
                    && repeats(&game, alive, period, (0, down))
            };
            let (undecided, symmetry) = (open.cells().collect(), Symmetry::named("D2").unwrap());
            let target = Target::Repeat { undecided, period, shift, symmetry };
            let found = answer(&Search::new(game.board(&Set::new()), target));
            let exists = subsets(area(3, 3)).any(|half| fits(&mirrored(&half)));
            assert_eq!(
                found.as_ref().map(fits),
                exists.then_some(true),
                "{game:?} {width} {period}"
            );
            count += usize::from(exists);
        }
    }
    assert!(count > 0);
}

#[test]
fn a_whole_small_world_holds_just_the_patterns_that_trying_them_all_finds() {
    for world in ["P3,3", "T3,3", "K3*,3", "C3,3", "S3"] {
        let world: World = world.parse().unwrap();
        for game in Game::all_in(world) {
            for period in 1..=3 {
                check_box(&game, world.area(), period, (0, 0));
            }
        }
    }
}

#[test]
fn the_only_spaceship_in_four_by_four_is_the_glider() {
    let game = Game::conway(World::INFINITE);
    let found = all_answers(search(&game, &Set::new(), area(4, 4), 4, (1, 1)));
    assert!(found.len() == 1 && is_like(&game, &found[0], 4, &GLIDER.into()), "{found:?}");
    assert_eq!(answer(&search(&game, &Set::new(), area(4, 4), 8, (2, 2))), None);
}

#[test]
fn a_spaceship_may_cross_the_seam_of_a_torus() {
    let game = Game::conway("T6,6".parse().unwrap());
    let glider = Set::from_iter(moved(GLIDER, (3, 3)));
    let hole = Rect::at(Point::new(0, 0), 6, 6);
    let undecided = Cells::from_iter(hole.cells()).without(&cells(&glider)).unwrap();
    let (shift, symmetry) = (Point::new(1, 1), Symmetry::NONE);
    let target = Target::Repeat { undecided, period: 4, shift, symmetry };
    let search = Search { most_cells: Some(5), ..Search::new(game.board(&glider), target) };
    assert_eq!(answer(&search), Some(glider));
}

#[test]
fn an_answer_has_the_symmetry_that_was_asked_for() {
    use Turn::{Clockwise, FlipAcross, FlipDown};
    let game = Game::conway(World::INFINITE);
    let cases: [(&str, u32, Point, &[Turn]); 6] = [
        ("C2_1", 2, Point::ORIGIN, &[FlipAcross, FlipDown]),
        ("C4_4", 2, Point::ORIGIN, &[Clockwise]),
        ("D2_x", 1, Point::ORIGIN, &[Clockwise, FlipAcross]),
        ("D8", 3, Point::ORIGIN, &[Clockwise]),
        ("D2_+1", 4, Point::new(0, 2), &[FlipAcross]),
        ("D2_+1", 4, Point::new(2, 0), &[FlipDown]),
    ];
    for (name, period, shift, turns) in cases {
        let (width, height) = [(15, 15), (13, 7), (7, 13)][(shift.y / 2 + shift.x) as usize];
        let (undecided, symmetry) = (area(width, height).cells().collect(), Symmetry::named(name));
        let target = Target::Repeat { undecided, period, shift, symmetry: symmetry.unwrap() };
        let found = answer(&Search::new(game.board(&Set::new()), target)).expect(name);
        assert!(repeats(&game, &found, period, (shift.x, shift.y)), "{name}");
        let turned = turns.iter().fold(cells(&found), |it, &turn| it.turned(turn).unwrap());
        assert_eq!(turned.moved_to(Point::ORIGIN), cells(&found).moved_to(Point::ORIGIN), "{name}");
    }
}

#[test]
fn a_hole_in_an_oscillator_is_filled_and_a_far_glider_is_left_alone() {
    let game = Game::conway(World::INFINITE);
    let pentadecathlon = rle("2bo4bo$2ob4ob2o$2bo4bo!");
    let alive = &pentadecathlon | &moved(GLIDER, (1 << 30, 5));
    let hole = Rect::at(Point::new(3, 0), 3, 3);
    let damaged = &alive ^ &[(4, 0), (4, 1)].into();
    assert_eq!(all_answers(search(&game, &damaged, hole, 15, (0, 0))), [alive]);
}

#[test]
fn a_still_life_keeps_the_cells_and_adds_few() {
    let game = Game::conway(World::INFINITE);
    let still = |text| answer(&Search::new(game.board(&rle(text)), Target::Still { area: None }));
    // The smallest still lifes with these cells: a block, a beehive, an eater and itself.
    for (text, population) in
        [("2o$o!", 4), ("b2o$o2bo!", 6), ("2o$obo$2bo$2bo!", 7), ("bo$obo$bo!", 4)]
    {
        let found = still(text).unwrap();
        assert!(found.is_superset(&rle(text)) && repeats(&game, &found, 1, (0, 0)), "{text}");
        assert_eq!(found.len(), population, "{text}");
    }
    assert!(repeats(&game, &still("9o!").unwrap(), 1, (0, 0)));
    assert_eq!(still("bo$3o$bo!"), None);
}

#[test]
fn only_the_area_is_made_still() {
    let game = Game::conway(World::INFINITE);
    let blinker = moved(rle("3o!"), (30, 0));
    let board = game.board(&(&rle("2o$o!") | &blinker));
    let found = answer(&Search::new(board, Target::Still { area: Some(area(3, 3)) }));
    assert_eq!(found, Some(&rle("2o$2o!") | &blinker));
}

#[test]
fn changes_are_just_those_that_trying_them_all_finds() {
    let open = area(3, 3);
    let mut count = 0;
    for world in [World::INFINITE, "T5,4".parse().unwrap()] {
        for game in Game::all_in(world) {
            for (start, most, period) in [("2o!", 1, 2), ("o$3bo$3bo!", 3, 1), ("$bo!", 4, 2)] {
                let start = rle(start);
                let changed = subsets(open).filter(|it| it.len() <= most).map(|it| &it ^ &start);
                let expected =
                    Vec::from_iter(changed.filter(|it| repeats(&game, it, period, (0, 0))));
                let target = Target::Changes { open, most: most as u32, period };
                let found = all_answers(Search::new(game.board(&start), target));
                assert_eq!(found.len(), expected.len(), "{game:?} {start:?}");
                assert!(found.iter().all(|it| expected.contains(it)), "{game:?} {start:?}");
                count += found.len();
            }
        }
    }
    assert!(count > 10, "{count}");
}

#[test]
fn marks_stay_on_the_cells_that_do_not_change() {
    let board =
        life::Pattern::parse(b"x = 6, y = 2, rule = LifeHistory\nCA3.D$A!").unwrap().snapshot;
    let Ok(Outcome::Found(found)) = Search::new(board, Target::Still { area: None }).run() else {
        panic!()
    };
    assert_eq!(set(found.live()), rle("2o$2o!"));
    assert_eq!([(0, 0), (5, 0)].map(|(x, y)| found.cells.state(Point::new(x, y))), [3, 4]);
}
