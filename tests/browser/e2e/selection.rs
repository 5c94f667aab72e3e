//! The library, stamps and the selection.

use browser::{Page, Pointer, e2e_tests};

e2e_tests![
    the_library_is_searched_opened_and_stamped_from,
    a_selection_is_turned_moved_and_pasted_with_each_pointer,
    the_keyboard_alone_selects_and_stamps_while_autoplay_runs,
    a_double_click_places_a_stamp_and_toggles_nothing,
    a_selection_that_wraps_is_outlined_on_both_sides,
    a_stray_paste_and_a_middle_click_leave_the_board_alone,
    enter_on_the_overview_places_and_tells_what_is_cut_off,
    the_paste_button_reads_the_clipboard_after_a_reload,
    a_double_click_opens_a_pattern_once_and_steps_twice,
    a_second_paste_is_a_stamp_and_the_paste_box_can_stamp,
];

/// The cells held over the board, as `x,y` in reading order.
fn preview(page: &Page) -> browser::Value {
    page.eval_on(
        "#held:not([hidden])",
        "const { data } = it.getContext('2d').getImageData(0, 0, it.width, it.height);
         [...Array(data.length / 4).keys()].filter(i => data[4 * i + 3])
           .map(i => [i % it.width, Math.floor(i / it.width)]).join(' ')",
    )
}

fn the_library_is_searched_opened_and_stamped_from(page: &Page) {
    page.open_panel("patterns");
    page.wait_until("document.querySelectorAll('#library li path[d]').length >= 60");
    page.fill("#search", "teapot");
    assert_eq!((page.text("#found"), page.count("#library li")), ("No pattern matches.".into(), 0));
    page.choose("#category", "Circuit parts");
    page.fill("#search", "r-pent");
    page.click("[aria-label='Stamp R-pentomino']");
    page.hover(&page.cell(3, 4));
    assert_eq!(preview(page), "3,3 4,3 2,4 3,4 3,5");
    page.press("t Right");
    assert_eq!(preview(page), "4,3 3,4 4,4 5,4 5,5");
    assert_eq!(page.text("#population"), "0");
    page.click_cell(8, 8);
    page.assert_board(7, 7, ".#. ### ..#");
    assert!(page.has("#selection-tools[hidden]") && page.has("#held[hidden]"));

    page.viewport(360, 640);
    page.tap("[aria-label='Stamp R-pentomino']");
    let in_sight = "const box = it.getBoundingClientRect();
                    box.top >= 0 && box.bottom <= document.getElementById('selection-tools').getBoundingClientRect().top";
    page.wait_for_paint();
    assert!(!page.has("details[open]"), "the sheet has not made room");
    assert_eq!(page.eval_on("#board", in_sight), true);
    page.tap(&page.cell(1, 1));
    page.tap("#flip-across");
    assert_eq!(preview(page), "0,0 1,0 1,1 2,1 1,2");
    page.tap("#place");
    assert_eq!(page.text("#population"), "10");

    page.open_panel("patterns");
    page.fill("#search", "GUN gosper");
    page.tap("[aria-label='Open Gosper glider gun']");
    page.assert_says("#about-author", "Bill Gosper");
    assert!(page.has("#autoplay:checked") && !page.has("details[open]"));
    page.tap("#reset");
    page.build_panel("world");
    assert_eq!((page.count("#grid :checked"), page.value("#world")), (36, "infinite".into()));
}

fn a_selection_is_turned_moved_and_pasted_with_each_pointer(page: &Page) {
    for &pointer in page.pointers() {
        let press = |selector: &str| {
            page.drag(pointer, &[page.centre(selector)]);
            page.wait_for_paint();
        };
        let drag = |from: (usize, usize), to: (usize, usize)| {
            page.centre("#board");
            page.drag(pointer, &[from, to].map(|(x, y)| page.cell_centre(x, y)));
        };
        page.load((12, 12), 1, 1, ".#. ..# ###");
        press("#select");
        drag((3, 3), (1, 1));
        page.assert_says("#tool-status", "Selected 3 by 3 from row 2, column 2");
        assert_eq!(page.style("#outline", "width"), format!("{}px", 3 * page.cell_size()));
        press("#rotate");
        page.assert_board(1, 1, "#.. #.# ##.");
        press("#flip-down");
        press("#move");
        drag((2, 2), (7, 5));
        page.assert_board(0, 0, ".");
        press(&page.cell(7, 5));
        page.assert_board(6, 4, "##. #.# #..");
        press("#cut");
        page.assert_board(0, 0, ".");
        press("#paste-cells");
        drag((6, 5), (1, 1));
        press("#place");
        page.assert_board(0, 0, "##. #.# #..");
        press(&page.cell(1, 1));
        page.assert_board(0, 0, "##. ### #..");
    }
}

fn the_keyboard_alone_selects_and_stamps_while_autoplay_runs(page: &Page) {
    page.stop_clock();
    page.load((12, 12), 1, 1, "##. #.# .#.");
    page.focus(&page.cell(1, 1));
    page.press("p s Shift+Right Shift+Right Shift+Down Shift+Down x");
    page.pass_time(1000);
    page.assert_board(1, 1, ".## #.# .#.");
    page.press("m Right Right Down");
    page.pass_time(1000);
    page.press("Enter");
    page.assert_board(3, 2, ".## #.# .#.");
    page.press("Ctrl+x");
    page.wait_for_text("#notice", "Selection cut.");
    // Autoplay stops on the empty board, but waits for a stamp that is in hand.
    assert!(page.has("#autoplay:not(:checked)"));
    page.press("Ctrl+v p y Down Space");
    assert!(page.has("#autoplay:checked"));
    page.assert_board(3, 3, ".#. #.# .##");
    assert_eq!(page.focused_cell(), Some((4, 4)));
    page.press("Ctrl+v Escape Ctrl+a Delete Escape");
    page.assert_board(0, 0, ".");
    assert!(page.has("#selection-tools[hidden]") && page.has("#autoplay:not(:checked)"));
    assert_eq!(page.text("#generation"), "3");
    assert!(page.clipboard().contains("b2o$obo$bo!"));
}

fn a_double_click_places_a_stamp_and_toggles_nothing(page: &Page) {
    page.stop_clock();
    page.open_panel("patterns");
    page.click("[aria-label='Stamp Block']");
    page.hover(&page.cell(5, 5));
    let point = page.cell_centre(5, 5);
    page.drag(Pointer::Mouse, &[point]);
    page.drag(Pointer::Mouse, &[point]);
    page.assert_board(4, 4, "## ##");
    page.pass_time(600);
    page.click_cell(5, 5);
    page.assert_board(4, 4, "## #.");
}

fn a_selection_that_wraps_is_outlined_on_both_sides(page: &Page) {
    page.load((12, 12), 3, 0, "#####");
    page.open_panel("world");
    page.choose("#world", "Wraps around (torus)");
    page.focus(&page.cell(3, 0));
    page.press("Ctrl+a t");
    // The selection's buttons take room, which changes the size of the cells.
    page.wait_for_paint();
    assert_eq!(page.text("#population"), "5");
    assert_eq!(
        [page.style("#outline", "height"), page.style("#wrapped > *", "top")],
        [3, 10].map(|cells| format!("{}px", cells * page.cell_size()))
    );
    page.press("t");
    page.assert_board(3, 0, "#####");
    assert!(!page.has("#wrapped > *"));
}

fn a_stray_paste_and_a_middle_click_leave_the_board_alone(page: &Page) {
    page.stop_clock();
    page.draw(4, 5, "###");
    page.paste("100");
    page.assert_says("#problem", "does not look like a pattern");
    page.drag(Pointer::MiddleButton, &[page.centre("h1")]);
    // A browser without a desktop has no selection to paste, so the event that follows is made up.
    let paste = "const data = new DataTransfer();
                 data.setData('text/plain', '2o$2o!');
                 const event = new Event('paste');
                 event.clipboardData = data;
                 document.dispatchEvent(event)";
    page.eval(paste);
    page.assert_says("#problem", "does not look like a pattern");
    page.pass_time(300);
    page.eval(paste);
    page.assert_says("#notice", "Pasted as a stamp");
}

fn enter_on_the_overview_places_and_tells_what_is_cut_off(page: &Page) {
    page.load((300, 300), 0, 0, "###");
    page.focus("#grid input:checked");
    page.press("f Ctrl+a m Left Enter");
    assert!(page.has("#overview:focus"));
    page.assert_says("#notice", "1 live cell was cut off.");
}

/// A real read would have the browser ask, which no driver can answer.
fn the_paste_button_reads_the_clipboard_after_a_reload(page: &Page) {
    page.draw(4, 5, "###");
    page.press("Ctrl+a Ctrl+x");
    page.wait_for_text("#notice", "Selection cut.");
    let text = serde_json::json!(page.clipboard());
    page.reload();
    page.focus(&page.cell(2, 2));
    page.press("s");
    page.eval("navigator.clipboard.readText = () => Promise.reject(new DOMException(''))");
    page.click("#paste-cells");
    page.wait_for_text("#problem", "Press Ctrl+V");
    page.eval(&format!("navigator.clipboard.readText = async () => {text}"));
    page.click("#paste-cells");
    page.wait_until("document.querySelector('#place').checkVisibility()");
    page.click("#place");
    page.assert_board(1, 2, "###");
}

fn a_double_click_opens_a_pattern_once_and_steps_twice(page: &Page) {
    page.draw(4, 5, "###");
    page.double_click(Pointer::Mouse, "#next");
    assert_eq!(page.text("#generation"), "2");
    page.open_panel("patterns");
    page.double_click(Pointer::Mouse, "#library [name=open]");
    page.click("#undo");
    page.assert_board(4, 5, "###");
}

fn a_second_paste_is_a_stamp_and_the_paste_box_can_stamp(page: &Page) {
    page.paste("3o!");
    page.wait_for_text("#population", "3");
    page.paste("2o$2o!");
    page.wait_for_text("#notice", "Pasted as a stamp");
    assert_eq!(page.text("#population"), "3");
    page.click("#offer");
    assert_eq!(
        (page.text("#population"), page.has("#selection-tools[hidden]")),
        ("4".into(), true)
    );
    page.open_panel("patterns");
    page.fill("#paste", "5o!");
    page.click("#stamp-text");
    page.assert_says("#tool-status", "5 by 1");
}
