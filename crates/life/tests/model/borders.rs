//! Every engine against the reference, where a world's edge or a pattern meets a border of the
//! engine's own: of a leaf (16), a tile (28), a word (32), a vector (128) or a square of the tree.

use life::{Budget, Point, Snapshot};

use crate::support::grids::{Grid, Joins, every_grid};
use crate::support::rules::{Background, KINDS, KnownRule};
use crate::support::twin::Twin;
use crate::support::*;

/// Each of these numbers with the two on either side.
fn around(borders: impl IntoIterator<Item = i64>) -> Vec<i64> {
    borders.into_iter().flat_map(|at| at - 2..=at + 2).collect()
}

/// Soup at the corners, on the edges, and at the places that those are joined to.
fn check_edges(world: Grid, seed: u64) {
    let spots = world.edge_spots((seed >> 1) as i64);
    let mut twin = Twin::new(&KnownRule::conway(), world, soups(&spots, 5, seed));
    twin.advance(1, u64::MAX);
    twin.advance(3, u64::MAX);
}

#[test]
fn every_shape_of_world_has_its_edges_around_every_small_border() {
    let mut random = fastrand::Rng::with_seed(seed_from(1));
    for side in around([3, 8, 16, 28, 32, 56, 64, 112, 128, 256]) {
        for (width, height) in [(side, 11), (11, side)] {
            for world in every_grid(width, height, random.i64(-side..=side)) {
                check_edges(world, random.u64(..));
            }
        }
    }
}

/// Most squares along each edge are alike, and so are most of those that they are joined to.
#[test]
fn edges_that_nearly_repeat_are_joined_cell_by_cell() {
    let mut random = fastrand::Rng::with_seed(seed_from(6));
    for side in [256, 267] {
        for world in every_grid(side, side, random.i64(-side..side)) {
            let (motif, mut alive) = (random.u64(..), Set::new());
            for at in 0..side {
                let edges = [(at, 0), (at, side - 1), (0, at), (side - 1, at)];
                for (edge, cell) in (0..).zip(edges) {
                    if (motif >> (16 * edge + at % 16) & 1 == 1) != (random.u8(..100) == 0) {
                        alive.insert(cell);
                    }
                }
            }
            Twin::new(&KnownRule::conway(), world, alive).advance(2, 50);
        }
    }
}

#[test]
fn worlds_have_their_edges_around_every_large_border() {
    let mut random = fastrand::Rng::with_seed(seed_from(2));
    let largest = life::limits::WORLD_SIDE as i64;
    // These are all too large for the array that the tests allow.
    let sides = around((13..=30).map(|power| 1 << power).chain([28 << 9, 28 << 26, largest - 2]));
    for (index, side) in sides.into_iter().enumerate() {
        let worlds = every_grid(side, side, random.i64(-side..side));
        // Each side gets three shapes, and the five sides of a border get all ten.
        for turn in 0..3 {
            check_edges(worlds[(3 * index + turn) % 10], random.u64(..));
        }
        let joins = [Joins::Plane, Joins::Torus(0, 0)][index % 2];
        check_edges(Grid { joins, width: side, height: 0 }, random.u64(..));
        check_edges(Grid { joins, width: 0, height: side }, random.u64(..));
    }
}

#[test]
fn patterns_lie_around_every_border_of_the_plane() {
    let mut random = fastrand::Rng::with_seed(seed_from(3));
    let powers = (3..62).map(|power| 1 << power);
    let borders = powers.chain([28, 56, 28 << 4, 28 << 27, 28 << 57, (1 << 62) - 100]);
    for at in around(borders.flat_map(|at| [at, -at])) {
        let spots = [(at, 0), (-1, at), (at, at)];
        let spot = spots[at.rem_euclid(3) as usize];
        let alive = soups(&[spot], 6, random.u64(..));
        let mut twin = Twin::new(&KnownRule::conway(), Grid::INFINITE, alive);
        twin.advance(1, u64::MAX);
        twin.advance(4, u64::MAX);
    }
}

#[test]
fn a_pattern_grows_into_each_edge_from_every_distance() {
    // Under this rule a cell grows at the speed of light.
    let rule: life::Rule = "B12345678/S012345678".parse().unwrap();
    for (side, gap) in
        [112, 128, 131].into_iter().flat_map(|side| (0..6).map(move |gap| (side, gap)))
    {
        let far = side - 1 - gap;
        for (x, y) in [(gap, 60), (60, gap), (far, 60), (60, far)] {
            for joins in [Joins::Plane, Joins::Cross] {
                let world = Grid { joins, width: side, height: side };
                // The second cell is a little further from that edge, and in another square.
                let second =
                    if y == 60 { (x.clamp(7, side - 8), 80) } else { (80, y.clamp(7, side - 8)) };
                let mut alive = Set::from([(x, y), second]);
                let start = Snapshot::new(cells(&alive), world.suffix().parse().unwrap());
                for _ in 0..9 {
                    let cell_at = |x, y| world.cell_at(x, y);
                    alive = reference_step(&alive, world.near(&alive), cell_at, |block| {
                        block.contains(&true)
                    });
                }
                for mut life in on_every_engine(&Snapshot { rule: rule.clone(), ..start }) {
                    life.step().unwrap();
                    life.advance(8u32).unwrap();
                    assert_eq!(set(life.live()), alive, "{:?} in {world:?}", life.algorithm());
                }
            }
        }
    }
}

/// Every engine is stopped early, midway and late in a step, and is read, edited and run on.
#[test]
fn a_step_at_an_edge_can_be_broken_off_anywhere() {
    let mut random = fastrand::Rng::with_seed(seed_from(4));
    for (index, world) in every_grid(45, 37, 5).into_iter().enumerate() {
        let background = [Background::Dead, Background::Alternating][index % 2];
        let rule = KnownRule::random(KINDS[index % KINDS.len()], background, random.u64(..));
        let spots = world.edge_spots(7);
        let alive = soups(&spots, 4, random.u64(..));
        for power in 0..12 {
            let units = (1 << power) + random.u64(..1 << power);
            let mut twin = Twin::new(&rule, world, alive.clone());
            twin.advance(random.u64(0..3), u64::MAX);
            twin.begin_step(units);
            twin.set(spots[random.usize(..spots.len())], random.bool());
            twin.advance(2, units);
        }
    }
}

/// Such a world fits the array only on its side, which a rule that is not symmetric would show.
#[test]
fn a_tall_thin_world_follows_a_rule_of_any_kind() {
    let mut random = fastrand::Rng::with_seed(seed_from(7));
    for (index, kind) in KINDS.into_iter().enumerate() {
        let joins = [Joins::Plane, Joins::Torus(0, 0)][index % 2];
        let world = Grid { joins, width: random.i64(3..9), height: 1_500_000 };
        let rule = KnownRule::random(kind, Background::Dead, random.u64(..));
        let spots = world.edge_spots(7);
        let mut twin = Twin::new(&rule, world, soups(&spots, 4, random.u64(..)));
        twin.advance(1, u64::MAX);
        twin.set((1, 2), true);
        twin.advance(2, 5000);
    }
}

/// In a torus one cell wide, each cell has itself twice as a neighbour, and the cells above and
/// below three times each. So it is alive next if it has one of those and is dead, or has neither
/// and is alive.
#[test]
fn a_full_thin_world_costs_less_than_a_unit_for_ten_cells() {
    const LENGTH: i64 = 4_000_000;
    for (suffix, step) in [("T1,4000000", Point::new(0, 1)), ("T4000000,1", Point::new(1, 0))] {
        let world: life::World = suffix.parse().unwrap();
        let soup = life::Cells::soup(world.area(), 50, seed_from(8));
        let mut life = life::Life::new(&Snapshot::new(soup.clone(), world)).unwrap();
        let mut budget = Budget::new(LENGTH as u64 / 10);
        assert_eq!(life.advance_towards(&1u32.into(), &mut budget), Ok(true), "{suffix}");
        let cell =
            |at: i64| Point::new(at.rem_euclid(LENGTH) * step.x, at.rem_euclid(LENGTH) * step.y);
        for at in -2000..2000 {
            let [before, own, after] = [at - 1, at, at + 1].map(|at| soup.contains(cell(at)));
            let expected = if own { !before && !after } else { before != after };
            assert_eq!(life.is_alive(cell(at)), expected, "{at} in {suffix}");
        }
    }
}

/// The reference is too slow for so many cells, so the array is held to the tiles.
#[test]
fn an_array_that_steps_in_several_pieces_matches_the_tiles() {
    for suffix in ["T1500,700", "K70000*,9", "C9,20000"] {
        let world: life::World = suffix.parse().unwrap();
        let soup = life::Cells::soup(world.area(), 37, seed_from(5));
        let lives = on_every_engine(&Snapshot::new(soup.clone(), world));
        let Ok([_, mut array, mut tiles, _]) = <[_; 4]>::try_from(lives) else {
            panic!("an engine cannot hold {suffix}");
        };
        for _ in 0..2 {
            assert_eq!(array.advance_towards(&1u32.into(), &mut Budget::new(1)), Ok(false));
            assert_eq!(array.population(), soup.population());
        }
        for life in [&mut array, &mut tiles] {
            life.set(Point::ORIGIN, !life.is_alive(Point::ORIGIN)).unwrap();
            while !life.advance_towards(&3u32.into(), &mut Budget::new(500)).unwrap() {}
        }
        assert!(array.cells() == tiles.cells(), "{suffix}");
    }
}
