//! The cube against a reference that knows only squares in space.

use std::collections::HashMap;

use life::{Error, Format, Life, Pattern, Point, Shape, Snapshot, World};
use proptest::prelude::*;

use crate::support::*;

type Corner = [i64; 3];

/// The four corners of each cell's square, sorted. Each face is given by where its top-left corner
/// lies and the ways its columns and rows count, read off the net with x right, y up and z back.
fn squares(n: i64) -> HashMap<(i64, i64), [Corner; 4]> {
    let faces: [[Corner; 3]; 6] = [
        [[0, n, n], [1, 0, 0], [0, 0, -1]],
        [[0, n, n], [0, 0, -1], [0, -1, 0]],
        [[0, n, 0], [1, 0, 0], [0, -1, 0]],
        [[n, n, 0], [0, 0, 1], [0, -1, 0]],
        [[n, n, n], [-1, 0, 0], [0, -1, 0]],
        [[0, 0, 0], [1, 0, 0], [0, 0, 1]],
    ];
    let square = |(x, y): (i64, i64)| {
        let [start, across, down] = faces[(y / n) as usize];
        let corner = |(dx, dy): (i64, i64)| {
            [0, 1, 2].map(|i| start[i] + across[i] * (x + dx) + down[i] * (y % n + dy))
        };
        sorted([(0, 0), (1, 0), (0, 1), (1, 1)].map(corner))
    };
    grid(n, 6 * n).map(|cell| (cell, square(cell))).collect()
}

fn sorted(mut corners: [Corner; 4]) -> [Corner; 4] {
    corners.sort_unstable();
    corners
}

/// The cells whose squares share a corner with each cell's.
fn touching(n: i64) -> HashMap<(i64, i64), Set> {
    let (squares, mut at_corner) = (squares(n), HashMap::<Corner, Set>::new());
    for (&cell, corners) in &squares {
        for &corner in corners {
            at_corner.entry(corner).or_default().insert(cell);
        }
    }
    let around = |cell, corners: &[Corner; 4]| {
        corners.iter().flat_map(|it| &at_corner[it]).copied().filter(|&it| it != cell).collect()
    };
    squares.iter().map(|(&cell, corners)| (cell, around(cell, corners))).collect()
}

/// The cells after each square that is `chosen` has been moved in space.
fn carried(
    alive: &Set,
    n: i64,
    chosen: impl Fn(&[Corner; 4]) -> bool,
    motion: impl Fn(Corner) -> Corner,
) -> Set {
    let squares = squares(n);
    let cell_of: HashMap<_, _> = squares.iter().map(|(&cell, &square)| (square, cell)).collect();
    alive
        .iter()
        .map(|cell| {
            if chosen(&squares[cell]) {
                cell_of[&sorted(squares[cell].map(&motion))]
            } else {
                *cell
            }
        })
        .collect()
}

fn cube(n: i64, alive: &Set, rule: &str) -> Snapshot {
    let world = World::new(Shape::Cube, n as u64, 6 * n as u64).unwrap();
    Snapshot { rule: rule.parse().unwrap(), ..Snapshot::new(cells(alive), world) }
}

fn stepped(start: &Snapshot) -> Set {
    let mut life = Life::new(start).unwrap();
    life.step().unwrap();
    set(life.live())
}

#[test]
fn twenty_four_cells_have_seven_neighbours_and_the_rest_eight() {
    for n in [2, 3, 9] {
        let full = Life::new(&cube(n, &grid(n, 6 * n).collect(), "B3/S23")).unwrap();
        let counts: Vec<u32> =
            grid(n, 6 * n).map(|(x, y)| full.alive_neighbours(Point::new(x, y)).unwrap()).collect();
        let having = |count| counts.iter().filter(|&&it| it == count).count() as i64;
        assert_eq!((having(7), having(8)), (24, 6 * n * n - 24));
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_counting_rule_matches_the_reference(
        n in prop_oneof![2 => 2..12i64, 1 => prop::sample::select(vec![15, 16, 17, 31, 32, 33, 63, 64])],
        born in 0..256u32,
        survives in 0..512u32,
        seed: u64,
    ) {
        let digits = |mask: u32| (0..9).filter(|count| mask >> count & 1 == 1).map(|it| it.to_string()).collect::<String>();
        let (touching, mut alive) = (touching(n), soup(n, 6 * n, seed));
        let mut lives = on_every_engine(&cube(n, &alive, &format!("B{}/S{}", digits(born << 1), digits(survives))));
        for _ in 0..2 {
            let lives_on = |cell: &(i64, i64)| {
                let mask = if alive.contains(cell) { survives } else { born << 1 };
                mask >> touching[cell].intersection(&alive).count() & 1 == 1
            };
            alive = grid(n, 6 * n).filter(lives_on).collect();
            for life in &mut lives {
                life.step().unwrap();
                prop_assert_eq!(life.population(), alive.len() as u128);
                prop_assert_eq!(&set(life.live()), &alive);
            }
        }
    }

    #[test]
    fn every_format_brings_a_cube_back(n in 2..9i64, seed: u64) {
        let mut pattern = Pattern::from(cube(n, &soup(n, 6 * n, seed).into_iter().filter(|it| it.0 > 0 && it.1 > 2).collect(), "B3/S23"));
        pattern.about.comments = "Mine".into();
        prop_assert_eq!(&Pattern::parse(pattern.to_code().as_bytes()).unwrap(), &pattern);
        for &(format, _) in Format::NAMES {
            prop_assert_eq!(&Pattern::parse(pattern.write(format).unwrap().as_bytes()).unwrap(), &pattern);
        }
    }
}

#[test]
fn each_of_the_24_rotations_commutes_with_stepping() {
    let n = 7;
    let turns: [&dyn Fn(Corner) -> Corner; 2] =
        [&|[x, y, z]| [x, n - z, y], &|[x, y, z]| [z, y, n - x]];
    let start = soup(n, 6 * n, seed_from(1));
    let mut found = vec![(stepped(&cube(n, &start, "B3/S23")), start)];
    let mut next = 0;
    while let Some((after, before)) = found.get(next).cloned() {
        assert_eq!(stepped(&cube(n, &before, "B3/S23")), after);
        let turned = turns
            .map(|turn| (carried(&after, n, |_| true, turn), carried(&before, n, |_| true, turn)));
        for pair in turned {
            if !found.contains(&pair) {
                found.push(pair);
            }
        }
        next += 1;
    }
    assert_eq!(found.len(), 24);
}

#[test]
fn a_twist_turns_one_layer_and_an_outer_layers_face() {
    let (n, alive) = (5, soup(5, 30, seed_from(2)));
    let start = cube(n, &alive, "B3/S23");
    for index in 0..n {
        let twist = |cell, step| {
            set(start.world.cube().unwrap().twisted(&start.cells, cell, step).occupied())
        };
        let within = |axis: usize, low: i64| {
            move |square: &[Corner; 4]| {
                square.iter().all(|it| it[axis] == low || it[axis] == low + 1)
            }
        };
        let front_to_right =
            carried(&alive, n, within(1, n - 1 - index), |[x, y, z]| [n - z, y, x]);
        assert_eq!(twist(Point::new(2, 2 * n + index), Point::new(1, 0)), front_to_right);
        let front_to_top = carried(&alive, n, within(0, index), |[x, y, z]| [x, n - z, y]);
        assert_eq!(twist(Point::new(index, 2 * n + 1), Point::new(0, -1)), front_to_top);
    }
}

#[test]
fn rules_that_need_a_square_grid_are_refused_with_the_reason() {
    let refusal = |rule| Life::new(&cube(4, &Set::new(), rule)).err();
    assert_eq!(refusal("B03/S23"), Some(Error::CubeRuleB0));
    assert_eq!(
        [refusal("B2/S013V"), refusal("B2/S34H")],
        [Some(Error::CubeRuleNeighbourhood), Some(Error::CubeRuleNeighbourhood)]
    );
    assert_eq!(refusal("B2-a/S12"), Some(Error::CubeRuleArrangement));
}

#[test]
fn a_cube_is_six_square_faces_of_side_2_to_64() {
    for (width, height) in [(1, 6), (65, 390), (4, 4), (4, 25)] {
        assert_eq!(World::new(Shape::Cube, width, height), Err(Error::CubeSize { most: 64 }));
    }
}
