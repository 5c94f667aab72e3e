//! What must not be stepped a generation at a time: ash, still lifes at an edge, and a lone spaceship.

use life::{Algorithm, Budget, Generation, Life, Options, Pattern, Snapshot, World};

use crate::support::grids::{Grid, Joins, every_grid};
use crate::support::rules::{Background, KINDS, KnownRule};
use crate::support::twin::Twin;
use crate::support::*;

/// About a tenth of a second's work.
const AT_ONCE: u64 = 3_000_000;

fn jump(life: &mut Life, generations: u64) -> Set {
    let arrived = life.advance_towards(&Generation::from(generations), &mut Budget::new(AT_ONCE));
    assert_eq!(
        arrived,
        Ok(true),
        "at {} on {:?} in {}",
        life.generation(),
        life.algorithm(),
        life.world()
    );
    set(life.live())
}

fn in_world(alive: &Set, world: Grid) -> Snapshot {
    Snapshot::new(cells(alive), world.suffix().parse().unwrap())
}

#[test]
fn ash_of_longer_periods_sleeps_on_tiles_and_wakes_in_the_right_phase() {
    const MOLD: &str = "3b2o$2bo2bo$o2bobo$4bo$ob2o$bo!";
    const UNIX: &str = "b2o$b2o2$bo$obo$o2bo2b2o$4bob2o$2b2o!";
    // Neither has a cell with eight neighbours, so B8 makes no difference to them.
    for (rule, oscillator, period) in
        [("B3/S23", MOLD, 4), ("B38/S23", MOLD, 4), ("B38/S23", UNIX, 6)]
    {
        let first =
            moved(set(Pattern::parse(oscillator.as_bytes()).unwrap().snapshot.live()), (24, -3));
        let step = |alive: &Set| {
            reference_step(alive, Grid::INFINITE.near(alive), |x, y| Some((x, y)), conway)
        };
        let phases =
            Vec::from_iter(std::iter::successors(Some(first), |it| Some(step(it))).take(period));
        let start = Snapshot {
            rule: rule.parse().unwrap(),
            ..Snapshot::new(cells(&phases[0]), World::INFINITE)
        };
        let options = Options { algorithm: Some(Algorithm::Tiles), ..Options::default() };
        let mut life = Life::with_options(&start, options).unwrap();
        for generation in (1..30).map(|jumps| jumps * 1_000_000_007) {
            assert_eq!(jump(&mut life, generation), phases[generation as usize % period]);
        }
    }
}

/// Long enough for the tiles to keep more rounds, for ash to sleep, and for edits to wake it again.
#[test]
fn soups_of_other_rules_match_the_reference_as_they_settle() {
    for (seed, rule) in
        [KnownRule::counting("368", "245"), KnownRule::counting("36", "125")].iter().enumerate()
    {
        let (spots, seed) = ([(0, 0), (28, 20), (-30, 56)], seed_from(seed as u64));
        Twin::new(rule, Grid::INFINITE, soups(&spots, 14, seed)).play(900, &spots, seed);
    }
}

#[test]
fn a_block_near_or_on_an_edge_does_not_hold_back_a_glider() {
    let (side, middle) = (2_000_000_000, 1_000_000_000);
    for world in every_grid(side, side, 12_345) {
        let lies_across_seam = matches!(world.joins, Joins::Torus(..));
        for left in [2, 0, -1].into_iter().filter(|&left| left >= 0 || lies_across_seam) {
            let block: Set = moved(grid(2, 2), (left, middle))
                .into_iter()
                .map(|(x, y)| world.cell_at(x, y).unwrap())
                .collect();
            let with_glider = |flown: i64| &block | &moved(GLIDER, (10 + flown, middle + flown));
            let mut life = start(&in_world(&with_glider(0), world));
            assert_eq!(jump(&mut life, 1_000_000_000), with_glider(250_000_000), "{world:?}");
        }
    }
}

#[test]
fn a_lone_glider_laps_a_large_torus_at_once() {
    for (width, height) in [(1000, 1001), (10_000, 10_001), (77_777, 31), (9_999, 0)] {
        let world = Grid { joins: Joins::Torus(0, 0), width, height };
        let expected = moved(GLIDER, (250_000_000, 250_000_000));
        let wrap = |(x, y): (i64, i64)| (x % width, y.checked_rem(height).unwrap_or(y));
        let mut life = start(&in_world(&GLIDER.into(), world));
        assert_eq!(jump(&mut life, 1_000_000_000), expected.into_iter().map(wrap).collect());
    }
}

/// The short slices give many looks at the glider, so its laps are skipped even on so short a run.
#[test]
fn skipped_laps_match_the_reference_on_shifted_tori() {
    for joins in [Joins::Torus(0, 0), Joins::Torus(7, 0), Joins::Torus(0, -11)] {
        let world = Grid { joins, width: 45, height: 37 };
        Twin::new(&KnownRule::conway(), world, moved(GLIDER, (9, 9))).advance(6001, 50);
    }
}

/// Soups run into the edges in the middle of a jump, and leave ash on them.
#[test]
fn long_steps_between_edges_match_the_reference() {
    let mut random = fastrand::Rng::with_seed(seed_from(1));
    for (index, world) in every_grid(61, 47, 5).into_iter().enumerate() {
        let spots = [(8, 8), (world.width - 9, 30), (30, world.height - 9)];
        let mut twin = Twin::new(&KnownRule::conway(), world, soups(&spots, 8, random.u64(..)));
        [64, 100, 256].into_iter().for_each(|jump| twin.advance(jump, u64::MAX));

        let rule =
            KnownRule::random(KINDS[index % KINDS.len()], Background::Alternating, random.u64(..));
        let mut twin = Twin::new(&rule, world, soups(&spots, 4, random.u64(..)));
        [1, 16, 9].into_iter().for_each(|jump| twin.advance(jump, u64::MAX));
    }
}
