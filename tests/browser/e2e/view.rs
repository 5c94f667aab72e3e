//! The window on a large world: zoom, pan, Fit and the overview.

use browser::{Page, Pointer, e2e_tests};

e2e_tests![
    buttons_and_keys_zoom_pan_and_fit,
    the_wheel_zooms_about_the_pointer_and_pans_sideways,
    two_fingers_pan_and_pinch_without_painting,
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
    page.load((200, 200), 0, 0, ".");
    page.fill("#width", "50");
    page.fill("#height", "50");
    page.open_panel("view");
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

fn the_wheel_zooms_about_the_pointer_and_pans_sideways(page: &Page) {
    load_large_world(page);
    let (x, y) = page.cell_centre(10, 10);
    let point = (x + 5, y + 5);
    page.wheel(point, 48, 0);
    page.holding("Shift", || page.wheel(point, 0, 72));
    assert_eq!((page.corner(), cell_size(page)), ((5, 0), "24px".into()));
    page.wheel(point, 0, -120);
    assert_eq!(cell_size(page), "36px");
    page.drag(Pointer::Mouse, &[point]);
    assert_eq!(page.eval("lifePage.life.board[10][15]"), 1, "the cell under the pointer moved");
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

fn a_wide_world_is_fitted_beside_the_panels(page: &Page) {
    page.load((50, 10), 0, 0, "#");
    page.wait_for_paint();
    assert_eq!(page.count("#grid input"), 500);
}

fn the_table_holds_160_by_160_checkboxes(page: &Page) {
    page.viewport(1600, 1250);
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
    assert_eq!(page.eval_on("#view-hint", "it.checkVisibility()"), true);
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
