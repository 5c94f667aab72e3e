//! The core of the game with a finger alone, on a screen of 360 by 640.

use browser::{Page, Pointer, e2e_tests};

e2e_tests![
    a_blinker_is_tapped_in_stepped_and_undone,
    a_finger_draws_without_scrolling_and_autoplay_runs,
    a_pattern_is_opened_saved_and_found_after_a_reload,
    a_third_press_on_a_button_that_has_gone_ticks_no_cell,
    two_fingers_pan_a_large_world,
    the_first_screen_offers_a_gun,
    a_finger_can_choose_each_speed_up_to_60_a_second,
    the_board_keeps_still_under_a_finger_while_a_long_message_goes,
];

fn pick_up(page: &Page) {
    page.viewport(360, 640);
    page.reload();
}

#[track_caller]
fn assert_fits(page: &Page) {
    assert_eq!(page.eval("document.documentElement.scrollWidth <= innerWidth"), true);
}

/// A tap's click comes a moment after the finger lifts.
#[track_caller]
fn tap_until(page: &Page, target: &str, selector: &str, text: &str) {
    page.tap(target);
    page.wait_until(&format!("document.querySelector('{selector}')?.textContent == '{text}'"));
}

fn a_blinker_is_tapped_in_stepped_and_undone(page: &Page) {
    pick_up(page);
    assert_fits(page);
    assert_eq!(page.eval_on("#next", "it.getBoundingClientRect().bottom <= innerHeight"), true);
    for (x, population) in [(4, "1"), (5, "2"), (6, "3")] {
        tap_until(page, &page.cell(x, 5), "#population", population);
    }
    tap_until(page, "#next", "#generation", "1");
    page.assert_board(5, 4, "# # #");
    tap_until(page, "#back", "#generation", "0");
    tap_until(page, "#clear", "#population", "0");
    tap_until(page, "#undo", "#population", "3");
    page.assert_board(4, 5, "###");
}

fn a_finger_draws_without_scrolling_and_autoplay_runs(page: &Page) {
    page.stop_clock();
    pick_up(page);
    page.drag(Pointer::Touch, &[6, 5, 4].map(|y| page.cell_centre(5, y)));
    page.wait_for_text("#population", "3");
    assert_eq!(page.eval("scrollY"), 0);
    tap_until(page, "label[for=autoplay]", "#generation", "1");
    page.pass_time(2000);
    page.assert_board(4, 5, "###");
    page.tap("label[for=autoplay]");
    page.wait_until("!document.getElementById('autoplay').checked");
    page.pass_time(2000);
    assert_eq!(page.text("#generation"), "3");
}

fn a_pattern_is_opened_saved_and_found_after_a_reload(page: &Page) {
    let open = |panel| {
        if panel == "boards" {
            page.tap("#more");
            page.wait_until("document.querySelector(':popover-open')");
        }
        page.tap(&format!("#show-{panel}"));
        page.wait_until(&format!("document.querySelector('#show-{panel}[aria-expanded=true]')"));
        page.wait_for_paint();
        assert_fits(page);
    };
    pick_up(page);
    open("patterns");
    page.fill("#search", "R-pentomino");
    tap_until(page, "#library li:not([hidden]) [name=open]", "#about-name", "R-pentomino");
    page.wait_until("document.querySelector('#show-patterns[aria-expanded=false]')");
    assert!(page.has("#autoplay:checked"));
    tap_until(page, "#reset", "#population", "5");
    open("boards");
    tap_until(page, "#save", "#saves b", "R-pentomino");
    tap_until(page, "#clear", "#population", "0");
    page.reload();
    open("boards");
    page.wait_for_boards(1);
    tap_until(page, "#saves [name=open]", "#population", "5");
    assert_eq!(page.eval("lifePage.life.toString()"), "0 1 1\n1 1 0\n0 1 0");

    // A stamp closes the sheet, and the second tap of a double tap finds something else in its place.
    assert!(page.has("#boards-panel[open]"));
    page.double_click(Pointer::Touch, "#saves [name=stamp]");
    page.wait_until("!document.querySelector('#boards-panel[open]')");
    assert!(page.has("#selection-tools[data-tool=stamp]"));
    assert_eq!(page.text("#population"), "5");
}

fn two_fingers_pan_a_large_world(page: &Page) {
    pick_up(page);
    page.load((200, 200), 100, 100, "## ##");
    page.wait_for_paint();
    let ((x, y), (left, top)) = (page.centre("#board"), page.corner());
    let slide = |x| [0, 24, 48, 72].map(|by| (x - by, y - by));
    page.two_fingers(&slide(x - 40), &slide(x + 80));
    page.wait_for_paint();
    let corner = page.corner();
    assert!(corner.0 > left && corner.1 > top, "from {left}, {top} to {corner:?}");
    assert_eq!(page.text("#population"), "4");
    assert_fits(page);
}

fn the_first_screen_offers_a_gun(page: &Page) {
    page.stop_clock();
    pick_up(page);
    tap_until(page, "#starters button", "#population", "36");
    page.pass_time(2100);
    assert_eq!([page.text("#generation"), page.text("#speed-name")], ["31", "15 a second"]);
    assert_eq!(page.count("#grid :checked").to_string(), page.text("#population"));
}

fn a_finger_can_choose_each_speed_up_to_60_a_second(page: &Page) {
    pick_up(page);
    tap_until(page, &page.cell(0, 0), "#population", "1");
    let (middle, y) = page.centre("#speed");
    let half = page.eval_on("#speed", "it.offsetWidth >> 1").as_i64().unwrap() as i32;
    let mut stops = Vec::new();
    // A tap every 8 pixels meets them all.
    for x in (middle - half + 4..middle + half).step_by(8) {
        page.drag(Pointer::Touch, &[(x, y)]);
        stops.push(page.value("#speed").parse::<u32>().unwrap());
    }
    stops.dedup();
    assert_eq!(stops[..10], [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
    page.drag(Pointer::Mouse, &[(middle, y), (10, y - 100)]);
    tap_until(page, "#faster", "#speed-name", "1 a second");
}

fn the_board_keeps_still_under_a_finger_while_a_long_message_goes(page: &Page) {
    pick_up(page);
    page.paste("These words are no pattern, and their refusal takes more lines than are set aside");
    page.wait_for_text("#problem", "is not a pattern");
    page.wait_for_paint();
    let top = || page.eval_on("#board", "it.getBoundingClientRect().top");
    let (before, (left, y), (right, _)) = (top(), page.cell_centre(2, 5), page.cell_centre(8, 5));
    page.dragging(Pointer::Touch, &[(left, y), (left + 40, y), (right, y)], || {
        page.wait_for_paint();
        assert_eq!((page.text("#problem"), top()), (String::new(), before.clone()));
    });
    page.assert_board(2, 5, "#######");
}

fn a_third_press_on_a_button_that_has_gone_ticks_no_cell(page: &Page) {
    page.viewport(360, 640);
    page.open("index.html#puzzle=block");
    page.wait_until("!document.getElementById('puzzle').hidden");
    page.click_times(3, Pointer::Mouse, "#leave-puzzle");
    assert!(page.has("#puzzle[hidden]"));
    assert_eq!(page.text("#population"), "0");
}
