//! Predecessors.

use std::collections::HashSet;

use life::{Life, Outcome, Pattern, Point, Rect, Search, Snapshot, Target, World};

use super::{Game, all_answers, answer, area, rle, subsets};
use crate::support::{GLIDER, Set, cells, moved, seed_from, set, soup};

/// Garden of Eden 5, which Nicolay Beluchenko found in 2009.
const GARDEN: &str = "b3o2b2o$b2obobob3o$b3o2b5o$obobobobobo$4obobobo$4b3o$bobobob4o$obobobobobo$\
    5o2b3o$3obobob2o$3b2o2b3o!";

fn back(board: Snapshot, generations: u32) -> Search {
    Search::new(board, Target::Earlier { generations, area: None, few_cells: false })
}

fn sorted(alive: &Set) -> Vec<Point> {
    cells(alive).to_vec()
}

/// Checks these boards against the futures of all boards in a finite world.
fn check_world(game: &Game, generations: u32, boards: impl Iterator<Item = Set>) {
    let future = |start: &Set| game.phases(start, 5, generations).pop().unwrap();
    let futures =
        HashSet::<_>::from_iter(subsets(game.world.area()).map(|it| sorted(&future(&it))));
    for alive in boards {
        let board = Snapshot { generation: (5 + generations).into(), ..game.board(&alive) };
        let has_past = futures.contains(&sorted(&alive));
        match back(board, generations).run().unwrap() {
            Outcome::Found(found) => {
                assert_eq!(found.generation, 5u32.into());
                assert_eq!(future(&set(found.live())), alive, "{game:?}");
            }
            Outcome::Impossible { within } => {
                assert!(!has_past && within == game.world.area(), "{game:?} {alive:?}");
            }
            Outcome::GardenOfEden => assert!(!has_past, "{game:?} {alive:?}"),
            Outcome::GaveUp => panic!("it gave up on {game:?} {alive:?}"),
        }
    }
}

#[test]
fn every_board_of_three_by_three_has_a_past_just_if_some_board_becomes_it() {
    for (world, generations) in [("P3,3", 1), ("T3,3", 1), ("P3,3", 2)] {
        for game in Game::all_in(world.parse().unwrap()) {
            check_world(&game, generations, subsets(area(3, 3)));
        }
    }
}

#[test]
fn the_same_holds_across_every_kind_of_seam() {
    for world in ["T4,3", "T4+1,3", "K4*,3", "K3,4*+1", "C4,3", "S3", "T1,6", "T2,2"] {
        let world: World = world.parse().unwrap();
        let [width, height] = [world.width(), world.height()].map(|it| it.unwrap() as i64);
        for (game, generations) in Game::all_in(world).iter().zip([1, 3, 2, 1, 1]) {
            let soups = (0..8).map(|seed| soup(width, height, seed_from(seed)));
            let futures = soups.clone().map(|it| game.phases(&it, 5, generations).pop().unwrap());
            check_world(game, generations, soups.chain(futures));
        }
    }
}

#[test]
fn another_lists_every_parent_and_smaller_stops_at_the_smallest() {
    let game = Game::conway("P4,3".parse().unwrap());
    for (alive, generations) in [(rle("$3o!"), 1), (rle("b2o$b2o!"), 2), (rle("$bo!"), 1)] {
        let leads_there = |it: &Set| game.phases(it, 0, generations).last() == Some(&alive);
        let parents = Vec::from_iter(subsets(area(4, 3)).filter(leads_there));
        let search = back(game.board(&alive), generations);
        let found = all_answers(search.clone());
        assert!(found.len() == parents.len() && found.iter().all(leads_there), "{alive:?}");

        let least = parents.iter().map(Set::len).min().unwrap();
        let at_most = |most| answer(&Search { most_cells: Some(most as u64), ..search.clone() });
        assert_eq!(at_most(least).map(|it| it.len()), Some(least));
        assert_eq!(at_most(least - 1), None);
    }
}

#[test]
fn on_the_plane_the_future_of_a_small_soup_goes_back() {
    for game in Game::all_in(World::INFINITE) {
        for generations in 1..=2 {
            let start = moved(soup(3, 3, seed_from(generations.into())), (-1000, 77));
            let alive = game.phases(&start, 0, generations).pop().unwrap();
            let board = Snapshot { generation: generations.into(), ..game.board(&alive) };
            let found = answer(&back(board, generations)).unwrap();
            assert_eq!(game.phases(&found, 0, generations).pop().unwrap(), alive, "{game:?}");
        }
    }
}

#[test]
fn tables_wider_rules_marks_and_the_cube_go_back_too() {
    let table = "@RULE Drift\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n\
        0,1,0,0,0,1\n1,0,0,0,0,0\n";
    let table = life::Rule::from_file(table.as_bytes()).unwrap().unwrap();
    let rules = ["R1,C0,M0,S2..3,B3..3,NM", "R2,C0,M0,S3..5,B3..4,NN", "LifeHistory"];
    let on_plane = Snapshot::new(cells(&rle("b2o$2o$bo!")), World::INFINITE);
    let rules = rules.map(|it| it.parse().unwrap()).into_iter().chain([table]);
    let starts = rules.map(|rule| Snapshot { rule, ..on_plane.clone() });
    for start in starts.chain([Snapshot { world: World::new_cube(3).unwrap(), ..on_plane.clone() }])
    {
        let mut now = Life::new(&start).unwrap();
        now.step().unwrap();
        let Ok(Outcome::Found(found)) = back(now.snapshot(), 1).run() else { panic!("{start:?}") };
        let mut again = Life::new(&found).unwrap();
        again.step().unwrap();
        assert_eq!((again.live(), again.rule()), (now.live(), &start.rule));
    }
}

#[test]
fn before_generation_zero_a_flashing_background_keeps_its_phase() {
    let mut now =
        Life::new(&Pattern::parse(b"x = 2, y = 1, rule = B03/S23\n2o!").unwrap().snapshot);
    let now = now.as_mut().unwrap();
    now.advance(2u32).unwrap();
    let board = Snapshot { generation: 0u32.into(), ..now.snapshot() };
    let Ok(Outcome::Found(found)) = back(board, 1).run() else { panic!() };
    assert_eq!(found.generation, 1u32.into());
    let mut again = Life::new(&found).unwrap();
    again.step().unwrap();
    assert_eq!(again.live(), now.live());
}

#[test]
fn a_published_garden_of_eden_is_called_one() {
    let game = Game::conway(World::INFINITE);
    assert_eq!(back(game.board(&rle(GARDEN)), 1).run(), Ok(Outcome::GardenOfEden));
}

#[test]
fn a_board_that_only_its_edges_leave_without_a_parent_is_no_garden_of_eden() {
    let game = Game::conway("P3,1".parse().unwrap());
    let outcome = back(game.board(&rle("3o!")), 1).run();
    assert_eq!(outcome, Ok(Outcome::Impossible { within: area(3, 1) }));
}

#[test]
fn an_area_goes_back_while_the_cells_outside_stay() {
    let game = Game::conway(World::INFINITE);
    let inside = rle("5o$o$3o$o!");
    let outside = &moved(GLIDER, (8, 0)) | &moved(rle("3o!"), (1 << 40, 0));
    let target = Target::Earlier { generations: 2, area: Some(area(5, 4)), few_cells: false };
    let found = answer(&Search::new(game.board(&(&inside | &outside)), target)).unwrap();
    assert!(found.is_superset(&outside));

    let near = |all: &Set| Set::from_iter(all.iter().copied().filter(|it| it.0 < 100));
    assert_eq!(found.len() - near(&found).len(), 3);
    let later = |start: &Set| game.phases(&near(start), 0, 2).pop().unwrap();
    assert_eq!(later(&found), &inside | &later(&outside));
}

#[test]
fn few_cells_finds_the_three_that_become_a_block() {
    let board = Game::conway(World::INFINITE).board(&rle("2o$2o!"));
    let area = Some(Rect::at(Point::new(-3, -3), 9, 9));
    let target = Target::Earlier { generations: 1, area, few_cells: true };
    assert_eq!(answer(&Search::new(board, target)).unwrap().len(), 3);
}
