//! What a world says of itself, against the grids as Golly defines them and a paper cube.

use life::{Error, Face, Point, Rect, Shape, World};

use crate::support::grids::every_grid;
use crate::support::*;

fn world(suffix: &str) -> World {
    suffix.parse().unwrap()
}

#[test]
fn every_place_past_an_edge_stands_for_the_cell_that_golly_joins_there() {
    for (width, height) in [(1, 1), (2, 3), (6, 4), (5, 8), (7, 7)] {
        for shift in [-9, -1, 1, 2, 4] {
            for expected in every_grid(width, height, shift) {
                let found = world(&expected.suffix());
                for (x, y) in moved(grid(expected.width + 2, expected.height + 2), (-1, -1)) {
                    let cell = found.cell_at(Point::new(x, y)).map(|cell| (cell.x, cell.y));
                    assert_eq!(cell, expected.cell_at(x, y), "{x}, {y} in {expected:?}");
                }
            }
        }
    }
}

#[test]
fn each_shape_is_known_by_its_name() {
    use Shape::{Bounded, Cross, Cube, Infinite, Klein, Sphere, Torus};
    let names = ["bounded", "torus", "infinite", "klein", "cross", "sphere", "cube"];
    for (shape, name) in
        [Bounded, Torus, Infinite, Klein, Cross, Sphere, Cube].into_iter().zip(names)
    {
        assert_eq!((shape.name(), Shape::named(name)), (name, Some(shape)));
    }
    assert_eq!(Shape::named("doughnut"), None);
}

#[test]
fn a_world_knows_its_size() {
    let Rect { left: first, right: end, .. } = Rect::PLANE;
    for (suffix, width, height, [left, top, right, bottom]) in [
        ("T30,20", Some(30), Some(20), [0, 0, 30, 20]),
        ("P0,20", None, Some(20), [first, 0, end, 20]),
        ("T1,0", Some(1), None, [0, first, 1, end]),
        ("", None, None, [first, first, end, end]),
    ] {
        let (it, area) = (world(suffix), Rect { left, top, right, bottom });
        assert_eq!((it.width(), it.height(), it.area(), it.stage()), (width, height, area, area));
        assert_eq!((it.is_finite(), it.cube()), (width.and(height).is_some(), None));
    }
    assert_eq!(world("cube5").stage(), Rect::at(Point::new(0, 10), 5, 5));
}

#[test]
fn a_side_is_from_one_cell_to_two_billion() {
    let refusal = Err(Error::WorldSize { most: 2_000_000_000 });
    for (width, height) in [(0, 5), (5, 0), (0, 0), (2_000_000_001, 5), (5, 2_000_000_001)] {
        assert_eq!(World::new(Shape::Torus, width, height), refusal);
        assert_eq!(world("T9,9").resized(Some(width), Some(height)), refusal);
        assert_eq!(World::new(Shape::Infinite, width, height), Ok(World::INFINITE));
    }
    assert_eq!(World::new(Shape::Torus, 1, 2_000_000_000), Ok(world("T1,2000000000")));
}

#[test]
fn a_world_keeps_its_seam_at_another_size() {
    for (before, width, height, after) in [
        ("T30+7,20", Some(40), Some(9), "T40+7,9"),
        ("T30+7,20", Some(5), Some(9), "T5+2,9"),
        ("T30,20-7", Some(9), Some(7), "T9,7"),
        ("K30*+1,20", Some(8), Some(9), "K8*+1,9"),
        ("K30*+1,20", Some(9), Some(8), "K9*,8"),
        ("P30,20", None, Some(9), "P0,9"),
        ("T30,20", None, None, ""),
    ] {
        assert_eq!(world(before).resized(width, height).unwrap().to_string(), after);
    }
}

#[test]
fn faces_that_touch_in_the_net_touch_on_the_cube() {
    let cube = world("cube3").cube().unwrap();
    let net = [(1, 0), (0, 1), (1, 1), (2, 1), (3, 1), (1, 2)].map(|(x, y)| Point::new(x, y));
    assert_eq!(Face::ALL.map(Face::in_net), net);
    for (from, to) in grid(6, 6).map(|(from, to)| (from as usize, to as usize)) {
        let step = net[to] - net[from];
        if step.x.abs() + step.y.abs() > 1 {
            continue;
        }
        for (x, y) in grid(3, 3) {
            let cell = Point::new(x, 3 * to as i64 + y);
            let unfolded = Point::new(x + 3 * step.x, y + 3 * step.y);
            assert_eq!(cube.cell_at(Face::ALL[from], unfolded), Some(cell));
            assert_eq!(cube.locate(cell), (Face::ALL[to], Point::new(x, y)));
        }
    }
    for (x, y) in [(-1, -1), (3, 3), (-4, 1), (6, 1), (1, -4), (1, 6)] {
        assert_eq!(cube.cell_at(Face::Front, Point::new(x, y)), None);
    }
}
