//! What a search refuses, how it gives up, and how it is sliced.

use life::limits::{SEARCH_CELLS, SEARCH_GENERATIONS, SEARCH_PERIOD};
use life::{
    Budget, Cells, Error, Job, Outcome, Point, Rect, Search, SearchError, Snapshot, Symmetry,
    Target, World,
};

use super::{area, rle};
use crate::support::cells;

fn board(text: &str) -> Snapshot {
    Snapshot::new(cells(&rle(text)), World::INFINITE)
}

fn repeat(open: Rect, period: u32, (x, y): (i64, i64), symmetry: &str) -> Target {
    let (undecided, symmetry) =
        (Cells::from_iter(open.cells()), Symmetry::named(symmetry).unwrap());
    Target::Repeat { undecided, period, shift: Point::new(x, y), symmetry }
}

fn earlier(generations: u32) -> Target {
    Target::Earlier { generations, area: None, few_cells: true }
}

#[test]
fn a_bad_request_is_refused_with_its_cause() {
    use SearchError::*;
    let (small, too_large) = (area(5, 5), SearchTooLarge { most: SEARCH_CELLS });
    let cases = [
        ("o!", earlier(0), SearchGenerations { most: SEARCH_GENERATIONS }),
        ("o!", earlier(u32::MAX), SearchGenerations { most: SEARCH_GENERATIONS }),
        ("o999999999$999999999bo!", earlier(1), too_large.clone()),
        ("o999999999$999999999bo!", Target::Still { area: None }, too_large.clone()),
        ("o!", Target::Changes { open: Rect::PLANE, most: 1, period: 1 }, too_large.clone()),
        ("o!", repeat(area(100, 100), 6, (0, 0), "C1"), too_large.clone()),
        ("60000o!", repeat(small, 1, (0, 0), "C1"), too_large),
        ("o!", repeat(small, 0, (0, 0), "C1"), SearchPeriod { most: SEARCH_PERIOD }),
        ("o!", repeat(small, 2, (i64::MIN, 0), "C1"), FasterThanLight { most: 2 }),
        ("o!", repeat(small, 4, (1, 1), "D2"), SymmetryCannotMove { symmetry: "D2".into() }),
        ("o!", repeat(small, 4, (2, 0), "C2"), SymmetryCannotMove { symmetry: "C2".into() }),
        ("o!", repeat(area(0, 0), 1, (0, 0), "C1"), NothingToDecide),
    ];
    for (text, target, cause) in cases {
        let (search, error) = (Search::new(board(text), target), Error::SearchRefused { cause });
        assert_eq!(search.check(), Err(error.clone()));
        assert_eq!(search.run(), Err(error));
    }
    let brain = Snapshot { rule: "/2/3".parse().unwrap(), ..board("o!") };
    let cause = SearchNeedsTwoStates { rule: "/2/3".into() };
    assert_eq!(Search::new(brain, earlier(1)).check(), Err(Error::SearchRefused { cause }));
}

#[test]
fn a_search_without_enough_work_or_memory_claims_nothing() {
    let hard = Search::new(board("o!"), repeat(area(16, 16), 19, (0, 0), "C1"));
    assert_eq!(Search { work: 1_000_000, ..hard.clone() }.run(), Ok(Outcome::GaveUp));
    let outcome = Search { memory_cap: 1 << 20, ..hard }.run();
    assert_eq!(outcome, Err(Error::MemoryCap { mebibytes: 1 }));
    for target in [earlier(2), Target::Still { area: None }] {
        let search = Search { work: 10, ..Search::new(board("9o!"), target) };
        assert_eq!(search.run(), Ok(Outcome::GaveUp));
    }
}

#[test]
fn slices_are_short_and_do_not_change_the_answer() {
    for target in [earlier(2), repeat(area(12, 12), 3, (0, 0), "C1"), Target::Still { area: None }]
    {
        let search = Search::new(board("5o$o$3o!"), target);
        let whole = search.run();
        let mut job = Job::new(async move |ctx| search.run_in_slices(ctx).await);
        let (mut slices, mut progress) = (0, 0.0);
        let sliced = loop {
            let mut budget = Budget::new(1000);
            if let Some(outcome) = job.work(&mut budget) {
                break outcome;
            }
            assert!(budget.spent() < 1_500_000, "{}", budget.spent());
            assert!((progress..=1.0).contains(&job.progress()));
            (slices, progress) = (slices + 1, job.progress());
        };
        assert!(slices > 3 && progress > 0.0);
        assert_eq!(sliced, whole);
    }
}
