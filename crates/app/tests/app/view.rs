//! The window on the world.

use crate::support::*;
use app::Key;
use life::{Rect, Shape};

/// Checkboxes of 24 pixels around the only live cell of a large world.
fn in_the_middle() -> Tab {
    Tab::showing(&State::empty(Shape::Bounded, 1000, 1000).with(500, 500, "O"))
}

fn zoom(steps: i32) -> Command {
    View::Zoom(steps, Anchor::LiveCells).into()
}

#[test]
fn the_board_fills_its_room_at_every_zoom_with_checkboxes_while_they_are_few_enough() {
    for (viewport, smallest_box) in [([300, 400], 6), ([960, 960], 6), ([1850, 900], 10)] {
        let mut tab = Tab::showing(&State::empty(Shape::Infinite, 0, 0).with(0, 0, "O"));
        tab.send(Host::Resize(viewport));
        tab.send(zoom(99));
        for _ in 0..30 {
            let (board, window) = (&tab.frame.board, tab.window());
            let size = [window.columns, window.rows].map(|dots| dots as u32 * board.pixels);
            assert!((0..2).all(|i| size[i] <= viewport[i] && viewport[i] < size[i] + board.pixels));
            assert_eq!(board.overview.is_none(), board.pixels >= smallest_box, "{viewport:?}");
            tab.send(zoom(-1));
        }
    }
}

#[test]
fn a_lone_cell_shows_at_every_zoom_and_the_board_keeps_to_its_room() {
    let mut tab = Tab::showing(&State::empty(Shape::Bounded, 4096, 4096).with(3001, 77, "O"));
    tab.send(Host::Resize([290, 400]));
    tab.send(View::Fit);
    tab.send(View::Fit);
    for _ in 0..25 {
        let board = &tab.send(zoom(-1)).board;
        assert_eq!(board.picture.dots().iter().filter(|&&dot| dot).count(), 1);
        let window = board.picture.window();
        assert!(window.columns as u32 * board.pixels <= 290);
        assert!(window.rows as u32 * board.pixels <= board.height && board.height <= 400);
    }
    assert_eq!(tab.window().area(), Rect::at(at(0, 0), 4096, 4096));
}

#[test]
fn fit_shows_the_whole_world() {
    for (width, height) in [(1, 1), (26, 5), (100, 80), (1, 1000), (999, 1001), (4096, 3)] {
        let mut tab = Tab::new();
        tab.enter(field::WIDTH, width);
        tab.enter(field::HEIGHT, height);
        tab.send(zoom(2));
        assert_eq!(tab.send(View::Fit).board.more, [false; 4], "{width} by {height}");
        assert_eq!(tab.frame.board.overview.is_some(), width > 100 || height > 80);
    }
}

#[test]
fn a_small_world_is_as_large_as_its_room_until_it_is_zoomed() {
    let mut tab = Tab::new();
    tab.enter(field::WORLD, "torus");
    for (viewport, pixels) in
        [([1500, 850], 70), ([340, 420], 28), ([300, 130], 10), ([600, 480], 40)]
    {
        assert_eq!(tab.send(Host::Resize(viewport)).board.pixels, pixels);
    }
    let sizes = [-1, -1, 1, 1, 1, -1].map(|steps| tab.send(zoom(steps)).board.pixels);
    assert_eq!(sizes, [24, 20, 24, 40, 48, 40]);
    tab.send(zoom(-1));
    assert_eq!(tab.send(Host::Resize([900, 900])).board.pixels, 24);
    assert_eq!(tab.send(View::Fit).board.pixels, 75);
}

#[test]
fn an_opened_pattern_stays_in_view_when_a_panel_takes_room() {
    let mut tab = Tab::new();
    tab.read("20o19$20o!");
    for viewport in [[300, 150], [600, 480]] {
        let dots = tab.send(Host::Resize(viewport)).board.picture.dots();
        assert_eq!(dots.iter().filter(|&&alive| alive).count(), 40, "{viewport:?}");
    }
    assert_eq!(tab.frame.board.pixels, 20);
}

#[test]
fn the_place_the_scale_and_the_rulers_count_from_one() {
    let numbers = |tab: &Tab, axis: usize| -> Vec<(i64, String)> {
        tab.frame.board.rulers[axis].iter().map(|mark| (mark.dot, mark.number.clone())).collect()
    };
    let mut tab = Tab::new();
    let board = &tab.press("ArrowDown ArrowRight ArrowRight").board;
    assert_eq!(
        [&board.place, &board.scale].map(|it| it.as_ref().unwrap().to_string()),
        ["row 2, column 3", "1 cell is 40 pixels"]
    );
    assert_eq!(numbers(&tab, 1), Vec::from_iter((0..12).map(|dot| (dot, (dot + 1).to_string()))));

    tab.enter(field::WIDTH, 4000);
    assert_eq!(tab.send(View::Fit).board.scale.as_ref().unwrap().to_string(), "1 pixel is 8 cells");
    assert_eq!(numbers(&tab, 0)[..2], [(499 / 8, "500".into()), (999 / 8, "1,000".into())]);

    tab.read("#Life 1.06\n-7 5000000000");
    assert!(numbers(&tab, 0).contains(&(tab.window().dot_over(at(-7, 0)).x, "-6".into())));
    assert_eq!(numbers(&tab, 1), []);
}

#[test]
fn clear_and_random_come_back_from_far_out() {
    for (command, in_view) in
        [(Command::from(Edit::Clear), 1..=600), (Files::Random.into(), 2048..=4800)]
    {
        let mut tab = Tab::new();
        tab.read("#Life 1.06\n0 0\n1000000000 1000000000");
        tab.send(command);
        assert!(in_view.contains(&tab.window().area().width()), "{:?}", tab.window());
    }
}

#[test]
fn a_click_or_enter_on_the_overview_returns_to_checkboxes_there() {
    let mut tab = in_the_middle();
    let spot = tab.send(View::Fit).board.picture.window().cell_under(at(40, 200));
    tab.drag(&[(40, 200)]);
    assert_eq!((tab.cursor(), &tab.frame.board.overview), (spot, &None));

    tab.send(View::Fit);
    tab.send(View::Move(Motion::Last));
    tab.send(Key { name: "Enter", ..Key::default() }.on_overview().unwrap());
    assert_eq!((tab.cursor(), &tab.frame.board.overview), (at(999, 999), &None));
    assert_eq!(tab.frame.population, "1");
}

#[test]
fn the_cursor_carries_the_window_along() {
    let mut tab = Tab::new();
    tab.enter(field::WORLD, "torus");
    tab.send(zoom(-1));
    tab.enter(field::WORLD, "bounded");
    tab.enter(field::WIDTH, 40);
    for x in 1..45 {
        tab.send(View::Move(Motion::By(at(1, 0))));
        assert_eq!(tab.cursor(), at(x.min(39), 0));
        assert_eq!(tab.window().corner, at((x - 24).clamp(0, 15), 0));
    }
    assert_eq!(tab.frame.board.more, [false, false, true, false]);
    tab.check(0, 0);
    assert_eq!(tab.state(), State::empty(Shape::Bounded, 40, 12).with(15, 0, "O"));
}

#[test]
fn panning_stops_at_the_edges() {
    let mut tab = in_the_middle();
    tab.send(View::Page(at(i64::MAX, i64::MIN)));
    assert_eq!(tab.window().area(), Rect::at(at(975, 0), 25, 20));
    tab.send(View::Page(at(-1, 1)));
    assert_eq!(tab.window().corner, at(968, 5));
}

#[test]
fn the_wheel_pans_and_zooms_about_the_pointer() {
    let mut tab = in_the_middle();
    let corner = tab.window().corner;
    assert_eq!(tab.pointer(0, Phase::Scroll([0.0, 48.0]), 3.0, 3.0).board.pixels, 24);
    assert_eq!(tab.window().corner, corner + at(0, 2));
    let cell = tab.window().cell_under(at(6, 6));
    assert_eq!(tab.pointer(0, Phase::Magnify(-100.0), 6.0, 6.0).board.pixels, 36);
    assert_eq!(tab.window().dot_over(cell), at(4, 4), "156 pixels from the corner, as before");
    assert_eq!(tab.pointer(0, Phase::Magnify(100.0), 4.0, 4.0).board.pixels, 24);
}

#[test]
fn two_fingers_pan_and_pinch_and_paint_nothing() {
    let mut tab = in_the_middle();
    let corner = tab.window().corner;
    tab.pointer(1, Phase::Press, 5.0, 5.0);
    tab.pointer(2, Phase::Join, 15.0, 5.0);
    for y in [6.0, 7.0, 8.0] {
        tab.pointer(1, Phase::Move, 5.0, y);
        tab.pointer(2, Phase::Move, 15.0, y);
    }
    assert_eq!((tab.window().corner, tab.frame.board.pixels), (corner - at(0, 3), 24));
    assert!(tab.pointer(2, Phase::Move, 20.0, 8.0).board.pixels > 24);
    assert!(tab.pointer(2, Phase::Move, 5.0, 5.0).board.pixels < 24);
    assert_eq!(tab.frame.population, "1");
}

#[test]
fn zooming_in_keeps_the_drawing_in_view() {
    let corner = State::empty(Shape::Bounded, 60, 60).with(2, 3, GLIDER);
    for (board, is_whole) in [(corner.clone(), true), (corner.with(55, 55, GLIDER), false)] {
        let mut tab = Tab::showing(&board);
        for _ in 0..8 {
            tab.send(View::Zoom(1, Anchor::LiveCells));
            let seen = tab.frame.board.picture.dots().iter().filter(|alive| **alive).count();
            assert!(seen >= if is_whole { 5 } else { 1 }, "{} pixels", tab.frame.board.pixels);
        }
    }
}

#[test]
fn clearing_any_starter_leaves_checkboxes_to_draw_on() {
    for starter in 0..app::library::Starter::ALL.len() {
        let mut tab = Tab::new();
        tab.send(Files::OpenStarter(starter));
        let board = &tab.send(Edit::Clear).board;
        assert!(board.overview.is_none() && !board.looking, "{starter}");
    }
}

#[test]
fn clearing_twice_is_one_step_of_undo() {
    let start = State::empty(Shape::Bounded, 12, 12).with(1, 1, GLIDER);
    let mut tab = Tab::showing(&start);
    tab.send(Edit::Clear);
    tab.send(Edit::Clear);
    tab.send(Edit::Undo);
    assert_eq!(tab.state(), start);
}
