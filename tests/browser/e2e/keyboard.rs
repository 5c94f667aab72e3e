//! Playing without a mouse, as the ARIA grid pattern describes.

use browser::{Page, e2e_tests};

e2e_tests![
    a_blinker_can_be_drawn_and_stepped,
    the_board_is_one_tab_stop_that_remembers_its_cell,
    arrows_move_and_stop_at_the_edges,
    a_held_arrow_repeats,
    home_end_and_page_keys_jump,
    keys_carry_on_from_a_clicked_cell,
    keys_do_not_scroll_the_page,
    letters_are_shortcuts_only_on_the_board,
    letters_work_on_a_russian_layout,
    arrows_and_steps_play_from_the_start_and_after_any_click,
    space_and_enter_belong_to_the_control_that_was_clicked,
    delete_and_copy_reach_the_board_after_a_click,
    a_button_reached_by_tab_keeps_its_keys,
    the_keys_are_named_as_a_mac_names_them,
];

/// Presses each chord in turn, and checks where it leaves the focus.
#[track_caller]
fn walk(page: &Page, steps: &[(&str, (usize, usize))]) {
    for &(keys, cell) in steps {
        page.press(keys);
        assert_eq!(page.focused_cell(), Some(cell), "after {keys}");
    }
}

fn a_blinker_can_be_drawn_and_stepped(page: &Page) {
    page.press("Tab Down Space Right Space Right Space Right Space Space");
    page.assert_board(0, 1, "###");
    page.press("Tab Enter");
    page.assert_board(1, 0, "# # #");
    page.press("Space");
    page.assert_board(0, 1, "###");
}

fn the_board_is_one_tab_stop_that_remembers_its_cell(page: &Page) {
    walk(page, &[("Tab", (0, 0)), ("Right Right Down", (2, 1))]);
    assert_eq!(page.count("#grid input:not([tabindex='-1'])"), 1);
    page.press("Tab");
    assert!(page.has("#next:focus"));
    walk(page, &[("Shift+Tab", (2, 1))]);
}

fn arrows_move_and_stop_at_the_edges(page: &Page) {
    walk(page, &[("Tab Left", (0, 0)), ("Up", (0, 0)), ("Right", (1, 0)), ("Down", (1, 1))]);
    walk(page, &[("Left Left", (0, 1)), ("Up", (0, 0)), ("End Right", (11, 0))]);
    walk(page, &[("Ctrl+End Right", (11, 11)), ("Down", (11, 11))]);
    page.assert_board(0, 0, ".");
}

fn a_held_arrow_repeats(page: &Page) {
    page.press("Tab");
    page.hold("Right", 5);
    assert_eq!(page.focused_cell(), Some((5, 0)));
    page.hold("Down", 15);
    assert_eq!(page.focused_cell(), Some((5, 11)));
}

fn home_end_and_page_keys_jump(page: &Page) {
    walk(page, &[("Tab Down Right End", (11, 1)), ("Home", (0, 1))]);
    walk(page, &[("Ctrl+End", (11, 11)), ("Ctrl+Home", (0, 0))]);
    walk(page, &[("Right PageDown", (1, 10)), ("PageDown", (1, 11))]);
    walk(page, &[("PageUp", (1, 1)), ("PageUp", (1, 0))]);
}

fn keys_carry_on_from_a_clicked_cell(page: &Page) {
    page.click_cell(6, 8);
    walk(page, &[("Right Space", (7, 8)), ("Tab Shift+Tab", (7, 8))]);
    page.assert_board(6, 8, "##");
}

fn keys_do_not_scroll_the_page(page: &Page) {
    page.eval("document.body.style.cssText = 'padding-right: 3000px; padding-bottom: 3000px; width: 4000px'");
    page.focus(&page.cell(0, 0));
    page.eval("scrollTo(20, 20)");
    for keys in ["Up Left Home PageUp Ctrl+Home", "Ctrl+End Down Right End PageDown Space"] {
        page.press(keys);
        page.wait_for_paint();
        assert_eq!(page.eval("`${scrollX} ${scrollY}`"), "20 20", "after {keys}");
    }
    // The same key does scroll from outside the board, so the check above can fail.
    page.focus("#next");
    page.press("PageDown");
    page.wait_until("scrollY > 20");
}

fn letters_are_shortcuts_only_on_the_board(page: &Page) {
    page.stop_clock();
    page.draw(4, 5, "###");
    for (keys, generation) in [("n n n", "3"), ("b", "2"), ("p", "3")] {
        page.press(keys);
        assert_eq!(page.text("#generation"), generation, "after {keys}");
    }
    assert!(page.has("#autoplay:checked"));
    page.press("p");
    page.open_panel("boards");
    let size = page.style("#grid input", "width");
    for elsewhere in ["#clear", "#save-name"] {
        page.focus(elsewhere);
        page.press("n n b p -");
        assert_eq!([page.text("#generation"), page.style("#grid input", "width")], ["3", &size]);
    }
    assert_eq!(page.value("#save-name"), "nnbp-");
    page.press("Ctrl+z");
    page.assert_board(5, 4, "# # #");

    page.open_panel("learn");
    assert_eq!(page.count("#learn-panel ol:not(#puzzles) li"), 4);
    page.assert_says("#keys", "N, B, P");
}

/// No driver can change the layout, so the events are made up.
fn letters_work_on_a_russian_layout(page: &Page) {
    page.draw(4, 5, "###");
    let press = |key: &str| {
        page.eval(&format!(
            "document.activeElement.dispatchEvent(new KeyboardEvent('keydown', {{ {key}, bubbles: true }}))"
        ))
    };
    press("key: 'т', code: 'KeyN'");
    page.assert_board(5, 4, "# # #");
    press("key: 'я', code: 'KeyZ', ctrlKey: true");
    page.assert_board(4, 5, "##");
}

fn arrows_and_steps_play_from_the_start_and_after_any_click(page: &Page) {
    page.stop_clock();
    page.press("Space Right Space");
    page.assert_board(0, 0, "##");
    page.reload();
    page.press("n");
    assert_eq!((page.text("#generation"), page.focused_cell()), ("1".into(), Some((0, 0))));
    let buttons = ["#next", "#undo", "#fit", "#tool-draw", "#show-view", "#trails", "#faster"];
    for button in buttons.into_iter().chain(["label[for=autoplay]", "#show-view"]) {
        page.eval_on("#clear", "it.click()");
        page.click_cell(4, 4);
        page.click(button);
        page.press("Down Space");
        assert!(page.has(&format!("{}:checked:focus", page.cell(4, 5))), "after {button}");
    }
}

fn space_and_enter_belong_to_the_control_that_was_clicked(page: &Page) {
    page.stop_clock();
    page.draw(4, 5, "## ##");
    page.click("label[for=autoplay]");
    page.press("Space");
    assert!(!page.has("#autoplay:checked"));
    page.click("#next");
    page.press("Space Enter");
    assert_eq!(page.text("#generation"), "4");
    page.assert_board(4, 5, "## ##");
}

fn delete_and_copy_reach_the_board_after_a_click(page: &Page) {
    page.draw(4, 5, "###");
    page.press("Ctrl+a");
    page.click("#fit");
    page.press("Ctrl+c");
    page.wait_for_text("#notice", "Selection copied");
    page.click("#fit");
    page.press("Delete");
    page.assert_board(0, 0, ".");
}

fn a_button_reached_by_tab_keeps_its_keys(page: &Page) {
    page.draw(4, 5, "###");
    page.click("#next");
    page.press("Tab Shift+Tab Space Enter Down");
    assert!(page.has("#next:focus"));
    assert_eq!([page.text("#generation"), page.text("#population")], ["3", "3"]);
    page.focus("#show-world");
    page.press("Enter");
    assert!(page.has("#world-panel[open] > summary:focus"));
    page.press("Escape");
    assert!(page.has("#show-world[aria-expanded=false]:focus"));
}

fn the_keys_are_named_as_a_mac_names_them(page: &Page) {
    page.build_panel("learn");
    page.assert_says("#keys", "Ctrl+A");
    page.preload("Object.defineProperty(navigator, 'platform', { value: 'MacIntel' })");
    page.reload();
    page.build_panel("learn");
    page.open_panel("settings");
    for language in ["English", "Deutsch"] {
        page.choose("#language", language);
        let keys = page.text("#keys");
        assert!(keys.contains("Command+A") && !keys.contains("Ctrl") && !keys.contains("Strg"));
    }
}
