//! Every width of vector and number of threads gives the same cells.

use life::{Algorithm, Budget, Cells, Life, Options, Point, Rect, Snapshot, VectorWidth};

use crate::support::grids::{Grid, Joins};
use crate::support::rules::{Background, KINDS, KnownRule};
use crate::support::*;

fn forced(start: &Snapshot, algorithm: Algorithm, width: VectorWidth, threads: usize) -> Life {
    let options = Options { algorithm: Some(algorithm), ..Options::default() };
    let mut life = Life::with_options(start, options).unwrap();
    assert_eq!(life.algorithm(), algorithm);
    life.set_vector_width(width);
    life.set_threads(threads.try_into().unwrap());
    life
}

#[test]
fn every_width_matches_the_reference_under_every_kind_of_rule() {
    // A row has one vector of 512 bits, one more of 256 and one more of 128.
    let world = Grid { joins: Joins::Torus(0, 0), width: 870, height: 11 };
    let random = |(kind, seed)| KnownRule::random(kind, Background::Dead, seed_from(seed));
    for rule in KINDS.into_iter().zip(0..).map(random).chain([KnownRule::conway()]) {
        let mut alive = soup(world.width, world.height, seed_from(1));
        let start = Snapshot::new(cells(&alive), world.suffix().parse().unwrap());
        let start = Snapshot { rule: format!("{rule:?}").parse().unwrap(), ..start };
        for _ in 0..3 {
            let all = grid(world.width, world.height);
            alive = reference_step(&alive, all, |x, y| world.cell_at(x, y), |it| rule.next(it));
        }
        for &(algorithm, _) in Algorithm::NAMES {
            for &width in VectorWidth::ALL {
                let mut life = forced(&start, algorithm, width, 1);
                life.advance(3u32).unwrap();
                assert!(set(life.live()) == alive, "{rule:?} on {algorithm:?} with {width:?}");
            }
        }
    }
}

/// The reference is too slow for soups that are worth sharing, so HashLife stands in for it.
#[test]
fn threads_share_a_soup_and_change_no_cell() {
    let soup = Cells::soup(Rect::at(Point::ORIGIN, 1700, 1300), 37, seed_from(2));
    for (rule, algorithm, world) in [
        ("B3/S23", Algorithm::Tiles, ""),
        ("B03/S2-i34q", Algorithm::Tiles, ""),
        ("B3/S23", Algorithm::Dense, "K1700*,1300"),
        ("B36/S23", Algorithm::Dense, "P1700,1301"),
        ("B3/S23", Algorithm::Dense, "T1700,1300"),
    ] {
        let start = Snapshot::new(soup.clone(), world.parse().unwrap());
        let start = Snapshot { rule: rule.parse().unwrap(), ..start };
        let generations = if world.is_empty() { 81u32 } else { 5 };
        let mut expected = forced(&start, Algorithm::HashLife, VectorWidth::Bits128, 1);
        expected.advance(generations).unwrap();
        for (threads, &width) in [2, 3, 7].into_iter().zip(VectorWidth::ALL) {
            // The work of the busiest thread is what counts against the budget.
            let [alone, shared] = [1, threads].map(|threads| {
                let (mut life, mut budget) =
                    (forced(&start, algorithm, width, threads), Budget::unlimited());
                life.advance_towards(&generations.into(), &mut budget).unwrap();
                assert!(life.cells() == expected.cells(), "{rule}:{world} on {threads} threads");
                budget.spent()
            });
            assert!(3 * shared < 2 * alone, "{rule}:{world} was not shared among {threads}");
        }
    }
}
