//! The infinite plane, compared with the reference.

use life::{Error, Generation, Life, Point, Rect, Snapshot, World};
use proptest::prelude::*;

use crate::support::grids::Grid;
use crate::support::rules::{Background, KINDS, KnownRule, any_rule};
use crate::support::twin::Twin;
use crate::support::*;

fn on_the_plane(alive: &Set) -> Life {
    start(&Snapshot::new(cells(alive), World::INFINITE))
}

/// Near the origin, near the borders of tiles and of quadtree nodes, and far away.
fn coordinate() -> impl Strategy<Value = i64> {
    let borders = vec![0, 28, -28, 32, -64, 28 << 27, -1 << 31, 1 << 32, -28 << 56, 1 << 61];
    let near_border = (prop::sample::select(borders), -8..8i64).prop_map(|(at, off)| at + off);
    let any_size = (1..62u32).prop_flat_map(|power| -1i64 << power..1 << power);
    prop_oneof![3 => near_border, 1 => -100..100i64, 2 => any_size]
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_rule_matches_the_reference(rule in any_rule(), spot in (coordinate(), coordinate()), seed: u64) {
        Twin::new(&rule, Grid::INFINITE, soups(&[spot], 10, seed)).play(30, &[spot], seed);
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    /// Long enough for ash to fall asleep, for gliders to leave, and for edits to wake it again.
    #[test]
    fn soups_match_the_reference_as_they_settle(x in coordinate(), y in coordinate(), seed: u64) {
        let spots = [(x, y), (x + 56, y), (x - 28, y + 28), (-y, x)];
        let mut twin = Twin::new(&KnownRule::conway(), Grid::INFINITE, soups(&spots, 9, seed));
        twin.play(500, &spots, seed);
    }
}

#[test]
fn every_kind_of_rule_matches_the_reference_on_every_background() {
    for (kind, seed) in KINDS.into_iter().zip((0..).map(seed_from)) {
        for background in [Background::Dead, Background::Alternating, Background::Alive] {
            let rule = KnownRule::random(kind, background, seed);
            let mut twin = Twin::new(&rule, Grid::INFINITE, soups(&[(0, 0)], 16, seed));
            [1, 1, 2, 3, 16].into_iter().for_each(|jump| twin.advance(jump, u64::MAX));
        }
    }
}

#[test]
fn an_edit_wakes_a_sleeping_blinker_wherever_and_whenever_it_falls() {
    for (x, y) in grid(7, 7).map(|(x, y)| (x - 3, y - 3)) {
        for sleep in [10, 11] {
            let blinker = moved([(-1, 0), (0, 0), (1, 0)], (x, y));
            let mut twin = Twin::new(&KnownRule::conway(), Grid::INFINITE, blinker);
            twin.advance(sleep, u64::MAX);
            twin.set((x + 1, y + 1), true);
            twin.advance(9, u64::MAX);
        }
    }
}

/// Tiles are stepped in batches, and the reference is too slow for a soup that needs several. The
/// array stands in for it, in a world whose edges nothing reaches.
#[test]
fn a_soup_of_many_batches_of_tiles_matches_the_array() {
    let soup = life::Cells::soup(Rect::at(Point::new(200, 200), 1400, 900), 37, seed_from(5));
    let [mut tiles, mut array] =
        [(life::Algorithm::Tiles, ""), (life::Algorithm::Dense, "P1800,1300")].map(
            |(algorithm, world)| {
                let options = life::Options { algorithm: Some(algorithm), ..Default::default() };
                Life::with_options(&Snapshot::new(soup.clone(), world.parse().unwrap()), options)
                    .unwrap()
            },
        );
    for jump in [2u32, 7, 180] {
        [&mut tiles, &mut array].into_iter().for_each(|life| life.advance(jump).unwrap());
        assert!(tiles.cells() == array.cells(), "generation {}", array.generation());
    }
}

#[test]
fn the_r_pentomino_has_116_cells_at_generation_1103() {
    let mut life = on_the_plane(&[(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)].into());
    life.advance(1103u32).unwrap();
    assert_eq!(life.population(), 116);
}

#[test]
fn ash_jumps_any_distance_and_lands_on_the_right_phase() {
    let mut life = on_the_plane(&[(27, -1), (27, 0), (27, 1)].into());
    life.advance((Generation::from(1u32) << 200) + 1u32).unwrap();
    assert_eq!(set(life.live()), [(26, 0), (27, 0), (28, 0)].into());
}

#[test]
fn two_gliders_cost_the_same_however_far_apart() {
    let memory = |gap: i64| {
        let pair = |at| &moved(GLIDER, (at, at)) | &moved(GLIDER, (at + gap, at - gap));
        let mut life = on_the_plane(&pair(0));
        life.advance(4000u32).unwrap();
        assert_eq!(set(life.live()), pair(1000));
        life.memory()
    };
    let (near, far) = (memory(1000), memory(1_000_000_000));
    assert!(far <= 2 * near, "{far} bytes against {near}");
}

#[test]
fn a_glider_leaves_no_trail_of_tiles() {
    let options = life::Options { algorithm: Some(life::Algorithm::Tiles), ..Default::default() };
    let mut life = Life::with_options(&on_the_plane(&GLIDER.into()).snapshot(), options).unwrap();
    life.advance(4000u32).unwrap();
    let early = life.memory();
    life.advance(396_000u32).unwrap();
    assert_eq!(set(life.live()), moved(GLIDER, (100_000, 100_000)));
    assert!(life.memory() <= 4 * early, "{} bytes against {early}", life.memory());
}

#[test]
fn the_edge_of_the_coordinates_stops_a_glider_at_its_last_good_generation() {
    let near_edge = Rect::PLANE.right - 300;
    for (x, y) in [(near_edge, 0), (0, near_edge), (near_edge, near_edge)] {
        for sign in [1, -1] {
            let glider: Set = GLIDER.map(|(dx, dy)| (sign * (x + dx), sign * (y + dy))).into();
            let mut life = on_the_plane(&glider);
            assert_eq!(life.advance(2000u32), Err(Error::EdgeOfCoordinates));
            let reached = u64::try_from(life.generation()).unwrap();
            assert!(reached < 1200, "generation {reached} is past the edge");
            let mut expected = glider;
            for _ in 0..reached {
                let near = Grid::INFINITE.near(&expected);
                expected = reference_step(&expected, near, |x, y| Some((x, y)), conway);
            }
            assert_eq!(set(life.live()), expected);
        }
    }
}

#[test]
fn a_game_stopped_by_the_edge_goes_on_once_the_cause_is_rubbed_out() {
    let blinker = [(-1, 0), (0, 0), (1, 0)];
    let glider = moved(GLIDER, (Rect::PLANE.right - 300, 0));
    let mut life = on_the_plane(&(&glider | &blinker.into()));
    assert_eq!(life.advance(2000u32), Err(Error::EdgeOfCoordinates));
    for cell in life.live().to_vec().into_iter().filter(|cell| cell.x > 1) {
        life.set(cell, false).unwrap();
    }
    life.advance(Generation::from(3000u32) - life.generation()).unwrap();
    assert_eq!(set(life.live()), blinker.into());
}

#[test]
fn no_cell_is_set_past_the_edge_of_the_coordinates() {
    let mut life = on_the_plane(&Set::new());
    let Rect { left, right, .. } = Rect::PLANE;
    assert_eq!(life.set(Point::new(right, 0), true), Err(Error::OutsideWorld { x: right, y: 0 }));
    let corners = [(left, left), (right - 1, right - 1)];
    corners.into_iter().for_each(|(x, y)| life.set(Point::new(x, y), true).unwrap());
    assert_eq!(set(life.live()), corners.into());
}

/// Large and crowded, so that the cells are copied out through a bitmap.
#[test]
fn a_large_soup_comes_out_of_each_engine_as_it_went_in() {
    let torus = World::new(life::Shape::Torus, 3001, 2999).unwrap();
    for (world, algorithm, corner) in [
        (torus, life::Algorithm::Dense, Point::new(3, 5)),
        (World::INFINITE, life::Algorithm::Tiles, Point::new(-1777, -(1 << 40) - 9)),
    ] {
        let soup = life::Cells::soup(Rect::at(corner, 2990, 2990), 30, 1);
        let options = life::Options { algorithm: Some(algorithm), ..Default::default() };
        let mut life = Life::with_options(&Snapshot::new(soup.clone(), world), options).unwrap();
        let extra = corner - Point::new(2, 2);
        life.set(extra, true).unwrap();
        assert!(life.algorithm() == algorithm && life.memory() > 1 << 20);
        assert!(*life.live() == soup.union(&[extra].into_iter().collect()).unwrap());
    }
}
