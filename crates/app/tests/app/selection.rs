//! Selecting and stamping.

use crate::support::*;
use app::{Effect, library};
use life::{Rect, Shape, Turn};

fn board() -> State {
    State::empty(Shape::Bounded, 12, 12)
}

fn stamp(name: &str) -> Command {
    Files::StampEntry(library::entries().iter().position(|it| it.name == name).unwrap()).into()
}

#[test]
fn a_drag_or_shift_arrows_select_and_change_nothing() {
    let start = board().with(1, 1, GLIDER);
    let mut tab = Tab::selecting(&start, (5, 4), (-3, 2));
    assert_eq!(tab.outline(), Some(Rect::at(at(0, 2), 6, 3)));
    tab.drag(&[(7, 7)]);
    for step in [at(1, 0), at(0, -1), at(1, 0)] {
        tab.send(Pointing::Stroke(Stroke::By(step)));
    }
    assert_eq!(tab.outline(), Some(Rect::at(at(7, 6), 3, 2)));
    tab.send(Tools::SelectAll);
    assert_eq!(tab.outline(), Some(Rect::at(at(1, 1), 3, 3)));
    tab.send(Tools::Done);
    assert!(tab.send(Tools::Cut).notice.starts_with("Select some cells first"));
    assert_eq!(tab.send(Tools::Paste).effects, [app::Effect::ReadClipboard]);
    assert!(tab.send(Files::PasteOwnCopy).problem.contains("Press Ctrl+V"));
    tab.send(Tools::ToggleSelect);
    assert_eq!(
        tab.send(Files::Paste(String::new().into())).problem,
        "There are no cells to paste."
    );
    tab.send(Tools::Done);
    assert_eq!((tab.state(), tab.outline()), (start, None));
}

#[test]
fn a_selection_turns_about_its_middle_and_four_turns_undo_each_other() {
    let rest = board().with(10, 10, "O");
    let start = rest.clone().with(3, 4, "OOOOO O....");
    for (turn, turned) in [
        (Turn::Clockwise, rest.clone().with(4, 3, "OO .O .O .O .O")),
        (Turn::FlipAcross, rest.clone().with(3, 4, "OOOOO ....O")),
        (Turn::FlipDown, rest.clone().with(3, 4, "O.... OOOOO")),
    ] {
        let mut tab = Tab::selecting(&start, (3, 4), (7, 5));
        tab.send(Tools::Turn(turn));
        assert_eq!(tab.state(), turned);
        for _ in 0..3 {
            tab.send(Tools::Turn(turn));
        }
        assert_eq!(tab.state(), start);
    }
}

#[test]
fn a_stamp_wraps_round_a_torus_as_its_preview_shows() {
    let torus = State::empty(Shape::Torus, 12, 12);
    let mut tab = Tab::showing(&torus);
    tab.send(stamp("Block"));
    let ghost = tab.send(Pointing::Hover(at(0, 0))).board.ghost.clone().unwrap();
    let shown = Vec::from_iter((0..144).filter(|&dot| ghost.dots()[dot]));
    assert_eq!(shown, [0, 11, 132, 143]);
    assert_eq!(tab.send(Tools::Place).notice, "");
    let corners = [(0, 0), (11, 0), (0, 11), (11, 11)];
    assert_eq!(tab.state(), corners.iter().fold(torus, |state, &(x, y)| state.with(x, y, "O")));
}

#[test]
fn a_selection_moved_over_a_seam_is_outlined_on_both_sides() {
    let mut tab =
        Tab::selecting(&State::empty(Shape::Torus, 12, 12).with(1, 1, GLIDER), (1, 1), (3, 3));
    tab.send(Tools::Move);
    tab.send(Pointing::Hover(at(11, 11)));
    assert_eq!(tab.send(Tools::Place).population, "5");
    assert_eq!(tab.outline(), Some(Rect::at(at(10, 10), 2, 2)));
    let wrapped = &tab.frame.board.tool.as_ref().unwrap().wrapped;
    let others = [Rect::at(at(10, 0), 2, 1), Rect::at(at(0, 10), 1, 2), Rect::at(at(0, 0), 1, 1)];
    assert!(wrapped.len() == 3 && others.iter().all(|part| wrapped.contains(part)));
}

#[test]
fn what_passes_an_edge_is_counted_and_undo_brings_it_back() {
    let start = board().with(0, 0, "OOOOO");
    let mut tab = Tab::selecting(&start, (0, 0), (4, 0));
    assert!(tab.send(Tools::Turn(Turn::Clockwise)).notice.starts_with("2 live cells were cut off"));
    assert_eq!(tab.state(), board().with(2, 0, "O O O"));
    tab.send(Edit::Undo);
    tab.send(stamp("Block"));
    tab.send(Pointing::Hover(at(0, 11)));
    assert!(tab.send(Tools::Place).notice.starts_with("2 cells of the stamp did not fit"));
    assert_eq!(tab.state(), start.with(0, 10, "O O"));
}

#[test]
fn a_move_is_one_action_and_can_be_given_up() {
    let start = board().with(1, 1, GLIDER).with(4, 1, "O");
    let mut tab = Tab::selecting(&start, (1, 1), (3, 3));
    tab.send(Tools::Move);
    tab.drag(&[(2, 2), (9, 9)]);
    tab.send(Tools::Done);
    assert_eq!(tab.state(), start);

    let mut tab = Tab::selecting(&start, (1, 1), (3, 3));
    tab.send(Tools::Move);
    tab.send(View::Move(Motion::By(at(1, 0))));
    tab.send(Tools::Place);
    assert_eq!(tab.state(), board().with(2, 1, GLIDER).with(4, 1, "O"));
    assert_eq!(tab.outline(), Some(Rect::at(at(2, 1), 3, 3)));
    tab.send(Edit::Undo);
    assert_eq!(tab.state(), start);
}

#[test]
fn cut_cells_reach_the_clipboard_and_come_back_as_a_stamp() {
    let mut tab = Tab::selecting(&board().with(1, 1, GLIDER), (1, 2), (3, 3));
    let [Effect::Copy(text)] = &tab.send(Tools::Cut).effects.clone()[..] else { panic!("no copy") };
    assert!(text.contains("2bo$3o!"), "{text}");
    assert!(tab.send(Host::Copied(false)).notice.contains("only on this page"));
    tab.send(Tools::Done);
    tab.send(Files::Paste(text.replace('\n', "\r\n").into()));
    tab.drag(&[(8, 8)]);
    assert_eq!(tab.state(), board().with(2, 1, "O"), "a first tap only brings it there");
    tab.drag(&[(8, 8)]);
    let pasted = board().with(2, 1, "O").with(7, 7, "..O OOO");
    assert_eq!(tab.state(), pasted);

    tab.send(Tools::ToggleSelect);
    tab.drag(&[(1, 10)]);
    tab.send(Files::Paste("3o!".into()));
    tab.send(Tools::Place);
    assert_eq!(tab.state(), pasted.with(0, 10, "OOO"));
}

#[test]
fn a_stamp_lands_where_it_is_shown_while_autoplay_runs() {
    let start = board().with(0, 0, GLIDER);
    let mut tab = Tab::showing(&start);
    tab.send(Play::Autoplay(true));
    tab.send(stamp("Boat"));
    tab.pointer(1, Phase::Hover, 9.0, 2.0);
    tab.send(View::Move(Motion::By(at(0, 1))));
    tab.send(Tools::Turn(Turn::Clockwise));
    let held = tab.pass(2000.0).board.ghost.clone().unwrap();
    let boat = board().with(8, 2, ".OO O.O .O.");
    assert_eq!(held.dots(), Tab::showing(&boat).frame.board.picture.dots());
    tab.send(Tools::Place);
    tab.pass(1000.0);
    assert_eq!(tab.state(), start.after(3).with(8, 2, ".OO O.O .O.").next());
    tab.send(Edit::Undo);
    assert_eq!(tab.state(), start.after(3));
}

#[test]
fn a_stamp_stays_in_view_and_is_dropped_when_the_world_changes() {
    let mut tab = Tab::new();
    tab.enter(field::WORLD, "infinite");
    tab.send(stamp("Blinker"));
    tab.send(Pointing::Pan(at(-1 << 50, 1 << 50)));
    assert!(tab.send(Tools::Place).board.picture.dots().contains(&true));
    tab.send(stamp("Blinker"));
    assert!(tab.enter(field::WORLD, "torus").board.tool.is_none());
}

#[test]
fn a_drag_from_inside_the_selection_moves_it_as_one_action() {
    let start = board().with(1, 1, GLIDER);
    let mut tab = Tab::selecting(&start, (0, 0), (4, 4));
    tab.drag(&[(0, 1), (3, 3), (6, 5)]);
    assert_eq!(tab.state(), board().with(7, 5, GLIDER));
    assert_eq!(tab.outline(), Some(Rect::at(at(6, 4), 5, 5)));
    tab.send(Edit::Undo);
    assert_eq!((tab.state(), tab.outline()), (start, Some(Rect::at(at(0, 0), 5, 5))));
}

#[test]
fn a_selection_larger_than_the_view_follows_the_drag_and_no_more() {
    let world = State::empty(Shape::Bounded, 2000, 2000);
    let mut tab = Tab::showing(&world.clone().with(1000, 1000, "OO"));
    let corner = tab.window().corner;
    tab.send(Tools::ToggleSelect);
    tab.drag(&[(0, 0)]);
    for _ in 0..400 {
        tab.send(Pointing::Stroke(Stroke::By(at(1, 1))));
    }
    let view = tab.window().corner;
    assert!(corner.x < 1000 && view.x > corner.x + 200, "the selection's middle is out of view");
    tab.drag(&[(5, 5), (3, 4)]);
    assert_eq!((tab.state(), tab.window().corner), (world.with(998, 999, "OO"), view));
}

#[test]
fn a_second_finger_puts_a_dragged_selection_back() {
    let start = board().with(1, 1, GLIDER);
    let mut tab = Tab::selecting(&start, (0, 0), (4, 4));
    tab.pointer(1, Phase::Press, 1.0, 1.0);
    tab.pointer(1, Phase::Move, 5.0, 5.0);
    assert_eq!(tab.outline(), Some(Rect::at(at(4, 4), 5, 5)));
    tab.pointer(2, Phase::Join, 8.0, 8.0);
    assert_eq!((tab.state(), tab.outline()), (start, Some(Rect::at(at(0, 0), 5, 5))));
}

#[test]
fn a_drag_from_an_empty_selection_or_a_single_cell_selects_afresh() {
    let start = board().with(1, 1, "OO");
    for corners in [[(5, 5), (8, 8)], [(1, 1), (1, 1)]] {
        let mut tab = Tab::selecting(&start, corners[0], corners[1]);
        let (x, y) = corners[0];
        tab.drag(&[(x, y), (x + 2, y + 1)]);
        assert_eq!(tab.outline(), Some(Rect::at(at(x.into(), y.into()), 3, 2)));
        assert_eq!(tab.state(), start);
    }
}
