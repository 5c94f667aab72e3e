//! Back, Reset, Go to, Undo, the verdict and the chart.

use browser::{Page, e2e_tests, json};

e2e_tests![
    back_crosses_an_edit_and_reset_returns_to_it,
    back_works_after_100_000_generations,
    a_long_jump_can_be_cancelled,
    a_forced_engine_stops_at_the_memory_cap_and_the_game_can_be_saved,
    undo_and_redo_work_by_button_and_key,
    the_verdict_names_what_the_board_became_and_when,
    autoplay_pauses_when_settled_only_if_asked,
];

const GLIDER: &str = ".#. ..# ###";

fn back_crosses_an_edit_and_reset_returns_to_it(page: &Page) {
    page.draw(4, 5, "###");
    assert!(page.has("#back[aria-disabled=true]"));
    page.go_to("3");
    page.click_cell(0, 0);
    assert_eq!([page.text("#generation"), page.text("#verdict")], ["3", ""]);
    let edited = page.board();
    page.go_to("9");
    page.click("#reset");
    assert_eq!([page.text("#generation"), page.board()], ["3", &edited]);
    page.click("#back");
    page.assert_board(4, 5, "###");
    page.press("Shift+Tab Tab Enter Enter Enter");
    assert_eq!(page.text("#generation"), "0");
    assert!(page.has("#back[aria-disabled=true]:focus"));
    page.click("#reset");
    assert_eq!([page.text("#generation"), page.board()], ["3", &edited]);
}

/// The glider moves one cell in 4 generations, and 100,000 is 16 past a multiple of 48.
fn back_works_after_100_000_generations(page: &Page) {
    page.load((12, 12), 1, 1, GLIDER);
    page.open_panel("world");
    page.choose("#world", "Wraps around (torus)");
    page.go_to("100,000");
    page.assert_board(5, 5, GLIDER);
    for generation in ["99,999", "99,998", "99,997", "99,996"] {
        page.click("#back");
        page.wait_for_text("#generation", generation);
    }
    page.assert_board(4, 4, GLIDER);
    page.go_to("4");
    page.assert_board(2, 2, GLIDER);
}

fn a_long_jump_can_be_cancelled(page: &Page) {
    page.load((1000, 1000), 0, 0, ".");
    page.click("#random");
    page.submit("#go-to", "1e9");
    page.wait_until("lifePage.life.generation > 0");
    page.click("#cancel");
    assert!(page.has("#progress-line[hidden]") && page.has("#next:focus"));
    let reached = page.eval("Number(lifePage.life.generation)").as_u64().unwrap();
    assert!(reached < 1_000_000_000);
    page.click("#next");
    page.wait_until(&format!("lifePage.life.generation == {}", reached + 1));
}

/// A long line sheds more lines to either side, at the speed of light.
fn a_forced_engine_stops_at_the_memory_cap_and_the_game_can_be_saved(page: &Page) {
    page.open_text("x = 200000, y = 1\n200000o!");
    page.open_panel("settings");
    page.click("#advanced summary");
    page.fill("#memory", "16");
    page.choose("#engine", "Tiles");
    page.assert_says("#engine-in-use", "Running on tiles");
    page.go_to("1e6");
    page.assert_says("#problem", "more than the memory cap of 16 MiB");
    let reached = page.eval("lifePage.life.generation + ' ' + lifePage.life.population");
    assert_ne!(page.text("#generation"), "0");
    page.open_panel("share");
    let (_, file) = page.download("#download");
    let read = format!("const it = Life.parse(new Uint8Array({file:?}))");
    assert_eq!(page.eval(&format!("{read}; it.generation + ' ' + it.population")), reached);
}

fn undo_and_redo_work_by_button_and_key(page: &Page) {
    assert!(page.has("#undo[aria-disabled=true]") && page.has("#redo[aria-disabled=true]"));
    page.draw(0, 0, "##");
    page.load((5, 5), 1, 1, GLIDER);
    page.click("#undo");
    assert_eq!(page.count("#grid input"), 144);
    page.assert_board(0, 0, "##");
    page.press("Ctrl+z Ctrl+z");
    page.assert_board(0, 0, ".");
    assert!(page.has("#undo[aria-disabled=true]:focus"));
    page.press("Ctrl+y Ctrl+Shift+z");
    page.assert_board(0, 0, "##");
    page.click("#redo");
    page.assert_board(1, 1, GLIDER);
    page.click("#undo");
    page.click_cell(5, 5);
    assert!(page.has("#redo[aria-disabled=true]"));
}

fn the_verdict_names_what_the_board_became_and_when(page: &Page) {
    for (picture, verdict) in [
        ("#.. .#. ..#", "Empty: died out at generation 2."),
        ("###", "Blinker: repeats every 2 generations, since generation 0."),
        (GLIDER, "Glider: travels down and right, one cell every 4 generations."),
        ("## #.", "Block: still since generation 1."),
    ] {
        page.load((12, 12), 4, 4, picture);
        assert_eq!(page.text("#verdict"), "");
        page.focus(&page.cell(0, 0));
        page.press("n n n n");
        page.wait_for_text("#verdict", verdict);
    }
    page.open_panel("explain");
    assert_eq!(page.text("#chart-caption"), "Population from generation 0 to 4; the peak is 4.");
    let heights = "[...it.points].map(point => Math.round(4 - point.y / 250))";
    assert_eq!(page.eval_on("#chart-line", heights), json!([3, 4, 4, 4, 4]));
}

fn autoplay_pauses_when_settled_only_if_asked(page: &Page) {
    page.stop_clock();
    page.draw(4, 4, "## #.");
    page.click("label[for=autoplay]");
    page.pass_time(5000);
    assert_eq!(
        [page.text("#generation"), page.text("#verdict")],
        ["6", "Block: still since generation 1."]
    );
    page.open_panel("explain");
    page.click("#reset");
    page.click("#pause-when-settled");
    page.click("label[for=autoplay]");
    page.pass_time(5000);
    assert!(page.has("#autoplay:not(:checked)"));
    assert_eq!(page.text("#generation"), "2");
}
