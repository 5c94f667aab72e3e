//! Identities, censuses and the verdicts that use them, against published facts and the reference.

use life::{
    Budget, Cells, Census, CensusTaker, CycleDetector, Error, Kind, Life, Pattern, Point, Rect,
    Shape, Snapshot, Turn, Verdict, World,
};
use proptest::prelude::*;

use crate::support::*;

const R_PENTOMINO: &str = "b2o$2o$bo!";
const PULSAR: &str = "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401";

fn parsed(text: &str) -> Life {
    Life::new(&Pattern::parse(text.as_bytes()).unwrap().snapshot).unwrap()
}

fn game(set: &Set, world: World) -> Life {
    Life::new(&Snapshot::new(cells(set), world)).unwrap()
}

fn listed(census: &Census) -> String {
    let counts = census.counts().into_iter();
    let lines = counts.map(|(key, identity, n)| format!("{n} {}", identity.name.unwrap_or(key)));
    Vec::from_iter(lines).join(", ")
}

fn tally(life: &Life) -> String {
    listed(&life.census().unwrap())
}

fn step_on_plane(alive: &Set) -> Set {
    let around = alive.iter().flat_map(|&(x, y)| moved(grid(3, 3), (x - 1, y - 1)));
    reference_step(alive, around.collect::<Set>(), |x, y| Some((x, y)), conway)
}

/// The verdict at `generation`, with the cycle detector working in small slices.
fn verdict(life: &mut Life, detector: &mut CycleDetector, generation: u64) -> Option<Verdict> {
    life.advance_towards(&generation.into(), &mut Budget::unlimited()).unwrap();
    while detector.has_work(life) {
        detector.work(life, &mut Budget::new(1000));
    }
    detector.verdict(life.generation()).cloned()
}

#[test]
fn published_objects_have_their_codes() {
    for (rle, kind, period, step, code) in [
        ("2o$2o!", Kind::StillLife, 1, (0, 0), "xs4_33"),
        ("bo$obo$obo$bo!", Kind::StillLife, 1, (0, 0), "xs6_696"),
        ("3o!", Kind::Oscillator, 2, (0, 0), "xp2_7"),
        ("2bo4bo$2ob4ob2o$2bo4bo!", Kind::Oscillator, 15, (0, 0), "xp15_4r4z4r4"),
        ("bo$2bo$3o!", Kind::Spaceship, 4, (1, 1), "xq4_153"),
        ("bo2bo$o$o3bo$4o!", Kind::Spaceship, 4, (-2, 0), "xq4_6frc"),
    ] {
        let it = parsed(rle).identify();
        assert_eq!((it.kind, it.period, (it.step.x, it.step.y)), (kind, period, step), "{rle}");
        assert_eq!(it.apgcode.unwrap(), code);
    }
    assert_eq!(drawn("...").identify().kind, Kind::Empty);
    for changing in [R_PENTOMINO, "o!", "2o$o!", "x=2,y=1,rule=B2/S\n2o!"] {
        assert_eq!(parsed(changing).identify().kind, Kind::Unsettled, "{changing}");
    }
}

#[test]
fn wide_gaps_are_encoded_up_to_a_limit() {
    let blocks = |gap: i64| &moved(grid(2, 2), (gap + 2, 0)) | &grid(2, 2).collect();
    for gap in (1..90).chain([5000]) {
        let code = game(&blocks(gap), World::INFINITE).identify().apgcode.unwrap();
        let mut read = parsed(&code).cells().occupied().to_vec();
        read.iter_mut().for_each(|it| *it = Point::new(it.x.max(it.y), it.x.min(it.y)));
        assert_eq!((read.len(), read.iter().map(|it| it.x).max()), (8, Some(gap + 3)), "{code}");
    }
    let far = game(&blocks(1 << 60), World::INFINITE);
    assert_eq!((far.identify().kind, far.identify().apgcode), (Kind::StillLife, None));
    assert_eq!(tally(&far), "2 block");
}

#[test]
fn names_and_orientations_belong_to_the_rule() {
    let block = parsed("x=2,y=2,rule=B36/S23\n2o$2o!").identify();
    assert_eq!((block.apgcode.as_deref(), block.name), (Some("xs4_33"), None));
    // On the hexagonal grid one diagonal pair touches, as an upright pair does, and the other does
    // not.
    let code = |rle| parsed(&format!("x=2,y=2,rule=B/S01H\n{rle}")).identify().apgcode.unwrap();
    assert_eq!([code("o$bo!"), code("bo$o!")], ["xs2_3", "xs2_14"]);
    assert_eq!(tally(&parsed("x=2,y=2,rule=B/S0V\no$bo!")), "2 xs1_1");
}

#[test]
fn a_tight_seed_is_identified_as_it_would_be_on_the_plane() {
    assert_eq!(drawn(".O. ..O OOO").identify().name, Some("glider"));
    let pulsar = set(parsed(PULSAR).live());
    assert_eq!(
        game(&pulsar, World::new(Shape::Bounded, 13, 13).unwrap()).identify().name,
        Some("pulsar")
    );
}

#[test]
fn a_dead_edge_makes_and_breaks_objects() {
    let stable = drawn("OOO. O..O .OO.");
    let state = set(stable.live());
    let next = reference_step(&state, grid(4, 3), |x, y| Some((x, y)), conway);
    assert!(next == state && step_on_plane(&state) != state);
    for identity in [&stable.identify(), &stable.census().unwrap().objects[0].identity] {
        assert_eq!((identity.kind, identity.name), (Kind::StillLife, None));
    }
    assert_eq!(tally(&drawn("OOO.... ....... .....OO .....OO")), "1 block, 3 active");
}

#[test]
fn the_r_pentomino_leaves_its_published_ash() {
    let mut life = parsed(R_PENTOMINO);
    assert_eq!(tally(&life), "5 active");
    life.advance(1103u32).unwrap();
    assert_eq!(tally(&life), "8 block, 6 glider, 4 blinker, 4 beehive, 1 boat, 1 ship, 1 loaf");
    let objects = life.census().unwrap().objects;
    assert!(objects.is_sorted_by_key(|object| (object.cell.y, object.cell.x)));
    assert!(objects.iter().all(|it| life.is_alive(it.cell) && it.cell.y == it.bounds.top));
}

#[test]
fn objects_stay_whole_and_neighbours_apart_in_every_phase() {
    for (code, expected) in [
        (PULSAR, "1 pulsar"),
        ("xp15_4r4z4r4", "1 pentadecathlon"),
        ("xp2_318c", "1 beacon"),
        ("xp2_7e", "1 toad"),
        ("xs6_39c", "1 aircraft carrier"),
        ("xq4_6frc", "1 lightweight spaceship"),
        ("xq4_27deee6", "1 heavyweight spaceship"),
        ("xp30_w33z8kqrqk8zzzw33", "1 queen bee shuttle"),
        ("xp46_033y133zzzckgsxsgkczz0cc", "1 twin bees shuttle"),
        ("xp2_s01110szw222", "4 blinker"),
        ("xs8_rr", "2 block"),
        ("xs24_y1696z2552wgw2552zy1343", "4 beehive"),
    ] {
        let mut life = parsed(code);
        for phase in 0..life.identify().period {
            assert_eq!(tally(&life), expected, "phase {phase}");
            life.step().unwrap();
        }
    }
}

#[test]
fn pseudo_still_lifes_are_split_as_lifelib_splits_them_in_every_orientation() {
    for (whole, parts) in [
        ("xs18_3pq3qp3", &["xs14_3123qp3", "xs4_33"][..]),
        ("xs23_3lm0tbz343032", &["xs17_iu0e96z65", "xs6_356"]),
        ("xs25_ojb8r2pmz6221", &["xs21_8o0okiarz3426", "xs4_33"]),
        ("xs35_mk487p4oz1cd1dd0dd", &["xs31_ogkaar0rrz08e1cb", "xs4_33"]),
        ("xs31_j9q3qajoz1ac0c48c", &["xs16_3123qajo", "xs6_bd", "xs9_312453"]),
        // These have several islands, and need them all.
        ("xs14_3123qp3", &["xs14_3123qp3"]),
        ("xs12_330f96", &["xs12_330f96"]),
    ] {
        let mut alive = parsed(whole).cells().clone();
        for turn in [Turn::FlipAcross, Turn::Clockwise, Turn::Clockwise, Turn::Clockwise].repeat(2)
        {
            alive = alive.turned(turn).unwrap();
            let census = game(&set(alive.occupied()), World::INFINITE).census().unwrap();
            let mut found = Vec::from_iter(census.objects.iter().map(|it| it.identity.key()));
            found.sort_unstable();
            assert_eq!(found, parts);
        }
    }
}

#[test]
fn guns_that_stop_each_others_streams_are_one_oscillator_whatever_else_there_is() {
    let mut life = parsed(TWO_GUNS);
    life.advance(217u32).unwrap();
    let others = &moved(GLIDER, (400, 0)) | &moved(grid(3, 1), (0, -200));
    for _ in 0..6 {
        let census = game(&(&set(life.live()) | &others), World::INFINITE).census().unwrap();
        let found = census.objects.iter().map(|it| (it.identity.period, it.population));
        let mut found = Vec::from_iter(found);
        found.sort_unstable();
        assert_eq!(found, [(2, 3), (4, 5), (30, life.population() as u64)]);
        life.advance(5u32).unwrap();
    }
}

#[test]
fn a_fleet_with_too_many_clusters_to_gather_is_counted_by_running_it() {
    let mut ship = parsed("xq12_fh1i0i1hfzw8sms8zxfjf");
    ship.advance(2u32).unwrap();
    let fleet = grid(1, 400).flat_map(|(_, row)| moved(set(ship.live()), (0, 60 * row)));
    assert_eq!(tally(&game(&fleet.collect(), World::INFINITE)), "400 Schick engine");
}

#[test]
fn oscillators_that_will_collide_are_active() {
    assert_eq!(tally(&parsed("o2bo$o2bo$o2bo!")), "6 active");
}

#[test]
fn objects_are_known_across_seams() {
    for shape in [Shape::Torus, Shape::Klein] {
        let mut life = game(&moved(GLIDER, (5, 2)), World::new(shape, 11, 13).unwrap());
        for generation in 0..200 {
            assert_eq!(tally(&life), "1 glider", "{shape:?} at {generation}");
            assert_eq!(life.identify().name, Some("glider"));
            life.step().unwrap();
        }
    }
    let corners = Set::from([(0, 0), (7, 0), (0, 7), (7, 7)]);
    assert_eq!(tally(&game(&corners, World::new(Shape::Torus, 8, 8).unwrap())), "1 block");
}

#[test]
fn a_large_census_goes_in_short_slices_and_a_huge_one_is_refused() {
    let traffic_light = set(parsed("xp2_s01110szw222").live());
    let lights = grid(92, 92).flat_map(|(x, y)| moved(traffic_light.clone(), (12 * x, 12 * y)));
    let snapshot = game(&lights.collect(), World::INFINITE).snapshot();
    let (mut taker, mut slices) = (CensusTaker::new(&snapshot).unwrap(), 0);
    let census = loop {
        let mut budget = Budget::new(50_000);
        let census = taker.work(&mut budget);
        slices += 1;
        assert!(budget.spent() < 400_000);
        if let Some(census) = census {
            break census;
        }
    };
    assert!(slices > 20);
    assert_eq!(listed(&census), format!("{} blinker", 4 * 92 * 92));
    let full =
        Snapshot::new(Cells::soup(Rect::at(Point::ORIGIN, 600, 600), 100, 0), World::INFINITE);
    let refusal = Error::TooManyForCensus { cells: 360_000, most: 250_000 };
    assert_eq!(Life::new(&full).unwrap().census(), Err(refusal));
    assert!(CensusTaker::new(&full).is_err());
}

#[test]
fn methuselahs_settle_at_their_published_generations() {
    for (rle, lifespan) in [(R_PENTOMINO, 1103), ("bo$3bo$2o2b3o!", 5206), ("ob2o$3o$bo!", 148)] {
        let mut life = parsed(rle);
        let mut detector = CycleDetector::new(life.snapshot());
        assert_eq!(verdict(&mut life, &mut detector, lifespan - 1), None);
        for shown in [lifespan, 1 << 40] {
            let it = verdict(&mut life, &mut detector, shown).unwrap();
            assert_eq!((it.separated, it.since, it.exact), (true, lifespan.into(), true));
        }
    }
}

#[test]
fn a_glider_on_course_for_a_block_has_not_settled() {
    for (aside, separated) in [(0, false), (20, true)] {
        let start = &moved(grid(2, 2), (100_000 + aside, 100_000)) | &Set::from(GLIDER);
        let mut life = game(&start, World::INFINITE);
        let mut detector = CycleDetector::new(life.snapshot());
        assert_eq!(
            verdict(&mut life, &mut detector, 50).map(|it| it.separated),
            separated.then_some(true)
        );
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_cell_is_counted_once_in_any_world_under_any_rule(
        shape in prop::sample::select(Shape::NAMES),
        side in 1..14i64,
        rule in prop::sample::select(vec!["B3/S23", "B2/S", "B0/S2", "B0123/S8", "B2/S34H", "B1/S1V"]),
        age in 0..60u32,
        seed: u64,
    ) {
        let (world, rule) = match shape.0 {
            // A cube takes only rules that count all eight neighbours, and none with B0.
            Shape::Cube => (World::new_cube(side.max(2) as u64), if age % 4 == 0 { "B2/S" } else { "B3/S23" }),
            flat => (World::new(flat, side as u64, side as u64), rule),
        };
        let (world, height) = (world.unwrap(), if shape.0 == Shape::Cube { 6 * side } else { side });
        let start = Snapshot::new(cells(&soup(side, height, seed)), world);
        let mut life = Life::new(&Snapshot { rule: rule.parse().unwrap(), ..start }).unwrap();
        life.advance(age).unwrap();
        let census = life.census().unwrap();
        let counted: u64 = census.objects.iter().map(|object| object.population).sum();
        prop_assert_eq!(u128::from(counted), life.population());
        // With nothing active or travelling, the board comes back when all its objects do.
        if census.objects.iter().all(|it| matches!(it.identity.kind, Kind::StillLife | Kind::Oscillator)) {
            let periods = std::collections::BTreeSet::from_iter(census.objects.iter().map(|it| it.identity.period));
            let before = life.cells().clone();
            life.advance(periods.into_iter().product::<u64>()).unwrap();
            prop_assert_eq!(life.cells(), &before);
        }
    }

    #[test]
    fn what_has_separated_keeps_its_objects_under_the_reference(seed: u64) {
        // With a glider that is leaving already and a block that stays, every soup parts.
        let others = &moved(GLIDER, (300, 400)) | &moved(grid(2, 2), (0, -400));
        let mut life = game(&(&soup(8, 8, seed) | &others), World::INFINITE);
        let (start, mut detector) = (life.snapshot(), CycleDetector::new(life.snapshot()));
        let found = verdict(&mut life, &mut detector, 20_000).expect("a verdict");
        prop_assert!(found.separated && found.exact);
        let mut replay = Life::new(&start).unwrap();
        replay.advance(found.since).unwrap();
        let later = (0..60).fold(set(replay.live()), |state, _| step_on_plane(&state));
        prop_assert_eq!(later.len() as u128, replay.population());
        life.advance(1u64 << 30).unwrap();
        prop_assert_eq!(tally(&life), tally(&game(&later, World::INFINITE)));
    }
}
