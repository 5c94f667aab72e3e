//! `Life` can be cloned, sent to another thread and printed.

use std::fmt::Debug;

use life::{Algorithm, Budget, Life, Options, Point, Snapshot, World};

use crate::support::grids::{Grid, Joins};
use crate::support::*;

const _: () = {
    const fn has_traits<T: Send + Debug + Clone>() {}
    has_traits::<Life>();
};

fn reference(grid: Grid, mut alive: Set, generations: u64) -> Set {
    for _ in 0..generations {
        alive = reference_step(&alive, grid.near(&alive), |x, y| grid.cell_at(x, y), conway);
    }
    alive
}

fn snapshot(grid: Grid, alive: &Set) -> Snapshot {
    Snapshot::new(cells(alive), grid.suffix().parse().unwrap())
}

/// Runs to `target` in slices of one unit, and gives up to `most` clones from before it arrives,
/// spread evenly over the slices.
fn clones_on_the_way(life: &mut Life, target: u64, most: usize) -> Vec<Life> {
    let slice =
        |life: &mut Life| life.advance_towards(&target.into(), &mut Budget::new(1)).unwrap();
    let mut counted = life.clone();
    let slices: usize = (0..1_000_000).find(|_| slice(&mut counted)).unwrap();
    let mut clones = Vec::new();
    for index in 0..1_000_000 {
        if slice(life) {
            break;
        }
        if index % slices.div_ceil(most).max(1) == 0 {
            clones.push(life.clone());
        }
    }
    clones
}

#[test]
fn a_clone_and_its_original_are_edited_and_run_apart() {
    let torus = Grid { joins: Joins::Torus(0, 0), width: 40, height: 30 };
    for grid in [Grid::INFINITE, torus] {
        let alive = soup(20, 20, seed_from(1));
        let mut edited = reference(grid, alive.clone(), 3);
        let blinker = [(30, 26), (31, 26), (32, 26)];
        edited.extend(blinker);
        for mut original in on_every_engine(&snapshot(grid, &alive)) {
            original.advance(3u32).unwrap();
            let mut clone = original.clone();
            assert_eq!(clone.algorithm(), original.algorithm());
            for (x, y) in blinker {
                clone.set(Point::new(x, y), true).unwrap();
            }
            clone.advance(9u32).unwrap();
            original.advance(4u32).unwrap();
            assert_eq!(set(clone.live()), reference(grid, edited.clone(), 9), "{clone:?}");
            assert_eq!(set(original.live()), reference(grid, alive.clone(), 7), "{original:?}");
        }
    }
}

#[test]
fn a_clone_from_the_middle_of_a_step_finishes_it() {
    // The soup lies across shifted seams, where every engine takes a step in several slices.
    let grid = Grid { joins: Joins::Torus(7, 0), width: 300, height: 200 };
    let mut alive = soups(&[(0, 0), (299, 199), (150, 0), (0, 100)], 16, seed_from(2));
    alive.retain(|&cell| grid.contains(cell));
    let lives = on_every_engine(&snapshot(grid, &alive));
    assert_eq!(lives.len(), 4);
    for mut original in lives {
        let clones = clones_on_the_way(&mut original, 1, 20);
        assert!(!clones.is_empty(), "{original:?} stepped in one slice");
        assert_eq!(set(original.live()), reference(grid, alive.clone(), 1), "{original:?}");
        for mut clone in clones {
            assert_eq!(set(clone.live()), alive, "{clone:?}");
            clone.advance(2u32).unwrap();
            assert_eq!(set(clone.live()), reference(grid, alive.clone(), 2), "{clone:?}");
        }
    }
}

#[test]
fn a_clone_from_the_middle_of_a_jump_arrives_at_the_same_cells() {
    const TARGET: u64 = 300;
    let bounded = Grid { joins: Joins::Plane, width: 40, height: 30 };
    for grid in [Grid::INFINITE, bounded] {
        let alive = soup(24, 24, seed_from(3));
        let expected = reference(grid, alive.clone(), TARGET);
        for mut original in on_every_engine(&snapshot(grid, &alive)) {
            let clones = clones_on_the_way(&mut original, TARGET, 20);
            assert!(!clones.is_empty(), "{original:?} jumped in one slice");
            assert_eq!(set(original.live()), expected, "{original:?}");
            drop(original);
            for mut clone in clones {
                assert!(clone.advance_towards(&TARGET.into(), &mut Budget::unlimited()).unwrap());
                assert_eq!(set(clone.live()), expected, "{clone:?}");
            }
        }
    }
}

#[test]
fn a_game_runs_on_another_thread() {
    let mut life = start(&snapshot(Grid::INFINITE, &GLIDER.into()));
    let worker = std::thread::spawn(move || life.advance(4u32).map(|()| life));
    assert_eq!(set(worker.join().unwrap().unwrap().live()), moved(GLIDER, (1, 1)));
}

#[test]
fn debug_gives_a_summary() {
    let options = Options { algorithm: Some(Algorithm::Tiles), ..Options::default() };
    let glider = Snapshot::new(cells(&GLIDER.into()), World::INFINITE);
    let mut life = Life::with_options(&glider, options).unwrap();
    life.advance(7u32).unwrap();
    let text = format!("{life:?}");
    assert!(text.starts_with("Life { rule: B3/S23, world: "), "{text}");
    assert!(text.ends_with("generation: 7, population: 5, algorithm: Tiles, .. }"), "{text}");
}
