//! Earlier, Complete and a puzzle's answer, through their controls and a worker.

use browser::{Page, e2e_tests};

e2e_tests![
    back_finds_a_generation_that_leads_here,
    undecided_cells_are_indeterminate_boxes_that_a_search_fills,
    a_long_search_shows_its_progress_and_can_be_cancelled,
];

fn back_finds_a_generation_that_leads_here(page: &Page) {
    page.draw(4, 4, "### #.# ###");
    page.click("#back");
    page.click("#offer");
    page.wait_for_text("#notice", "Found a possible past");
    page.click("#next");
    page.assert_board(4, 4, "### #.# ###");
}

fn undecided_cells_are_indeterminate_boxes_that_a_search_fills(page: &Page) {
    page.draw(4, 4, "## #.");
    page.open_panel("search");
    page.click("#mark-undecided");
    page.click_cell(5, 5);
    page.click_cell(9, 9);
    page.click_cell(9, 9);
    assert_eq!([page.count("#grid :indeterminate"), page.count("#grid :checked")], [1, 3]);

    page.click("#find-complete");
    page.wait_for_text("#notice", "Found a still life.");
    page.assert_board(4, 4, "## ##");
    assert_eq!(page.count("#grid :indeterminate"), 0);
    page.click("#find-another");
    page.wait_for_text("#notice", "There is no other");
    page.click("#undo");
    assert_eq!([page.count("#grid :indeterminate"), page.count("#grid :checked")], [1, 3]);
}

fn a_long_search_shows_its_progress_and_can_be_cancelled(page: &Page) {
    page.focus("#grid input[tabindex='0']");
    page.press("Ctrl+a");
    page.open_panel("search");
    page.choose("#wanted", "An oscillator");
    page.submit("#oscillator-period", "19");
    page.wait_until("document.querySelector('#progress').value > 0");
    page.assert_says("#doing", "Searching…");
    page.click("#cancel");
    assert!(page.has("#progress-line[hidden]"));
    page.assert_board(0, 0, ".");
}
