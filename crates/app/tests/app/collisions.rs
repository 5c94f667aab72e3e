//! Picking, nudging and advancing an object, the modes of a stamp, and Fate.

use crate::support::*;
use app::Switch;
use life::{Cells, Point, Rect, Shape, Snapshot, World};

const BLOCK: &str = "OO OO";

fn board(shape: Shape) -> State {
    State::empty(shape, 20, 20)
}

fn picking(state: &State, x: i64, y: i64) -> Tab {
    let mut tab = Tab::showing(state);
    tab.send(Tools::SelectObject(Some(at(x, y))));
    tab
}

fn fate_cells(tab: &Tab) -> Vec<(i64, i64)> {
    let Some(picture) = &tab.frame.board.fate else { return Vec::new() };
    let dots = picture.window().area().cells().zip(picture.dots());
    let mut cells = Vec::from_iter(dots.filter(|dot| *dot.1).map(|(cell, _)| (cell.x, cell.y)));
    cells.sort();
    cells
}

#[test]
fn a_double_click_selects_an_object_and_two_slow_clicks_do_not() {
    let mut tab =
        Tab::showing(&board(Shape::Bounded).with(1, 1, GLIDER).with(9, 9, ".OO. O..O .OO."));
    tab.send(Tools::Look);
    tab.drag(&[(3, 3)]);
    tab.pass(600.0);
    tab.drag(&[(3, 3)]);
    assert_eq!(tab.outline(), None);
    tab.drag(&[(3, 3)]);
    assert_eq!(tab.outline(), Some(Rect::at(at(1, 1), 3, 3)));
    // While selecting too, and in the hole of a beehive.
    tab.drag(&[(10, 10)]);
    tab.drag(&[(10, 10)]);
    assert_eq!(tab.outline(), Some(Rect::at(at(9, 9), 4, 3)));
    assert_eq!(tab.press("Ctrl+End e").notice, "There is no object here.");
    assert!(tab.send(Tools::Done).board.looking);
}

#[test]
fn a_nudged_object_passes_over_others_and_round_a_torus_and_loses_nothing() {
    let scenery = board(Shape::Torus).with(8, 2, BLOCK).with(14, 0, "O O O");
    let mut tab = picking(&scenery.clone().with(1, 1, GLIDER), 2, 1);
    for step in 1..=45 {
        tab.press(if step % 2 == 0 { "6" } else { "Ctrl+Shift+ArrowRight" });
        let mut expected = scenery.clone();
        let glider = board(Shape::Torus).with(1 + step, 1, GLIDER).cells;
        expected.cells.extend(glider.iter().map(|&(x, y)| (x % 20, y)));
        assert_eq!(tab.state(), expected, "{step}");
    }
    tab.send(Edit::Undo);
    tab.press("2 2 2 2 2");
    assert_eq!(tab.state(), scenery.with(5, 6, GLIDER));
}

#[test]
fn a_picked_object_stays_selected_as_the_game_steps_and_goes_back() {
    let (glider, block) =
        (board(Shape::Bounded).with(1, 1, GLIDER), board(Shape::Bounded).with(9, 9, BLOCK));
    let with_block = |state: State| State { cells: &state.cells | &block.cells, ..state };
    let mut tab = picking(&with_block(glider.clone()), 2, 1);
    tab.press("n n n n n n 6");
    assert_eq!(tab.state(), with_block(board(Shape::Bounded).with(2, 1, GLIDER).after(6)));

    // Through the collision and back to where it was nudged.
    tab.send(Play::Autoplay(true));
    assert!(!tab.hear(5000.0).concat().contains("Selected"));
    assert_eq!(tab.pass(35_000.0).population, "0");
    tab.send(Play::Reset);
    tab.press("4");
    assert_eq!(tab.state(), with_block(glider.after(6)));
}

#[test]
fn a_nudge_stops_at_an_edge_that_would_cut_off_a_cell() {
    for shape in [Shape::Bounded, Shape::Klein, Shape::Sphere] {
        let mut tab = picking(&board(shape).with(1, 1, GLIDER), 2, 1);
        assert_eq!(tab.press("4 8 4").notice, "The selection is at the edge.");
        assert_eq!(tab.state(), board(shape).with(0, 0, GLIDER));
    }
    assert!(Tab::new().press("4").notice.starts_with("Select some cells first"));
}

#[test]
fn advance_steps_the_selection_alone_as_the_reference_does() {
    let (glider, scenery) =
        (board(Shape::Bounded).with(1, 1, GLIDER), board(Shape::Bounded).with(6, 6, "OOO"));
    let mut tab = picking(&scenery.clone().with(1, 1, GLIDER), 2, 1);
    for generation in 1..=40 {
        assert!(tab.ask("a").starts_with("Advanced by one generation."));
        let cells = &glider.after(generation).cells | &scenery.cells;
        assert_eq!(tab.state(), State { cells, ..scenery.clone() }, "{generation}");
    }
}

#[test]
fn advance_steps_the_selection_in_its_own_world() {
    for shape in [Shape::Bounded, Shape::Torus, Shape::Klein, Shape::Cross, Shape::Sphere] {
        let start = board(shape).with(14, 8, GLIDER);
        let mut tab = picking(&start, 15, 8);
        let mut stepped = Tab::showing(&start);
        for generation in 1..=60 {
            tab.press("a");
            stepped.press("n");
            assert_eq!(tab.state().cells, stepped.state().cells, "{shape:?} {generation}");
        }
    }
    let tiny = State::empty(Shape::Torus, 3, 3).with(0, 1, "OOO");
    let mut tab = Tab::showing(&tiny);
    tab.press("Ctrl+a a");
    assert_eq!(tab.state().cells.len(), 9);

    let mut tab = picking(&board(Shape::Bounded).with(3, 0, "OOO"), 4, 0);
    tab.press("a a");
    assert_eq!(tab.state(), board(Shape::Bounded));
}

#[test]
fn an_object_over_the_seams_of_a_torus_is_picked_in_one_piece() {
    let corners = board(Shape::Torus).with(0, 0, "O").with(19, 0, "O");
    let corners = corners.with(0, 19, "O").with(19, 19, "O");
    let mut tab = picking(&corners, 0, 0);
    assert_eq!(tab.ask("a"), "Advanced by one generation. Selected 2 by 2 from row 20, column 20.");
    tab.press("t");
    assert_eq!(tab.state(), corners);
    tab.press("6 2");
    assert_eq!(tab.state(), board(Shape::Torus).with(0, 0, BLOCK));

    let mut tab = picking(&board(Shape::Torus).with(15, 15, GLIDER), 16, 15);
    for _ in 0..40 {
        tab.press("n");
        assert!(tab.outline().unwrap().area() <= 9);
    }
}

#[test]
fn an_object_over_a_twisted_seam_is_not_torn_by_a_nudge() {
    let block = board(Shape::Cross).with(3, 0, "OO").with(15, 19, "OO");
    let mut tab = picking(&block, 3, 0);
    assert!(tab.press("a 6").notice.contains("where two edges join"));
    assert_eq!(tab.state(), block);
}

#[test]
fn what_a_nudge_has_covered_comes_back_after_next_and_back() {
    let start = board(Shape::Bounded).with(1, 1, GLIDER).with(6, 2, BLOCK);
    let mut tab = picking(&start, 2, 1);
    tab.press("6 6 6 6 n b 4 4 4 4");
    assert_eq!(tab.state(), start);
}

#[test]
fn undo_says_that_it_has_given_up_a_move() {
    let mut tab = picking(&board(Shape::Bounded).with(1, 1, GLIDER), 2, 1);
    tab.ask("m");
    tab.send(Edit::Undo);
    assert!(tab.hear(1000.0).concat().starts_with("Cancelled."));
}

#[test]
fn a_stamp_is_nudged_advanced_and_placed_in_each_mode() {
    let under = board(Shape::Torus).with(0, 0, "OO OO").with(9, 9, "OOO OOO OOO");
    for (keys, expected) in
        [("Enter", "OOO OOO OOO"), ("k Enter", "O.O O.O O.O"), ("k k Enter", ".O. .O. .O.")]
    {
        let mut tab = Tab::showing(&under);
        tab.send(Files::Paste("#C Checkbox Life selection, 3 by 3\nx=3,y=3\n$3o!".into()));
        tab.send(Pointing::Hover(at(9, 10)));
        tab.press(&format!("6 a {keys}"));
        assert_eq!(
            tab.state(),
            board(Shape::Torus).with(0, 0, BLOCK).with(9, 9, expected),
            "{keys}"
        );
    }
}

#[test]
fn a_move_adds_its_cells_whatever_the_mode() {
    let mut tab = picking(&board(Shape::Bounded).with(1, 1, BLOCK).with(5, 1, BLOCK), 1, 1);
    assert_eq!(tab.press("k m").board.tool.as_ref().unwrap().stamp_mode, None);
    assert!(tab.press("k").notice.starts_with("Moving always adds"));
    tab.press("6 6 6 6 Enter");
    assert_eq!(tab.state(), board(Shape::Bounded).with(5, 1, BLOCK));
}

#[test]
fn replace_clears_its_rectangle_over_the_edge_of_a_cube() {
    let world = World::new_cube(8).unwrap();
    let mut tab = Tab::new();
    tab.send(Files::Load(Box::new(Snapshot::new(Cells::soup(world.area(), 100, 1), world).into())));
    tab.send(Files::Paste("#C Checkbox Life selection, 3 by 3\nx=3,y=3\n$bo!".into()));
    tab.press("k k Home Enter");
    assert_eq!(tab.app.life().population(), 6 * 64 - 8);
}

#[test]
fn fate_is_what_the_reference_comes_to_on_every_lane() {
    let block = board(Shape::Bounded).with(10, 10, BLOCK);
    let mut tab = picking(&block.clone().with(0, 3, GLIDER), 1, 3);
    tab.press("u");
    let mut answers = Vec::new();
    for _ in 0..14 {
        let mut states = vec![tab.state()];
        let since = loop {
            let next = states[states.len() - 1].next();
            match states.iter().position(|state| state.cells == next.cells) {
                Some(since) => break since,
                None => states.push(next),
            }
        };
        assert!(tab.frame.fate.contains(&format!("at generation {since}")), "{}", tab.frame.fate);
        assert_eq!(fate_cells(&tab), Vec::from_iter(states[since].cells.clone()));
        answers.push(tab.frame.fate.clone());
        // The answer comes with the key, and not in later work.
        tab.begin(Tools::Nudge(at(1, 0)));
    }
    answers.dedup();
    assert!(answers.len() > 8, "{answers:?}");
    assert_eq!(tab.ask("u"), "Fate is off. Selected 3 by 3 from row 4, column 15.");
    assert!(tab.frame.fate.is_empty() && tab.frame.board.fate.is_none());
}

#[test]
fn fate_follows_a_stamp_and_its_mode_and_is_spoken() {
    let mut tab = Tab::showing(&board(Shape::Bounded).with(9, 9, BLOCK));
    assert_eq!(tab.ask("u"), "Fate: nothing new happens. It stays 1 × block.");
    tab.send(Files::Paste("#C Checkbox Life selection, 2 by 2\nx=2,y=2\n2o$2o!".into()));
    assert_eq!(
        tab.send(Pointing::Hover(at(3, 3))).fate,
        "Fate: nothing new happens. It stays 2 × block."
    );
    tab.send(Pointing::Hover(at(10, 10)));
    assert!(tab.ask("k").contains("Fate: dies out at generation 0."));
    assert!(tab.send(Play::Autoplay(true)).fate.contains("pause"));
    assert!(tab.send(Play::Autoplay(false)).fate.contains("dies out"));
    assert_eq!(tab.send(Tools::Done).fate, "Fate: nothing new happens. It stays 1 × block.");
}

#[test]
fn fate_on_the_plane_holds_through_a_run_and_a_reload() {
    let expected = "Fate: settles at generation 1,103 into 8 × block, 6 × glider, 4 × blinker, \
        4 × beehive and 3 more kinds.";
    let mut tab = Tab::new();
    tab.read("b2o$2o$bo!");
    assert_eq!(tab.send(Settings::Switch(Switch::Fate, true)).fate, expected);
    tab.send(Play::Autoplay(true));
    assert_eq!(tab.pass(5000.0).fate, expected);
    tab.reload();
    assert_eq!(tab.send(Host::Refresh).fate, expected);
    assert!(tab.jump_to(2000).fate.starts_with("Fate: nothing new happens."));
    assert_eq!(tab.jump_to(7).fate, expected);
}

#[test]
fn fate_gives_up_on_what_is_large_or_never_settles() {
    let mut tab = Tab::new();
    tab.press("u");
    let cells = Cells::soup(Rect::at(Point::ORIGIN, 300, 300), 50, 1);
    let frame = tab.begin(Files::Load(Box::new(Snapshot::new(cells, World::INFINITE).into())));
    assert_eq!(frame.fate, "Too big to predict: more than 20,000 live cells.");
    assert_eq!(
        tab.begin(Files::Open("x=3,y=3,rule=B3/S012345678\nb2o$2o$bo!".into())).fate,
        "Fate: looking ahead…"
    );
    assert_eq!(tab.finish().fate, "Fate: too far ahead to tell.");
}

/// The cells of a glider that set out from (2, 2), moved by a step.
fn flown(shape: Shape, generations: u64, (x, y): (i64, i64)) -> State {
    board(shape).with(2 + x, 2 + y, GLIDER).after(generations)
}

#[test]
fn a_picked_glider_is_nudged_whole_in_any_generation() {
    for shape in [Shape::Bounded, Shape::Torus] {
        for (keys, reset, generation, drift) in [
            ("b", false, 8, 0),
            ("b b b b b b", false, 3, 0),
            ("n", true, 0, 0),
            ("6 n n", true, 9, 1),
            ("6 b", false, 8, 0),
            ("6 b b n n n", false, 10, 1),
        ] {
            let mut tab = Tab::showing(&flown(shape, 0, (0, 0)));
            tab.jump_to(9);
            let &(x, y) = tab.state().cells.first().unwrap();
            tab.send(Tools::SelectObject(Some(at(x, y))));
            tab.press(keys);
            if reset {
                tab.send(Play::Reset);
            }
            tab.press("2");
            assert_eq!(tab.state(), flown(shape, generation, (drift, 1)), "{keys}");
        }
    }
}

#[test]
fn a_picked_glider_that_is_dragged_is_still_followed() {
    let mut tab = picking(&flown(Shape::Bounded, 0, (0, 0)), 3, 4);
    tab.drag(&[(3, 3), (6, 4)]);
    tab.press("n n n n n 6");
    assert_eq!(tab.state(), flown(Shape::Bounded, 5, (4, 1)));
}

#[test]
fn what_is_left_of_a_picked_object_is_not_torn() {
    let start = board(Shape::Bounded).with(2, 2, GLIDER).with(6, 7, BLOCK);
    let mut tab = picking(&start, 3, 4);
    tab.jump_to(14);
    assert!(tab.press("6").notice.contains("not in this generation"));
    assert_eq!(tab.state(), start.after(14));
}
