//! The window on a large world: zoom, pan, Fit and the overview.

use browser::{Page, Pointer, journeys};

journeys![
    buttons_and_keys_zoom_pan_and_fit,
    the_wheel_pans_and_zooms_only_with_ctrl,
    two_fingers_pan_and_pinch_without_painting,
    an_open_panel_and_the_board_are_seen_together,
    a_wide_world_is_fitted_beside_the_panels,
    the_table_holds_160_by_160_checkboxes,
    the_overview_shows_a_lone_cell_and_leads_back_to_it,
];

fn cell_size(page: &Page) -> String {
    page.style("#grid input", "width")
}

/// An empty world far larger than the window, which is at its top left corner.
fn load_large_world(page: &Page) {
    page.load((200, 200), 0, 0, ".");
    assert_eq!((page.corner(), cell_size(page)), ((0, 0), "24px".into()));
}

fn buttons_and_keys_zoom_pan_and_fit(page: &Page) {
    page.open_panel("world");
    page.fill("#width", "50");
    page.fill("#height", "50");
    page.click("#pan-right");
    page.click("#pan-down");
    let (x, y) = page.corner();
    assert!(x > 0 && y > 0);
    page.click_cell(0, 0);
    assert_eq!(page.eval(&format!("lifePage.life.board[{y}][{x}]")), 1);
    page.click("#pan-left");
    page.click("#pan-up");
    assert_eq!(page.corner(), (0, 0));
    page.click("#zoom-in");
    assert_eq!(cell_size(page), "36px");
    page.click("#zoom-out");
    assert_eq!(cell_size(page), "24px");
    page.click("#fit");
    assert_eq!(page.count("#grid input"), 2500);
    page.assert_board(x, y, "#");

    page.focus(&page.cell(0, 0));
    page.press("+ + + +");
    assert_eq!((page.corner(), cell_size(page)), ((0, 0), "36px".into()));
    page.press("- Ctrl+Right Ctrl+Down");
    assert_eq!(page.corner(), (x, y));
    page.press("Ctrl+End Space");
    assert!(page.has("input[aria-label='Row 50, column 50']:checked:focus"));
    page.press("f");
    assert_eq!((page.corner(), page.focused_cell()), ((0, 0), Some((49, 49))));
}

fn the_wheel_pans_and_zooms_only_with_ctrl(page: &Page) {
    page.viewport(1280, 500);
    page.wheel(page.cell_centre(5, 5), 0, 48);
    page.wait_until("scrollY > 0");

    page.viewport(1280, 900);
    load_large_world(page);
    let point = page.cell_centre(10, 10);
    page.wheel(point, 48, 120);
    assert_eq!((page.corner(), cell_size(page)), ((2, 5), "24px".into()));
    page.holding("Ctrl", || page.wheel(point, 0, -120));
    assert_eq!(cell_size(page), "36px");
    page.drag(Pointer::Mouse, &[point]);
    assert_eq!(page.eval("lifePage.life.board[15][12]"), 1, "the cell under the pointer moved");
    page.holding("Ctrl", || page.wheel(point, 0, 120));
    assert_eq!(cell_size(page), "24px");
    assert_eq!(page.eval("devicePixelRatio * visualViewport.scale"), 1);
}

fn two_fingers_pan_and_pinch_without_painting(page: &Page) {
    load_large_world(page);
    let (x, y) = page.cell_centre(18, 14);
    let slide = |x| [0, 24, 48, 72].map(|by| (x - by, y - by));
    page.two_fingers(&slide(x - 150), &slide(x + 150));
    page.wait_for_paint();
    assert_eq!((page.corner(), cell_size(page)), ((3, 3), "24px".into()));
    let [left, right] = [-1, 1].map(|way| [100, 120, 140].map(|by| (x + way * by, y)));
    page.two_fingers(&left, &right);
    page.wait_for_paint();
    assert_eq!(cell_size(page), "36px");
    let [left, right] = [-1, 1].map(|way| [200, 150, 100].map(|by| (x + way * by, y)));
    page.two_fingers(&left, &right);
    page.wait_for_paint();
    assert_eq!(cell_size(page), "20px");
    assert_eq!(page.text("#population"), "0");
}

fn an_open_panel_and_the_board_are_seen_together(page: &Page) {
    let boxes = || {
        page.wait_for_paint();
        page.eval(
            "['board', 'next', 'fit'].map(id => document.getElementById(id).getBoundingClientRect())
             .map(({ x, y, right, bottom }) => [x, y, right, bottom].map(Math.round))",
        )
    };
    page.viewport(1280, 680);
    let first = page.centre("#board");
    page.open_panel("world");
    assert_eq!(page.centre("#board"), first);
    for (width, side) in [(1280, "12"), (1024, "20"), (1024, "300"), (1280, "200")] {
        page.viewport(width, 680);
        page.fill("#width", side);
        page.fill("#height", side);
        page.click("#fit");
        let [board, next, fit]: [[i32; 4]; 3] = serde_json::from_value(boxes()).unwrap();
        assert!(board[2] < fit[0], "the panel is over the board of {side}");
        assert!([board, next, fit].iter().all(|it| it[1] >= 0 && it[3] <= 680), "{side}");
    }
}

fn a_wide_world_is_fitted_beside_the_panels(page: &Page) {
    page.load((50, 10), 0, 0, "#");
    page.wait_for_paint();
    assert_eq!(page.count("#grid input"), 500);
}

fn the_table_holds_160_by_160_checkboxes(page: &Page) {
    page.viewport(1400, 1250);
    page.load((160, 160), 157, 158, "###");
    assert_eq!((page.count("#grid input[type=checkbox]"), cell_size(page)), (25_600, "6px".into()));
    page.click_cell(158, 158);
    page.assert_board(157, 158, "#.#");
}

fn the_overview_shows_a_lone_cell_and_leads_back_to_it(page: &Page) {
    const LONE: &str = "input[aria-label='Row 701, column 901']:checked";
    page.load((1000, 1000), 900, 700, "#");
    page.focus(LONE);
    page.press("f");
    assert!(page.has("#overview:focus") && !page.has("#grid input"));
    assert_eq!(page.eval_on("#overview-hint", "it.checkVisibility()"), true);
    page.press("Enter");
    assert!(page.has(&format!("{LONE}:focus")));

    for &pointer in page.pointers() {
        page.press("f");
        let dots = page.eval_on(
            "#overview",
            "const { data } = it.getContext('2d').getImageData(0, 0, it.width, it.height);
             const box = it.getBoundingClientRect(), dots = [];
             for (let i = 0; i < data.length / 4; i++)
               if (data[4 * i + 3] == 255)
                 dots.push([box.x + i % it.width, box.y + i / it.width].map(Math.floor));
             dots",
        );
        let dots: Vec<browser::Point> = serde_json::from_value(dots).unwrap();
        assert_eq!(dots.len(), 1);
        page.drag(pointer, &dots);
        page.wait_for_paint();
        assert!(page.has(LONE) && page.has("#overview[hidden]"), "{pointer:?}");
        assert_eq!(page.text("#population"), "1", "{pointer:?}");
    }
}
