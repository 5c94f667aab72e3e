//! The world's size and edges.

use browser::{Page, e2e_tests};

e2e_tests![
    a_shifted_torus_is_named_until_a_plain_one_is_chosen,
    resizing_keeps_the_pattern_and_says_what_is_cut_off,
    bad_entries_get_the_range_and_change_nothing,
    a_glider_goes_round_a_torus_in_48_generations,
    walls_that_are_hit_or_zoomed_past_can_be_removed,
    each_world_joins_its_edges_and_each_rule_runs,
    the_plane_is_shown_and_followed_far_from_the_origin,
    a_field_s_message_outlasts_the_click_that_leaves_the_field,
    arrowing_through_the_worlds_and_back_changes_nothing,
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
    for (field, text, range, before) in [
        ("#width", "0", "width must be a whole number from 1 to 2,000,000,000", "12"),
        ("#height", "2000000001", "height must be a whole number from 1 to 2,000,000,000", "12"),
        ("#width", "2.5", "width must be", "12"),
        ("#height", "ten", "height must be", "12"),
        ("#density", "-1", "“How full” must be a whole number from 1 to 100", "35"),
    ] {
        page.open_panel(if field == "#density" { "search" } else { "world" });
        page.fill(field, text);
        page.assert_says("#problem", range);
        assert_eq!(page.value(field), before, "after {text}");
    }
    page.go_to("soon");
    page.assert_says("#problem", "generation must be a whole number, 0 or more");
    page.assert_board(1, 1, GLIDER);
    assert_eq!(page.count("#grid input"), 144);
    page.click("#next");
    assert_eq!(page.text("#problem"), "");
}

fn a_glider_goes_round_a_torus_in_48_generations(page: &Page) {
    page.load((12, 12), 1, 1, GLIDER);
    page.open_panel("world");
    page.choose("#world", "Wraps around (torus)");
    page.go_to("47");
    let flies = "Glider: travels down and right, one cell every 4 generations.";
    assert_eq!(page.text("#verdict"), flies);
    page.click("#next");
    page.assert_board(1, 1, GLIDER);
    page.wait_for_text("#verdict", "Repeating every 48 generations, since generation 0.");
    assert_eq!(page.text("#notice"), "");
    page.click("#undo");
    assert_eq!([page.value("#world"), page.text("#generation")], ["bounded", "0"]);
}

/// The glider's bottom row is the world's at generation 32, and its next step reaches below it.
fn walls_that_are_hit_or_zoomed_past_can_be_removed(page: &Page) {
    page.build_panel("world");
    page.load((12, 12), 1, 1, GLIDER);
    page.go_to("32");
    assert!(page.text("#notice").is_empty() && page.has("#offer[hidden]"));
    page.click("#zoom-out");
    assert_eq!([page.text("#offer"), page.value("#world")], ["Remove walls", "bounded"]);
    page.click("#offer");
    assert!(page.count("#grid input") >= 24 * 24);
    page.go_to("40");
    assert_eq!([page.value("#world"), page.text("#population")], ["infinite", "5"]);
    page.click("#undo");
    page.go_to("40");
    page.wait_for_text("#notice", "It hit a wall.");
}

/// A line of three along an edge gives birth past its middle, wherever that is joined on.
fn each_world_joins_its_edges_and_each_rule_runs(page: &Page) {
    page.open_panel("world");
    for (world, births) in [
        ("Wraps around (torus)", [(3, 10), (10, 7)]),
        ("One flip (Klein bottle)", [(3, 10), (10, 3)]),
        ("Two flips (cross-surface)", [(7, 10), (10, 3)]),
        ("Sphere", [(0, 3), (7, 0)]),
    ] {
        page.load((11, 11), 0, 0, "..### . . . . . # # #");
        page.choose("#world", world);
        page.click("#next");
        let born = births.map(|(x, y)| page.has(&format!("{}:checked", page.cell(x, y))));
        assert!(born == [true; 2] && page.text("#population") == "6", "{world}\n{}", page.board());
    }
    page.load((7, 7), 1, 0, "###");
    page.choose("#world", "Endless");
    assert!(page.has("#width:disabled") && page.value("#width").is_empty());
    page.click("#next");
    assert!(page.has("input[aria-label='Row 0, column 3']:checked"));

    page.load((7, 7), 2, 2, "##");
    page.choose("#rule-menu", "Seeds");
    assert_eq!(page.value("#rule"), "B2/S");
    page.click("#next");
    page.assert_board(2, 1, "## .. ##");
    page.fill("#rule", "23/36:T9,8");
    let fields = || ["#rule", "#rule-menu", "#world", "#width"].map(|field| page.value(field));
    assert_eq!(fields(), ["B36/S23", "B36/S23", "torus", "9"]);
    page.fill("#rule", "b35/s2");
    page.fill("#rule", "Absent");
    page.assert_says("#problem", "Absent.rule");
    page.reload();
    page.open_panel("world");
    assert_eq!(fields(), ["B35/S2", "", "torus", "9"]);
    page.assert_board(2, 1, "## .. ##");
}

fn the_plane_is_shown_and_followed_far_from_the_origin(page: &Page) {
    page.open_text("#CXRLE Pos=4000000000000000000,-5000000000000\nx = 3, y = 3\nbo$2bo$3o!");
    let nose = "Row -4,999,999,999,997, column 4,000,000,000,000,000,003";
    page.click(&format!("input[aria-label='{nose}']:checked"));
    assert_eq!(page.text("#population"), "4");
    page.click("#undo");
    page.go_to("400");
    assert_eq!(page.count("#grid :checked"), 0);
    page.open_panel("view");
    page.click("#follow");
    assert_eq!(page.count("#grid :checked"), 5);
    page.go_to("1e9");
    assert_eq!(page.count("#grid :checked"), 5);

    page.open_text("#Life 1.06\n0 0\n1000000000 1000000000");
    let dots = "const { data } = it.getContext('2d').getImageData(0, 0, it.width, it.height);
                data.filter((value, index) => index % 4 == 3 && value == 255).length";
    assert_eq!(page.eval_on("#overview:not([hidden])", dots), 2);
    page.focus("#overview");
    page.press("Ctrl+End Enter");
    assert!(page.has("input[aria-label='Row 1,000,000,001, column 1,000,000,001']:checked:focus"));
}

fn a_shifted_torus_is_named_until_a_plain_one_is_chosen(page: &Page) {
    page.open_panel("world");
    page.fill("#rule", "B3/S23:T30+5,20");
    assert_eq!(page.text("#world :checked"), "Wraps around with a shift (T30+5,20)");
    assert_eq!(page.value("#world"), "torus");
    page.choose("#world", "Wraps around (torus)");
    assert_eq!(
        (page.text("#world :checked"), page.count("#world option")),
        ("Wraps around (torus)".into(), 7)
    );
}

fn a_field_s_message_outlasts_the_click_that_leaves_the_field(page: &Page) {
    page.draw(9, 5, "###");
    page.open_panel("world");
    for (field, text, line, said) in [
        ("#rule", "B9/S23", "#problem", "9 live neighbours"),
        ("#width", "4", "#notice", "cut off"),
    ] {
        page.click(field);
        page.press("Ctrl+a");
        page.type_text(text);
        page.click("#next");
        page.assert_says(line, said);
        page.click("#next");
        assert!(!page.text(line).contains(said));
    }
    assert_eq!(page.text("#generation"), "4");
}

fn arrowing_through_the_worlds_and_back_changes_nothing(page: &Page) {
    page.load((40, 30), 37, 27, GLIDER);
    let before = page.eval("lifePage.life.toRLE()");
    page.open_panel("world");
    page.focus("#world");
    page.press("Down Down Down Down Down Down");
    assert_eq!(page.value("#world"), "cube");
    page.press("Up Up Up Up Up Up");
    assert_eq!(page.eval("lifePage.life.toRLE()"), before);
}
