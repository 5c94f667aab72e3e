//! GIFs, decoded and compared frame by frame with the reference.

use std::collections::HashSet;

use life::{
    Budget, Cells, Crop, Error, ImageOptions, Job, Life, Pattern, Point, Rect, Shape, Snapshot,
    Theme, World, finish,
};

use crate::support::*;

const PULSAR: &str = "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$\
    o4bobo4bo$o4bobo4bo2$2b3o3b3o!";

/// A decoded GIF: the black pixels of each frame.
struct Film {
    size: (i64, i64),
    frames: Vec<Set>,
}

fn decode(bytes: &[u8]) -> Film {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).unwrap();
    let (width, height) = (decoder.width().into(), decoder.height().into());
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert!(frame.delay >= 2, "browsers slow a shorter delay down");
        let is_black = |&(x, y): &(i64, i64)| frame.buffer[4 * (y * width + x) as usize] == 0;
        frames.push(grid(width, height).filter(is_black).collect());
    }
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    Film { size: (width, height), frames }
}

fn read(text: &str) -> Snapshot {
    Pattern::parse(text.as_bytes()).unwrap().snapshot
}

/// The reference's generations, where `cell_at` says what lies past an edge.
fn run(start: Set, count: usize, cell_at: impl Fn(i64, i64) -> Option<(i64, i64)>) -> Vec<Set> {
    let step = |alive: &Set| {
        let near = alive.iter().flat_map(|&(x, y)| moved(grid(3, 3), (x - 1, y - 1)));
        Some(reference_step(alive, near.filter_map(|(x, y)| cell_at(x, y)), &cell_at, conway))
    };
    std::iter::successors(Some(start), step).take(count).collect()
}

fn on_plane(start: &Snapshot, count: usize) -> Vec<Set> {
    run(set(start.live()), count, |x, y| Some((x, y)))
}

fn corner(set: &Set) -> (i64, i64) {
    (set.iter().map(|it| it.0).min().unwrap(), set.iter().map(|it| it.1).min().unwrap())
}

/// Asserts that each frame is its generation and nothing else. Gives the side of a cell, and the
/// pixel at which each frame has the world's origin.
fn compare(film: &Film, generations: &[Set]) -> (i64, Vec<(i64, i64)>) {
    assert_eq!(film.frames.len(), generations.len());
    let side = (film.frames[0].len() / generations[0].len()).isqrt() as i64;
    let mut origins = Vec::new();
    for (index, (frame, cells)) in film.frames.iter().zip(generations).enumerate() {
        if cells.is_empty() {
            assert!(frame.is_empty(), "frame {index}");
            continue;
        }
        let origin =
            (corner(frame).0 - side * corner(cells).0, corner(frame).1 - side * corner(cells).1);
        let square = |&(x, y): &(i64, i64)| moved(grid(side, side), (side * x, side * y));
        assert!(*frame == moved(cells.iter().flat_map(square), origin), "frame {index}");
        origins.push(origin);
    }
    (side, origins)
}

#[track_caller]
fn assert_fixed_view(gif: &[u8], generations: &[Set]) {
    let (_, origins) = compare(&decode(gif), generations);
    assert!(origins.iter().all(|origin| *origin == origins[0]));
}

#[test]
fn an_oscillator_loops_over_one_period() {
    for (text, period) in [("2o$2o!", 1), ("3o!", 2), (PULSAR, 3), ("2bo4bo$2ob4ob2o$2bo4bo!", 15)]
    {
        let start = read(text);
        assert_fixed_view(&start.to_gif(None).unwrap(), &on_plane(&start, period));
    }
}

#[test]
fn the_view_follows_a_spaceship_evenly_and_is_back_after_a_period() {
    let ships = [("bo$2bo$3o!", (1, 1)), ("3o$o$bo!", (-1, -1)), ("bo2bo$o$o3bo$4o!", (-2, 0))];
    for (text, (dx, dy)) in ships {
        let start = read(text);
        let film = decode(&start.to_gif(None).unwrap());
        let (side, origins) = compare(&film, &on_plane(&start, 4));
        for (frame, origin) in (0..).zip(&origins) {
            let shift = (dx * side * frame / 4, dy * side * frame / 4);
            assert_eq!(*origin, (origins[0].0 - shift.0, origins[0].1 - shift.1), "{text}");
        }
        let longer = decode(&start.to_gif(Some(9)).unwrap());
        assert!(longer.frames[..4] == film.frames && longer.frames[4..8] == film.frames);
    }
}

#[test]
fn a_ship_in_a_small_world_is_followed_too_unless_more_frames_are_asked_for() {
    let on_torus = |x: i64, y: i64| Some((x.rem_euclid(12), y.rem_euclid(12)));
    let across_seam = moved(GLIDER, (11, 4)).iter().filter_map(|it| on_torus(it.0, it.1)).collect();
    let start = Snapshot::new(cells(&across_seam), World::new(Shape::Torus, 12, 12).unwrap());
    compare(&decode(&start.to_gif(None).unwrap()), &on_plane(&read("bo$2bo$3o!"), 4));
    assert_fixed_view(&start.to_gif(Some(48)).unwrap(), &run(across_seam, 48, on_torus));
}

#[test]
fn edges_count() {
    // A blinker along a dead edge dies.
    let line = Set::from([(0, 0), (1, 0), (2, 0)]);
    let start = Snapshot::new(cells(&line), World::new(Shape::Bounded, 5, 5).unwrap());
    let inside = |x, y| ((0..5).contains(&x) && (0..5).contains(&y)).then_some((x, y));
    assert_fixed_view(&start.to_gif(Some(4)).unwrap(), &run(line, 4, inside));
}

#[test]
fn anything_else_gets_its_generations_in_a_view_that_holds_them_all() {
    let pentomino = read("b2o$2o$bo!");
    assert_fixed_view(&pentomino.to_gif(None).unwrap(), &on_plane(&pentomino, 100));
    // From sixteen pixels a cell down to one.
    for (index, side) in [4, 30, 130, 700].into_iter().enumerate() {
        let start = Snapshot::new(cells(&soup(side, 9, seed_from(index as u64))), World::INFINITE);
        assert_fixed_view(&start.to_gif(Some(5)).unwrap(), &on_plane(&start, 5));
    }
    let nothing = Snapshot::new(Cells::default(), World::INFINITE).to_gif(None).unwrap();
    assert_eq!(decode(&nothing).frames, [Set::new()]);
}

#[test]
fn a_wide_pattern_is_scaled_down_and_loses_no_object() {
    let film = decode(&read("2o1000000b2o$2o1000000b2o!").to_gif(None).unwrap());
    assert!(film.size.0 <= 1024 && film.size.0 > 512);
    assert_eq!(Vec::from_iter(film.frames.iter().map(Set::len)), [2]);
}

#[test]
fn an_oversized_request_is_refused_before_any_work() {
    let full = |side| Cells::soup(Rect::at(Point::ORIGIN, side, side), 100, 0);
    for (cells, frames, refusal) in [
        (full(2), Some(0), Error::GifFrames { most: 4096 }),
        (full(2), Some(4097), Error::GifFrames { most: 4096 }),
        (full(1000), Some(101), Error::TooLargeForGif { population: 1_000_000, frames: 100 }),
        (full(2000), None, Error::TooLargeForGif { population: 4_000_000, frames: 25 }),
    ] {
        let start = Snapshot::new(cells, World::INFINITE);
        let mut job = Job::new(async move |ctx| {
            start.to_gif_in_slices(frames, &ImageOptions::default(), ctx).await
        });
        assert_eq!(job.work(&mut Budget::new(0)), Some(Err(refusal)));
    }
}

const GOSPER: &str = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$\
    10bo5bo7bo$11bo3bo$12b2o!";

const VIEW: Rect = Rect { left: -4, top: -3, right: 56, bottom: 42 };

fn gif_with(start: &Snapshot, frames: Option<u64>, theme: Theme, crop: Crop) -> Vec<u8> {
    let options = ImageOptions { theme, crop, size: Some(120), ..ImageOptions::default() };
    finish(async |ctx| start.to_gif_in_slices(frames, &options, ctx).await).unwrap()
}

fn after(start: &Snapshot, generations: u64) -> Snapshot {
    let mut life = Life::new(start).unwrap();
    life.advance(generations).unwrap();
    life.snapshot()
}

fn pixels_of(gif: &[u8]) -> Vec<Vec<u8>> {
    let frames = gif::Decoder::new(gif).unwrap().into_iter();
    frames.map(|frame| frame.unwrap().buffer.to_vec()).collect()
}

#[test]
fn a_gun_loops_in_its_view_once_the_stream_has_left_that() {
    let in_view = |mut cells: Set| {
        cells.retain(|&(x, y)| VIEW.contains(Point::new(x, y)));
        cells
    };
    let steady = Vec::from_iter(on_plane(&read(GOSPER), 360).into_iter().skip(300).map(in_view));
    assert_eq!(steady[..30], steady[30..]);
    for age in [0, 7, 300, 30_000_000_000] {
        let start = after(&read(GOSPER), age);
        let film = decode(&gif_with(&start, None, Theme::LIGHT, Crop::IfGrowing(VIEW)));
        let (side, origins) = compare(&film, &steady[age as usize % 30..][..30]);
        assert_eq!((film.size, side, origins), ((120, 90), 2, vec![(8, 6); 30]), "{age}");
    }
}

#[test]
fn the_ages_and_trails_of_a_loops_last_frame_lead_into_its_first() {
    for (text, period) in [(PULSAR, 3), ("bo$2bo$3o!", 4), ("bo2bo$o$o3bo$4o!", 4), (GOSPER, 30)] {
        let film = |start, frames| {
            pixels_of(&gif_with(start, frames, Theme::NIGHT, Crop::IfGrowing(VIEW)))
        };
        let (start, later) = (read(text), after(&read(text), 300));
        let (one, long) =
            (film(&start, None), film(if period == 30 { &later } else { &start }, Some(120)));
        // The end of a long run owes nothing to how the run began.
        assert!(one.len() == period && one == long[120 - period..], "{text}");
        assert!(HashSet::<&u8>::from_iter(&one[0]).len() > 4, "{text}");
    }
}

#[test]
fn what_settles_is_shown_from_its_start_and_not_as_its_ash() {
    let small = Rect::at(Point::new(-1, -1), 5, 5);
    for (text, view) in [("b2o$2o$bo!", VIEW), ("b2o$2o$bo!", small), ("3o$obo$obo!", VIEW)] {
        let gif = gif_with(&read(text), None, Theme::LIGHT, Crop::IfGrowing(view));
        assert_fixed_view(&gif, &on_plane(&read(text), 100));
    }
}
