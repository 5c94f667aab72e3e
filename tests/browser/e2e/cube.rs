//! Life on a cube.

use browser::{Media, Page, Pointer, e2e_tests};

e2e_tests![
    every_visible_face_takes_clicks_and_strokes,
    arrows_go_round_the_cube_and_keep_their_meaning,
    it_turns_twists_unfolds_and_comes_back_after_a_reload,
    its_counts_stay_upright_and_its_turn_outlasts_a_reload,
    focus_on_a_hidden_face_is_passed_to_the_front,
    it_spins_unless_motion_is_unwanted,
];

const SIDE: usize = 12;
const UP: usize = 0;
const FRONT: usize = 2;
const RIGHT: usize = 3;
const BACK: usize = 4;

fn start(page: &Page) {
    page.prefer(&[Media::ReducedMotion]);
    page.reload();
    page.open_panel("world");
    page.choose("#world", "Cube");
    page.wait_for_paint();
}

fn cell(face: usize, x: usize, y: usize) -> String {
    let place = format!("tr:nth-child({}) td:nth-child({}) input", y + 1, x + 1);
    format!("#grid tbody:nth-child({}) {place}", face + 1)
}

/// The model's live cells, as face, column and row.
fn alive(page: &Page) -> Vec<(usize, usize, usize)> {
    let text = page.eval("lifePage.life.toString()");
    let cells = text.as_str().unwrap().split_whitespace().enumerate().filter(|it| it.1 == "1");
    cells.map(|(index, _)| (index / SIDE / SIDE, index % SIDE, index / SIDE % SIDE)).collect()
}

fn focused(page: &Page) -> String {
    page.eval("document.activeElement.ariaLabel").as_str().unwrap().into()
}

/// Whether the focused box is the thing seen at its own middle.
fn cursor_is_seen(page: &Page) -> bool {
    let script = "const { x, y, width, height } = document.activeElement.getBoundingClientRect();
        document.elementFromPoint(x + width / 2, y + height / 2) == document.activeElement";
    page.wait_for_paint();
    page.eval(script) == true
}

fn every_visible_face_takes_clicks_and_strokes(page: &Page) {
    page.draw(1, 1, "#");
    start(page);
    assert_eq!(page.count("#grid input[type=checkbox]"), 6 * SIDE * SIDE);
    for (face, x, y) in [(UP, 3, 8), (RIGHT, 4, 9)] {
        page.drag(Pointer::Mouse, &[page.centre(&cell(face, x, y))]);
    }
    assert_eq!(alive(page), [(UP, 3, 8), (FRONT, 1, 1), (RIGHT, 4, 9)]);
    for &pointer in page.pointers() {
        page.click("#clear");
        let path = [cell(FRONT, 8, 5), cell(FRONT, 11, 5), cell(RIGHT, 0, 5), cell(RIGHT, 3, 5)];
        page.drag(pointer, &path.map(|cell| page.centre(&cell)));
        let line = (8..12).map(|x| (FRONT, x, 5)).chain((0..4).map(|x| (RIGHT, x, 5)));
        assert_eq!(alive(page), line.collect::<Vec<_>>());
    }
}

fn arrows_go_round_the_cube_and_keep_their_meaning(page: &Page) {
    start(page);
    page.focus("#grid [tabindex='0']");
    page.press("End Right");
    assert_eq!(focused(page), "Right face, Row 1, column 1");
    page.wait_for_text("#announcer", "Right face");
    assert!(cursor_is_seen(page));
    // Seen from the right, the top face lies on its side: up is along its rows.
    page.press("Up Up");
    assert_eq!(focused(page), "Top face, Row 12, column 11");
    let middle = |page: &Page| page.centre("#grid :focus");
    page.wait_for_paint();
    let before = middle(page);
    page.press("Right");
    let after = middle(page);
    assert!(after.0 - before.0 > (after.1 - before.1).abs(), "{before:?} to {after:?}");
    page.hold("Right", 4 * SIDE);
    assert_eq!(focused(page), "Top face, Row 11, column 11");
    assert!(cursor_is_seen(page));
    assert_eq!(page.count("#grid [tabindex='0']"), 1);
    page.hold("Ctrl+Right", 6);
    assert!(!focused(page).starts_with("Top face"), "the tab stop is on a hidden face");
    assert!(cursor_is_seen(page));
}

fn it_turns_twists_unfolds_and_comes_back_after_a_reload(page: &Page) {
    page.build_panel("world");
    start(page);
    page.drag(Pointer::Mouse, &[page.centre(&cell(FRONT, 2, 3))]);
    page.click("#twist-right");
    assert_eq!(alive(page), [(RIGHT, 2, 3)]);
    page.click("#undo");
    assert_eq!(alive(page), [(FRONT, 2, 3)]);

    let (turn, (x, y)) = (page.style("#grid", "transform"), page.centre("#board"));
    page.dragging(Pointer::Mouse, &[(x - 340, y), (x - 260, y + 40)], || {
        assert_ne!(page.style("#grid", "transform"), turn);
    });
    page.click("#turn-left");
    assert_eq!(page.style("#grid", "transform"), turn, "the swipe was not a quarter turn");
    assert_eq!(alive(page), [(FRONT, 2, 3)]);

    page.click("#fit");
    page.assert_says("#notice", "always fits the screen");
    page.fill("#rule", "B2-a/S12");
    page.assert_says("#problem", "Hensel");

    page.click("[for=unfold]");
    page.wait_for_paint();
    page.drag(Pointer::Mouse, &[cell(BACK, 5, 0), cell(BACK, 7, 0)].map(|cell| page.centre(&cell)));
    page.click("#next");
    assert_eq!(alive(page), [(UP, 5, 0), (BACK, 6, 0), (BACK, 6, 1)]);
    page.reload();
    assert_eq!(alive(page), [(UP, 5, 0), (BACK, 6, 0), (BACK, 6, 1)]);
    assert_eq!(page.count("#grid :checked"), 3);
}

fn its_counts_stay_upright_and_its_turn_outlasts_a_reload(page: &Page) {
    start(page);
    page.click(&cell(UP, 5, 5));
    page.open_panel("view");
    page.click("#counts");
    page.click("#turn-left");
    page.click("#turn-down");
    page.reload();
    // The top face is in front, and its rows follow each other across the screen.
    let [(x, y), (next_x, next_y)] = [5, 6].map(|row| page.centre(&cell(UP, 5, row)));
    assert!((next_x - x).abs() > (next_y - y).abs());
    let turn = page.eval_on(&cell(UP, 5, 6), "getComputedStyle(it, '::before').rotate");
    assert_eq!(turn, if next_x > x { "90deg" } else { "270deg" });
}

/// The page moves the focus while it is still hearing of the first move.
fn focus_on_a_hidden_face_is_passed_to_the_front(page: &Page) {
    start(page);
    page.eval_on(&cell(BACK, 3, 3), "it.focus()");
    assert!(focused(page).starts_with("Front face") && cursor_is_seen(page));
    assert_eq!(page.take_faults(), [""; 0]);
}

fn it_spins_unless_motion_is_unwanted(page: &Page) {
    page.stop_clock();
    start(page);
    let turn = || page.style("#grid", "--turn");
    let still = turn();
    page.click("[for=spin]");
    page.assert_says("#notice", "reduce motion");
    page.pass_time(1000);
    assert_eq!(turn(), still);
    page.prefer(&[Media::Light]);
    page.reload();
    page.pass_time(1000);
    assert_ne!(turn(), still);
}
