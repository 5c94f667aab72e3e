//! The quadtree against plain sets of coordinates.

mod support;

use life::{Error, Point, Rect, Turn, Window};
use proptest::prelude::*;
use support::*;

fn coordinate() -> impl Strategy<Value = i64> {
    prop_oneof![4 => -40..40i64, 1 => -(1i64 << 60)..1 << 60]
}

fn sets() -> impl Strategy<Value = Set> {
    prop::collection::hash_set((coordinate(), coordinate()), 0..60)
}

fn mapped(set: &Set, f: impl Fn(i64, i64) -> (i64, i64)) -> Set {
    set.iter().map(|&(x, y)| f(x, y)).collect()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_tree_holds_its_cells(points in sets()) {
        let tree = cells(&points);
        prop_assert_eq!(&set(&tree), &points);
        prop_assert_eq!(tree.population(), points.len() as u128);
        let boxes = points.iter().map(|&(x, y)| Rect::at(Point::new(x, y), 1, 1));
        prop_assert_eq!(tree.bounds(), boxes.reduce(Rect::union));
    }

    #[test]
    fn moving_and_turning_match(points in sets(), dx in coordinate(), dy in coordinate()) {
        let tree = cells(&points);
        prop_assert_eq!(tree.moved(Point::new(dx, dy)), Ok(cells(&mapped(&points, |x, y| (x + dx, y + dy)))));
        prop_assert_eq!(tree.turned(Turn::Clockwise), Ok(cells(&mapped(&points, |x, y| (-1 - y, x)))));
        prop_assert_eq!(tree.turned(Turn::FlipAcross), Ok(cells(&mapped(&points, |x, y| (-1 - x, y)))));
        prop_assert_eq!(tree.turned(Turn::FlipDown), Ok(cells(&mapped(&points, |x, y| (x, -1 - y)))));
    }

    #[test]
    fn combining_and_cropping_match(a in sets(), b in sets(), corners in prop::array::uniform4(coordinate())) {
        prop_assert_eq!(cells(&a).union(&cells(&b)), Ok(cells(&(&a | &b))));
        prop_assert_eq!(cells(&(&a | &b)).without(&cells(&b)), Ok(cells(&(&a - &b))));
        let area = Rect::spanning(Point::new(corners[0], corners[1]), Point::new(corners[2], corners[3]));
        let inside = a.iter().copied().filter(|&(x, y)| area.contains(Point::new(x, y))).collect();
        prop_assert_eq!(cells(&a).cropped(area), Ok(cells(&inside)));
    }

    #[test]
    fn a_dot_is_set_when_a_cell_under_it_lives(points in sets(), scale in prop_oneof![0..8u32, 0..62u32]) {
        let window = Window { corner: Point::new(-7, -5), columns: 13, rows: 11, scale };
        let dots = mapped(&points, |x, y| ((x >> scale) + 7, (y >> scale) + 5));
        let expected: Vec<bool> = grid(13, 11).map(|dot| dots.contains(&dot)).collect();
        prop_assert_eq!(cells(&points).picture(window).dots().to_vec(), expected);
    }
}

#[test]
fn cells_can_cross_the_whole_plane_but_not_leave_it() {
    let (first, last) = (Rect::PLANE.left, Rect::PLANE.right - 1);
    let far = cells(&[(first, last)].into()).moved_to(Point::new(last, first)).unwrap();
    assert_eq!(set(&far), [(last, first)].into());
    assert_eq!(far.moved(Point::new(1, 0)), Err(Error::EdgeOfCoordinates));
}

#[test]
fn a_cell_moves_across_every_power_of_two() {
    let near = |power: u32| [-1, 0, 1].map(|off| (1i64 << power) + off);
    let places = Vec::from_iter((0..10).flat_map(near).flat_map(|at| [at, -at]));
    for &from in &places {
        for &by in &places {
            let moved = cells(&[(from, 0), (0, from)].into()).moved(Point::new(by, -by)).unwrap();
            assert_eq!(set(&moved), [(from + by, -by), (by, from - by)].into(), "{from} by {by}");
        }
    }
}
