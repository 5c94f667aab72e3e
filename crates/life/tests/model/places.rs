//! Places for a stamp, against plain runs and what Fate's search proves; and lanes.

use std::collections::BTreeSet;

use life::{
    Cells, Destiny, Error, Lane, Pattern, Place, PlaceOutcome, Places, Point, Rect, Shape,
    Snapshot, Turn, World, finish,
};

use crate::support::start;

const GUN: &str = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$\
    10bo5bo7bo$11bo3bo$12b2o!";
const GLIDER: &str = "bo$2bo$3o!";
const EATER: &str = "2o$obo$2bo$2b2o!";
const BLOCK: &str = "2o$2o!";

fn read(runs: &str) -> Cells {
    let file = format!("#CXRLE Pos=0,0\nx = 0, y = 0\n{runs}");
    Pattern::parse(file.as_bytes()).unwrap().snapshot.live().clone()
}

fn set(cells: &Cells) -> Vec<(i64, i64)> {
    cells.to_vec().iter().map(Point::reading_order).collect()
}

fn plane(runs: &str) -> Snapshot {
    Snapshot::new(read(runs), World::INFINITE)
}

fn find(board: &Snapshot, stamp: &str, x: i64, y: i64) -> Result<Places, Error> {
    finish(async |ctx| Places::find_in_slices(board, &read(stamp), Point::new(x, y), ctx).await)
}

fn with<'a>(places: &'a Places, outcome: &'a PlaceOutcome) -> impl Iterator<Item = &'a Place> {
    places.found.iter().filter(move |place| place.outcome == *outcome)
}

fn after(board: &Snapshot, stamp: &Cells, generations: u32) -> Cells {
    let mut life = start(&board.with_cells(board.live().union(stamp).unwrap()));
    life.advance(generations).unwrap();
    life.live().clone()
}

/// The stamp in each orientation, around each cell within 8 of `near`, where it is clear of the board.
fn placements(board: &Snapshot, stamp: &str, near: Point) -> Vec<Cells> {
    let (mut stamp, mut all) = (read(stamp), Vec::new());
    for index in 0..8 {
        stamp = stamp.turned(if index == 4 { Turn::FlipAcross } else { Turn::Clockwise }).unwrap();
        for centre in Rect::at(near, 1, 1).grown(8).cells() {
            let cells = stamp.moved(centre - stamp.bounds().unwrap().centre()).unwrap();
            let is_inside = board.world.area().encloses(cells.bounds().unwrap());
            if is_inside && cells.without(board.live()).unwrap() == cells && !all.contains(&cells) {
                all.push(cells);
            }
        }
    }
    all
}

#[test]
fn the_places_for_a_glider_are_those_that_running_each_one_finds() {
    let mut bounded = plane(GLIDER);
    bounded.world = World::new(Shape::Bounded, 24, 30).unwrap();
    let highlife = Snapshot { rule: "B36/S23".parse().unwrap(), ..plane(GLIDER) };
    for (board, stamp) in [(plane(GLIDER), EATER), (bounded, EATER), (highlife, BLOCK)] {
        let places = find(&board, stamp, 16, 16).unwrap();
        let all = placements(&board, stamp, Point::new(16, 16));
        assert_eq!((places.tried, places.reach, places.gave_up), (all.len(), 8, false));
        let ends = Vec::from_iter(all.iter().map(|cells| (cells, after(&board, cells, 1000))));
        let found = |outcome| BTreeSet::from_iter(with(&places, &outcome).map(|it| set(&it.cells)));
        let ending = |is_it: fn(&Cells, &Cells) -> bool| {
            BTreeSet::from_iter(ends.iter().filter(|it| is_it(it.0, &it.1)).map(|it| set(it.0)))
        };
        assert_eq!(found(PlaceOutcome::Survives), ending(|stamp, end| stamp == end));
        assert_eq!(found(PlaceOutcome::Dies), ending(|_, end| end.is_empty()));
        assert!(found(PlaceOutcome::Dies).len() > 10);
    }
}

#[test]
fn an_eater_that_survives_a_gun_ends_its_stream_and_one_that_dies_takes_gliders_with_it() {
    let gun = plane(GUN);
    let places = find(&gun, EATER, 38, 24).unwrap();
    let alone = after(&gun, &Cells::default(), 1200);
    assert!(with(&places, &PlaceOutcome::Survives).count() > 30);
    for place in with(&places, &PlaceOutcome::Survives) {
        assert!(after(&gun, &place.cells, 1200).bounds().unwrap().bottom < 40, "{place:?}");
    }
    // The tidiest is the eater's usual meal, which takes no second glider to clear up.
    let first = with(&places, &PlaceOutcome::Survives).next().unwrap();
    assert_eq!(after(&gun, &first.cells, 600), after(&gun, &first.cells, 630));
    assert!(with(&places, &PlaceOutcome::Dies).count() > 30);
    for place in with(&places, &PlaceOutcome::Dies) {
        let end = after(&gun, &place.cells, 1200);
        assert!(end != alone && end.without(&alone).unwrap().is_empty(), "{place:?}");
    }
}

#[test]
fn every_phase_is_tried_and_what_is_left_is_what_fate_proves() {
    let block = plane(BLOCK);
    let places = find(&block, GLIDER, -12, -12).unwrap();
    assert_eq!(places.tried, 16 * 17 * 17);
    let mut names = BTreeSet::new();
    for place in &places.found {
        let PlaceOutcome::Leaves(census) = &place.outcome else { continue };
        let both = block.with_cells(block.live().union(&place.cells).unwrap());
        let Some(Destiny::Ash(ash)) = start(&both).profile().destiny else { panic!() };
        assert_eq!(ash.census.counts(), census.counts());
        names.insert((census.objects[0].identity.name.unwrap(), census.objects.len()));
    }
    // A glider can move a block, or turn it into a honey farm.
    assert_eq!(names, [("beehive", 4), ("block", 1)].into());
    assert_eq!(with(&places, &PlaceOutcome::Survives).count(), 0);
}

#[test]
fn a_glider_is_absorbed_by_an_eater_and_a_stamp_that_meets_nothing_is_no_find() {
    let eater = plane(EATER);
    let places = find(&eater, GLIDER, -12, -12).unwrap();
    assert!(with(&places, &PlaceOutcome::Absorbed).count() > 10);
    assert!(
        with(&places, &PlaceOutcome::Absorbed)
            .all(|it| after(&eater, &it.cells, 200) == read(EATER))
    );
    let places = find(&plane(GLIDER), BLOCK, -40, 40).unwrap();
    assert_eq!((places.found.len(), places.tried, places.unsettled), (0, 17 * 17, 0));
}

#[test]
fn a_live_background_is_searched_and_more_states_are_refused() {
    let under = |rule: &str| Snapshot { rule: rule.parse().unwrap(), ..plane(GLIDER) };
    // AntiLife is Conway's rule with the colours swapped.
    let [ours, theirs] = ["B3/S23", "B0123478/S01234678"].map(|rule| {
        let places = find(&under(rule), EATER, 12, 12).unwrap();
        Vec::from_iter(with(&places, &PlaceOutcome::Survives).cloned())
    });
    assert!(!ours.is_empty() && ours == theirs);
    assert!(matches!(find(&under("B2/S/3"), BLOCK, 4, 4), Err(Error::RuleNotBinary { .. })));
}

#[test]
fn a_stamp_that_dies_leaves_nothing_of_its_own_under_any_rule_and_in_any_world() {
    let (torus, cube) = (World::new(Shape::Torus, 24, 24), World::new_cube(20));
    for (rule, world, runs) in [
        ("B3/S23", torus.unwrap(), GLIDER),
        ("B3/S23", cube.unwrap(), GLIDER),
        ("B2/S34H", World::INFINITE, "2o!"),
        ("B2-a/S12", World::INFINITE, "2o!"),
        // Day & Night, with a background that flashes.
        ("B01245/S0125", World::INFINITE, BLOCK),
    ] {
        let board = Snapshot { rule: rule.parse().unwrap(), world, ..plane(runs) };
        let board = board.with_cells(board.live().moved(Point::new(8, 8)).unwrap());
        let places = find(&board, if runs == GLIDER { BLOCK } else { runs }, 11, 11).unwrap();
        let alone = after(&board, &Cells::default(), 1000);
        assert!(with(&places, &PlaceOutcome::Dies).count() > 0, "{rule} in {world}");
        for place in with(&places, &PlaceOutcome::Dies) {
            assert!(after(&board, &place.cells, 1000).without(&alone).unwrap().is_empty());
        }
    }
}

#[test]
fn a_lane_is_as_wide_as_the_cells_that_its_spaceship_passes_through() {
    for (runs, step) in [(GLIDER, Point::new(1, 1)), ("bo2bo$o$o3bo$4o!", Point::new(-2, 0))] {
        let ship = plane(runs);
        let aside = |point: Point| point.x * step.y - point.y * step.x;
        let trail = (0..40).flat_map(|age| after(&ship, &Cells::default(), age).to_vec());
        let sides = BTreeSet::from_iter(trail.flat_map(|it| Rect::at(it, 2, 2).cells()).map(aside));
        let beside = read(BLOCK).moved(Point::new(30, 0)).unwrap();
        let lanes = ship.with_cells(ship.live().union(&beside).unwrap()).lanes();
        let [Lane { edges, step: found }] = lanes[..] else { panic!("{lanes:?}") };
        assert_eq!(found, step);
        assert_eq!(
            edges.map(|it| Some(aside(it))),
            [sides.first().copied(), sides.last().copied()]
        );
    }
}
