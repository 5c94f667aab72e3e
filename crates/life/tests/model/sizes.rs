//! The sizes of objects that lie across seams, against their sizes as drawn.

use life::{Life, Snapshot, World};

use crate::support::*;

/// The size of each object in the census, sorted.
fn sizes(alive: &Set, world: World) -> Vec<[u64; 2]> {
    let life = Life::new(&Snapshot::new(cells(alive), world)).unwrap();
    let mut sizes =
        Vec::from_iter(life.census().unwrap().objects.iter().map(|it| life.size_of(it)));
    sizes.sort_unstable();
    sizes
}

#[test]
fn objects_keep_their_size_wherever_they_lie_on_a_torus_or_a_klein_bottle() {
    let side = 16;
    for (picture, expected) in [
        ("OO OO", &[[2, 2]][..]),
        ("OOO", &[[3, 1]]),
        ("O O O", &[[1, 3]]),
        (".O..O O.... O...O OOOO.", &[[5, 4]]),
        (".OO OO. .O.", &[[3, 3]]),
        ("OO.OO OO.OO", &[[2, 2], [2, 2]]),
        (
            "..OOO.. ....... O.....O O.....O O.....O ....... ..OOO..",
            &[[1, 3], [1, 3], [3, 1], [3, 1]],
        ),
        // The block is as close to each half of the aircraft carrier as they are to each other.
        ("OO..... O..O.OO ..OO.OO", &[[2, 2], [4, 3]]),
    ] {
        let shape = set(drawn(picture).live());
        for corner in [(0, 0), (15, 4), (4, 15), (15, 15), (14, 14), (13, 15), (12, 2), (11, 12)] {
            for (suffix, twisted) in [("T16,16", false), ("K16*,16", true)] {
                let wrap = |(x, y): (i64, i64)| {
                    let x = if twisted && y >= side { side - 1 - x } else { x };
                    (x.rem_euclid(side), y % side)
                };
                let alive = moved(shape.clone(), corner).into_iter().map(wrap).collect();
                let found = sizes(&alive, suffix.parse().unwrap());
                assert_eq!(found, expected, "{picture} at {corner:?} on {suffix}");
            }
        }
    }
}

#[test]
fn a_seam_that_turns_leaves_an_object_lying_as_it_does_at_its_first_cell() {
    // A sphere's top edge is joined to its left.
    let sphere = "S12".parse().unwrap();
    assert_eq!(sizes(&[(5, 0), (6, 0), (0, 5), (0, 6)].into(), sphere), [[2, 2]]);
    assert_eq!(sizes(&[(5, 1), (5, 0), (0, 5)].into(), sphere), [[1, 3]]);
    // A cube's faces are stored as up, left, front, right, back and down.
    let cube = World::new_cube(12).unwrap();
    assert_eq!(sizes(&[(11, 29), (11, 30), (0, 41), (0, 42)].into(), cube), [[2, 2]]);
    assert_eq!(sizes(&[(10, 29), (11, 29), (0, 41)].into(), cube), [[3, 1]]);
    assert_eq!(sizes(&[(0, 5), (0, 6), (5, 12), (6, 12)].into(), cube), [[2, 2]]);
    assert_eq!(sizes(&[(1, 5), (0, 5), (5, 12)].into(), cube), [[3, 1]]);
}

#[test]
fn an_object_whose_parts_are_far_apart_is_measured_whole() {
    let mut pentadecathlon = set(drawn("..O....O.. OO.OOOO.OO ..O....O..").live());
    for phase in 0..15 {
        let span = |along: fn(&(i64, i64)) -> i64| {
            let all = || pentadecathlon.iter().map(along);
            (all().max().unwrap() - all().min().unwrap() + 1) as u64
        };
        let size = [span(|cell| cell.0), span(|cell| cell.1)];
        let across = pentadecathlon.iter().map(|&(x, y)| ((x + 75) % 80, (y + 79) % 80)).collect();
        assert_eq!(sizes(&across, "T80,80".parse().unwrap()), [size], "phase {phase}");
        assert_eq!(sizes(&pentadecathlon, World::INFINITE), [size], "phase {phase}");
        let near = grids::Grid::INFINITE.near(&pentadecathlon);
        pentadecathlon = reference_step(&pentadecathlon, near, |x, y| Some((x, y)), conway);
    }
}

#[test]
fn a_line_round_the_world_is_as_long_as_the_world() {
    assert_eq!(sizes(&grid(12, 1).collect(), "T12,12".parse().unwrap()), [[12, 1]]);
}
