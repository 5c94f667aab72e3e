//! Profiles, guns and destinies, against published figures and the plain reference.

use life::{
    Budget, CycleDetector, Destiny, Gun, Kind, Life, Pattern, Point, Profile, Shape, Snapshot,
    Turn, World,
};
use proptest::prelude::*;

use crate::support::*;

const GOSPER: &str = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$\
    10bo5bo7bo$11bo3bo$12b2o!";
const SIMKIN: &str = "2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$\
    20b2o$20bo$21b3o$23bo!";
const PULSAR: &str = "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401";

fn read(text: &str) -> Snapshot {
    let state = Pattern::parse(text.as_bytes()).unwrap().snapshot;
    Snapshot { cells: state.cells.moved_to(Point::ORIGIN).unwrap(), ..state }
}

fn profile(text: &str) -> Profile {
    start(&read(text)).profile()
}

fn on_plane(alive: &Set) -> Life {
    start(&Snapshot::new(cells(alive), World::INFINITE))
}

fn step(alive: &Set) -> Set {
    let near: Set = alive.iter().flat_map(|&(x, y)| moved(grid(3, 3), (x - 1, y - 1))).collect();
    reference_step(alive, near, |x, y| Some((x, y)), conway)
}

fn after(alive: &Set, generations: u64) -> Set {
    (0..generations).fold(alive.clone(), |alive, _| step(&alive))
}

fn gosper_at(place: (i64, i64)) -> Set {
    moved(set(read(GOSPER).live()), place)
}

fn emitted(gun: &Gun) -> Vec<(&str, u64)> {
    gun.emits.iter().map(|(ship, count)| (ship.key(), *count)).collect()
}

#[test]
fn well_known_objects_have_their_published_measures() {
    // Period, mod, heat in hundredths, volatility in hundredths, population and bounding box.
    for (code, expected) in [
        ("xs4_33", (1, 1, 0, Some(0), [4, 4], [2, 2])),
        ("xp2_7", (2, 1, 400, Some(80), [3, 3], [3, 3])),
        ("xp2_7e", (2, 2, 800, Some(80), [6, 6], [4, 4])),
        ("xp2_318c", (2, 2, 200, Some(25), [6, 8], [4, 4])),
        (PULSAR, (3, 3, 4267, Some(73), [48, 72], [15, 15])),
        ("xp15_4r4z4r4", (15, 15, 2240, Some(100), [12, 40], [16, 9])),
        ("xq4_153", (4, 2, 400, None, [5, 5], [3, 3])),
        ("xq4_6frc", (4, 2, 1100, None, [9, 12], [5, 4])),
    ] {
        let found = profile(code);
        let hundredths = |number: f64| (100.0 * number).round() as u64;
        let [a, b] = found.size.unwrap();
        let measures = (
            found.period.unwrap(),
            found.modulus.unwrap(),
            hundredths(found.heat.unwrap()),
            found.volatility.map(hundredths),
            found.population.unwrap(),
            [a.max(b), a.min(b)],
        );
        assert_eq!(measures, expected, "{code}");
        assert_eq!((found.identity.apgcode.as_deref(), found.destiny), (Some(code), None));
    }
    assert_eq!(profile("xq4_6frc").speed().as_deref(), Some("c/2"));
    assert_eq!(profile("x=2,y=4,rule=B2/S\no$bo$bo$o!").speed().as_deref(), Some("c"));
    // The pinwheel turns by a quarter in each generation.
    let pinwheel = "6b2o$6b2o2$4b4o$2obo4bo$2obo2bobo$3bo3b2ob2o$3bobo2bob2o$4b4o2$4b2o$4b2o!";
    assert_eq!((profile(pinwheel).period, profile(pinwheel).modulus), (Some(4), Some(1)));
}

#[test]
fn the_rotor_and_stator_lie_where_the_world_has_them() {
    let world = World::new(Shape::Torus, 20, 20).unwrap();
    let found =
        start(&Snapshot::new(cells(&Set::from([(19, 0), (0, 0), (1, 0)])), world)).profile();
    assert_eq!((found.name(), found.size), (Some("blinker"), Some([3, 3])));
    assert_eq!(set(&found.rotor), Set::from([(19, 0), (1, 0), (0, 1), (0, 19)]));
    assert_eq!(set(&found.stator), Set::from([(0, 0)]));
    // Against a dead edge it is still called a blinker, but it does not blink there.
    let found = drawn("OOO ... ...").profile();
    assert!(
        found.identity.kind == Kind::Oscillator && found.rotor.is_empty() && found.only_on_plane
    );
}

#[test]
fn methuselahs_have_their_published_lifespans_and_final_populations() {
    for (rle, lifespan, population) in [
        ("b2o$2o$bo!", 1103, 116),
        ("bo$3bo$2o2b3o!", 5206, 633),
        ("6bo$2o$bo3b3o!", 130, 0),
        ("3o$obo$obo!", 173, 55),
        ("o$3o$obo$2bo!", 128, 24),
    ] {
        let Some(Destiny::Ash(ash)) = profile(rle).destiny else { panic!("{rle}") };
        assert_eq!((ash.lifespan, ash.state.cells.population()), (lifespan, population));
        assert_eq!(ash.census.active_cells(), 0);
    }
}

#[test]
fn gliders_that_fly_side_by_side_do_not_keep_a_pattern_from_settling() {
    let mut pairs = 0;
    for place in grid(9, 9) {
        let second = moved(after(&Set::from(GLIDER), 1), (place.0 - 4, place.1 - 4));
        let pair = &Set::from(GLIDER) | &second;
        if pair.len() == 10 && after(&pair, 4) == moved(pair.clone(), (1, 1)) {
            pairs += 1;
            let found = on_plane(&(&pair | &moved(grid(2, 2), (40, 0)))).profile().destiny;
            assert!(matches!(found, Some(Destiny::Ash(ash)) if ash.lifespan == 0), "{place:?}");
        }
    }
    assert!(pairs > 5, "{pairs}");
}

#[test]
fn a_gun_is_named_in_every_phase_and_orientation_and_measured_without_its_stream() {
    let mut life = start(&read(GOSPER));
    for turn in [Turn::Clockwise, Turn::FlipAcross, Turn::Clockwise].repeat(11) {
        let found = life.profile();
        assert_eq!((found.kind_name(), found.name()), ("gun", Some("Gosper glider gun")));
        assert_eq!(emitted(found.gun.as_ref().unwrap()), [("xq4_153", 1)]);
        assert_eq!((found.period, found.population.unwrap()[0], found.heat), (Some(30), 36, None));
        assert!([[36, 9], [9, 36]].contains(&found.size.unwrap()));
        life.advance(31u32).unwrap();
        life = on_plane(&set(&life.live().turned(turn).unwrap()));
    }
    assert_eq!(life.identify().kind, Kind::Unsettled);
    assert_eq!(profile(SIMKIN).name(), Some("Simkin glider gun"));
}

#[test]
fn the_gun_has_the_period_of_all_its_parts() {
    // With a figure eight beside it, the whole comes back only after four gliders.
    let eight = moved(set(read("3o$3o$3o$3b3o$3b3o$3b3o!").live()), (0, -30));
    let gun = on_plane(&(&gosper_at((0, 0)) | &eight)).profile().gun.unwrap();
    assert_eq!((gun.name, gun.period, gun.stream_period), (None, 120, 30));
    assert_eq!(emitted(&gun), [("xq4_153", 4)]);
    // With a tumbler as well it takes 840 generations.
    let tumbler = moved(set(read("bo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o!").live()), (20, -30));
    let gun = on_plane(&(&(&gosper_at((0, 0)) | &eight) | &tumbler)).profile().gun.unwrap();
    assert_eq!((gun.period, gun.stream_period, gun.emits[0].1), (840, 30, 28));
}

#[test]
fn what_only_looks_like_a_gun_for_a_while_is_none() {
    // A block far down the lane, and a stream that crosses this one far away.
    let glider = *after(&gosper_at((0, 0)), 120).iter().max_by_key(|cell| cell.1).unwrap();
    let block = moved(grid(2, 2), (glider.0 + 400, glider.1 + 400));
    let mirrored: Set = gosper_at((0, 0)).iter().map(|&(x, y)| (900 - x, y)).collect();
    let [blocked, crossed] =
        [block, mirrored].map(|other| on_plane(&(&gosper_at((0, 0)) | &other)));
    // Under Life without Death every state holds the last.
    let growing = start(&read("x=3,y=3,rule=B3/S012345678\nb2o$2o$bo!"));
    for mut life in [blocked, crossed, growing] {
        let mut detector = CycleDetector::new(life.snapshot());
        life.advance(300u32).unwrap();
        while detector.has_work(&life) {
            detector.work(&life, &mut Budget::new(10_000));
        }
        assert_eq!(detector.gun(life.generation()), None);
    }
}

#[test]
fn a_gun_is_itself_beside_spaceships_that_fly_away() {
    let gun = after(&gosper_at((0, 0)), 120);
    let head: Set = gun.difference(&after(&gosper_at((0, 0)), 90)).copied().collect();
    let back: Set = GLIDER.iter().map(|&(x, y)| (-x, -y)).collect();
    let heavy = set(read("3b2o$bo4bo$o$o5bo$6o!").live());
    let mut strays = vec![
        moved(back.clone(), (-20, -20)),
        moved(back, (-1 << 40, 0)),
        // It starts behind the gun and overtakes it.
        moved(GLIDER, (20, -60)),
        // These are in the gun's own lane, two and three places ahead of its stream.
        &after(&head, 60) | &after(&head, 90),
    ];
    strays.extend((0..4).map(|phase| moved(after(&heavy, phase), (-30, 0))));
    for stray in strays {
        let found = on_plane(&(&gun | &stray)).profile();
        assert_eq!(
            (found.name(), found.period),
            (Some("Gosper glider gun"), Some(30)),
            "{stray:?}"
        );
        assert_eq!(emitted(&found.gun.unwrap()), [("xq4_153", 1)]);
        assert_eq!(found.size, Some([36, 9]));
    }
}

#[test]
fn a_stray_that_will_hit_the_stream_is_not_passed_over() {
    // Each flies down and to the left, across the stream, far from the gun.
    let mut hits = 0;
    for lane in 0..2 {
        let stray: Set = GLIDER.iter().map(|&(x, y)| (130 + lane - x, y)).collect();
        let all = &gosper_at((0, 0)) | &stray;
        let is_hit = after(&all, 330) != &after(&gosper_at((0, 0)), 330) | &after(&stray, 330);
        hits += u32::from(is_hit);
        assert!(!is_hit || on_plane(&all).profile().gun.is_none(), "lane {lane}");
    }
    assert!(hits > 0);
}

#[test]
fn what_repeats_leaves_no_active_cells_in_its_ash() {
    let guns = set(read(TWO_GUNS).live());
    assert!(after(&guns, 217) == after(&guns, 247) && after(&guns, 216) != after(&guns, 246));
    // With so many blocks, the census does not look for a compound object.
    let blocks = grid(72, 72).flat_map(|(x, y)| moved(grid(2, 2), (5 * x, -50 - 5 * y))).collect();
    for (others, periods) in
        [(Set::new(), &[30][..]), (moved(GLIDER, (400, 0)), &[30, 4]), (blocks, &[30])]
    {
        let Some(Destiny::Ash(ash)) = on_plane(&(&guns | &others)).profile().destiny else {
            panic!("no ash beside {} cells", others.len())
        };
        assert_eq!(ash.lifespan, 217);
        assert_eq!(Vec::from_iter(ash.census.objects.iter().map(|it| it.identity.period)), periods);
    }
}

#[test]
fn a_gun_with_something_about_to_die_beside_it_only_becomes_one() {
    let found = on_plane(&(&gosper_at((0, 0)) | &Set::from([(0, -20)]))).profile();
    assert_eq!((found.kind_name(), found.period), ("unsettled", None));
    assert!(matches!(found.destiny, Some(Destiny::Gun(gun)) if gun.period == 30));
}

#[test]
fn an_object_keeps_its_name_under_a_rule_only_if_it_behaves_the_same() {
    let names = |rule: &str, code: &str| {
        let life = start(&Snapshot { rule: rule.parse().unwrap(), ..read(code) });
        assert_eq!(life.identify().name, None);
        (life.census().unwrap().objects[0].identity.name, life.profile().identity.kind)
    };
    assert_eq!(names("B36/S23", "xq4_153"), (Some("glider"), Kind::Spaceship));
    assert_eq!(names("B3/S12345", "xs4_33"), (Some("block"), Kind::StillLife));
    // Here the cells of a blinker never change.
    assert_eq!(names("B4/S12", "xp2_7"), (None, Kind::StillLife));
}

#[test]
fn the_object_at_a_cell_is_whole_and_alone() {
    let mut life = start(&read("xp15_4r4z4r4"));
    for _ in 0..15 {
        let own = set(life.live());
        let board = on_plane(&(&own | &moved(grid(2, 2), (16, 16))));
        assert_eq!(set(&board.object_at(life.live().to_vec()[0]).unwrap()), own);
        life.step().unwrap();
    }
    let gun = gosper_at((0, 0));
    let board = on_plane(&after(&gun, 150));
    assert_eq!(set(&board.object_at(Point::new(0, 4)).unwrap()), gun);
    assert_eq!(board.object_at(*board.live().to_vec().last().unwrap()).unwrap().population(), 5);
    assert_eq!(board.object_at(Point::new(-3, 4)), None);
    for (rle, period) in [(GOSPER, 30), (SIMKIN, 120)] {
        let mut life = start(&read(rle));
        life.advance(200u32).unwrap();
        for _ in 0..8 {
            let in_gun = life.live().cropped(read(rle).cells.bounds().unwrap()).unwrap().to_vec();
            let rightmost = in_gun.into_iter().max_by_key(|cell| cell.x).unwrap();
            let picked = life.object_at(rightmost).unwrap();
            assert_eq!(
                on_plane(&set(&picked)).profile().period,
                Some(period),
                "{}",
                life.generation()
            );
            life.advance(period / 8 + 1).unwrap();
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_finite_world_settles_when_the_reference_first_repeats(
        (width, height) in (4..14i64, 4..14i64),
        seed: u64,
    ) {
        let mut states = vec![soup(width, height, seed)];
        let since = loop {
            let cell_at = |x, y| Some((x, y));
            let next = reference_step(&states[states.len() - 1], grid(width, height), cell_at, conway);
            match states.iter().position(|state| *state == next) {
                Some(since) => break since,
                None => states.push(next),
            }
        };
        let world = World::new(Shape::Bounded, width as u64, height as u64).unwrap();
        let found = start(&Snapshot::new(cells(&states[0]), world)).profile();
        prop_assume!(found.identity.kind == Kind::Unsettled);
        let Some(Destiny::Ash(ash)) = found.destiny else { panic!() };
        prop_assert_eq!((ash.lifespan, set(ash.state.live())), (since as u64, states[since].clone()));
    }
}
