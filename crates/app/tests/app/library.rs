//! Every fact that the library states, checked by running the pattern.

use std::collections::HashSet;

use app::library::{Category, Entry, Fact, GalleryItem, Starter, entries, gallery, translated};
use app::thumbnail;
use life::{About, Cells, Life, Pattern, Point, Rect, Rule, Snapshot, Turn, World};
use words::{Catalogue, LANGUAGES, Language};

/// Each generation of these cells, from `first` on.
fn history(cells: &Cells, first: u32) -> impl Iterator<Item = Cells> + use<> {
    let mut life = Life::new(&Snapshot::new(cells.clone(), World::INFINITE)).unwrap();
    life.advance(first).unwrap();
    std::iter::repeat_with(move || {
        let cells = life.cells().clone();
        life.step().unwrap();
        cells.occupied().clone()
    })
}

fn after(cells: &Cells, generations: u32) -> Cells {
    history(cells, generations).next().unwrap()
}

/// When the shape first comes back, and the longer and shorter part of the step it has taken.
fn first_return(start: &Cells) -> Option<(u32, u64, u64)> {
    let is_back = |(_, cells): &(u32, Cells)| cells.moved_to(Point::ORIGIN).unwrap() == *start;
    let (period, cells) = (1..100).zip(history(start, 1)).find(is_back)?;
    let step = cells.bounds()?.corner();
    let (across, down) = (step.x.unsigned_abs(), step.y.unsigned_abs());
    Some((period, across.max(down), across.min(down)))
}

/// Whether every cell is back twelve generations on, in place or as far off as a glider goes.
fn is_settled(cells: &Cells) -> bool {
    let later = after(cells, 12);
    let (gone, come) = (cells.without(&later).unwrap(), later.without(cells).unwrap());
    let come: HashSet<_> = come.to_vec().into_iter().collect();
    let has_glided = |cell: Point| {
        Point::AROUND.iter().any(|way| come.contains(&(cell + Point::new(3 * way.x, 3 * way.y))))
    };
    cells.population() == later.population() && gone.to_vec().into_iter().all(has_glided)
}

/// The rest of a circuit, and the glider that has its first cell.
fn split_glider(circuit: &Cells) -> (Cells, Cells) {
    let first = circuit.to_vec().into_iter().min_by_key(|cell| (cell.y, cell.x)).unwrap();
    let glider = circuit.cropped(Rect::at(first, 1, 1).grown(2)).unwrap();
    (circuit.without(&glider).unwrap(), glider)
}

/// The step of cells that must be one glider.
fn heading(glider: &Cells) -> Point {
    assert_eq!((glider.population(), first_return(&shape(glider))), (5, Some((4, 1, 1))));
    after(glider, 4).bounds().unwrap().corner() - glider.bounds().unwrap().corner()
}

fn check(entry: &Entry) {
    let (start, name) = (&entry.cells(), entry.name);
    let population = |generation| after(start, generation).population();
    match entry.fact {
        Fact::StaysStill => assert_eq!(first_return(start), Some((1, 0, 0)), "{name}"),
        Fact::Oscillates { period } => {
            assert_eq!(first_return(start), Some((period, 0, 0)), "{name}")
        }
        Fact::Travels { period, ahead, aside } => {
            assert_eq!(first_return(start), Some((period, ahead, aside)), "{name}");
        }
        Fact::Fires { period, gliders } => {
            let warm = after(start, 4 * period);
            let is_back = |cells: Cells| warm.without(&cells).unwrap().is_empty();
            assert_eq!(
                history(&warm, 1).take(200).position(is_back),
                Some(period as usize - 1),
                "{name}"
            );
            // What one more round adds is at the far ends of the streams, and flies on as gliders.
            let fired = after(&warm, period).without(&warm).unwrap();
            assert_eq!(fired.population(), 5 * u128::from(gliders), "{name}");
            assert!(is_settled(&fired) && after(&fired, 12) != fired, "{name}");
        }
        Fact::Settles { generation, population } => {
            let last_unsettled = after(start, generation - 1);
            let settled = after(&last_unsettled, 1);
            assert_eq!([&last_unsettled, &settled].map(is_settled), [false, true], "{name}");
            assert_eq!(settled.population(), population, "{name}");
        }
        Fact::Vanishes { generation } => {
            assert!(population(generation - 1) > 0 && population(generation) == 0, "{name}");
        }
        Fact::Grows { period, cells } => {
            for generation in [1500, 1501, 2345] {
                assert_eq!(
                    population(generation + period),
                    population(generation) + cells,
                    "{name}"
                );
            }
        }
        Fact::Eats => {
            let (eater, glider) = split_glider(start);
            assert_eq!([after(&eater, 1), after(start, 120)], [eater.clone(), eater], "{name}");
            assert_eq!(heading(&glider), Point::new(1, 1), "{name}");
        }
        Fact::Reflects { period } => {
            let (reflector, glider) = split_glider(start);
            assert_eq!(first_return(&shape(&reflector)), Some((period, 0, 0)), "{name}");
            let end = after(start, 240);
            assert!(reflector.without(&end).unwrap().is_empty(), "{name}");
            let [before, after] = [glider, end.without(&reflector).unwrap()].map(|it| heading(&it));
            assert_eq!(before.x * after.x + before.y * after.y, 0, "{name}");
        }
        Fact::Builds { generation } => {
            let (second, first) = split_glider(start);
            assert_ne!(heading(&first), heading(&second), "{name}");
            let built = after(start, generation);
            assert_ne!(after(start, generation - 1), built, "{name}");
            let object = Life::new(&Snapshot::new(built, World::INFINITE)).unwrap().identify();
            let wanted = entry.key.trim_end_matches("-synthesis");
            assert!(object.name.unwrap().starts_with(wanted), "{name}");
        }
        // `gates.rs` checks their truth tables.
        Fact::Computes => {}
        Fact::FillsSpace => {
            let [a, b, c, d] = [100, 200, 300, 400].map(population);
            assert!(c - b > b - a && (d - c) - (c - b) == (c - b) - (b - a), "{name}");
        }
    }
}

#[test]
fn every_pattern_does_what_its_description_says() {
    entries().iter().for_each(check);
}

#[test]
fn the_patterns_are_distinct() {
    let cells: Vec<_> = entries().iter().map(Entry::cells).collect();
    for (index, entry) in entries().iter().enumerate() {
        assert_eq!(cells[index].bounds().unwrap().corner(), Point::ORIGIN, "{}", entry.name);
        assert!(!cells[..index].contains(&cells[index]), "{}", entry.name);
        assert!(entries()[..index].iter().all(|it| it.key != entry.key && it.name != entry.name));
    }
}

#[test]
fn a_description_ends_with_the_fact() {
    for (name, fact) in [
        ("Glider", "Moves 1 cell along and 1 across every 4 generations."),
        ("Lightweight spaceship", "Moves 2 cells every 4 generations."),
        ("Gosper glider gun", "Fires a glider every 30 generations."),
        ("R-pentomino", "Settles at generation 1,103, with 116 cells."),
    ] {
        let entry = entries().iter().find(|entry| entry.name == name).unwrap();
        let description = item(entry.key).description(&Catalogue::default());
        assert!(description.ends_with(&format!(". {fact}")), "{description}");
    }
}

#[test]
fn search_reads_names_groups_credits_and_sentences() {
    let names = |query| -> Vec<_> {
        let mut found =
            Vec::from_iter(gallery(query, None, &Catalogue::default()).iter().map(|it| it.index()));
        found.sort();
        found.into_iter().filter_map(|index| Some(entries().get(index)?.name)).collect()
    };
    assert_eq!(names("r-PENTO"), ["R-pentomino"]);
    assert_eq!(names("kok's"), ["Kok’s galaxy"]);
    assert_eq!(names("guy"), ["Glider"]);
    assert_eq!(names("chess"), ["Sir Robin"]);
    assert_eq!(names(" methuselahs  corderman "), ["Switch engine", "Acorn"]);
    assert_eq!(names("").len(), entries().len());
    assert!(names("shopping list").is_empty());
}

#[test]
fn a_search_needs_no_accents() {
    let spanish = Catalogue::new(words::Language::of("es").unwrap());
    assert!(!gallery("cañón", None, &spanish).is_empty());
    assert_eq!(gallery("canon", None, &spanish), gallery("CAÑÓN", None, &spanish));
}

fn items() -> impl Iterator<Item = GalleryItem> {
    (0..).map_while(GalleryItem::at)
}

fn item(key: &str) -> GalleryItem {
    items().find(|it| it.key() == key).unwrap()
}

fn speaking(tag: &str) -> Catalogue {
    Catalogue::regional(Language::of(tag).unwrap(), &[tag.into()])
}

/// An item's cells at a generation, under its own rule.
fn at(key: &str, generation: u32) -> Cells {
    let mut life = Life::new(&item(key).pattern(&Catalogue::default()).snapshot).unwrap();
    life.advance(generation).unwrap();
    life.live().clone()
}

fn shape(cells: &Cells) -> Cells {
    cells.moved_to(Point::ORIGIN).unwrap()
}

/// In how many places all of `part` is alive.
fn copies(part: &Cells, cells: &Cells) -> usize {
    let (part, cells) = (part.to_vec(), HashSet::<Point>::from_iter(cells.to_vec()));
    let fits =
        |first: &&Point| part.iter().all(|&cell| cells.contains(&(**first + cell - part[0])));
    cells.iter().filter(fits).count()
}

fn outside(cells: &Cells, area: Rect) -> Cells {
    cells.without(&cells.cropped(area).unwrap()).unwrap()
}

#[test]
fn the_seeds_do_what_their_sentences_say() {
    let pulsars = |key, from| -> usize {
        (from..from + 3).map(|it| copies(&at("pulsar", 0), &at(key, it))).sum()
    };
    assert_eq!([pulsars("pulsar-seed", 30), pulsars("row-of-41", 300)], [1, 4]);
    let gone = outside(&at("row-of-56", 1000), item("row-of-56").preset().area);
    assert!(gone.population() == 4 * 5 && is_settled(&gone));
    assert_eq!([at("whirlwind", 0).population(), at("pulsar-seed", 0).population()], [20, 12]);
    assert_eq!(at("5x5-infinite-growth", 0).bounds(), Some(Rect::at(Point::ORIGIN, 5, 5)));
    assert_eq!(at("one-line-infinite-growth", 0).bounds().unwrap().height(), 1);
    // The populations are bgolly's.
    assert_eq!([100, 300].map(|it| at("fireworks", it).population()), [168, 800]);
    for (key, turn) in [
        ("whirlwind", Turn::Clockwise),
        ("kaleidoscope", Turn::Clockwise),
        ("kaleidoscope", Turn::FlipDown),
        ("one-line-infinite-growth", Turn::FlipDown),
    ] {
        assert_eq!(shape(&at(key, 150).turned(turn).unwrap()), shape(&at(key, 150)), "{key}");
    }
}

#[test]
fn each_well_known_rule_has_a_showpiece_that_runs_as_in_golly() {
    // What bgolly counts at generations 0, 12, 100 and 300.
    let counts = [
        ("highlife", [12, 24, 40, 96]),
        ("day-and-night", [166, 165, 168, 168]),
        ("seeds", [4, 128, 4676, 39028]),
        ("life-without-death", [12, 120, 2908, 3188]),
        ("replicator", [15, 264, 1728, 16896]),
        ("2x2", [40, 112, 96, 120]),
        ("34-life", [36, 72, 160, 2112]),
        ("morley", [26, 16, 34, 34]),
        ("diamoeba", [431, 859, 481, 85]),
        ("maze", [5, 61, 1513, 13119]),
        ("coral", [56, 68, 584, 2176]),
        ("anneal", [3092, 3041, 2967, 2882]),
        ("antilife", [36, 54, 63, 86]),
        ("just-friends", [56, 28, 36, 40]),
        ("hexagonal-life", [48, 234, 252, 132]),
        ("brians-brain", [3617, 635, 525, 685]),
        ("star-wars", [52, 176, 5196, 29696]),
        ("wireworld", [402, 402, 402, 402]),
        ("langtons-ant", [1, 9, 20, 49]),
        ("boscos-rule", [4605, 396, 285, 270]),
        ("rule-110", [1, 63, 2928, 26413]),
    ];
    assert_eq!(items().count(), entries().len() + counts.len());
    assert_eq!(Rule::WELL_KNOWN.len(), 1 + counts.len());
    let english = Catalogue::default();
    for ((key, populations), (name, rule)) in counts.into_iter().zip(&Rule::WELL_KNOWN[1..]) {
        assert_eq!(item(key).pattern(&english).snapshot.rule, rule.parse().unwrap());
        assert_eq!([0, 12, 100, 300].map(|it| at(key, it).population()), populations, "{key}");
        for query in [name, rule] {
            assert_eq!(gallery(query, None, &english)[0], item(key), "{query}");
        }
    }
}

#[test]
fn the_showpieces_do_what_their_descriptions_say() {
    let says = |key, fact| assert!(item(key).description(&Catalogue::default()).ends_with(fact));
    let population = |key, generation| at(key, generation).population();

    assert_eq!(copies(&at("highlife", 0), &at("highlife", 12)), 2);
    assert_eq!(copies(&at("replicator", 0), &at("replicator", 8)), 8);
    assert_eq!(at("seeds", 21).without(&at("seeds", 20)).unwrap(), at("seeds", 21));
    assert!(
        at("coral", 300).cropped(Rect::at(Point::ORIGIN, 9, 9)).unwrap()
            == at("coral", 301).cropped(Rect::at(Point::ORIGIN, 9, 9)).unwrap()
    );

    says("day-and-night", "Moves 20 cells every 40 generations.");
    assert_eq!(at("day-and-night", 40), at("day-and-night", 0).moved(Point::new(20, 0)).unwrap());

    says("life-without-death", "Settles at generation 118, with 3,188 cells.");
    assert_eq!([118, 119].map(|it| population("life-without-death", it)), [3188; 2]);
    assert!(population("life-without-death", 117) < 3188);

    says("2x2", "Repeats every 62 generations.");
    assert_eq!((1..100).find(|&it| at("2x2", it) == at("2x2", 0)), Some(62));
    assert!((0..62).all(|it| population("2x2", it) % 4 == 0));

    says("morley", "gains 8 cells every 170 generations.");
    assert_eq!(population("morley", 670), population("morley", 500) + 8);

    says("diamoeba", "Dies out at generation 336.");
    assert!(population("diamoeba", 335) > 0 && population("diamoeba", 336) == 0);

    says("antilife", "Fires a glider every 30 generations.");
    assert_eq!(at("antilife", 101), at("gosper-glider-gun", 101));

    // Its ships have period 6, and there is one in each quarter of the plane.
    let ships = |it| outside(&at("just-friends", it), item("just-friends").preset().area);
    assert_eq!(ships(300).population(), ships(306).population());
    let quarters: HashSet<_> = ships(300).to_vec().iter().map(|it| (it.x > 0, it.y > 0)).collect();
    assert!(quarters.len() == 4 && ships(300).population() <= 4 * 5);
}

#[test]
fn every_exhibit_has_a_small_picture_and_begins_in_view() {
    for item in items() {
        let (key, show) = (item.key(), item.preset());
        let picture = item.picture().bounds().unwrap();
        assert!(picture.width().max(picture.height()) <= 100, "{key}");
        assert!(show.area.encloses(at(key, 0).bounds().unwrap()), "{key}");
        assert_eq!(show.follows, item.category() == Category::Spaceships || key == "day-and-night");
        match item.category() {
            Category::Oscillators => {
                assert!((0..50).all(|it| outside(&at(key, it), show.area).is_empty()), "{key}");
            }
            Category::Guns | Category::Methuselahs | Category::Growth => {
                assert_ne!(item.picture(), at(key, 0), "{key}");
            }
            _ => {}
        }
    }
}

#[test]
fn the_gallery_leads_with_what_moves_and_its_shelves_share_out_everything() {
    let english = Catalogue::default();
    let all = gallery("", None, &english);
    assert!(all.len() == items().count() && items().all(|it| all.contains(&it)));
    assert!(all[..12].windows(2).all(|pair| pair[0].category() != pair[1].category()));
    assert!(all.iter().map(|it| it.category() == Category::StillLifes).is_sorted());
    for (category, _) in Category::ALL {
        let expected: Vec<_> = all.iter().copied().filter(|it| it.category() == category).collect();
        assert!(!expected.is_empty());
        assert_eq!(gallery(" ", Some(category), &english), expected);
    }
}

#[test]
fn a_name_in_any_language_outranks_a_mention() {
    for words in LANGUAGES.iter().map(Catalogue::new) {
        let first = |query: &str| gallery(query, None, &words).first().map(|it| it.key());
        for (key, queries) in [
            ("glider", "glider|gli|planeador|Gleiter"),
            ("lightweight-spaceship", "LWSS|light-weight"),
            ("middleweight-spaceship", "mwss"),
            ("heavyweight-spaceship", "hwss"),
            ("gosper-glider-gun", "gosper's|gosper’s gun|gospers gun|glider-gun|Gleiterkanone"),
            ("gosper-glider-gun", "cañón|canon|CAN\u{303}O\u{301}N"),
            ("beehive", "colmena|Bienenstock|bee hive"),
            ("die-hard", "diehard"),
            ("r-pentomino", "r pentomino"),
            ("5x5-infinite-growth", "5x5"),
            ("highlife", "high life|b36s23"),
        ] {
            for query in queries.split('|') {
                assert_eq!(first(query), Some(key), "{query} in {}", words.code());
            }
        }
        for item in items() {
            assert_eq!(first(&item.name(&words)), Some(item.key()));
        }
        assert_eq!([first("shopping list"), first("滑翔机")], [None; 2]);
    }
    let guns = gallery("gun", None, &Catalogue::default());
    assert!(guns.len() > 7 && guns[..7].iter().all(|it| it.category() == Category::Guns));
}

#[test]
fn what_a_pattern_says_follows_the_language() {
    let regions = ["en", "en-CH", "en-FR", "es", "es-MX", "de", "de-AT"].map(speaking);
    for (from, to) in regions.iter().zip(regions.iter().cycle().skip(2)) {
        for item in items() {
            let (about, expected) = (item.pattern(from).about, item.pattern(to).about);
            assert_eq!(translated(&about, to), Some(expected));
        }
        for starter in Starter::ALL {
            let about = starter.pattern(from, 1).about;
            assert_eq!(translated(&about, to), Some(starter.pattern(to, 1).about));
        }
    }
}

#[test]
fn an_english_name_is_translated_too_but_not_the_players_own_words() {
    let german = speaking("de");
    let stored = About {
        name: "Acorn".into(),
        author: "Charles Corderman".into(),
        comments: "Siete células que crecen hasta hacerse grandes como un roble. \
                   Se calma en la generación 5,206, con 633 células."
            .into(),
    };
    assert_eq!(translated(&stored, &german).unwrap().name, "Eichel");
    for changed in [
        About { name: "My acorn".into(), ..stored.clone() },
        About { author: "Me".into(), ..stored.clone() },
        About { comments: stored.comments.replace("633", "634"), ..stored.clone() },
        About { comments: format!("{} Nice.", stored.comments), ..stored.clone() },
        About::default(),
    ] {
        assert_eq!(translated(&changed, &german), None);
    }
}

#[test]
fn the_starters_are_on_the_plane_and_only_the_soup_is_random() {
    let english = Catalogue::default();
    assert_eq!(
        Starter::ALL.map(|it| it.pattern(&english, 1).about.name),
        ["Gosper glider gun", "Pulsar", "Glider", "Acorn", "Lightweight spaceship", "Random soup"]
    );
    for (index, starter) in Starter::ALL.into_iter().enumerate() {
        let Pattern { snapshot, .. } = starter.pattern(&english, 1);
        assert_eq!((snapshot.world, &snapshot.rule), (World::INFINITE, &Rule::default()));
        assert!(starter.preset().area.encloses(snapshot.cells.bounds().unwrap()));
        assert_eq!(snapshot != starter.pattern(&english, 2).snapshot, index == 5);
    }
    assert_eq!(Starter::ALL[0].preset().speed, 6);
}

#[test]
fn a_thumbnail_joins_runs_and_fits_any_pattern() {
    let glider = at("glider", 0).moved(Point::new(-1 << 50, 7)).unwrap();
    assert_eq!(
        thumbnail(&glider),
        ("-4 -4 14 14".into(), "M2 0h2v2h-2zM4 2h2v2h-2zM0 4h6v2h-6z".into())
    );
    assert_eq!(thumbnail(&Cells::default()).1, "");
    let plane = Rect::PLANE;
    let corners = Cells::from_iter([plane.corner(), Point::new(plane.right - 1, plane.bottom - 1)]);
    let full = Cells::soup(Rect::at(Point::ORIGIN, 1600, 1600), 100, 1);
    for (cells, runs) in [(corners, 2), (full, 100)] {
        let (view_box, path) = thumbnail(&cells);
        assert!(view_box.rsplit(' ').next().unwrap().parse::<u32>().unwrap() <= 204);
        assert_eq!(path.matches('M').count(), runs);
    }
}
