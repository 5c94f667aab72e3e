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
