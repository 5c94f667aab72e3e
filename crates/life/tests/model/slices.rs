//! Work that is paused and taken up again.

use life::{Budget, Cells, Format, Job, JobContext, Pattern, Point, Rect, Snapshot, World};

/// Does the work in small slices, none of which may overrun by much.
fn sliced<T>(work: impl AsyncFnOnce(&JobContext) -> T + 'static) -> T {
    let (mut job, mut progress) = (Job::new(work), 0.0);
    for slice in 0.. {
        let mut budget = Budget::new(100);
        let result = job.work(&mut budget);
        assert!(budget.spent() < 20_000, "{}", budget.spent());
        assert!((progress..=1.0).contains(&job.progress()), "{}", job.progress());
        progress = job.progress();
        if let Some(result) = result {
            assert!(slice > 3, "it hardly paused");
            return result;
        }
    }
    unreachable!()
}

/// Each row takes its numbers 32 at a time, and lays each 32 from right to left.
fn plain_soup(area: Rect, percent: u8, seed: u64) -> Vec<Point> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut cells = Vec::new();
    for y in area.top..area.bottom {
        for left in (area.left..area.right).step_by(32) {
            for x in (left..left + 32).rev() {
                if random.u8(..100) < percent && x < area.right {
                    cells.push(Point::new(x, y));
                }
            }
        }
    }
    cells
}

#[test]
fn a_seed_gives_the_same_soup_in_an_area_of_any_shape() {
    for (width, height) in [(70_000, 1), (1, 70_000), (333, 257), (17, 3000)] {
        for (corner, percent) in [((0, 0), 50), ((-41, -7), 1), ((1 << 40, -999), 100)] {
            let area = Rect::at(Point::new(corner.0, corner.1), width, height);
            let soup = sliced(async move |it| Cells::soup_in_slices(area, percent, 7, it).await);
            assert!(soup == Cells::from_iter(plain_soup(area, percent, 7)), "{area:?}");
        }
    }
}

#[test]
fn a_file_written_in_slices_reads_back() {
    for (width, height, percent) in [(70_000, 1, 50), (1, 70_000, 50), (3000, 40, 100)] {
        let cells = plain_soup(Rect::at(Point::ORIGIN, width, height), percent, 7);
        let cells = Cells::from_iter(cells).moved_to(Point::ORIGIN).unwrap();
        for &(format, name) in Format::NAMES {
            if percent == 100 && format == Format::Macrocell {
                continue;
            }
            let pattern = Pattern::from(Snapshot::new(cells.clone(), World::INFINITE));
            let text = sliced(async move |it| pattern.write_in_slices(format, it).await).unwrap();
            assert!(
                Pattern::parse(text.as_bytes()).unwrap().snapshot.cells == cells.clone().into(),
                "{name}"
            );
        }
    }
}

#[test]
fn a_run_is_not_split_where_the_writer_pauses() {
    let row = Pattern::parse(b"70000o$b69999o!").unwrap();
    let text = sliced(async move |it| row.write_in_slices(Format::Rle, it).await).unwrap();
    assert_eq!(text, "x = 70000, y = 2, rule = B3/S23\n70000o$b69999o!\n");
}

#[test]
fn cells_are_moved_cropped_and_combined_in_slices() {
    let all = plain_soup(Rect::at(Point::ORIGIN, 200_000, 2), 50, 7);
    let (step, area) = (Point::new(-77, 5), Rect::at(Point::new(9, 1), 150_000, 1));
    let cells = Cells::from_iter(all.iter().copied());
    let [moved, inside, outside] = sliced(async move |it| {
        let inside = cells.cropped_in_slices(area, it).await.unwrap();
        let outside = cells.without_in_slices(&inside, it).await.unwrap();
        assert!(inside.union_in_slices(&outside, it).await.unwrap() == cells);
        [cells.moved_in_slices(step, it).await.unwrap(), inside, outside]
    });
    assert!(moved == all.iter().map(|&cell| cell + step).collect());
    assert!(inside == all.iter().copied().filter(|&cell| area.contains(cell)).collect());
    assert!(outside == all.iter().copied().filter(|&cell| !area.contains(cell)).collect());
}
