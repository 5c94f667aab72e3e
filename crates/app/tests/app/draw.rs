//! Strokes, Clear and Random.

use crate::support::*;
use app::Key;
use life::Shape;

fn board() -> State {
    State::empty(Shape::Bounded, 12, 12)
}

#[test]
fn the_first_cell_decides_between_drawing_and_erasing() {
    let mut tab = Tab::showing(&board().with(0, 0, ".O.O O.O."));
    tab.drag(&[(0, 0), (3, 0)]);
    tab.drag(&[(0, 1), (3, 1)]);
    assert_eq!(tab.state(), board().with(0, 0, "OOOO"));
}

#[test]
fn a_fast_stroke_leaves_no_gaps() {
    for (x, y) in (0..12).flat_map(|x| (0..12).map(move |y| (x, y))).filter(|&end| end != (3, 4)) {
        let mut tab = Tab::new();
        tab.drag(&[(3, 4), (x, y)]);
        let (x, y) = (i64::from(x), i64::from(y));
        let distance = |a: (i64, i64), b: (i64, i64)| (a.0 - b.0).abs().max((a.1 - b.1).abs());
        let mut line = Vec::from_iter(tab.state().cells);
        line.sort_by_key(|&cell| distance(cell, (3, 4)));
        assert_eq!((line[0], line[line.len() - 1]), ((3, 4), (x, y)));
        assert!(line.windows(2).all(|pair| distance(pair[0], pair[1]) == 1), "{line:?}");
    }
}

#[test]
fn a_stroke_may_cross_itself_and_is_undone_as_a_whole() {
    let mut tab = Tab::new();
    tab.drag(&[(0, 1), (2, 1), (1, 0), (1, 2), (0, 1)]);
    assert_eq!(tab.state(), board().with(0, 0, ".O. OOO .O."));
    assert!(tab.frame.board.dragged, "the click that follows must not toggle");
    assert!(!tab.send(Edit::Undo).can_undo);
    assert_eq!(tab.state(), board());
}

/// A press with Shift on the first dot, a move to each of the others, and a release.
fn drag_with_shift(tab: &mut Tab, path: &[(f64, f64)]) {
    tab.send(Pointing::Line(tab.pointer_at(1, Phase::Press, path[0].0, path[0].1)));
    for &(x, y) in path {
        tab.pointer(1, Phase::Move, x, y);
    }
    let (x, y) = path[path.len() - 1];
    assert!(tab.pointer(1, Phase::Release, x, y).board.dragged, "the box must not toggle too");
}

#[test]
fn a_drag_with_shift_leaves_one_straight_line_and_what_it_swept_over() {
    let start = board().with(2, 0, "O");
    let mut tab = Tab::showing(&start);
    drag_with_shift(&mut tab, &[(0.0, 0.0), (5.0, 0.0), (0.0, 7.0), (3.0, 3.0)]);
    assert_eq!(tab.state(), board().with(0, 0, "O.O. .O.. ..O. ...O"));
    tab.send(Edit::Undo);
    assert_eq!(tab.state(), start);
}

#[test]
fn a_click_with_shift_draws_on_from_the_last_cell() {
    let mut tab = Tab::new();
    drag_with_shift(&mut tab, &[(0.0, 0.0)]);
    drag_with_shift(&mut tab, &[(2.0, 0.0)]);
    tab.check(4, 0);
    drag_with_shift(&mut tab, &[(4.0, 2.0)]);
    drag_with_shift(&mut tab, &[(0.0, 2.0)]);
    assert_eq!(tab.state(), board().with(0, 0, "OOO.O ....O OOOOO"));
    tab.send(Edit::Undo);
    assert_eq!(tab.state(), board().with(0, 0, "OOO.O ....O ....O"));
}

#[test]
fn nothing_is_painted_while_the_pointer_is_off_the_board() {
    let mut tab = Tab::new();
    tab.drag(&[(1, 0), (-5, 0), (-5, 3), (1, 3)]);
    assert_eq!(tab.state(), board().with(0, 0, "OO .. .. OO"));
}

#[test]
fn a_click_that_wobbles_is_left_to_the_checkbox() {
    let mut tab = Tab::new();
    tab.drag(&[(0, 0), (1, 0)]);
    tab.pointer(1, Phase::Press, 4.0, 4.0);
    tab.pointer(1, Phase::Move, 4.4, 3.6);
    assert!(!tab.pointer(1, Phase::Release, 4.4, 3.6).board.dragged);
    tab.pointer(1, Phase::Move, 8.0, 8.0);
    assert_eq!(tab.state(), board().with(0, 0, "OO"));
}

#[test]
fn a_second_finger_takes_the_stroke_back_without_a_trace() {
    let mut tab = Tab::new();
    tab.check(9, 9);
    tab.send(Edit::Undo);
    tab.pointer(1, Phase::Press, 2.0, 2.0);
    assert_eq!(tab.pointer(1, Phase::Move, 3.0, 2.0).population, "2");
    tab.pointer(2, Phase::Join, 8.0, 8.0);
    tab.pointer(2, Phase::Release, 8.0, 8.0);
    tab.pointer(1, Phase::Move, 5.0, 2.0);
    assert!(!tab.pointer(1, Phase::Release, 5.0, 2.0).can_undo);
    assert_eq!(tab.state(), board());
    tab.send(Edit::Redo);
    assert_eq!(tab.state(), board().with(9, 9, "O"));
}

#[test]
fn shift_and_arrows_paint_until_shift_is_let_go() {
    let mut tab = Tab::new();
    let shifted = |name| Key { name, shift: true, ..Key::default() }.on_board().unwrap();
    for name in ["ArrowRight", "ArrowRight", "ArrowLeft", "ArrowDown"] {
        tab.send(shifted(name));
    }
    tab.send(Key { name: "Shift", ..Key::default() }.released().unwrap());
    tab.send(shifted("ArrowUp"));
    assert_eq!(tab.state(), board().with(0, 0, "O.O"));
    tab.send(Edit::Undo);
    assert_eq!(tab.state(), board().with(0, 0, "OOO .O."));
}

#[test]
fn letters_work_only_on_the_board_and_undo_everywhere() {
    for name in ["n", "b", "p", "f", "+", "-"] {
        let key = Key { name, ..Key::default() };
        assert!(key.on_board().is_some() && key.on_page().is_none(), "{name}");
        assert_eq!(Key { control: true, ..key }.on_board(), None, "the browser owns Ctrl+{name}");
    }
    let control = |name, shift| Key { name, control: true, shift, alt: false }.on_page();
    assert_eq!(control("z", false), Some(Edit::Undo.into()));
    assert_eq!(control("Z", true), Some(Edit::Redo.into()));
    assert_eq!(control("y", false), Some(Edit::Redo.into()));
}

#[test]
fn letters_go_by_their_place_only_on_layouts_of_other_scripts() {
    let on_board = |key, code| Key { name: Key::name_of(key, code), ..Key::default() }.on_board();
    // Russian, Greek, Hebrew, Arabic and Thai, and then Dvorak.
    for (key, code) in [("т", "KeyN"), ("Ν", "KeyN"), ("מ", "KeyN"), ("ى", "KeyN"), ("ื", "KeyN")]
    {
        assert_eq!(on_board(key, code), Some(Play::Next.into()), "{key}");
    }
    assert_eq!(on_board("b", "KeyN"), Some(Play::Back.into()));
    // Dvorak, BÉPO and Turkish F have no shortcut in these places.
    for (key, code) in [(",", "KeyW"), ("é", "KeyW"), ("’", "KeyN"), ("ı", "KeyR")] {
        assert_eq!(on_board(key, code), None, "{key}");
    }
    let undo = Key { name: Key::name_of("я", "KeyZ"), control: true, ..Key::default() };
    assert_eq!(undo.on_page(), Some(Edit::Undo.into()));
}

#[test]
fn clear_starts_a_new_game_and_undo_brings_all_of_the_old_one_back() {
    let start = board().with(1, 1, "OOOOO");
    let mut tab = Tab::showing(&start);
    tab.open_panel(Panel::Explain);
    let chart = tab.jump_to(3).chart.clone();
    assert!(!tab.send(Edit::Clear).can_go_back);
    assert_eq!(tab.state(), board());
    assert_eq!(tab.send(Edit::Undo).chart, chart);
    tab.send(Play::Back);
    assert_eq!(tab.state(), start.after(2));
}

#[test]
fn random_fills_the_world_to_the_density_and_differs_each_time() {
    let mut tab = Tab::showing(&State::empty(Shape::Torus, 100, 100));
    for (percent, expected) in [(1, 60..=140), (100, 10_000..=10_000), (70, 6800..=7200)] {
        tab.enter(field::DENSITY, percent);
        tab.send(Files::Random);
        assert!(expected.contains(&tab.state().cells.len()), "{percent}%");
    }
    let soup = tab.state();
    tab.send(Files::Random);
    assert_ne!(tab.state(), soup);
}
