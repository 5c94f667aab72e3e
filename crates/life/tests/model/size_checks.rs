//! The checked forms of the calls that allocate by their argument, at their limit of 2^24 cells.

use life::{Cells, Error, Life, Point, Rect, Window};

const MOST: u128 = 1 << 24;

/// 4,096 by 4,096 cells.
const LARGEST: Rect = Rect { left: 0, top: 0, right: 1 << 12, bottom: 1 << 12 };

/// 2^24 + 1 is 97 times 172,961.
const ONE_MORE: Rect = Rect { left: 0, top: 0, right: 97, bottom: 172_961 };

fn refusal(cells: u128) -> Option<Error> {
    Some(Error::TooManyToList { cells, most: MOST })
}

fn blinker() -> Life {
    Life::from_seed(&[[0, 0, 0], [1, 1, 1], [0, 0, 0]]).unwrap()
}

#[test]
fn a_picture_has_at_most_so_many_dots() {
    let life = blinker();
    let both = |window| [life.try_picture(window), life.live().try_picture(window)];
    for picture in both(Window::of(LARGEST)) {
        let picture = picture.unwrap();
        assert_eq!(picture.dots().len() as u128, MOST);
        assert_eq!(picture.dots()[4095..4100], [false, true, true, true, false]);
    }
    for picture in both(Window::of(ONE_MORE)) {
        assert_eq!(picture.err(), refusal(MOST + 1));
    }
    for picture in both(Window { columns: usize::MAX, rows: 2, ..Window::default() }) {
        assert_eq!(picture.err(), refusal(2 * usize::MAX as u128));
    }
}

#[test]
fn a_list_has_at_most_so_many_cells() {
    let full = Cells::soup(LARGEST, 100, 0);
    assert!(full.try_to_vec().unwrap().into_iter().eq(LARGEST.cells()));
    let one_more = full.union(&Cells::from_iter([Point::new(-1, 0)])).unwrap();
    assert_eq!(one_more.try_to_vec().err(), refusal(MOST + 1));
}
