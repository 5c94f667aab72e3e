//! Cells with more than two states, and Larger than Life: the engines, the grids and the analysis.

use std::collections::HashMap;

use fastrand::Rng;
use life::{
    Algorithm, Cells, Destiny, Error, Fate, Kind, Life, Options, Pattern, Point, Rect, Rule,
    Snapshot, Turn, Window, World,
};
use proptest::prelude::*;

use crate::support::grids::{Grid, Joins, every_grid};
use crate::support::rules::{Background, KINDS, KnownRule};
use crate::support::state_rules::StateRule;
use crate::support::twin::Twin;
use crate::support::*;

type States = HashMap<(i64, i64), u8>;

/// Half of the cells are in state 1, and the others in any.
fn with_states(cells: Set, states: u16, seed: u64) -> States {
    let (mut cells, mut random) = (Vec::from_iter(cells), Rng::with_seed(seed));
    cells.sort_unstable();
    let mut state = || if random.bool() { 1 } else { random.u16(1..states) as u8 };
    cells.into_iter().map(|cell| (cell, state())).collect()
}

fn planes(states: &States) -> life::Grid {
    states.iter().map(|(&(x, y), &state)| (Point::new(x, y), state)).collect()
}

/// One of each family on the nearest neighbours.
fn near_rules(seed: u64) -> [StateRule; 6] {
    let mut random = Rng::with_seed(seed);
    let states = [3, 4, 5, 8, 9, 24, 256][random.usize(..7)];
    let mut base = || KnownRule::random(KINDS[random.usize(..KINDS.len())], Background::Dead, seed);
    [
        StateRule::generations(base(), states),
        StateRule::marked(base(), 7),
        StateRule::marked(base(), 26),
        StateRule::marked(KnownRule::conway(), 26),
        StateRule::wireworld(),
        StateRule::random_table(seed),
    ]
}

fn play(rule: &StateRule, grid: Grid, spots: &[(i64, i64)], generations: u64, seed: u64) {
    let soup = with_states(soups(spots, 7 + 2 * rule.range, seed), rule.states, seed);
    Twin::with_states(rule, grid, soup).play(generations, spots, seed);
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn every_family_matches_the_reference_on_the_plane(
        spot in prop::sample::select(vec![(0, 0), (30, -30), (-64, 15), (1 << 61, -30 << 50)]),
        seed: u64,
    ) {
        near_rules(seed).iter().for_each(|rule| play(rule, Grid::INFINITE, &[spot], 20, seed));
    }

    #[test]
    fn larger_than_life_matches_the_reference(
        range in 1..=4i64,
        states in prop::sample::select(vec![2, 2, 3, 256]),
        size in prop::sample::select(vec![(1, 3), (20, 9), (64, 65), (0, 30), (2_000_000_000, 130)]),
        seed: u64,
    ) {
        for (shape, joins) in [('M', Joins::Torus(0, 0)), ('N', Joins::Plane), ('C', Joins::Torus(0, 0))] {
            let rule = StateRule::random_larger(range, shape, states, seed);
            play(&rule, Grid::INFINITE, &[(64, 0)], 4, seed);
            play(&rule, Grid { joins, width: size.0, height: size.1 }, &[(0, 0)], 4, seed);
        }
    }
}

#[test]
fn every_family_matches_the_reference_in_every_world() {
    let sizes = [(1, 2), (12, 7), (30, 31), (61, 60), (2_000_000_000, 1_000_003)];
    for ((width, height), seed) in sizes.into_iter().zip((0..).map(seed_from)) {
        for (grid, index) in every_grid(width, height, 3).into_iter().zip(seed as usize % 6..) {
            let spots = grid.edge_spots(seed as i64 % 1000 + 28);
            play(&near_rules(seed + index as u64)[index % 6], grid, &spots[..5], 8, seed);
        }
    }
}

/// The counts no longer fit in a byte, and then not in two.
#[test]
fn a_long_range_counts_every_neighbour() {
    for (range, shape) in [(17, 'C'), (40, 'M'), (41, 'M'), (70, 'N'), (91, 'C'), (130, 'M')] {
        let size = (2 * range + 1) * (2 * range + 1) / 2;
        let lists = [vec![[size / 5, size / 3]], vec![[size / 4, size / 2], [size, size * 2 - 4]]];
        let lists =
            lists.map(|list| list.into_iter().filter(|it| shape == 'M' || it[0] < size).collect());
        let rule = StateRule::larger(range, shape, 2, lists);
        let alive = &soup(2 * range, 3 * range, 1) | &grid(2 * range + 1, 2 * range).collect();
        let mut life =
            start(&Snapshot { rule: rule.rule, ..Snapshot::new(cells(&alive), World::INFINITE) });
        life.step().unwrap();
        let mut outcomes = [0; 2];
        for (x, y) in (-range / 2..3 * range).step_by(range as usize / 9).map(|at| (at, at * 5 / 4))
        {
            let expected = (rule.next)(&|dx, dy| alive.contains(&(x + dx, y + dy)).into());
            assert_eq!(life.state(Point::new(x, y)), expected, "range {range} at {x}, {y}");
            outcomes[usize::from(expected)] += 1;
        }
        assert!(!outcomes.contains(&0), "range {range}: {outcomes:?}");
    }
}

/// The two-state engine on a cube has a reference of its own.
#[test]
fn history_on_a_cube_has_the_live_cells_of_its_base_rule() {
    for side in [2, 5, 14, 29, 64] {
        let world = World::new_cube(side).unwrap();
        let plain = Snapshot::new(Cells::soup(world.area(), 37, seed_from(side)), world);
        let mut lives = ["Life", "LifeHistory", "LifeSuper"]
            .map(|rule| start(&plain.under(rule.parse().unwrap()).unwrap()));
        for _ in 0..12 {
            lives.iter_mut().for_each(|life| life.step().unwrap());
            assert!(lives[1].live() == lives[0].live() && lives[1].cells() == lives[2].cells());
        }
    }
}

/// Runs in the letters of an RLE file, of which `A` is state 1.
fn game(rule: &str, runs: &str) -> Life {
    let (rule, world) = Rule::parse_with_grid(rule).unwrap();
    let rows = runs.split('$').zip(0..).flat_map(|(row, y)| {
        row.bytes().zip(0..).map(move |(letter, x)| (Point::new(x, y), letter.saturating_sub(b'@')))
    });
    start(&Snapshot {
        rule,
        ..Snapshot::new(life::Grid::from_iter(rows), world.unwrap_or(World::INFINITE))
    })
}

const WIRE_LOOP: &str = ".BACC$C....C$.CCCC";
const BRAIN_SHIP: &str = "AA$BB";

#[test]
fn each_family_has_the_population_that_bgolly_gives() {
    for (rule, runs, population) in [
        ("345/2/4", ".AA$A..B$.ABC", 12),
        ("R2,C0,M1,S6..9,B6..7,NM", "AAAA$AA.A$A.AA$.AA", 76),
        ("WireWorld", WIRE_LOOP, 10),
        ("W110", "A", 47),
    ] {
        let mut life = game(rule, runs);
        life.advance(10u32).unwrap();
        assert_eq!(life.population(), population, "{rule}");
    }
}

#[test]
fn a_wall_kills_a_block_and_only_odd_states_are_alive() {
    let mut life = game("LifeHistory", "AA$AA$FF");
    assert_eq!((life.population(), life.to_text().unwrap().as_str()), (4, "1 1\n1 1\n0 0"));
    life.advance(2u32).unwrap();
    assert_eq!((life.population(), life.cells()), (0, game("LifeHistory", "BB$BB$FF").cells()));
}

#[test]
fn a_vast_jump_is_quick_on_the_plane_and_in_a_finite_world() {
    let far = 10u64.pow(15);
    for rule in ["WireWorld", "WireWorld:T40,40", "WireWorld:P9,9"] {
        let mut life = game(rule, WIRE_LOOP);
        life.advance(far).unwrap();
        assert_eq!(life.cells(), game(rule, WIRE_LOOP).cells(), "{rule}");
    }
    let mut ship = game("/2/3", BRAIN_SHIP);
    ship.advance(far).unwrap();
    assert_eq!(ship.bounds(), Some(Rect::at(Point::new(0, -(far as i64)), 2, 2)));
}

#[test]
fn a_state_that_the_rule_lacks_is_refused() {
    let mut life = game("WireWorld", WIRE_LOOP);
    let refusal = |state: &str, states| Err(Error::TooManyStates { state: state.into(), states });
    assert_eq!(life.set(Point::ORIGIN, 4), refusal("4", 4));
    let too_few = Snapshot { rule: "/2/3".parse().unwrap(), ..life.snapshot() };
    assert_eq!(Life::new(&too_few).map(drop), refusal("3", 3));
}

#[test]
fn tiles_stop_at_the_memory_cap_and_at_the_edge_with_their_cells_whole() {
    let options = Options { algorithm: Some(Algorithm::Tiles), memory_cap: 1 << 18 };
    let seed = game("12345678/12345678/3", "A").snapshot();
    let mut life = Life::with_options(&seed, options).unwrap();
    assert!(matches!(life.advance(10_000u32), Err(Error::MemoryCap { .. })));
    let side = 2 * u128::try_from(life.generation()).unwrap() + 1;
    assert!(side > 100 && life.memory() <= 1 << 18, "{side}");
    assert_eq!(life.bounds().unwrap().area(), side * side);

    let ship = game("/2/3", BRAIN_SHIP).snapshot();
    let near_edge = ship.cells.moved(Point::new(0, Rect::PLANE.top + 200)).unwrap();
    let mut life = start(&ship.with_cells(near_edge));
    assert_eq!(life.advance(1000u32), Err(Error::EdgeOfCoordinates));
    assert_eq!((life.population(), life.bounds().unwrap().top), (4, Rect::PLANE.top));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn grids_combine_as_maps_do(states in prop::sample::select(vec![2, 3, 7, 256]), seed: u64, step in (-99..99i64, -99..99i64)) {
        let below = with_states(soups(&[(0, 0)], 24, seed), states, seed);
        let top = with_states(soups(&[(5, -3)], 20, !seed), 5, seed);
        let (ours, theirs) = (planes(&below), planes(&top));
        let kept = |keep: &dyn Fn((i64, i64)) -> bool| planes(&below.clone().into_iter().filter(|it| keep(it.0)).collect());
        let mapped = |to: &dyn Fn(i64, i64) -> (i64, i64)| planes(&below.iter().map(|(&(x, y), &state)| (to(x, y), state)).collect());

        prop_assert_eq!(ours.overlaid(&theirs)?, planes(&below.clone().into_iter().chain(top.clone()).collect()));
        prop_assert_eq!(ours.without(theirs.occupied())?, kept(&|cell| !top.contains_key(&cell)));
        prop_assert_eq!(ours.only(theirs.occupied())?, kept(&|cell| top.contains_key(&cell)));
        prop_assert_eq!(ours.cropped(Rect::at(Point::ORIGIN, 2, 1))?, kept(&|cell| matches!(cell, (0 | 1, 0))));
        prop_assert_eq!(ours.moved(Point::new(step.0, step.1))?, mapped(&|x, y| (x + step.0, y + step.1)));
        prop_assert_eq!(ours.turned(Turn::Clockwise)?, mapped(&|x, y| (-1 - y, x)));
        prop_assert_eq!(ours.max_state()?, below.values().copied().max().unwrap());
        prop_assert_eq!(set(&ours.in_state(2)?), below.iter().filter(|it| *it.1 == 2).map(|it| *it.0).collect());
        let differs = below.keys().chain(top.keys()).filter(|cell| below.get(cell) != top.get(cell));
        prop_assert_eq!(set(&ours.differences(&theirs)?), differs.copied().collect());
    }

    #[test]
    fn a_dot_shows_a_state_that_is_under_it_and_an_odd_one_if_it_can(scale in 0..8u32, seed: u64) {
        let mut states = with_states(soups(&[(0, 0), (70, -40)], 40, seed), 7, seed);
        states.iter_mut().filter(|((x, y), _)| (x + 3 * y) % 61 != 0).for_each(|(_, state)| *state = 2);
        let mut life = start(&Snapshot { rule: "LifeHistory".parse()?, ..Snapshot::new(planes(&states), World::INFINITE) });
        let window = Window { corner: Point::new(-20, -20), columns: 40, rows: 40, scale };
        let from_grid = life.picture(window);
        life.set(Point::new(9999, 9999), 0)?;
        for picture in [from_grid, life.picture(window)] {
            let mut under = vec![Vec::new(); 1600];
            for (&(x, y), &state) in &states {
                window.index_of(Point::new(x, y)).into_iter().for_each(|dot| under[dot].push(state));
            }
            for (shown, under) in picture.states().zip(under) {
                prop_assert!(under.contains(&shown) || under.is_empty() && shown == 0);
                prop_assert_eq!(shown % 2 == 1, under.iter().any(|state| state % 2 == 1));
            }
        }
    }
}

#[test]
fn another_rule_keeps_the_states_that_mean_the_same() {
    for (from, runs, to, expected) in [
        ("LifeHistory", "ABCDEF", "B36/S23Super", "ABCDEF"),
        ("LifeHistory", "ABCDEF", "Life", "A.A.A"),
        ("LifeHistory", "ABC", "345/2/4", "A.A"),
        ("345/2/4", "ABC", "345/2/5", "ABC"),
        ("LifeSuper", "ABCDEFGHIX", "LifeHistory", "ABCDEFA.A"),
        ("345/2/4", "ABC", "/2/3", "AB"),
        ("345/2/4", "ABC", "LifeHistory", "A"),
        ("WireWorld", "ABC", "Life", "AAA"),
        ("Life", "A.A", "WireWorld", "A.A"),
    ] {
        let changed = game(from, runs).snapshot().under(to.parse().unwrap());
        assert_eq!(changed, Ok(game(to, expected).snapshot()), "{from} to {to}");
    }
}

#[test]
fn added_marks_cover_no_live_cell_and_a_trail_covers_nothing() {
    let board = game("LifeHistory", "AAFDBB.").snapshot();
    let added = board.cells_with(game("LifeHistory", "BFBAFAB").cells()).unwrap();
    assert_eq!(&added, game("LifeHistory", "AAFAFAB").cells());
}

#[test]
fn a_pattern_with_states_has_a_period_only_if_its_states_come_back() {
    let clock = game("WireWorld", WIRE_LOOP).profile();
    assert_eq!(
        (clock.identity.kind, clock.period, clock.heat),
        (Kind::Oscillator, Some(10), Some(3.0))
    );
    assert_eq!(
        (clock.rotor.population(), clock.size, clock.identity.apgcode),
        (10, Some([6, 3]), None)
    );
    for rule in ["/2/3", "/2/3:T12,12"] {
        let ship = game(rule, BRAIN_SHIP);
        assert_eq!(
            (ship.identify().step, ship.profile().speed().unwrap().as_str()),
            (Point::new(0, -1), "c")
        );
    }
    let Some(Destiny::Ash(ash)) = game("/2/3", "A").profile().destiny else { panic!() };
    assert_eq!((ash.lifespan, ash.census.objects.len()), (2, 0));
    let refusal = Error::RuleNotBinary { rule: "WireWorld".into() };
    assert_eq!(game("WireWorld", WIRE_LOOP).census(), Err(refusal));
}

#[test]
fn history_is_analysed_by_its_live_cells() {
    let marked = |text: &str| {
        let plain = Pattern::parse(text.as_bytes()).unwrap().snapshot;
        let mut life = start(&plain.under("LifeHistory".parse().unwrap()).unwrap());
        life.set(Point::new(-9, -9), 4).unwrap();
        life
    };
    let mut glider = marked("bo$2bo$3o!");
    glider.advance(40u32).unwrap();
    assert_eq!(
        (glider.identify().name, glider.census().unwrap().objects.len()),
        (Some("glider"), 1)
    );
    let Some(Destiny::Ash(ash)) = marked("b2o$2o$bo!").profile().destiny else { panic!() };
    assert_eq!((ash.lifespan, ash.census.objects.len()), (1103, 25));
    let gosper = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
    assert_eq!(marked(gosper).profile().name(), Some("Gosper glider gun"));
}

#[test]
fn the_analysis_heeds_walls() {
    let blocks = game("LifeHistory", "AA....AA$AA....AA$FF");
    let census = blocks.census().unwrap();
    assert_eq!((census.objects.len(), census.active_cells()), (2, 4));
    let Some(Destiny::Ash(ash)) = blocks.profile().destiny else { panic!() };
    assert_eq!((ash.lifespan, ash.state.live().population()), (2, 4));
    assert_eq!(blocks.why(Point::new(0, 1)).fate, Fate::Becomes(2));
    assert_eq!(blocks.why(Point::new(6, 1)).fate, Fate::Survives);

    let doomed = game("LifeHistory", &format!(".A$..A$AAA{}{}", "$".repeat(9), "F".repeat(30)));
    assert_eq!(doomed.identify().kind, Kind::Unsettled);
}

#[test]
fn the_preview_is_the_next_generation_under_every_family() {
    let larger = StateRule::random_larger(3, 'C', 3, seed_from(1));
    for rule in near_rules(seed_from(1)).into_iter().chain([larger]) {
        let states = with_states(soup(12, 12, 1), rule.states, 1);
        let world = "T12,12".parse().unwrap();
        let mut life =
            start(&Snapshot { rule: rule.rule.clone(), ..Snapshot::new(planes(&states), world) });
        let areas = [Rect::at(Point::ORIGIN, 12, 12), Rect::at(Point::new(4, 4), 3, 3)];
        let (previews, before) = (areas.map(|area| life.preview(area)), life.cells().clone());
        life.step().unwrap();
        let shown = |state: u8| rule.rule.is_counted(state);
        for (area, preview) in areas.into_iter().zip(previews) {
            let changes =
                area.cells().map(|cell| shown(before.state(cell)) != shown(life.state(cell)));
            assert!(changes.eq(preview.iter().map(|it| it.changes)), "{}", rule.rule);
        }
    }
}
