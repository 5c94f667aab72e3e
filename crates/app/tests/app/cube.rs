//! Getting on and off the cube, and what works there.

use crate::support::*;
use life::Point;

fn alive(tab: &Tab) -> Vec<(i64, i64)> {
    tab.app.life().live().to_vec().iter().map(|cell| (cell.x, cell.y)).collect()
}

fn on_a_cube() -> Tab {
    let mut tab = Tab::new();
    tab.enter(field::WORLD, "cube");
    tab
}

#[test]
fn the_pattern_goes_onto_the_front_face_and_back() {
    let mut tab = Tab::new();
    tab.check(3, 4);
    tab.enter(field::WORLD, "cube");
    assert_eq!(alive(&tab), [(3, 28)]);
    tab.enter(field::WIDTH, 5);
    assert_eq!((alive(&tab), tab.field(field::HEIGHT)), (vec![(3, 14)], "5"));
    assert!(tab.enter(field::WIDTH, 65).problem.contains("from 2 to 64"));
    tab.enter(field::WORLD, "torus");
    assert_eq!((alive(&tab), tab.field(field::HEIGHT)), (vec![(3, 4)], "5"));
}

#[test]
fn a_rules_suffix_changes_to_a_cube_as_the_menu_does() {
    let mut tab = Tab::new();
    tab.check(3, 4);
    tab.enter(field::RULE, "B36/S23:cube12");
    assert_eq!((alive(&tab), tab.field(field::RULE)), (vec![(3, 28)], "B36/S23"));
    tab.enter(field::RULE, "B3/S23:cube5");
    assert_eq!(alive(&tab), [(3, 14)]);
}

#[test]
fn cells_on_other_faces_leave_as_a_net() {
    let mut tab = on_a_cube();
    tab.check(1, 1);
    tab.check(2, 50);
    tab.enter(field::WORLD, "bounded");
    assert_eq!((alive(&tab), tab.field(field::WIDTH)), (vec![(13, 1), (38, 14)], "48"));
}

#[test]
fn a_pattern_too_large_for_a_face_is_cut_and_told_so() {
    let mut tab = Tab::new();
    tab.read("x = 100, y = 1\n100o!");
    assert!(tab.enter(field::WORLD, "cube").notice.starts_with("36 live cells were cut off"));
    tab.send(Edit::Undo);
    assert_eq!(alive(&tab).len(), 100);
}

#[test]
fn an_unsuitable_rule_keeps_the_board_off_the_cube() {
    let mut tab = Tab::new();
    tab.enter(field::RULE, "B2/S34H");
    assert!(tab.enter(field::WORLD, "cube").problem.contains("V or H rule"));
    assert_eq!(tab.field(field::WORLD), "bounded");
}

#[test]
fn a_stamped_glider_goes_round_the_cube_and_the_verdict_sees_it() {
    let mut tab = on_a_cube();
    let glider = app::library::entries().iter().position(|entry| entry.name == "Glider").unwrap();
    tab.send(Files::StampEntry(glider));
    tab.send(View::Move(Motion::RowEnd));
    tab.send(Tools::Place);
    let stamped = alive(&tab);
    assert_eq!(
        (stamped.len(), stamped[0].1 / 12, stamped[4].1 / 12),
        (5, 2, 3),
        "it bends over the edge"
    );
    // A diagonal that misses the corners closes after crossing each of the six faces once: 3 sides
    // across, at four generations a cell.
    assert!(tab.jump_to(144).verdict.contains("every 144 generations"));
    assert_eq!(alive(&tab), stamped);
}

#[test]
fn why_and_the_census_see_across_an_edge() {
    let mut tab = on_a_cube();
    for (x, y) in [(11, 29), (11, 30), (0, 41), (0, 42)] {
        tab.check(x, y);
    }
    assert_eq!(tab.send(Read::Why).notice, "Alive, 3 live neighbours: survives.");
    assert_eq!(tab.send(Read::Column).notice, "Column 1: 5 dead, 2 alive, 5 dead.");
    let description = &tab.send(Read::Board).description;
    assert!(description.contains("1 × block at row 6, column 12 (Front face)"), "{description}");
    assert!(tab.press("Shift+o").notice.ends_with("block, 2 wide and 2 high."));
}

#[test]
fn four_twists_are_none() {
    let mut tab = on_a_cube();
    tab.send(Files::Random);
    let start = alive(&tab);
    for turns in 1..=4 {
        tab.send(Edit::Twist(Point::new(0, 1)));
        assert_eq!(alive(&tab) == start, turns == 4);
    }
}

#[test]
fn a_twist_that_changes_nothing_says_so() {
    let mut tab = on_a_cube();
    assert_eq!(tab.ask("Ctrl+Shift+ArrowDown"), "Twisting that layer changes no cell.");
}

#[test]
fn neighbours_are_named_as_the_arrows_lead_however_the_cube_is_turned() {
    let turns = ["Ctrl+ArrowUp", "Ctrl+ArrowLeft", "Ctrl+ArrowDown", "Ctrl+ArrowRight"];
    let mut tab = on_a_cube();
    for turn in turns.into_iter().chain([turns[1], turns[1], turns[0]]) {
        tab.press(&[turn; 3].join(" "));
        for (there, back, side) in [
            ("ArrowRight", "ArrowLeft", "right"),
            ("ArrowUp", "ArrowDown", "above"),
            ("ArrowDown ArrowLeft", "ArrowUp ArrowRight", "below left"),
        ] {
            tab.send(Edit::Clear);
            tab.send(Pointing::PutCursor(at(6, tab.cursor().y / 12 * 12 + 6)));
            tab.press(there);
            tab.check(tab.cursor().x, tab.cursor().y);
            tab.press(back);
            assert_eq!(tab.press("h").notice, format!("Dead, 1 live neighbour: {side}."), "{turn}");
        }
    }
}

/// How the cube is held, to three places.
fn held(tab: &Tab) -> [i64; 16] {
    tab.frame.board.cube.as_ref().unwrap().matrix.map(|part| (part * 1000.0).round() as i64)
}

#[test]
fn four_turns_go_round_and_each_outlasts_a_reload() {
    for way in [at(1, 0), at(-1, 0), at(0, 1), at(0, -1)] {
        let mut tab = Tab::new();
        tab.enter(field::WORLD, "cube");
        let mut seen = vec![held(&tab)];
        for _ in 0..4 {
            tab.send(View::Page(way));
            seen.push(held(&tab));
            tab.reload();
            assert_eq!(seen.last(), Some(&held(&tab)));
        }
        assert!(seen[4] == seen[0] && !seen[1..4].contains(&seen[0]), "{way:?}");
    }
}

#[test]
fn a_drag_ends_with_the_cube_squared_up() {
    let [mut dragged, mut turned] = [Tab::new(), Tab::new()];
    for tab in [&mut dragged, &mut turned] {
        tab.enter(field::WORLD, "cube");
    }
    turned.send(View::Page(at(1, 0)));
    dragged.drag(&[(0, 0), (5, 1), (10, 2)]);
    assert_eq!(held(&dragged), held(&turned));

    // A swipe of about 30 degrees finishes its turn, and a slip of about 10 does not.
    for (end, way) in [((4, 1), at(1, 0)), ((0, 4), at(0, 1)), ((1, 0), at(0, 0))] {
        turned.send(View::Page(way));
        dragged.drag(&[(0, 0), end]);
        assert_eq!(held(&dragged), held(&turned), "{end:?}");
    }
}

/// With the top face in front from the right, its rows run down the screen.
#[test]
fn counts_are_turned_against_their_face() {
    let mut tab = Tab::new();
    tab.enter(field::WORLD, "cube");
    let uprights = |tab: &Tab| tab.frame.board.cube.as_ref().unwrap().uprights;
    assert_eq!([0, 2, 3].map(|face| uprights(&tab)[face]), [0; 3]);
    tab.send(View::Page(at(-1, 0)));
    tab.send(View::Page(at(0, 1)));
    assert_eq!(uprights(&tab)[0], 3);
}
