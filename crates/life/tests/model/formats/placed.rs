//! No cell is lost or misplaced on its way through a file. Trees grow a level at each power of
//! two, so the sizes and places here lie on both sides of those.

use life::{Format, Pattern, Shape, Snapshot, World};

use crate::support::*;

fn read(text: &str) -> Snapshot {
    Pattern::parse(text.as_bytes()).expect(text).snapshot
}

/// The numbers up to `reach` from each of these powers of two.
fn around(powers: impl IntoIterator<Item = u32>, reach: i64) -> Vec<i64> {
    let near = |power: u32| (-reach..=reach).map(move |by| (1 << power) + by);
    powers.into_iter().flat_map(near).collect()
}

/// Plaintext keeps only the shape, unless its comment places it on a cube.
fn assert_every_format_keeps(alive: &Set, world: World) {
    let pattern = Pattern::from(Snapshot::new(cells(alive), world));
    let bounds = pattern.snapshot.cells.bounds().unwrap();
    for &(format, name) in Format::NAMES {
        if format == Format::Cells && bounds.width().max(bounds.height()) > 5000 {
            continue;
        }
        let found = read(&pattern.write(format).unwrap());
        let expected = if format == Format::Cells && world.cube().is_none() {
            (moved(alive.clone(), (-bounds.left, -bounds.top)), World::INFINITE)
        } else {
            (alive.clone(), world)
        };
        assert_eq!((set(found.live()), found.world), expected, "{name} on {world}");
    }
    assert_eq!(Pattern::from_code(&pattern.to_code()), Ok(pattern));
}

/// The populations are bgolly's.
#[test]
fn patterns_on_bounded_grids_keep_every_cell() {
    let pulsar = "x = 13, y = 13, rule = B3/S23:T60,60\n2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$\
                  2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!";
    for (text, population) in [
        (pulsar, 48),
        ("#CXRLE Pos=12,0\nx = 3, y = 1, rule = B3/S23:T40,20\n3o!", 3),
        ("x = 3, y = 3, rule = B3/S23:T62,62\nbo$2bo$3o!", 5),
    ] {
        assert_eq!(read(text).cells.population(), population, "{text}");
    }
}

#[test]
fn a_glider_opens_in_the_middle_of_every_grid() {
    for side in (3..=140).chain(around(8..=30, 3)) {
        for (grid, height) in [("T", side), ("P", 7), ("K", 62), ("C", side), ("S", side)] {
            let text = format!("x = 3, y = 3, rule = B3/S23:{grid}{side},{height}\nbo$2bo$3o!");
            let expected = moved(GLIDER, (side / 2 - 1, height / 2 - 1));
            assert_eq!(set(read(&text).live()), expected, "{text}");
        }
    }
}

#[test]
fn a_glider_comes_back_from_every_place_in_a_small_world() {
    for side in [3, 15, 16, 17, 31, 32, 33, 40, 60, 62, 63, 64, 65, 127, 128, 129, 130] {
        let world = World::new(Shape::Torus, side as u64, side as u64).unwrap();
        for at in 0..side - 2 {
            for corner in [(at, 0), (side / 2 - 1, at), (at, at)] {
                assert_every_format_keeps(&moved(GLIDER, corner), world);
            }
        }
    }
}

#[test]
fn the_corners_and_middle_of_every_world_come_back() {
    for width in (1..=6).chain(around((3..=12).chain([16, 30]), 2)) {
        for shape in [Shape::Bounded, Shape::Torus, Shape::Klein, Shape::Cross, Shape::Sphere] {
            for height in [width, 1, 33, 62] {
                if shape == Shape::Sphere && height != width {
                    continue;
                }
                let world = World::new(shape, width as u64, height as u64).unwrap();
                let (right, bottom) = (width - 1, height - 1);
                let places = [(0, 0), (right, 0), (0, bottom), (right, bottom), (right / 2, 0)];
                for place in places {
                    assert_every_format_keeps(&[place].into(), world);
                }
                assert_every_format_keeps(&places.into(), world);
            }
        }
    }
}

#[test]
fn a_glider_comes_back_from_all_over_the_plane_and_an_endless_tube() {
    for far in around(2..=61, 3) {
        for corner in [(far, 0), (-far, 0), (0, far), (0, -far), (far, -far)] {
            assert_every_format_keeps(&moved(GLIDER, corner), World::INFINITE);
        }
        for x in [far, -far] {
            assert_every_format_keeps(&moved(GLIDER, (x, 31)), "T0,40".parse().unwrap());
        }
    }
}

#[test]
fn the_corners_of_the_plane_come_back() {
    let (first, last) = (-1 << 62, (1 << 62) - 1);
    for corner in [(first, first + 1), (last, first + 1), (first, last), (last, last)] {
        assert_every_format_keeps(&[corner].into(), World::INFINITE);
    }
    assert_every_format_keeps(&[(first, first + 1), (last, last)].into(), World::INFINITE);
}

#[test]
fn every_face_of_every_cube_comes_back() {
    for side in 3..=64 {
        let world = World::new_cube(side as u64).unwrap();
        for face in 0..6 {
            assert_every_format_keeps(&moved(GLIDER, (side - 3, (face + 1) * side - 3)), world);
        }
    }
}

#[test]
fn rows_of_every_length_come_back() {
    for length in (1..=70).chain(around([10, 11], 17)) {
        for left in [-17, 0, 15] {
            assert_every_format_keeps(&moved(grid(length, 2), (left, 15)), World::INFINITE);
        }
    }
}
