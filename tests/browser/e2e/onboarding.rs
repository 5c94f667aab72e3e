//! What someone new finds: starters, panels, the gallery, Look and the full screen.

use browser::{Media, Page, Pointer, e2e_tests, json};

e2e_tests![
    one_click_fires_a_gun_and_undo_brings_back_the_board,
    the_starters_pictures_move_unless_motion_is_reduced,
    one_panel_is_open_at_a_time_and_scripts_reach_those_built,
    the_gallery_is_filtered_and_ranks_names_first,
    look_pans_and_explains_a_large_pattern_without_changing_it,
    the_middle_and_right_buttons_pan,
    a_selection_is_dragged_and_select_stays_in_hand,
    the_full_screen_keeps_the_board_and_the_play_bar,
];

fn is_shown(page: &Page, selector: &str) -> bool {
    page.eval_on(selector, "it.checkVisibility()") == true
}

fn one_click_fires_a_gun_and_undo_brings_back_the_board(page: &Page) {
    page.stop_clock();
    page.draw(4, 5, "###");
    page.click("#starters button");
    page.pass_time(6030);
    // The gun has 36 cells, and fires five more every 30 generations.
    assert_eq!([page.text("#generation"), page.text("#population")], ["90", "51"]);
    assert_eq!(page.count("#grid :checked"), 51);
    assert_eq!(page.eval("document.title"), "Gosper glider gun – Checkbox Life");
    page.click("#undo");
    page.assert_board(4, 5, "###");
    assert_eq!(page.eval("document.title"), "Checkbox Life");

    page.prefer(&[Media::ReducedMotion]);
    page.click("#starters button:nth-child(2)");
    assert!(page.text("#population") == "48" && page.has("#autoplay:not(:checked)"));
}

fn the_starters_pictures_move_unless_motion_is_reduced(page: &Page) {
    // These bytes begin each frame of a GIF.
    let wait_for_frames = |count: &str| {
        page.wait_until(&format!(
            r"[...document.querySelectorAll('#starters .thumbnail')].filter(it => {{
                const gif = atob(getComputedStyle(it).backgroundImage.match(/base64,([\w+/]*)/)?.[1] ?? '');
                return gif.split('\x00\x21\xf9\x04').length - 1 {count};
            }}).length == 6"
        ));
    };
    wait_for_frames(">= 3");
    page.prefer(&[Media::ReducedMotion]);
    wait_for_frames("== 1");
}

fn one_panel_is_open_at_a_time_and_scripts_reach_those_built(page: &Page) {
    let open = || page.eval("[...document.querySelectorAll('details[open]')].map(it => it.id)");
    assert!(!page.has("#panels details"), "a panel is built before it opens");
    page.open_panel("explain");
    page.open_panel("world");
    page.open_panel("settings");
    assert_eq!(open(), json!(["settings-panel"]));
    assert!(!is_shown(page, "#welcome") && !is_shown(page, "#width") && is_shown(page, "#calm"));

    page.eval_on("#width", "it.value = 60; it.dispatchEvent(new Event('change'))");
    page.eval_on("#explain-panel", "it.open = true");
    page.wait_for_text("#why", "Dead, 0 live neighbours");
    assert_eq!((open(), page.count("#grid input")), (json!(["explain-panel"]), 720));

    let size = page.cell_size();
    page.click("#explain-panel > summary");
    page.wait_until("document.querySelector('#show-explain[aria-expanded=false]')");
    page.wait_for_paint();
    assert!(page.cell_size() > size, "the board has not taken the panel's room");
}

fn the_gallery_is_filtered_and_ranks_names_first(page: &Page) {
    page.click("#all-patterns");
    page.build_panel("world");
    assert_eq!(page.text("#library b"), "Gosper glider gun");
    for (query, first) in [("lwss", "Lightweight spaceship"), ("Gleiter", "Glider")] {
        page.fill("#search", query);
        assert_eq!(page.text("#library b"), first);
    }
    page.fill("#search", "");
    page.choose("#category", "Still lifes");
    assert_eq!((page.count("#library li"), is_shown(page, "#starters")), (16, false));

    page.choose("#category", "All kinds");
    page.fill("#search", "Gemini & co");
    let wiki = "https://conwaylife.com/w/index.php?search=Gemini%20%26%20co";
    assert!(is_shown(page, &format!("a[href='{wiki}'][target=_blank]")));
    page.fill("#search", "HighLife");
    assert!(!is_shown(page, "#search-wiki"));
    page.click("#library [name=open]");
    assert_eq!(page.value("#rule"), "B36/S23");
    assert!(page.has("#autoplay:checked") && is_shown(page, "#about-comments"));
}

fn look_pans_and_explains_a_large_pattern_without_changing_it(page: &Page) {
    let cells = || page.eval("lifePage.life.toRLE()");
    for &pointer in page.pointers() {
        page.eval_on("#clear", "it.click()");
        page.paste(&format!("x = 3000, y = 3000\n{}!", "3000o100$".repeat(30)));
        assert!(page.has("#tool-look[aria-pressed=true]") && is_shown(page, "#overview"));
        let (before, (x, y)) = (cells(), page.centre("#board"));
        page.drag(pointer, &[(x, y), (x + 30, y + 30)]);
        page.drag(pointer, &[(x - 40, y)]);
        page.wait_for_text("#notice", "Alive, 2 live neighbours: survives.");
        assert!(page.has("#grid [tabindex='0']:checked"), "{pointer:?}");

        let corner = page.corner();
        page.drag(pointer, &[page.cell_centre(9, 9), page.cell_centre(5, 7)]);
        assert_eq!(page.corner(), (corner.0 + 4, corner.1 + 2), "{pointer:?}");
        page.drag(pointer, &[page.cell_centre(3, 3)]);
        page.wait_for_text("#notice", "Dead, 0 live neighbours");
        page.focus("#grid [tabindex='0']");
        page.press("Right Space");
        page.wait_for_paint();
        assert!(cells() == before && !page.has("#grid :focus:checked"), "{pointer:?}");
    }
}

fn the_middle_and_right_buttons_pan(page: &Page) {
    page.load((200, 200), 0, 0, ".");
    for (button, corner) in [(Pointer::MiddleButton, (3, 2)), (Pointer::RightButton, (6, 4))] {
        page.drag(button, &[page.cell_centre(8, 8), page.cell_centre(5, 6)]);
        assert_eq!((page.corner(), page.text("#population")), (corner, "0".into()));
    }
    page.click_cell(1, 2);
    assert_eq!(
        [page.text("#cursor-place"), page.text("#scale")],
        ["row 7, column 8", "1 cell is 24 pixels"]
    );
    let (marker, cell) = (page.eval_on("#marker", MIDDLE), page.eval_on("#grid :checked", MIDDLE));
    assert_eq!(marker, cell);
    assert_eq!([page.text("#column-numbers span"), page.text("#row-numbers span")], ["7", "5"]);
}

fn a_selection_is_dragged_and_select_stays_in_hand(page: &Page) {
    for &pointer in page.pointers() {
        let drag = |path: [(usize, usize); 2]| {
            page.drag(pointer, &path.map(|(x, y)| page.cell_centre(x, y)));
        };
        page.load((12, 12), 1, 1, ".#. ..# ###");
        for _ in 0..2 {
            page.click("#select");
            page.wait_for_paint();
            drag([(0, 0), (4, 4)]);
        }
        drag([(1, 1), (6, 4)]);
        page.assert_board(6, 4, ".#. ..# ###");
    }
    page.eval_on("#select", "it.click()");
    assert!(page.has("#tool-draw[aria-pressed=true]"));
}

const MIDDLE: &str = "const { x, y, width, height } = it.getBoundingClientRect();
    [x + width / 2, y + height / 2].map(place => Math.floor(place / 4))";

/// A headless browser's screen is smaller than its window, so the browser is made to refuse.
fn the_full_screen_keeps_the_board_and_the_play_bar(page: &Page) {
    page.eval(
        "Element.prototype.requestFullscreen = () => Promise.reject(globalThis.asked = true)",
    );
    let size = page.cell_size();
    page.click("#full-screen");
    page.wait_for_paint();
    assert!(page.cell_size() > size && page.eval("asked") == true);
    let shown =
        ["#grid", "#next", "#speed", "nav", "#side", "#select"].map(|it| is_shown(page, it));
    assert_eq!(shown, [true, true, true, false, false, false]);
    page.press("Escape");
    page.wait_for_paint();
    assert!(page.cell_size() == size && is_shown(page, "#starters"));
}
