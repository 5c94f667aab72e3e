//! Symmetric soups, and the search of soups.

use std::collections::BTreeMap;

use life::{
    Budget, Cells, CycleDetector, Life, Point, Rect, Rule, SoupSearch, Symmetry, Tally, seed_of,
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
    let soup = SoupSearch::new(Rule::default(), Symmetry::NONE, "a").soup(1);
    let first_row =
        Vec::from_iter(soup.live().to_vec().iter().take_while(|it| it.y == 0).map(|it| it.x));
    assert_eq!(first_row, [2, 7, 9, 12, 13, 14]);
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
    // This one leaves a switch engine, which grows for ever.
    let endless =
        SoupSearch::new(Rule::default(), Symmetry::NONE, "Checkbox Life").run([55_655].into_iter());
    assert_eq!((endless.unsettled, endless.objects(), endless.methuselahs.len()), (1, 0, 0));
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
