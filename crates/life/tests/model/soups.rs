//! Symmetric soups, and the search of soups.

use std::collections::BTreeMap;

use life::{
    Budget, Cells, CycleDetector, Kind, Life, Object, Point, Rect, Rule, SoupSearch, Symmetry,
    Tally, TallyError, TallyFile, seed_of,
};

use crate::support::*;

fn search(rule: &str, symmetry: &str) -> SoupSearch {
    let seed = seed_from(1).to_string();
    SoupSearch::new(rule.parse().unwrap(), Symmetry::named(symmetry).unwrap(), &seed)
}

/// Which of a square's seven moves leave the cells of an area as they are.
fn kept_moves(alive: &Set, area: Rect) -> String {
    let (right, bottom) = (area.width() as i64 - 1, area.height() as i64 - 1);
    let alive = moved(alive.clone(), (-area.left, -area.top));
    type Move<'a> = &'a dyn Fn(i64, i64) -> (i64, i64);
    let moves: [(char, Move); 6] = [
        ('2', &|x, y| (right - x, bottom - y)),
        ('4', &|x, y| (right - y, x)),
        ('|', &|x, y| (right - x, y)),
        ('-', &|x, y| (x, bottom - y)),
        ('\\', &|x, y| (y, x)),
        ('/', &|x, y| (right - y, bottom - x)),
    ];
    let kept = moves.iter().filter(|it| alive.iter().all(|&(x, y)| alive.contains(&it.1(x, y))));
    kept.map(|it| it.0).collect()
}

#[test]
fn a_soup_has_its_symmetry_and_no_other_at_every_size() {
    for symmetry in Symmetry::ALL {
        let name = symmetry.name();
        let expected = match (&name[..2], name.contains('x')) {
            ("C1", _) => "",
            ("C2", _) => "2",
            ("C4", _) => "24",
            ("D2", false) => "|",
            ("D2", true) => "\\",
            ("D4", false) => "2|-",
            ("D4", true) => "2\\/",
            _ => "24|-\\/",
        };
        for (width, height) in [(1, 1), (2, 3), (16, 16), (31, 33), (32, 32), (65, 64), (100, 17)] {
            let area = Rect::at(Point::new(-40, 7), width, height);
            let part = symmetry.part_of(area);
            let soup = Cells::symmetric_soup(area, 50, seed_from(width), *symmetry);
            assert!(soup.bounds().is_none_or(|bounds| part.encloses(bounds)), "{name}");
            let kept = kept_moves(&set(&soup), part);
            if width < 16 {
                assert!(expected.chars().all(|it| kept.contains(it)), "{name}, {width}");
            } else {
                assert_eq!(kept, expected, "{name}, {width}");
                let percent = 100 * soup.population() / part.area();
                assert!((15..85).contains(&percent), "{name}, {width}: {percent}%");
            }
        }
    }
    let sides =
        |name| Symmetry::named(name).unwrap().part_of(Rect::at(Point::ORIGIN, 16, 16)).area();
    assert_eq!(["C2_1", "C2_2", "C2_4", "D2_+1"].map(sides), [225, 240, 256, 240]);
}

#[test]
fn a_seed_means_the_same_in_every_version() {
    // FNV-1a's published value.
    assert_eq!(seed_of("foobar"), 0x8594_4171_f739_67e8);
    // What `fastrand` 2.5 drew from this seed, when it made the soups.
    let soup = Cells::soup(Rect::at(Point::ORIGIN, 16, 16), 50, seed_of("1 a"));
    let first_row = Vec::from_iter(soup.to_vec().iter().take_while(|it| it.y == 0).map(|it| it.x));
    assert_eq!(first_row, [2, 7, 9, 12, 13, 14]);
}

fn soup_of(id: &str, symmetry: &str) -> Set {
    set(search("B3/S23", symmetry).soup_of_id(id).live())
}

#[test]
fn an_id_gives_catagolues_soup() {
    // The published SHA-256 of "abc" begins ba78 16bf, and ends 15ad.
    let rows = [0, 1, 15].map(|y| {
        let soup = soup_of("abc", "C1");
        (0..16).fold(0, |row, x| row << 1 | u16::from(soup.contains(&(x, y))))
    });
    assert_eq!(rows, [0xba78, 0x16bf, 0x15ad]);
    assert_eq!(["C1", "C2_1", "D8_4"].map(|it| soup_of("k_abc0", it).len()), [138, 275, 584]);
    let search = SoupSearch::new(Rule::default(), Symmetry::NONE, "k_abc");
    assert_eq!(set(search.soup(12).live()), soup_of("k_abc12", "C1"));
}

#[test]
fn each_of_catagolues_symmetries_has_its_middle_and_keeps_the_cells_of_the_hash() {
    // The names, the top left corner of the soup's box, and its moves.
    let symmetries = [
        ("C2_1", (-15, -15), "2"),
        ("C2_2", (-15, -16), "2"),
        ("C2_4 C2", (-16, -16), "2"),
        ("C4_1", (-15, -15), "24"),
        ("C4_4 C4", (-16, -16), "24"),
        ("D2_+1", (0, -15), "-"),
        ("D2_+2 D2", (0, -16), "-"),
        ("D2_x", (0, 0), "\\"),
        ("D4_+1", (-15, -15), "2|-"),
        ("D4_+2", (-16, -15), "2|-"),
        ("D4_+4 D4", (-16, -16), "2|-"),
        ("D4_x1", (-15, -15), "2\\/"),
        ("D4_x4 D4_x", (-16, -16), "2\\/"),
        ("D8_1", (-15, -15), "24|-\\/"),
        ("D8_4 D8", (-16, -16), "24|-\\/"),
    ];
    let hash = soup_of("k_abc0", "C1");
    for (names, (left, top), moves) in symmetries {
        for name in names.split(' ') {
            assert!(names.starts_with(search("B3/S23", name).symmetry.name()));
            let soup = soup_of("k_abc0", name);
            assert_eq!(
                kept_moves(&soup, Rect { left, top, right: 16, bottom: 16 }),
                moves,
                "{name}"
            );
            let is_kept =
                |&(x, y): &(i64, i64)| x > 0 && y > 0 && (x >= y || !moves.contains('\\'));
            assert!(hash.symmetric_difference(&soup).all(|cell| !is_kept(cell)), "{name}");
            if name.starts_with("D4_x") {
                let lower = (1..16).flat_map(|x| (x..16).map(move |y| (x, y)));
                let is_turned =
                    |(x, y)| hash.contains(&(x, y)) == soup.contains(&(y, top + 15 - x));
                assert!({ lower }.all(is_turned), "{name}");
            }
        }
    }
    let (plain, old) = (soup_of("l_abc0", "C1"), soup_of("l_abc0", "C2_2"));
    assert!(plain.iter().all(|&(x, y)| old.contains(&(y, x))) && old.len() == 2 * plain.len());
}

#[test]
fn the_tally_of_2000_soups_is_that_of_apgsearch() {
    let apgsearch = "xs4_33 13312 xp2_7 12473 xs6_696 6918 xq4_153 3651 xs7_2596 2070 xs5_253 1915 \
        xs6_356 1253 xs8_6996 426 xs4_252 400 xs7_25ac 127 xp2_7e 104 xs12_g8o653z11 69 xs6_25a4 35 \
        xp2_318c 32 xs14_g88m952z121 20 xs8_69ic 12 xs6_39c 7 xq4_6frc 5 xs7_178c 5 \
        xp3_co9nas0san9oczgoldlo0oldlogz1047210127401 3 xs8_25ak8 3 xq4_27dee6 2 xs14_69bqic 2 \
        xs8_35ac 2 xq4_27deee6 1 xs10_35ako 1 xs10_g8o652z01 1 xs11_g8o652z11 1 xs12_330f96 1 \
        xs6_bd 1 xs8_3pm 1 xs9_25ako 1 xs9_31ego 1";
    let words = Vec::from_iter(apgsearch.split(' '));
    let mut expected: BTreeMap<&str, u64> =
        words.chunks(2).map(|pair| (pair[0], pair[1].parse().unwrap())).collect();
    // Here apgsearch 5.2 is out by four, as bgolly's runs of the same soups show.
    expected.extend([("xq4_153", 3647), ("xs5_253", 1919)]);
    let tally = SoupSearch::new(Rule::default(), Symmetry::NONE, "k_abc").run(0..2000);
    let found = tally.finds().into_iter().map(|find| (find.identity.key(), find.count));
    assert_eq!(BTreeMap::from_iter(found), expected);
}

fn tally_file(seed: &str, numbers: std::ops::Range<u64>) -> TallyFile {
    let search = SoupSearch::new("B38/S23".parse().unwrap(), Symmetry::NONE, seed);
    TallyFile { tally: search.run(numbers), search }
}

#[test]
fn tallies_are_read_back_and_merge_in_any_order() {
    for seed in ["", " =a\tb\n%41 é "] {
        let parts =
            [50..60, 0..20, 30..50, 20..30, 7..7].map(|it| tally_file(seed, it).to_string());
        for text in [parts.concat(), parts.concat().replace('\n', "\r\n")] {
            assert_eq!(text.parse(), Ok(tally_file(seed, 0..60)));
        }
    }
    let search = search("B2/S", "C2");
    let exploded = TallyFile { tally: search.run([9, 3].into_iter()), search };
    assert_eq!(exploded.to_string().parse(), Ok(exploded));
}

#[test]
fn tallies_that_are_damaged_or_do_not_belong_together_are_refused() {
    let text = tally_file("a", 10..20).to_string();
    let error = |text: &str| text.parse::<TallyFile>().unwrap_err();
    for (other, expected) in [
        (tally_file("a", 19..25).to_string(), TallyError::Overlap(19)),
        (tally_file("a", 5..30).to_string(), TallyError::Overlap(10)),
        (tally_file("b", 0..1).to_string(), TallyError::OtherSearch("seed")),
        (text.replace("\tC1", "\tC2_1"), TallyError::OtherSearch("symmetry")),
        (text.replace("B38/", "B3/"), TallyError::OtherSearch("rule")),
        ("more".into(), TallyError::BadLine(text.lines().count() + 1)),
    ] {
        assert_eq!(error(&(text.clone() + &other)), expected);
    }
    assert_eq!([error(""), error("3o!")], [TallyError::NotTally, TallyError::NotTally]);
    assert_eq!(error(text.trim_end_matches("end\n")), TallyError::CutOff);
    assert!((0..text.len() - 1).all(|length| text[..length].parse::<TallyFile>().is_err()));
    for line in [
        "soups\t5\t12",
        "soups\t18446744073709551615\t30",
        "exploded\t11\t10",
        "lifespan\t100\t20",
        "object\t-1\t10\txs4_33\t1\t0\t0",
        "object\t1\t10\txs4\u{1b}\t1\t0\t0",
    ] {
        let wrong = text.replace("end\n", &format!("{line}\nend\n"));
        assert_eq!(error(&wrong), TallyError::BadLine(text.lines().count()), "{line}");
    }
}

#[test]
fn the_tally_is_the_sum_of_each_soup_run_for_long_and_counted() {
    for (rule, symmetry) in
        [("B3/S23", "C1"), ("B3/S23", "D8_1"), ("B36/S23", "C2"), ("B3678/S34678", "C1")]
    {
        let search = search(rule, symmetry);
        let (mut expected, mut tally) = (BTreeMap::new(), Tally::default());
        for number in 1..=40 {
            let one = search.run([number].into_iter());
            tally.merge(&one);
            if one.exploded + one.unsettled == 0 {
                let mut life = Life::new(&search.soup(number)).unwrap();
                life.advance(100_001u32).unwrap();
                for (key, _, count) in life.census().unwrap().counts() {
                    expected.entry(key.to_owned()).or_insert((0, number)).0 += count;
                }
            }
        }
        let finds = tally.finds();
        let found = finds.iter().map(|it| (it.identity.key().to_owned(), (it.count, it.soup)));
        assert_eq!(BTreeMap::from_iter(found), expected, "{rule} {symmetry}");
        assert!(tally.exploded + tally.unsettled < 5 && !finds.is_empty());
        assert!(finds.is_sorted_by(|a, b| a.count >= b.count));
        assert_eq!(search.run((1..=40).rev()), tally, "{rule} {symmetry}");
    }
}

#[test]
fn the_longest_lived_soups_are_those_of_the_verdict() {
    let search = search("B3/S23", "C1");
    let lifespan = |number| {
        let mut life = Life::new(&search.soup(number)).unwrap();
        let mut detector = CycleDetector::new(life.snapshot());
        life.advance(30_000u32).unwrap();
        while detector.has_work(&life) {
            detector.work(&life, &mut Budget::unlimited());
        }
        u64::try_from(&detector.verdict(life.generation()).unwrap().since).unwrap()
    };
    let mut expected = Vec::from_iter((1..=20).map(lifespan));
    expected.sort_by(|a, b| b.cmp(a));
    let found = search.run(1..=20).methuselahs;
    assert_eq!(Vec::from_iter(found.iter().map(|it| it.lifespan)), expected[..5]);
    assert_eq!(lifespan(found[0].soup), expected[0]);
}

#[test]
fn soups_that_explode_or_never_settle_are_counted_apart() {
    let seeds = search("B2/S", "C1").run(3..=5);
    assert_eq!(
        (seeds.soups, seeds.exploded, seeds.first_exploded, seeds.objects()),
        (3, 3, Some(3), 0)
    );
}

/// The keys and counts of a soup's objects.
fn objects_of(symmetry: &str, number: u64) -> BTreeMap<String, u64> {
    let search = SoupSearch::new(Rule::default(), Symmetry::named(symmetry).unwrap(), "k_abc");
    let tally = search.run([number].into_iter());
    assert_eq!((tally.exploded, tally.unsettled, tally.methuselahs.len()), (0, 0, 0));
    let file = TallyFile { search, tally };
    assert_eq!(file.to_string().parse().as_ref(), Ok(&file));
    file.tally.finds().iter().map(|find| (find.identity.key().into(), find.count)).collect()
}

#[test]
fn a_switch_engine_and_its_trail_are_one_object_beside_the_rest_of_the_ash() {
    let laying = "yl144_1_16_afb5f3db909e60548f086e22ee3353ac";
    assert_eq!(objects_of("C1", 344_716)["yl384_1_59_7aeb1999980c43b4945fb7fcdb023326"], 1);
    assert_eq!(objects_of("C2_4", 4082)[laying], 2);

    // This engine lays nothing but blocks, so a census finds all else as it is counted.
    let mut found = objects_of("C1", 64_337);
    let soup = SoupSearch::new(Rule::default(), Symmetry::NONE, "k_abc").soup(64_337);
    let mut life = Life::new(&soup).unwrap();
    life.advance(20_000u32).unwrap();
    let (mut expected, mut trail) = (BTreeMap::new(), 0);
    for Object { identity, cell, .. } in life.census().unwrap().objects {
        if identity.kind == Kind::Spaceship || cell.x.abs().max(cell.y.abs()) < 1000 {
            *expected.entry(identity.key().to_owned()).or_default() += 1;
        } else {
            trail += 1;
        }
    }
    assert_eq!(found.remove(laying), Some(1));
    let blocks = [&mut found, &mut expected].map(|it| it.remove("xs4_33").unwrap());
    assert_eq!(found, expected);
    // Within 1,000 cells, the trail has at most 8 blocks for each 24.
    assert!(trail > 100 && (250..=8 * 1000 / 24).contains(&(blocks[1] - blocks[0])), "{blocks:?}");
}

#[test]
fn the_ash_has_catagolues_proportions() {
    let tally = search("B3/S23", "C1").run(1..=3000);
    let share = |index: usize| 100 * tally.finds()[index].count / tally.objects();
    let names = Vec::from_iter(tally.finds()[..4].iter().map(|it| it.identity.name.unwrap()));
    assert_eq!(names, ["block", "blinker", "beehive", "glider"]);
    assert!((29..33).contains(&share(0)) && (7..10).contains(&share(3)));
    assert!((20 * 3000..24 * 3000).contains(&tally.objects()), "{}", tally.objects());
}
