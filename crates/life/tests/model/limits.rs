//! Work whose length comes from the input keeps to its budget and to the memory cap.

use life::{
    Algorithm, Budget, Cells, CycleDetector, Error, Life, Options, Pattern, Point, Rect, Snapshot,
    Window, World,
};

use crate::support;
use crate::support::grids::{Grid, Joins, every_grid};
use crate::support::*;

/// What the page allows one call, and the most that a call may take: it stops at a safe point.
const SLICE: u64 = 20_000;
const MAX_IN_A_SLICE: u64 = SLICE * 3 / 2;

const SMALL_CAP: usize = 16 << 20;
const ENGINES: [Option<Algorithm>; 4] =
    [None, Some(Algorithm::Dense), Some(Algorithm::Tiles), Some(Algorithm::HashLife)];

fn parsed(text: &str) -> Snapshot {
    Pattern::parse(text.as_bytes()).unwrap().snapshot
}

fn game(start: &Snapshot, algorithm: Option<Algorithm>, memory_cap: usize) -> Life {
    Life::with_options(start, Options { algorithm, memory_cap }).unwrap()
}

/// Full rows of this length, from column 0.
fn rows(length: u64, rows: &[i64]) -> Cells {
    let line = parsed(&format!("{length}o!")).cells;
    let add = |all: Cells, &y: &i64| {
        all.union(line.moved_to(Point::new(0, y)).unwrap().occupied()).unwrap()
    };
    rows.iter().fold(Cells::default(), add)
}

/// One slice of the way to generation `target`, which must keep to both limits.
fn slice(life: &mut Life, target: u32, memory_cap: usize) -> Result<bool, Error> {
    let mut budget = Budget::new(SLICE);
    let outcome = life.advance_towards(&target.into(), &mut budget);
    let at = format!("on {:?} in {}", life.algorithm(), life.world());
    assert!(budget.spent() <= MAX_IN_A_SLICE, "{} units {at}", budget.spent());
    assert!(life.memory() <= memory_cap, "{} bytes {at}", life.memory());
    outcome
}

/// Goes all the way, and counts the slices.
fn slices(life: &mut Life, target: u32, memory_cap: usize) -> Result<u32, Error> {
    for count in 1..10_000 {
        if slice(life, target, memory_cap)? {
            return Ok(count);
        }
    }
    panic!("no end on {:?} in {}", life.algorithm(), life.world());
}

/// Four blocks in every 8 by 8 square of a square of side 2^30, with one row of them on the top
/// edge of the world.
fn blocks_to_the_edge(world: World) -> Snapshot {
    let nodes: String = (4..=30).map(|k| format!("{k} {0} {0} {0} {0}\n", k - 3)).collect();
    let blocks = parsed(&format!("[M2]\n$.**..**$.**..**$$$.**..**$.**..**$\n{nodes}")).cells;
    Snapshot::new(blocks.moved_to(Point::new(1, 0)).unwrap(), world)
}

#[test]
fn a_line_of_a_million_cells_on_a_seam_steps_in_slices() {
    let start =
        parsed("#CXRLE Pos=-500000,-500000\nx=1000000,y=1,rule=B3/S23:T1000000,1000000\n1000000o!");
    // Each cell of a ring has two neighbours, and each cell beside it three.
    let expected = rows(1_000_000, &[999_999, 0, 1]);
    for memory_cap in [SMALL_CAP, Options::default().memory_cap] {
        for algorithm in ENGINES {
            let mut life = game(&start, algorithm, memory_cap);
            let slices = slices(&mut life, 1, memory_cap).unwrap();
            match life.algorithm() {
                Algorithm::HashLife => assert_eq!(slices, 1, "all its squares are alike"),
                _ => assert!(slices > 10, "the work went uncounted"),
            }
            assert!(*life.live() == expected, "{algorithm:?}");
        }
    }
}

#[test]
fn crowded_edges_step_in_slices_in_every_shape_of_world() {
    let side = 12_001;
    let endless = [(side, 0), (0, side)].map(|(width, height)| Grid {
        joins: Joins::Torus(0, 0),
        width,
        height,
    });
    for world in every_grid(side, side, 4321).into_iter().chain(endless) {
        let mut alive = Set::new();
        for (along, depth) in soup(side, 4, seed_from(1)) {
            let across = (depth - 2).rem_euclid(side);
            alive.extend([(along, across), (across, side - 1 - along)]);
        }
        let start = Snapshot::new(cells(&alive), world.suffix().parse().unwrap());
        let next = reference_step(&alive, world.near(&alive), |x, y| world.cell_at(x, y), conway);
        for algorithm in ENGINES {
            let cap = if algorithm == Some(Algorithm::Dense) { 128 << 20 } else { SMALL_CAP };
            let mut life = game(&start, algorithm, cap);
            slices(&mut life, 1, cap).unwrap();
            assert!(*life.live() == cells(&next), "{algorithm:?} in {world:?}");
        }
    }
}

#[test]
fn more_blocks_than_any_memory_holds_step_at_once_beside_a_dead_edge() {
    let start = blocks_to_the_edge("P1073741824,1073741824".parse().unwrap());
    for algorithm in ENGINES {
        let mut life = game(&start, algorithm, SMALL_CAP);
        assert_eq!(slices(&mut life, 1, SMALL_CAP), Ok(1));
        assert_eq!((life.bounds(), life.population()), (start.cells.bounds(), 1 << 58));
        assert!(*life.cells() == start.cells);
    }
}

#[test]
fn a_step_along_a_billion_cells_of_seam_can_be_broken_off() {
    for world in
        every_grid(1 << 30, 1 << 30, 3).into_iter().filter(|it| !matches!(it.joins, Joins::Plane))
    {
        let start = blocks_to_the_edge(world.suffix().parse().unwrap());
        for algorithm in ENGINES {
            let mut life = game(&start, algorithm, SMALL_CAP);
            for _ in 0..20 {
                assert_eq!(life.advance_towards(&1u32.into(), &mut Budget::new(10)), Ok(false));
            }
            assert_eq!(life.bounds(), start.cells.bounds());
            assert!(life.snapshot() == start);
            life.set(Point::new(1, 0), false).unwrap();
            assert_eq!(life.population(), (1 << 58) - 1);
            assert!(slices(&mut life, 1, SMALL_CAP).unwrap() < 10);
        }
    }
}

#[test]
fn a_step_that_does_not_fit_is_refused_and_leaves_no_ghost() {
    let (world, memory_cap) = ("T400000,400000".parse().unwrap(), 1 << 20);
    let mut refusals = 0;
    for length in [20_000, 30_000, 40_000, 60_000] {
        let alive = moved(soup(length, 3, seed_from(2)), (5, 0));
        let start = Snapshot::new(cells(&alive), world);
        for algorithm in ENGINES {
            let mut life = game(&start, algorithm, memory_cap);
            // Changing engines is one piece of work, so only the cap is watched here.
            let outcome = (0..10_000).find_map(|_| {
                let outcome = life.advance_towards(&1u32.into(), &mut Budget::new(SLICE));
                assert!(life.memory() <= memory_cap, "{} bytes", life.memory());
                (outcome != Ok(false)).then_some(outcome)
            });
            if outcome == Some(Ok(true)) {
                continue;
            }
            refusals += 1;
            assert_eq!(outcome, Some(Err(Error::MemoryCap { mebibytes: 1 })), "{algorithm:?}");
            let outside = Window::of(Rect::at(Point::new(0, 400_000), 5000, 2));
            assert!(!life.picture(outside).dots().contains(&true));
            assert_eq!(
                (life.population(), life.bounds()),
                (alive.len() as u128, start.cells.bounds())
            );
            assert!(life.snapshot() == start);
        }
    }
    assert!(refusals >= 8, "the cap was felt only {refusals} times");
}

#[test]
fn a_long_thin_world_steps_in_slices() {
    for length in [1_000_000, 20_000_000] {
        let start = Snapshot::new(rows(100_000, &[0]), format!("T{length},4").parse().unwrap());
        // The line loses its two end cells, and is flanked on both sides.
        let expected = rows(99_998, &[3, 0, 1]).moved(Point::new(1, 0)).unwrap();
        for algorithm in ENGINES {
            let mut life = game(&start, algorithm, 1 << 30);
            slices(&mut life, 1, 64 << 20).unwrap();
            assert!(*life.live() == expected, "{algorithm:?}");
        }
    }
}

#[test]
fn a_glider_far_from_every_edge_crosses_millions_of_cells_in_a_few_slices() {
    let start = parsed("x=3,y=3,rule=B3/S23:T1000000000,1000000000\nbo$2bo$3o!");
    let mut life = game(&start, Some(Algorithm::HashLife), SMALL_CAP);
    assert!(slices(&mut life, 40_000_000, SMALL_CAP).unwrap() < 10);
    assert!(*life.cells() == start.cells.moved(Point::new(10_000_000, 10_000_000)).unwrap());
}

/// Lone cells, each this far into a tile of its own.
fn dust(count: i64, offset: i64) -> Set {
    (0..count).map(|index| (index % 50 * 112 + offset, index / 50 * 112 + offset)).collect()
}

#[test]
fn tiles_keep_to_the_cap_when_each_needs_its_neighbours() {
    let memory_cap = 1 << 20;
    for offset in [0, 2] {
        let start = Snapshot::new(cells(&dust(2400, offset)), World::INFINITE);
        let start = Snapshot { rule: "B12345678/S012345678".parse().unwrap(), ..start };
        let mut life = game(&start, Some(Algorithm::Tiles), memory_cap);
        assert!(life.memory() <= memory_cap, "{} bytes at first", life.memory());
        let outcome = life.advance(4u32);
        assert!(life.memory() <= memory_cap, "{} bytes after {outcome:?}", life.memory());
        // Under this rule a cell grows into a square.
        let age = i64::try_from(life.generation()).unwrap();
        let square = |(x, y)| moved(grid(2 * age + 1, 2 * age + 1), (x - age, y - age));
        assert!(set(life.live()) == dust(2400, offset).into_iter().flat_map(square).collect());
    }
}

/// Draws scattered cells, each within the cap, until one is refused.
fn draw_until_refused(algorithm: Option<Algorithm>, memory_cap: usize) -> (Life, Set, Error) {
    let mut life = game(&Snapshot::new(Cells::default(), World::INFINITE), algorithm, memory_cap);
    let mut random = fastrand::Rng::with_seed(seed_from(3));
    let mut drawn = Set::new();
    loop {
        let (x, y) = (random.i64(0..1 << 16), random.i64(0..1 << 16));
        let outcome = life.set(Point::new(x, y), true);
        assert!(life.memory() <= memory_cap, "{} of {memory_cap} on {algorithm:?}", life.memory());
        match outcome {
            Ok(()) => drawn.insert((x, y)),
            Err(refusal) => return (life, drawn, refusal),
        };
    }
}

#[test]
fn drawing_keeps_to_the_cap() {
    for algorithm in ENGINES {
        let (mut life, drawn, refusal) = draw_until_refused(algorithm, 2 << 20);
        assert_eq!(refusal, Error::MemoryCap { mebibytes: 2 });
        assert!(drawn.len() > 1000 && set(life.live()) == drawn, "{algorithm:?}");
        let &(x, y) = drawn.iter().min().unwrap();
        life.set(Point::new(x, y), false).unwrap();
        assert_eq!(life.population(), drawn.len() as u128 - 1);
    }
}

#[test]
fn hashlife_keeps_to_small_caps_wherever_they_fall_in_its_growth() {
    for memory_cap in (16..32).map(|steps| steps << 16) {
        let (life, ..) = draw_until_refused(Some(Algorithm::HashLife), memory_cap);
        assert!(life.population() > 0, "nothing fits in {memory_cap} bytes");
    }
}

#[test]
fn the_cycle_detector_looks_along_a_long_dead_edge_in_slices() {
    // The edge never clips blocks. It clips three cells in a row, wherever they lie among the blocks.
    let blocks: Set = (0..20_000).flat_map(|index| moved(grid(2, 2), (8 * index, 0))).collect();
    for (row_at, is_clipped) in [(None, false), (Some(4095), true), (Some(159_998), true)] {
        let mut alive = blocks.clone();
        if let Some(x) = row_at {
            alive.extend(moved(grid(3, 1), (x, 0)));
        }
        let start = Snapshot::new(cells(&alive), "P1000000,1000000".parse().unwrap());
        let (mut life, mut detector) = (support::start(&start), CycleDetector::new(start.clone()));
        life.step().unwrap();
        let mut calls = 0;
        while detector.has_work(&life) && detector.before_clipping(life.generation()).is_none() {
            let mut budget = Budget::new(SLICE);
            detector.work(&life, &mut budget);
            assert!(budget.spent() <= 2 * MAX_IN_A_SLICE, "{} units", budget.spent());
            calls += 1;
        }
        assert_eq!(detector.before_clipping(life.generation()), is_clipped.then_some(&start));
        assert!(is_clipped || calls > 10, "the work went uncounted");
    }
}
