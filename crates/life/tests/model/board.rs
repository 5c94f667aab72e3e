//! Boards with edges, drawn as pictures and compared with the reference.

use life::{Generation, Life, Point, Shape, Snapshot, World};
use proptest::prelude::*;

use crate::support::*;

fn assert_runs(pictures: &[&str]) {
    let mut life = drawn(pictures[0]);
    for expected in &pictures[1..] {
        life.step().unwrap();
        assert_eq!(picture(&life), *expected, "generation {}", life.generation());
    }
}

#[test]
fn the_blinker_has_two_phases() {
    let upright = "..... ..O.. ..O.. ..O.. .....";
    assert_runs(&[upright, "..... ..... .OOO. ..... .....", upright]);
}

#[test]
fn the_toad_has_two_phases() {
    let shut = "...... ...... ..OOO. .OOO.. ...... ......";
    assert_runs(&[shut, "...... ...O.. .O..O. .O..O. ..O... ......", shut]);
}

#[test]
fn corners_have_three_neighbours() {
    let corners = "OO.OO O...O ..... O...O OO.OO";
    assert_runs(&[corners, "OO.OO OO.OO ..... OO.OO OO.OO"]);
    let full = drawn("OOO OOO OOO");
    let count = |x, y| full.alive_neighbours(Point::new(x, y)).unwrap();
    assert_eq!(
        [count(0, 0), count(2, 0), count(0, 2), count(2, 2), count(1, 0), count(1, 1)],
        [3, 3, 3, 3, 5, 8]
    );
}

#[test]
fn a_glider_becomes_a_block_at_each_edge() {
    let glider = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];
    for (width, height, flip) in [(8, 30, false), (30, 8, false), (8, 30, true), (30, 8, true)] {
        let place = |(x, y)| if flip { (width - 1 - x, height - 1 - y) } else { (x, y) };
        let world = World::new(Shape::Bounded, width as u64, height as u64).unwrap();
        let mut life = Life::new(&Snapshot::new(cells(&glider.map(place).into()), world)).unwrap();
        life.advance(60u32).unwrap();
        let block = life.cells().bounds().unwrap();
        assert_eq!((life.population(), block.width(), block.height()), (4, 2, 2));
        assert!(!world.area().encloses(block.grown(1)), "{block:?} is not at an edge");
    }
}

#[test]
fn the_text_form_is_zeros_and_ones() {
    assert_eq!(
        Life::from_seed(&[[0, 1, 0], [1, 1, 0]]).unwrap().to_text().unwrap(),
        "0 1 0\n1 1 0"
    );
}

#[test]
fn a_bad_seed_is_refused_by_row() {
    let refusal = |seed: &[&[u8]]| Life::from_seed(seed).err().unwrap().to_string();
    assert_eq!(refusal(&[]), "The seed is empty: it needs a row 1 with at least one cell.");
    assert_eq!(refusal(&[&[]]), "Row 1 of the seed is empty.");
    assert_eq!(
        refusal(&[&[0, 1], &[0, 1], &[1]]),
        "Row 3 of the seed has 1 cell, but row 1 has 2."
    );
    assert!(refusal(&[&[0, 1], &[0, 2]]).starts_with("Row 2 of the seed has 2 in column 2"));
}

#[test]
fn a_long_jump_on_a_torus_lands_on_the_right_phase() {
    let glider = cells(&[(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)].into());
    let start = Snapshot::new(glider, World::new(Shape::Torus, 12, 12).unwrap());
    let [mut near, mut far] = [(); 2].map(|()| Life::new(&start).unwrap());
    near.advance(7u32).unwrap();
    far.advance((Generation::from(48u32) << 100) + 7u32).unwrap();
    assert_eq!(picture(&far), picture(&near));
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn stepping_matches_the_reference(
        width in prop_oneof![prop::sample::select(vec![1, 63, 64, 65, 127, 128, 129]), 1..140i64, 250..400i64],
        height in prop_oneof![1..4i64, 4..20i64],
        wraps: bool,
        seed: u64,
    ) {
        let cell_at = |x: i64, y: i64| Some(if wraps { (x.rem_euclid(width), y.rem_euclid(height)) } else { (x, y) });
        let shape = if wraps { Shape::Torus } else { Shape::Bounded };
        let mut expected = soup(width, height, seed);
        let world = World::new(shape, width as u64, height as u64).unwrap();
        let mut life = Life::new(&Snapshot::new(cells(&expected), world)).unwrap();
        for _ in 0..4 {
            life.step().unwrap();
            expected = reference_step(&expected, grid(width, height), cell_at, conway);
            prop_assert_eq!(life.population(), expected.len() as u128);
            prop_assert_eq!(&set(life.live()), &expected);
        }
    }
}

#[test]
fn every_width_around_a_word_boundary_matches_the_reference() {
    for width in [1, 31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 256, 257] {
        let start = soup(width, 9, seed_from(width as u64));
        let world = World::new(Shape::Bounded, width as u64, 9).unwrap();
        let mut life = Life::new(&Snapshot::new(cells(&start), world)).unwrap();
        life.step().unwrap();
        assert_eq!(
            set(life.live()),
            reference_step(&start, grid(width, 9), |x, y| Some((x, y)), conway)
        );
    }
}
