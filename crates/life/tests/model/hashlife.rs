//! What only HashLife and the selector can do: huge patterns, huge jumps and a memory cap.

use life::{
    Algorithm, Budget, Cells, Error, Generation, Life, Options, Pattern, Point, Rect, Snapshot,
    Window, World,
};

use crate::support::*;

const GUN: &str = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

fn parsed(text: &str) -> Snapshot {
    Pattern::parse(text.as_bytes()).unwrap().snapshot
}

fn forced(start: &Snapshot, algorithm: Algorithm, mebibytes: usize) -> Life {
    Life::with_options(start, Options { algorithm: Some(algorithm), memory_cap: mebibytes << 20 })
        .unwrap()
}

fn square_soup(side: u64) -> Snapshot {
    Snapshot::new(
        Cells::soup(Rect::at(Point::ORIGIN, side, side), 37, seed_from(5)),
        World::INFINITE,
    )
}

/// A block in every 8 by 8 square of a square of side `2^level`.
fn field_of_blocks(level: u32) -> Snapshot {
    let nodes: String = (4..=level).map(|k| format!("{k} {0} {0} {0} {0}\n", k - 3)).collect();
    parsed(&format!("[M2]\n$.**$.**$\n{nodes}"))
}

#[test]
fn a_gun_adds_five_cells_every_thirty_generations_for_ever() {
    let mut life = Life::new(&parsed(GUN)).unwrap();
    life.advance(Generation::from(30u32) << 55).unwrap();
    assert_eq!(life.population(), 36 + (5 << 55));
    assert_eq!(life.algorithm(), Algorithm::HashLife);
}

#[test]
fn generation_and_population_are_exact_past_64_bits() {
    let mut life = Life::new(&field_of_blocks(50)).unwrap();
    let far = (Generation::from(1u32) << 200u32) + 1u32;
    life.advance(far.clone()).unwrap();
    assert_eq!((life.generation(), life.population()), (&far, 4 << (2 * 47)));
}

#[test]
fn a_pattern_too_large_to_expand_can_be_seen_and_edited() {
    let mut life = Life::new(&field_of_blocks(50)).unwrap();
    let corner = Point::new((1 << 40) + 1, (1 << 40) + 2);
    let block = Window::of(Rect::at(corner, 2, 2));
    assert_eq!(life.picture(block).dots(), [true; 4]);
    life.set(corner, false).unwrap();
    assert_eq!(
        (life.population(), life.picture(block).dots()),
        ((4 << 94) - 1, &[false, true, true, true][..])
    );
    life.step().unwrap();
    assert_eq!(*life.cells(), field_of_blocks(50).cells, "three cells of a block grow the fourth");
}

/// The second field has a quarter of a block in each corner of every square, so its blocks lie
/// across the seams.
#[test]
fn still_cells_along_a_seam_cost_no_more_for_its_length() {
    let nodes: String = (4..=30).map(|k| format!("{k} {0} {0} {0} {0}\n", k - 3)).collect();
    for leaf in ["$.**$.**$", "*......*$$$$$$$*......*$"] {
        let field =
            parsed(&format!("[M2]\n{leaf}\n{nodes}")).cells.moved_to(Point::ORIGIN).unwrap();
        for grid in ["T{},{}", "T{}+8,{}", "K{}*,{}", "K{},{}*"] {
            let grid = grid.replace("{}", &(1 << 30).to_string());
            let start = Snapshot::new(field.clone(), grid.parse().unwrap());
            assert_eq!(start.cells.population(), 4 << (2 * 27));
            let mut life = Life::new(&start).unwrap();
            for target in [1u32, 1000] {
                let arrived = life.advance_towards(&target.into(), &mut Budget::new(1_000_000));
                assert_eq!(arrived, Ok(true), "{leaf} on {grid}");
                assert_eq!(*life.cells(), start.cells, "{leaf} on {grid}");
            }
        }
    }
}

#[test]
fn collecting_garbage_keeps_to_the_cap_and_changes_no_result() {
    let start = square_soup(400);
    let (mut tight, mut roomy) =
        (forced(&start, Algorithm::HashLife, 2), forced(&start, Algorithm::HashLife, 1024));
    while !tight.advance_towards(&1500u32.into(), &mut Budget::new(3000)).unwrap() {
        assert!(tight.memory() <= 2 << 20, "{} bytes", tight.memory());
        tight.set(Point::new(-9999, 0), false).unwrap();
    }
    roomy.advance(1500u32).unwrap();
    assert!(roomy.memory() > 3 * tight.memory(), "the cap was never felt");
    let mut tiles = forced(&start, Algorithm::Tiles, 1024);
    tiles.advance(1500u32).unwrap();
    assert_eq!((tight.cells(), roomy.cells()), (tiles.cells(), tiles.cells()));
}

#[test]
fn the_memory_cap_leaves_the_last_good_generation() {
    let start = Snapshot { rule: "B2/S".parse().unwrap(), ..square_soup(900) };
    for algorithm in [None, Some(Algorithm::Tiles), Some(Algorithm::HashLife)] {
        let mut life =
            Life::with_options(&start, Options { algorithm, memory_cap: 1 << 20 }).unwrap();
        assert_eq!(
            life.advance(100_000u32),
            Err(Error::MemoryCap { mebibytes: 1 }),
            "{algorithm:?}"
        );
        let mut unbounded = forced(&start, Algorithm::Tiles, 1024);
        unbounded.advance(life.generation().clone()).unwrap();
        assert_eq!(
            Pattern::from_code(&Pattern::from(life.snapshot()).to_code()).unwrap().snapshot,
            unbounded.snapshot()
        );
    }
}

#[test]
fn engine_selection_keeps_a_soup_on_tiles_and_gives_it_back_to_them() {
    let mut life = Life::new(&square_soup(256)).unwrap();
    life.advance(3000u32).unwrap();
    assert_eq!(life.algorithm(), Algorithm::Tiles);
    life.advance(1u64 << 30).unwrap();
    assert_eq!(life.algorithm(), Algorithm::HashLife);
    let returned = (0..5000).any(|_| life.step().is_ok() && life.algorithm() == Algorithm::Tiles);
    assert!(returned, "single steps are cheaper on tiles");
}

#[test]
fn a_large_finite_world_is_an_array_only_when_it_is_crowded() {
    let world = "T4000,4000".parse().unwrap();
    let choice = |cells| Life::new(&Snapshot::new(cells, world)).unwrap();
    assert_eq!(choice(cells(&GLIDER.into())).algorithm(), Algorithm::Tiles);
    let crowded = choice(square_soup(1000).live().clone());
    assert_eq!(crowded.algorithm(), Algorithm::Dense);
    assert!(crowded.memory() * 8 <= 4 * 4000 * 4000);
}

#[test]
fn the_last_generation_inside_the_coordinates_is_found_exactly() {
    let mut life = Life::new(&Snapshot::new(cells(&GLIDER.into()), World::INFINITE)).unwrap();
    assert_eq!(life.advance(1u128 << 70), Err(Error::EdgeOfCoordinates));
    assert_eq!(
        life.bounds().map(|bounds| bounds.right.max(bounds.bottom)),
        Some(Rect::PLANE.right)
    );
    assert_eq!(life.population(), 5);
}
