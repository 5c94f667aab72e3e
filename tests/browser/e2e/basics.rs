//! Drawing with the mouse and pressing Next.

use browser::{Page, Pointer, e2e_tests, json};

e2e_tests![
    a_blinker_drawn_by_hand_blinks,
    a_second_click_kills_a_cell,
    the_whole_cell_is_the_target,
    a_tap_toggles_a_cell,
    an_edit_between_steps_is_in_the_next_generation,
    a_glider_moves_one_cell_diagonally_in_four_generations,
    cells_past_the_edge_are_dead,
    cells_are_named_and_say_whether_they_live,
];

fn status(page: &Page) -> [String; 2] {
    [page.text("#generation"), page.text("#population")]
}

fn a_blinker_drawn_by_hand_blinks(page: &Page) {
    page.draw(4, 5, "###");
    assert_eq!(status(page), ["0", "3"]);
    page.click("#next");
    page.assert_board(5, 4, "# # #");
    assert_eq!(status(page), ["1", "3"]);
    page.click("#next");
    page.assert_board(4, 5, "###");
    assert_eq!(status(page), ["2", "3"]);
}

fn a_second_click_kills_a_cell(page: &Page) {
    page.click_cell(7, 2);
    page.assert_board(7, 2, "#");
    page.click_cell(7, 2);
    page.assert_board(0, 0, ".");
    assert_eq!(status(page), ["0", "0"]);
}

fn the_whole_cell_is_the_target(page: &Page) {
    let (x, y) = page.cell_centre(3, 3);
    for (dx, dy) in [(-11, -11), (11, -11), (-11, 11), (11, 11)] {
        page.drag(Pointer::Mouse, &[(x + dx, y + dy)]);
        page.assert_board(3, 3, "#");
        page.click_cell(3, 3);
    }
}

fn a_tap_toggles_a_cell(page: &Page) {
    page.drag(Pointer::Touch, &[page.cell_centre(2, 9)]);
    page.wait_until("document.getElementById('population').textContent == '1'");
    page.assert_board(2, 9, "#");
}

fn an_edit_between_steps_is_in_the_next_generation(page: &Page) {
    page.draw(4, 5, "###");
    page.click("#next");
    page.click_cell(5, 6);
    page.click_cell(6, 4);
    page.assert_board(5, 4, "## #.");
    page.click("#next");
    page.assert_board(5, 4, "## ##");
    assert_eq!(status(page), ["2", "4"]);
}

fn a_glider_moves_one_cell_diagonally_in_four_generations(page: &Page) {
    page.draw(1, 2, ".#. ..# ###");
    for _ in 0..4 {
        page.click("#next");
    }
    page.assert_board(2, 3, ".#. ..# ###");
    assert_eq!(status(page), ["4", "5"]);
}

fn cells_past_the_edge_are_dead(page: &Page) {
    page.draw(11, 4, "# # #");
    page.click("#next");
    page.assert_board(10, 5, "##");
    page.click("#next");
    page.assert_board(0, 0, ".");
    assert_eq!(status(page), ["2", "0"]);
}

fn cells_are_named_and_say_whether_they_live(page: &Page) {
    let labels =
        |x, y| page.eval_on(&page.cell(x, y), "[it.ariaLabel, it.parentElement.ariaLabel]");
    assert_eq!(labels(0, 0), json!(["Row 1, column 1", "dead"]));
    page.click_cell(11, 2);
    assert_eq!(labels(11, 2), json!(["Row 3, column 12", "alive"]));
    page.click("#next");
    assert_eq!(labels(11, 2), json!(["Row 3, column 12", "dead"]));
}
