//! Every fact that the library states, checked by running the pattern.

use std::collections::HashSet;

use app::library::{Entry, Fact, Group, entries, search};
use life::{Cells, Life, Point, Snapshot, World};
use words::Catalogue;

/// Each generation of these cells, from `first` on.
fn history(cells: &Cells, first: u32) -> impl Iterator<Item = Cells> + use<> {
    let mut life = Life::new(&Snapshot::new(cells.clone(), World::INFINITE)).unwrap();
    life.advance(first).unwrap();
    std::iter::repeat_with(move || {
        let cells = life.cells().clone();
        life.step().unwrap();
        cells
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
            for generation in [1000, 1001, 2345] {
                assert_eq!(
                    population(generation + period),
                    population(generation) + cells,
                    "{name}"
                );
            }
        }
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
fn the_patterns_are_distinct_and_come_group_by_group() {
    assert!(entries().len() >= 64);
    let mut groups: Vec<_> = entries().iter().map(|entry| entry.group).collect();
    groups.dedup();
    assert_eq!(groups, Group::ALL);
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
        let description = entry.description(&Catalogue::default());
        assert!(description.ends_with(&format!(". {fact}")), "{description}");
    }
}

#[test]
fn search_reads_names_groups_credits_and_sentences() {
    let names = |query| -> Vec<_> {
        search(query, &Catalogue::default()).into_iter().map(|it| entries()[it].name).collect()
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
    assert!(!search("cañón", &spanish).is_empty());
    assert_eq!(search("canon", &spanish), search("CAÑÓN", &spanish));
}
