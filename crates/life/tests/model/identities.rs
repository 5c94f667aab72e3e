//! Codes, mods and sizes on other grids than the square plane, against lifelib 2.5.6 and geometry.

use base64::Engine as _;
use life::{Budget, Cells, Cycle, Job, Kind, Life, Pattern, Point, Snapshot, World};

use crate::support::*;

fn under(rule: &str, alive: &Set) -> Life {
    start(&Snapshot { rule: rule.parse().unwrap(), ..in_world(alive, World::INFINITE).snapshot() })
}

fn in_world(alive: &Set, world: World) -> Life {
    start(&Snapshot::new(cells(alive), world))
}

fn decoded(code: &str) -> Set {
    set(Pattern::parse(code.as_bytes()).unwrap().snapshot.live())
}

/// The rule in which nothing is born, and a cell lives on if one of these in its block is alive.
fn needs_one_of(places: [usize; 2]) -> String {
    let answer = |block: usize| {
        let is_alive = |place: usize| block >> (8 - place) & 1 == 1;
        u8::from(is_alive(4) && places.into_iter().any(is_alive))
    };
    let byte = |index: usize| (0..8).fold(0, |byte, bit| byte << 1 | answer(8 * index + bit));
    let bytes = Vec::from_iter((0..64).map(byte));
    format!("MAP{}", base64::engine::general_purpose::STANDARD_NO_PAD.encode(bytes))
}

/// A cube's faces are stored as up, left, front, right, back and down.
fn cube() -> World {
    World::new_cube(12).unwrap()
}

#[test]
fn hexagonal_objects_have_lifelibs_code_in_all_twelve_orientations() {
    for (given, code, modulus) in [
        ("xp2_12", "xp2_3", 2),
        ("xp4_116", "xp4_29", 2),
        ("xp4_34o", "xp4_1eg", 2),
        ("xp3_356", "xp3_356", 3),
        ("xp12_387", "xp12_387", 4),
        ("xp48_76h", "xp48_76h", 24),
    ] {
        let mut alive = decoded(given);
        for _ in 0..6 {
            alive = alive.iter().map(|&(x, y)| (x - y, x)).collect();
            for alive in [&alive, &alive.iter().map(|&(x, y)| (y, x)).collect()] {
                let life = under("B2/S34H", alive);
                assert_eq!(life.identify().key(), code);
                assert_eq!(life.census().unwrap().objects[0].identity.key(), code);
                assert_eq!(life.profile().modulus, Some(modulus), "{code}");
            }
        }
    }
}

#[test]
fn a_code_is_not_turned_in_a_way_that_its_rule_lacks() {
    // Each pair would die in any other direction.
    for (places, code) in [([0, 8], "xs2_12"), ([2, 6], "xs2_21"), ([3, 5], "xs2_11")] {
        assert_eq!(under(&needs_one_of(places), &decoded(code)).identify().key(), code);
    }
}

#[test]
fn one_hexagonal_object_has_one_name_however_it_lies() {
    // The first is stored as a block is.
    let names = ["xs4_33", "xs4_132"].map(|code| {
        let found = under("B/S23H", &decoded(code)).profile();
        assert_eq!(found.identity.kind, Kind::StillLife);
        (found.identity.apgcode.clone(), found.name())
    });
    assert_eq!(names[0], names[1]);
}

#[test]
fn three_cells_round_any_corner_of_a_cube_are_two_by_two_and_have_no_code() {
    let corners = Vec::from_iter(
        grid(12, 72).filter(|&(x, y)| [0, 11].contains(&x) && [0, 11].contains(&(y % 12))),
    );
    assert_eq!(corners.len(), 24);
    for &(x, y) in &corners {
        let cell = life::Point::new(x, y);
        let near = life::Point::AROUND.into_iter().filter_map(|step| cube().neighbour(cell, step));
        let three = near.chain([cell]).map(|it| (it.x, it.y)).filter(|it| corners.contains(it));
        let life = in_world(&three.collect(), cube());
        let (found, census) = (life.profile(), life.census().unwrap());
        for identity in [&life.identify(), &found.identity, &census.objects[0].identity] {
            assert_eq!((identity.kind, &identity.apgcode), (Kind::StillLife, &None));
            assert_eq!(identity.key(), "seam_s3");
        }
        let sizes = [life.size(), found.size, Some(life.size_of(&census.objects[0]))];
        assert_eq!(sizes, [Some([2, 2]); 3]);
    }
}

#[test]
fn how_a_cube_is_stored_gives_nothing_a_shape() {
    let blocks = &moved(grid(2, 2), (5, 5)) | &moved(grid(2, 2), (5, 65));
    let opposite = in_world(&blocks, cube());
    let found = opposite.profile();
    assert_eq!((found.identity.kind, found.identity.apgcode), (Kind::StillLife, None));
    assert_eq!((found.size, opposite.size()), (None, None));
    // These rows are stored one below the other, but lie on edges that are not joined.
    let halves = in_world(&moved(grid(2, 2), (5, 35)), cube());
    assert_eq!(halves.identify().kind, Kind::Unsettled);
    let folded = in_world(&Set::from([(11, 29), (11, 30), (0, 41), (0, 42)]), cube());
    assert_eq!((folded.identify().name, folded.size()), (Some("block"), Some([2, 2])));
}

#[test]
fn a_band_round_a_torus_has_no_code_and_one_size_wherever_it_lies() {
    // Each cell of a diagonal has two neighbours, and no dead cell has three.
    for shift in 0..12 {
        let band = (0..12).map(|x| (x, (x + shift) % 12)).collect();
        let found = in_world(&band, "T12,12".parse().unwrap()).profile();
        assert_eq!((found.identity.key(), found.size), ("seam_s12", Some([12, 12])));
    }
}

/// Copies of an object in a row, 30 cells apart.
fn copies(code: &str, count: i64) -> Cells {
    let one = Pattern::parse(code.as_bytes()).unwrap().snapshot.live().to_vec();
    (0..count).flat_map(|at| one.iter().map(move |&it| it + Point::new(30 * at, 0))).collect()
}

#[test]
fn large_patterns_come_back_as_their_parts_do() {
    for (code, period, moves) in [("xs4_33", 1, 0), ("xp15_4r4z4r4", 15, 0), ("xq4_153", 4, 1)] {
        for count in [50, 6000] {
            let identity = start(&Snapshot::new(copies(code, count), World::INFINITE)).identify();
            assert_eq!((identity.period, identity.step.y.abs()), (period, moves), "{count} {code}");
        }
    }
}

#[test]
fn a_large_pattern_that_does_not_come_back_is_given_up_on_cheaply() {
    let glider = copies("xq4_153", 1).moved(Point::new(0, 100)).unwrap();
    let state = Snapshot::new(copies("xs4_33", 6000).union(&glider).unwrap(), World::INFINITE);
    let mut job = Job::new(async move |ctx| Cycle::find_in_slices(&state, usize::MAX, ctx).await);
    // Listing every phase up to the limit takes six million.
    assert!(job.work(&mut Budget::new(500_000)).is_some_and(|cycle| cycle.is_none()));
}
