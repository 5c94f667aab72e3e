//! Strokes, Clear and Random.

use browser::{Page, Point, Pointer, e2e_tests};

e2e_tests![
    every_pointer_draws_and_erases_without_gaps,
    a_stroke_may_cross_itself_and_leave_the_board,
    a_press_moves_the_board_by_no_part_of_a_pixel,
    shift_and_the_arrows_paint,
    shift_and_the_mouse_draw_straight_lines,
    clear_and_random_start_a_new_game,
];

fn through(page: &Page, cells: &[(usize, usize)]) -> Vec<Point> {
    cells.iter().map(|&(x, y)| page.cell_centre(x, y)).collect()
}

fn every_pointer_draws_and_erases_without_gaps(page: &Page) {
    for &pointer in page.pointers() {
        page.drag(pointer, &through(page, &[(1, 2), (9, 2)]));
        page.assert_board(1, 2, "#########");
        page.drag(pointer, &through(page, &[(5, 2), (11, 2)]));
        page.assert_board(1, 2, "####");
        page.drag(pointer, &through(page, &[(6, 2)]));
        page.wait_for_text("#population", "5");
        page.assert_board(1, 2, "####.#");
        page.press("Ctrl+z Ctrl+z");
        page.assert_board(1, 2, "#########");
        page.press("Ctrl+z");
        page.assert_board(0, 0, ".");
    }
}

fn a_stroke_may_cross_itself_and_leave_the_board(page: &Page) {
    let ring = through(page, &[(2, 2), (5, 2), (5, 5), (2, 2), (4, 2), (2, 2)]);
    page.drag(Pointer::Mouse, &ring);
    page.assert_board(2, 2, "#### .#.# ..## ...#");
    page.click("#undo");

    let [(x, top), (_, bottom)] = [page.cell_centre(10, 1), page.cell_centre(10, 3)];
    page.drag(Pointer::Mouse, &[(x, top), (x + 200, top), (x + 200, bottom), (x, bottom)]);
    page.hover(&page.cell(0, 0));
    page.assert_board(10, 1, "## .. ##");
    page.drag(Pointer::MiddleButton, &through(page, &[(0, 8), (5, 8)]));
    page.assert_board(10, 1, "## .. ##");
}

/// Otherwise a click at the edge of a box begins on it, ends on the next, and ticks neither.
fn a_press_moves_the_board_by_no_part_of_a_pixel(page: &Page) {
    let place = || page.eval_on("#grid", "JSON.stringify(it.getBoundingClientRect())");
    for (width, height) in [(1280, 800), (1111, 777), (360, 640)] {
        page.viewport(width, height);
        page.wait_for_paint();
        let before = place();
        page.dragging(Pointer::Mouse, &through(page, &[(0, 1)]), || assert_eq!(place(), before));
        page.press("Ctrl+z");
    }
}

fn shift_and_the_arrows_paint(page: &Page) {
    page.press("Tab Down");
    page.holding("Shift", || page.press("Right Right Down Up"));
    page.assert_board(0, 1, "### ..#");
    page.press("Shift+Left");
    page.assert_board(0, 1, "#.. ..#");
    page.press("Ctrl+z");
    page.assert_board(0, 1, "### ..#");
    page.press("Ctrl+z");
    page.assert_board(0, 0, ".");
}

fn shift_and_the_mouse_draw_straight_lines(page: &Page) {
    page.holding("Shift", || {
        page.drag(Pointer::Mouse, &through(page, &[(1, 1), (7, 1), (3, 3)]));
        page.click(&page.cell(0, 3));
    });
    page.assert_board(0, 1, ".#.. ..#. ####");
    page.press("Ctrl+z");
    page.assert_board(1, 1, "#.. .#. ..#");
}

fn clear_and_random_start_a_new_game(page: &Page) {
    page.load((40, 40), 4, 5, "###");
    page.click("#next");
    page.click("#clear");
    assert_eq!([page.text("#generation"), page.text("#population")], ["0", "0"]);
    page.click("#undo");
    assert_eq!(page.text("#generation"), "1");
    page.assert_board(5, 4, "# # #");

    page.open_panel("search");
    page.fill("#density", "10");
    page.click("#random");
    let soup = page.board();
    // 160 are expected, give or take 12.
    assert!((80..240).contains(&soup.matches('#').count()), "{soup}");
    assert_eq!(page.text("#generation"), "0");
    page.click("#random");
    assert_ne!(page.board(), soup);
    page.fill("#density", "100");
    page.click("#random");
    assert_eq!(page.text("#population"), "1,600");
    page.press("Ctrl+z Ctrl+z");
    assert_eq!(page.board(), soup);
}
