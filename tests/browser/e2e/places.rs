//! Find a place, lanes and the logic gates.

use browser::{Page, e2e_tests};

e2e_tests![an_eater_finds_its_place_by_keys_and_touch, a_gate_is_switched_under_the_board];

fn an_eater_finds_its_place_by_keys_and_touch(page: &Page) {
    page.load(
        (24, 24),
        1,
        1,
        ".#. ..# ### . . . . . . . . ...........## ...........#.# .............# .............##",
    );
    page.focus(&page.cell(12, 12));
    page.press("e m t z");
    page.wait_for_text("#notice", "places where it survives.");
    assert!(page.eval_on("#find-marks", "it.getBoundingClientRect().width > 100") == true);

    page.viewport(360, 640);
    page.tap("#find-place");
    page.wait_for_text("#notice", "Place 1 of");
    page.tap("#place");
    page.wait_until("document.getElementById('place-marks').hasAttribute('hidden')");
    assert_eq!(page.text("#population"), "12");
    page.go_to("200");
    assert_eq!(page.text("#population"), "7");
}

fn a_gate_is_switched_under_the_board(page: &Page) {
    page.open_panel("patterns");
    page.fill("#search", "AND gate");
    page.click("[aria-label='Open AND gate']");
    page.wait_for_text("#labels", "A = 1");
    page.focus("#input-b");
    page.press("Space");
    page.wait_for_text("#labels", "B = 0");
    assert!(page.has("#input-a:checked") && page.has("#input-b:focus:not(:checked)"));

    page.open_panel("search");
    page.click("#lanes");
    page.wait_until("document.getElementById('lane-marks').getAttribute('d')");
}
