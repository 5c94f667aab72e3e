//! The world's size and edges.

use browser::{Page, journeys};

journeys![
    resizing_keeps_the_pattern_and_says_what_is_cut_off,
    bad_entries_get_the_range_and_change_nothing,
    a_glider_goes_round_a_torus_in_48_generations,
    dead_edges_that_matter_offer_a_larger_world,
];

const GLIDER: &str = ".#. ..# ###";

fn resizing_keeps_the_pattern_and_says_what_is_cut_off(page: &Page) {
    page.load((12, 12), 0, 0, "#.##");
    page.open_panel("world");
    page.fill("#width", "30");
    page.fill("#height", "2");
    assert_eq!((page.count("#grid input"), page.text("#notice")), (60, String::new()));
    page.assert_board(0, 0, "#.##");
    page.fill("#width", "1");
    page.assert_says("#notice", "2 live cells were cut off");
    page.fill("#height", "1");
    assert_eq!(page.board(), "#");
    page.click("#undo");
    page.click("#undo");
    assert_eq!([page.value("#width"), page.value("#height")], ["30", "2"]);
    page.assert_board(0, 0, "#.##");
}

fn bad_entries_get_the_range_and_change_nothing(page: &Page) {
    page.load((12, 12), 1, 1, GLIDER);
    page.open_panel("world");
    for (field, text, range, before) in [
        ("#width", "0", "width must be a whole number from 1 to 2,000,000,000", "12"),
        ("#height", "2000000001", "height must be a whole number from 1 to 2,000,000,000", "12"),
        ("#width", "2.5", "width must be", "12"),
        ("#height", "ten", "height must be", "12"),
        ("#density", "-1", "density must be a whole number from 1 to 100", "35"),
    ] {
        page.fill(field, text);
        page.assert_says("#problem", range);
        assert_eq!(page.value(field), before, "after {text}");
    }
    page.go_to("soon");
    page.assert_says("#problem", "generation must be a whole number from 0");
    page.assert_board(1, 1, GLIDER);
    assert_eq!(page.count("#grid input"), 144);
    page.click("#next");
    assert_eq!(page.text("#problem"), "");
}

fn a_glider_goes_round_a_torus_in_48_generations(page: &Page) {
    page.load((12, 12), 1, 1, GLIDER);
    page.open_panel("world");
    page.choose("#world", "Torus");
    page.go_to("47");
    assert_eq!(page.text("#verdict"), "");
    page.click("#next");
    page.assert_board(1, 1, GLIDER);
    page.wait_for_text("#verdict", "Repeating every 48 generations, since generation 0.");
    assert_eq!(page.text("#notice"), "");
    page.click("#undo");
    assert_eq!([page.value("#world"), page.text("#generation")], ["bounded", "0"]);
}

/// The glider's bottom row is the world's at generation 32, and its next step reaches below it.
fn dead_edges_that_matter_offer_a_larger_world(page: &Page) {
    page.load((12, 12), 1, 1, GLIDER);
    page.go_to("32");
    assert!(page.text("#notice").is_empty() && page.has("#offer[hidden]"));
    page.go_to("40");
    page.wait_for_text("#notice", "From generation 33, the dead edges");
    page.click("#offer");
    assert_eq!([page.value("#width"), page.text("#generation")], ["24", "32"]);
    page.assert_board(15, 15, GLIDER);
    page.go_to("40");
    page.assert_board(17, 17, GLIDER);
}
