//! Back, Reset, Go to, Undo, the verdict and the chart.

use browser::{Page, Pointer, e2e_tests};

e2e_tests![
    back_crosses_an_edit_and_reset_returns_to_it,
    back_works_after_100_000_generations,
    a_long_jump_can_be_cancelled,
    a_forced_engine_stops_at_the_memory_cap_and_the_game_can_be_saved,
    undo_and_redo_work_by_button_and_key,
    the_verdict_names_what_the_board_became_and_when,
    the_chart_shows_the_whole_run_and_goes_to_a_generation,
    autoplay_pauses_when_settled_only_if_asked,
];

const GLIDER: &str = ".#. ..# ###";

fn back_crosses_an_edit_and_reset_returns_to_it(page: &Page) {
    assert!(page.has("#back[aria-disabled=true]"));
    page.draw(4, 5, "###");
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
    assert!(page.has("#back:focus"));
    page.assert_says("#notice", "Nothing earlier is recorded.");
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

/// A soup under this rule never settles, so the jump cannot end by itself.
fn a_long_jump_can_be_cancelled(page: &Page) {
    page.open_text("x = 1, y = 1, rule = B34/S34:T1000,1000\nb!");
    page.click("#fit");
    page.click("#random");
    page.wait_until("lifePage.life.population > 100000");
    page.begin_going_to("1e9");
    page.wait_until("lifePage.life.generation > 0");
    // The counters grow beside it, and must not push it from under the pointer.
    let place = page.centre("#cancel");
    page.wait_until("lifePage.life.generation > 1000");
    assert_eq!(page.centre("#cancel"), place);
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
    page.assert_says("#problem", "more than the memory limit of 16 MiB");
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
}

fn the_chart_shows_the_whole_run_and_goes_to_a_generation(page: &Page) {
    page.open_text("x = 3, y = 3\nb2o$2o$bo!");
    page.go_to("1103");
    page.open_panel("explain");
    page.wait_for_text("#chart-caption", "0 to 1,103. The peak is 319, in generation 821.");
    let csv = String::from_utf8(page.download("#chart-csv").1).unwrap();
    assert_eq!((csv.lines().count(), csv.lines().nth(822)), (1105, Some("821,319,0")));

    let middle = "const box = it.getBoundingClientRect();
                  [box.x + box.width / 2, box.y + box.height / 2].map(Math.round)";
    let peak = page.eval_on("#chart circle.peak", middle);
    let [x, y] = [0, 1].map(|index| peak[index].as_i64().unwrap() as i32);
    page.drag(Pointer::Mouse, &[(x, y)]);
    page.wait_for_text("#generation", "821");
    assert!(page.has("#chart-slider[aria-valuetext='Generation 821, population 319']"));
    for (keys, generation) in [("Left Left", "819"), ("End", "1,103")] {
        page.press(keys);
        page.wait_for_text("#generation", generation);
    }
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
