//! The quadtree against plain sets of coordinates.

use life::{Cells, Error, Point, Rect, Turn, Window};
use proptest::prelude::*;

use crate::support::*;

/// The plane's cells run from `-END` to `END - 1`.
const END: i64 = 1 << 62;

fn is_on_plane(&(x, y): &(i64, i64)) -> bool {
    (-END..END).contains(&x) && (-END..END).contains(&y)
}

/// Each power of two up to `2^most`, with its neighbours, on both sides of 0 and on the plane.
fn around_powers(most: u32) -> Vec<i64> {
    let mut places = Vec::new();
    for power in 0..=most {
        for at in [(1 << power) - 1, 1 << power, (1 << power) + 1] {
            places.extend([at, -at]);
        }
    }
    places.retain(|at| (-END..END).contains(at));
    places.sort_unstable();
    places.dedup();
    places
}

fn mapped(set: &Set, f: impl Fn(i64, i64) -> (i64, i64)) -> Set {
    set.iter().map(|&(x, y)| f(x, y)).collect()
}

/// Reads the tree back, and also compares it with one that is built afresh, as equal sets must be
/// equal trees.
#[track_caller]
fn assert_holds(tree: &Cells, expected: &Set) {
    let mut in_order = Vec::from_iter(expected.iter().map(|&(x, y)| Point::new(x, y)));
    in_order.sort_unstable_by_key(|cell| (cell.y, cell.x));
    assert_eq!((tree.population(), tree.is_empty()), (expected.len() as u128, expected.is_empty()));
    assert_eq!(tree.to_vec(), in_order);
    assert_eq!(
        tree.bounds(),
        in_order.iter().map(|&cell| Rect::at(cell, 1, 1)).reduce(Rect::union)
    );
    assert!(*tree == cells(expected), "{in_order:?} is not in its one form");
}

fn check_move(points: &Set, (dx, dy): (i64, i64)) {
    let expected = mapped(points, |x, y| (x.saturating_add(dx), y.saturating_add(dy)));
    let found = cells(points).moved(Point::new(dx, dy));
    if expected.iter().all(is_on_plane) {
        assert_holds(&found.unwrap(), &expected);
    } else {
        assert_eq!(found, Err(Error::EdgeOfCoordinates), "{points:?} by {dx}, {dy}");
    }
}

fn check_turns(points: &Set) {
    let turned = |turn| cells(points).turned(turn).unwrap();
    assert_holds(&turned(Turn::Clockwise), &mapped(points, |x, y| (-1 - y, x)));
    assert_holds(&turned(Turn::FlipAcross), &mapped(points, |x, y| (-1 - x, y)));
    assert_holds(&turned(Turn::FlipDown), &mapped(points, |x, y| (x, -1 - y)));
}

fn check_combining(a: &Set, b: &Set) {
    assert_holds(&cells(a).union(&cells(b)).unwrap(), &(a | b));
    assert_holds(&cells(a).without(&cells(b)).unwrap(), &(a - b));
}

fn check_crop(points: &Set, area: Rect) {
    let mut inside = points.clone();
    inside.retain(|&(x, y)| area.left <= x && x < area.right && area.top <= y && y < area.bottom);
    assert_holds(&cells(points).cropped(area).unwrap(), &inside);
}

fn check_search(points: &Set, (x, y): (i64, i64)) {
    let rows_first = || points.iter().map(|&(x, y)| (y, x));
    let found =
        |backwards| cells(points).next_after(Point::new(x, y), backwards).map(|it| (it.y, it.x));
    assert_eq!(found(false), rows_first().filter(|&it| it > (y, x)).min(), "after {x}, {y}");
    assert_eq!(found(true), rows_first().filter(|&it| it < (y, x)).max(), "before {x}, {y}");
}

/// Checks a window that has the cell at `(x, y)` near its middle.
fn check_picture(points: &Set, (x, y): (i64, i64), scale: u32) {
    let corner = Point::new((x >> scale) - 7, (y >> scale) - 5);
    let dots = mapped(points, |x, y| (x >> scale, y >> scale));
    let expected = grid(13, 11).map(|(x, y)| dots.contains(&(corner.x + x, corner.y + y)));
    let picture = cells(points).picture(Window { corner, columns: 13, rows: 11, scale });
    assert_eq!(picture.dots(), Vec::from_iter(expected), "{points:?} at scale {scale}");
}

/// A place in the square of side `2^level` around the origin, often at a border of its quarters.
fn place(level: u32) -> impl Strategy<Value = (i64, i64)> + Clone {
    let half = 1i64 << (level - 1);
    let borders = prop::sample::select(vec![-half, -half / 2, 0, half / 2, half]);
    let near_border =
        (borders, -3..3i64).prop_map(move |(at, off)| (at + off).clamp(-half, half - 1));
    let coordinate = prop_oneof![near_border, -half..half];
    (coordinate.clone(), coordinate)
}

/// The side of a square as a power of two. One far cell makes a whole tree large, so the size is
/// chosen once for all the cells of a set.
fn level() -> impl Strategy<Value = u32> {
    prop_oneof![3 => 1..9u32, 3 => 9..62u32, 1 => 62..=63u32]
}

fn places() -> impl Strategy<Value = (i64, i64)> {
    level().prop_flat_map(place)
}

/// A few cells, many scattered cells, a patch of soup, or copies of one patch, which share squares.
fn sets() -> impl Strategy<Value = Set> {
    let list = |most| level().prop_flat_map(move |it| prop::collection::vec(place(it), 0..most));
    let patch =
        (places(), 1..40i64, any::<u64>()).prop_map(|(at, side, seed)| soups(&[at], side, seed));
    let copies = (list(6), any::<u64>()).prop_map(|(corners, seed)| {
        corners.iter().flat_map(|&(x, y)| moved(soup(5, 5, seed), (x & !15, y & !15))).collect()
    });
    let any = prop_oneof![
        list(4).prop_map(Set::from_iter),
        list(60).prop_map(Set::from_iter),
        patch,
        copies
    ];
    any.prop_map(|set| set.into_iter().filter(is_on_plane).collect())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn moving_and_turning_match(points in sets(), step in places()) {
        assert_holds(&cells(&points), &points);
        check_move(&points, step);
        check_turns(&points);
    }

    #[test]
    fn combining_matches(a in sets(), b in sets(), shared in sets()) {
        check_combining(&a, &b);
        check_combining(&(&a | &shared), &(&b | &shared));
    }

    /// Places that are drawn apart from a set nearly always miss it, so these are two of its cells.
    #[test]
    fn cropping_searching_and_pictures_match(
        points in sets(),
        picks: [prop::sample::Index; 2],
        elsewhere in places(),
        scale in prop_oneof![0..8u32, 0..=62u32],
    ) {
        let mut choices = Vec::from_iter(points.iter().copied().chain([elsewhere]));
        choices.sort_unstable();
        let [a, b] = picks.map(|pick| *pick.get(&choices));
        check_crop(&points, Rect::spanning(Point::new(a.0, a.1), Point::new(b.0, b.1)));
        check_search(&points, a);
        check_search(&points, elsewhere);
        check_picture(&points, a, scale);
    }
}

#[test]
fn a_cell_moves_from_around_every_power_of_two_by_every_such_step() {
    let (near, all) = (around_powers(9), around_powers(62));
    for &from in &all {
        // Far from the origin, only the steps that are short or about as long can cross a border.
        let is_alike =
            |by: &&i64| (from.abs() / 4..=from.abs().saturating_mul(4)).contains(&by.abs());
        let short = if near.contains(&from) { &near[..] } else { &[-17, -2, -1, 1, 2, 16] };
        for &by in all.iter().filter(is_alike).chain(short) {
            check_move(&[(from, 0), (0, from)].into(), (by, -by));
        }
        check_move(&GLIDER.into(), (from, 0));
        check_move(&GLIDER.into(), (1, from));
    }
}

#[test]
fn a_patch_moves_by_every_step_within_a_leaf() {
    let patch = soups(&[(3, -2)], 20, seed_from(1));
    for (dx, dy) in grid(17, 17) {
        check_move(&patch, (dx, -dy));
    }
}

#[test]
fn every_operation_matches_around_every_power_of_two() {
    for at in around_powers(62) {
        for (x, y) in [(at, 0), (-1, at), (at, at), (at, -1 - at)] {
            let mut points = moved([(0, 0), (-1, 0), (1, -1), (0, 1)], (x, y));
            points.retain(is_on_plane);
            assert_holds(&cells(&points), &points);
            check_turns(&points);
            check_combining(&points, &[(x, y), (0, 0)].into());
            check_combining(&GLIDER.into(), &points);
            check_crop(&points, Rect { left: x, top: y, ..Rect::PLANE });
            check_crop(&points, Rect { right: x + 1, bottom: y + 1, ..Rect::PLANE });
            check_search(&points, (x, y));
            let level = at.unsigned_abs().max(1).ilog2();
            for scale in [0, 3, 4, 5, level.saturating_sub(1), level, (level + 1).min(62), 62] {
                check_picture(&points, (x, y), scale);
            }
            let corner =
                cells(&points).moved_to(Point::new(5, -7)).unwrap().bounds().unwrap().corner();
            assert_eq!(corner, Point::new(5, -7));
        }
    }
}

#[test]
fn full_squares_of_every_size_are_cropped_on_every_side() {
    let full = moved(grid(66, 66), (-33, -33));
    for at in around_powers(5) {
        check_crop(&full, Rect { left: at, right: at + 17, top: -32, bottom: 32 });
        check_crop(&full, Rect { top: at, bottom: at + 17, left: -32, right: 32 });
    }
}

#[test]
fn cells_can_cross_the_whole_plane_but_not_leave_it() {
    let (first, last) = (-END, END - 1);
    let far = cells(&[(first, last)].into()).moved_to(Point::new(last, first)).unwrap();
    assert_eq!(set(&far), [(last, first)].into());
    assert_eq!(far.moved(Point::new(1, 0)), Err(Error::EdgeOfCoordinates));
    for step in [i64::MIN, i64::MAX] {
        check_move(&[(first, last)].into(), (step, 0));
        check_move(&[(first, last)].into(), (0, step));
    }
    assert_holds(&cells(&[(END, 0), (0, first - 1), (1, 2)].into()), &[(1, 2)].into());
}

#[test]
fn a_soup_fills_its_area_as_densely_as_it_is_asked_to() {
    for width in [1, 15, 16, 17, 31, 32, 33, 63, 64, 65] {
        for left in [-33, -16, -1, 0, 15, END - 20] {
            let area = Rect::at(Point::new(left, -2), width as u64, 3);
            let mut full = moved(grid(width, 3), (left, -2));
            full.retain(is_on_plane);
            assert_holds(&Cells::soup(area, 100, seed_from(2)), &full);
            assert_holds(&Cells::soup(area, 0, seed_from(2)), &Set::new());
        }
    }
    // The standard deviation is 153 cells.
    let soup = Cells::soup(Rect::at(Point::ORIGIN, 500, 200), 37, seed_from(3));
    assert!(soup.population().abs_diff(37_000) < 900, "{}", soup.population());
}

/// Budgets and caps rest on these two figures.
#[test]
fn a_soup_weighs_little_more_than_a_bit_a_cell_and_costs_in_step_with_that() {
    for side in [256, 1024] {
        let soup = Cells::soup(Rect::at(Point::ORIGIN, side, side), 50, 1);
        let bytes = side * side / 8;
        assert!((bytes..2 * bytes).contains(&(soup.memory() as u64)), "{}", soup.memory());
        assert!((bytes / 8..bytes).contains(&soup.copy_cost()), "{}", soup.copy_cost());
    }
}
