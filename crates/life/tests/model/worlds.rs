//! Worlds of every shape, small enough for an array and too large for one, against the reference.

use life::{Error, Point, Snapshot, World};
use proptest::prelude::*;

use crate::support::grids::{Grid, Joins, every_grid};
use crate::support::rules::{KnownRule, any_rule};
use crate::support::twin::Twin;
use crate::support::*;

/// A side whose square is past 2^25 cells, where the array gives way to tiles.
const LARGE: i64 = 5800;

/// From there to the longest, with every length in bits as likely as any other.
fn large_side() -> impl Strategy<Value = i64> {
    let longest = life::limits::WORLD_SIDE as i64;
    (0..19u32).prop_flat_map(move |power| LARGE << power..=longest.min(LARGE << (power + 1)))
}

fn any_rule_or_life() -> impl Strategy<Value = KnownRule> {
    prop_oneof![3 => any_rule(), 1 => Just(KnownRule::conway())]
}

fn play_on_edges(rule: &KnownRule, grid: Grid, generations: u64, seed: u64) {
    let spots = grid.edge_spots((seed >> 1) as i64);
    Twin::new(rule, grid, soups(&spots, 6, seed)).play(generations, &spots, seed);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn small_worlds_match_the_reference(
        rule in any_rule_or_life(),
        width in prop_oneof![1..5i64, 5..26i64, 26..36i64],
        height in prop_oneof![2 => 1..5i64, 2 => 5..20i64, 1 => 26..36i64],
        shift in -40..40i64,
        seed: u64,
    ) {
        for grid in every_grid(width, height, shift) {
            let everywhere = soup(grid.width, grid.height, seed);
            Twin::new(&rule, grid, everywhere).play(12, &grid.edge_spots(7), seed);
        }
    }

    #[test]
    fn worlds_that_are_endless_one_way_match_the_reference(
        rule in any_rule_or_life(),
        side in prop_oneof![1..5i64, 26..31i64, 1..60i64],
        seed: u64,
    ) {
        for joins in [Joins::Plane, Joins::Torus(0, 0)] {
            for (width, height) in [(side, 0), (0, side)] {
                play_on_edges(&rule, Grid { joins, width, height }, 20, seed);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn large_worlds_match_the_reference(
        rule in any_rule_or_life(),
        width in large_side(),
        height in large_side(),
        shift in prop_oneof![-3..4i64, -LARGE..LARGE, -1i64 << 31..1 << 31],
        seed: u64,
    ) {
        for grid in every_grid(width, height, shift) {
            play_on_edges(&rule, grid, 9, seed);
        }
    }

    /// Most rules spread at the speed of light, which tests the count of generations left free.
    #[test]
    fn patterns_that_grow_into_an_edge_match_the_reference(
        rule in any_rule(),
        gap in 4..12i64,
        corner in 0..4usize,
        seed: u64,
    ) {
        let far = LARGE - 1 - gap;
        let spot = [(gap, gap + 3), (far, gap + 3), (gap + 3, far), (far - 3, gap)][corner];
        for grid in every_grid(LARGE, LARGE, 5) {
            Twin::new(&rule, grid, soups(&[spot], 6, seed)).advance(16, u64::MAX);
        }
    }
}

#[test]
fn long_jumps_on_small_worlds_match_the_reference() {
    for (grid, seed) in every_grid(10, 8, 3).into_iter().zip((0..).map(seed_from)) {
        let mut twin = Twin::new(&KnownRule::conway(), grid, soup(10, 8, seed));
        twin.advance(1001, u64::MAX);
        twin.play(1500, &[(4, 4)], seed);
    }
}

#[test]
fn a_glider_laps_a_world_that_is_endless_one_way() {
    for (width, height) in [(50, 0), (0, 50)] {
        let grid = Grid { joins: Joins::Torus(0, 0), width, height };
        let mut twin = Twin::new(&KnownRule::conway(), grid, moved(GLIDER, (20, 20)));
        twin.advance(400, u64::MAX);
        assert_eq!(set(twin.lives[0].live()), moved(GLIDER, (20 + 2 * height, 20 + 2 * width)));
    }
}

#[test]
fn a_glider_crosses_the_corner_of_the_largest_torus() {
    let side = life::limits::WORLD_SIDE as i64;
    let glider = cells(&moved(GLIDER, (side - 100, side - 100)));
    let mut life = start(&Snapshot::new(glider, format!("T{side},{side}").parse().unwrap()));
    life.advance(800u32).unwrap();
    assert_eq!(set(life.live()), moved(GLIDER, (100, 100)));
}

#[test]
fn ash_at_the_edge_of_the_largest_world_jumps_any_distance() {
    let side = life::limits::WORLD_SIDE;
    for (kind, corner) in [("P", 0), ("T", 0), ("P", 3)] {
        let block = moved([(0, 0), (1, 0), (0, 1), (1, 1)], (corner, corner));
        let [flat, upright] = [[(19, 9), (20, 9), (21, 9)], [(20, 8), (20, 9), (20, 10)]]
            .map(|blinker| &block | &blinker.into());
        let world = format!("{kind}{side},{side}").parse().unwrap();
        for mut life in on_every_engine(&Snapshot::new(cells(&flat), world)) {
            let target = life::Generation::from(10u32).pow(30) + 1u32;
            assert_eq!(life.advance_towards(&target, &mut life::Budget::new(1 << 22)), Ok(true));
            assert_eq!(set(life.live()), upright);
        }
    }
}

#[test]
fn neighbours_are_counted_across_every_seam() {
    for world in every_grid(6, 4, 1) {
        let twin = Twin::new(&KnownRule::conway(), world, soup(6, 6, seed_from(1)));
        for (x, y) in grid(world.width, world.height) {
            let around = Point::AROUND.iter().filter_map(|at| world.cell_at(x + at.x, y + at.y));
            let expected = around.filter(|cell| twin.odd_ones().contains(cell)).count() as u32;
            assert_eq!(twin.lives[0].alive_neighbours(Point::new(x, y)), Ok(expected), "{world:?}");
        }
    }
}

/// The reference steps only the cells that `near` names, so a place that it left out would go unseen.
#[test]
fn the_reference_finds_every_neighbour_across_a_seam() {
    for (width, height, shift) in [(8, 6, 3), (7, 9, -10), (1, 2, 1)] {
        for world in every_grid(width, height, shift) {
            for cell in grid(world.width, world.height) {
                let sees = |&(x, y): &(i64, i64)| {
                    grid(3, 3).any(|(dx, dy)| world.cell_at(x + dx - 1, y + dy - 1) == Some(cell))
                };
                let expected: Set = grid(world.width, world.height).filter(sees).collect();
                assert_eq!(world.near(&[cell].into()), expected, "{cell:?} in {world:?}");
            }
        }
    }
}

#[test]
fn suffixes_have_one_spelling() {
    for (text, canonical) in [
        ("p30,20", "P30,20"),
        ("T30", "T30,30"),
        ("T0,7", "T0,7"),
        ("T0,0", ""),
        ("T30-5,20", "T30-5,20"),
        ("T12,20+4", "T12,20+4"),
        ("T30+30,20", "T30,20"),
        ("K30,20", "K30,20*"),
        ("K30*+7,20", "K30*+1,20"),
        ("K31*+1,20", "K31*,20"),
        ("c30,20", "C30,20"),
        ("S30", "S30"),
    ] {
        let world: World = text.parse().unwrap();
        assert_eq!(world.to_string(), canonical);
        assert_eq!(canonical.parse(), Ok(world));
    }
}

#[test]
fn impossible_suffixes_are_refused() {
    for text in ["X30,20", "T", "T30,", "T30+1,20+1", "K30*,20*", "P30*,20", "T-3,4", "é"] {
        assert_eq!(text.parse::<World>(), Err(Error::GridUnreadable { suffix: text.into() }));
    }
    for text in ["K0,20", "C30,0", "S0", "T30+1,0", "P2000000001,1"] {
        assert!(matches!(text.parse::<World>(), Err(Error::WorldSize { .. })), "{text}");
    }
    assert_eq!("S30,20".parse::<World>(), Err(Error::SphereNotSquare));
}

#[test]
fn a_shifted_torus_shifts_once_however_far_past_its_edge_a_place_is() {
    for (grid, out) in [("T9+4,7", Point::new(0, 1)), ("T7,9+4", Point::new(1, 0))] {
        let (_, world) = life::Rule::parse_with_grid(&format!("B3/S23:{grid}")).unwrap();
        let (world, past) = (world.unwrap(), Point::new(7 * out.x, 7 * out.y));
        let first = world.cell_at(past).unwrap();
        assert_eq!(world.cell_at(past + out), Some(first + out), "{grid}");
        assert!(world.cell_at(Point::new(-1 << 62, -1 << 62)).is_some(), "{grid}");
    }
}
