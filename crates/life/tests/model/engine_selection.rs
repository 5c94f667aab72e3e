//! The automatic choice against each forced engine, in units of work and not in time.

use life::{Algorithm, Budget, Cells, Life, Options, Pattern, Point, Rect, Snapshot, World};

use crate::support::*;

/// About a hundredth of a second's work.
const UNNOTICED: u64 = 400_000;

/// The work for one jump, if it is at most `most`.
fn work(
    start: &Snapshot,
    algorithm: Option<Algorithm>,
    generations: u64,
    most: u64,
) -> Option<u64> {
    let mut life = Life::with_options(start, Options { algorithm, ..Options::default() }).unwrap();
    let mut budget = Budget::new(most);
    life.advance_towards(&generations.into(), &mut budget).unwrap().then_some(budget.spent())
}

fn check(start: &Snapshot, jumps: &[u64]) {
    check_within(start, jumps, UNNOTICED);
}

fn check_within(start: &Snapshot, jumps: &[u64], allowance: u64) {
    for &generations in jumps {
        let automatic = work(start, None, generations, u64::MAX).unwrap();
        let half = automatic.saturating_sub(allowance) / 2;
        for algorithm in [Algorithm::Tiles, Algorithm::HashLife] {
            let forced = work(start, Some(algorithm), generations, half);
            assert_eq!(
                forced, None,
                "{generations} generations took {automatic}, against {algorithm:?}"
            );
        }
    }
}

/// A recipe for a large construction is a long salvo like this: few leaves, at uneven distances.
#[test]
fn a_salvo_of_gliders_takes_at_most_twice_the_work_of_the_best_engine() {
    let mut random = fastrand::Rng::with_seed(seed_from(1));
    let glider = |index: i64| moved(GLIDER, (index * 60 + random.i64(0..40), index * 60));
    let salvo: Set = (0..12_000).flat_map(glider).collect();
    check(&Snapshot::new(cells(&salvo), World::INFINITE), &[1, 100, 1 << 10, 1 << 12, 1 << 20]);
}

/// Most files that people run are like this: a few hundred leaves of parts that repeat.
#[test]
fn a_collection_of_oscillators_takes_at_most_twice_the_work_of_the_best_engine() {
    let mut random = fastrand::Rng::with_seed(seed_from(5));
    // Ten cells in a row become a pentadecathlon.
    let row = |(x, y)| moved(grid(10, 1), (x * 40 + random.i64(0..16), y * 40 + random.i64(0..16)));
    let rows: Set = grid(12, 12).flat_map(row).collect();
    let mut life = Life::new(&Snapshot::new(cells(&rows), World::INFINITE)).unwrap();
    life.advance(30u32).unwrap();
    let start = Snapshot::new(life.live().clone(), World::INFINITE);
    check_within(&start, &[100, 1 << 10, 1 << 12, 1 << 18], UNNOTICED / 10);
}

#[test]
fn a_soup_takes_at_most_twice_the_work_of_the_best_engine() {
    let soup = Cells::soup(Rect::at(Point::ORIGIN, 600, 600), 37, seed_from(2));
    for rule in ["B3/S23", "B3678/S34678"] {
        let start = Snapshot::new(soup.clone(), World::INFINITE);
        check(
            &Snapshot { rule: rule.parse().unwrap(), ..start },
            &[1 << 10, 1 << 13, 1 << 16, 1 << 30],
        );
    }
}

#[test]
fn a_long_thin_torus_takes_at_most_twice_the_work_of_the_best_engine() {
    let world: World = "T2200000,1".parse().unwrap();
    check(&Snapshot::new(Cells::soup(world.area(), 35, seed_from(3)), world), &[1]);
}

/// Its first steps on HashLife cost far more than tiles spend, and its later ones far less.
#[test]
fn a_clock_among_much_ash_takes_at_most_twice_the_work_of_the_best_engine() {
    let mut random = fastrand::Rng::with_seed(seed_from(4));
    let block = |(x, y)| moved(grid(2, 2), (x * 7 + random.i64(0..4), y * 7 + random.i64(0..4)));
    let mut alive: Set = grid(150, 150).flat_map(block).collect();
    // Ten cells in a row become a pentadecathlon.
    alive.extend((0..8).flat_map(|index| moved(grid(10, 1), (index * 61, -40))));
    check(&Snapshot::new(cells(&alive), World::INFINITE), &[1 << 20]);
}

/// Tiles win its first thousands of generations, and lose more of them the longer its trails grow.
#[test]
fn a_pair_of_puffers_takes_at_most_twice_the_work_of_the_best_engine() {
    const PUFFER: &str = "3bo$4bo$o3bo$b4o4$o$b2o$2bo$2bo$bo3$3bo$4bo$o3bo$b4o!";
    let one = set(Pattern::parse(PUFFER.as_bytes()).unwrap().snapshot.live());
    let pair = &one | &moved(one.clone(), (301, 907));
    check(&Snapshot::new(cells(&pair), World::INFINITE), &[1 << 16]);
}
