//! Cells with more than two states.

use browser::{Media, Page, Value, e2e_tests};

e2e_tests![
    a_box_shows_its_state_after_every_click,
    history_is_one_click_and_leaves_nothing_behind,
    the_overview_has_the_colours_of_the_states,
    a_palette_fits_a_phone_and_keeps_the_board_still,
    an_element_has_a_palette_unless_it_is_readonly
];

const BRAIN: &str = "x = 3, y = 1, rule = /2/3:P3,1\nAB!";

/// The first row's boxes: `#` for ticked, `-` for indeterminate, and `.` for empty.
fn boxes(page: &Page) -> Value {
    let sign = "box => box.indeterminate ? (box.checked ? '?' : '-') : box.checked ? '#' : '.'";
    page.eval_on("#grid tr", &format!("[...it.querySelectorAll('input')].map({sign}).join('')"))
}

fn a_box_shows_its_state_after_every_click(page: &Page) {
    assert!(page.has("#palette[hidden]"));
    page.paste(BRAIN);
    assert_eq!(boxes(page), "#-.");
    assert_eq!(page.count("td[aria-label=dying]"), 1);
    page.click_cell(2, 0);
    page.click("#palette label:has([value='2'])");
    page.press("Ctrl+z");
    assert_eq!(boxes(page), "#-.");
    (0..3).for_each(|x| page.click_cell(x, 0));
    assert_eq!(boxes(page), "-.-");
    assert!(page.has(":focus[aria-label='Row 1, column 3, dying']"));
    page.press("Shift+g Space");
    assert!(page.has("#palette [value='1']:checked"));
    assert_eq!(boxes(page), "-.#");
    // Neither of these tools changes a cell.
    for tool in ["#tool-look", "#select"] {
        page.click(tool);
        page.click_cell(0, 0);
        page.press("Space");
        assert_eq!(boxes(page), "-.#", "{tool}");
    }
}

fn history_is_one_click_and_leaves_nothing_behind(page: &Page) {
    page.load((3, 3), 0, 0, "###");
    page.open_panel("world");
    page.click("#keep-history");
    page.click("#next");
    assert_eq!(boxes(page), ".#.");
    assert_eq!(page.count("td[aria-label=trail] [data-look=trail]"), 2);
    page.click("#keep-history");
    page.assert_says("#notice", "marks are gone");
    assert!(page.has("#palette[hidden]") && !page.has("#grid [data-look], td[aria-label=trail]"));
    assert!(page.has("[aria-label='Row 1, column 2']:checked"));
    assert_eq!(boxes(page), ".#.");
    page.click("#undo");
    assert!(page.has("#keep-history:checked") && page.has("#grid [data-look=trail]"));
    page.choose("#world", "Cube");
    page.click("#keep-history");
    assert!(page.has("#palette[hidden]"));
}

fn the_overview_has_the_colours_of_the_states(page: &Page) {
    page.paste("x = 900, y = 1, rule = WireWorld\n300A300B300C!");
    let colours = || {
        let pixels = "new Uint32Array(it.getContext('2d').getImageData(0, 0, it.width, it.height).data.buffer)";
        page.eval_on("#overview", &format!("[...new Set({pixels})].filter(it => it >>> 24 == 255)"))
    };
    page.prefer(&[Media::Light]);
    let light = colours();
    assert_eq!(light.as_array().unwrap().len(), 3);
    page.prefer(&[Media::Dark]);
    page.wait_for_paint();
    assert_ne!(colours(), light);
}

fn a_palette_fits_a_phone_and_keeps_the_board_still(page: &Page) {
    page.viewport(360, 640);
    page.paste("x = 3, y = 1, rule = 2/13/256:P9,9\nAB!");
    page.wait_for_paint();
    let place = page.cell_centre(4, 4);
    page.choose("#palette select", "dying, 200 of 254");
    page.click_cell(4, 4);
    assert!(page.has("td[aria-label='dying, 200 of 254'] :indeterminate"));
    assert_eq!(page.cell_centre(4, 4), place);
    page.open_panel("world");
    page.fill("#rule", "Langton's ant");
    assert_eq!(page.count("#palette [type=radio]"), 10);
    assert_eq!(page.eval("document.documentElement.scrollWidth <= innerWidth"), true);
}

fn an_element_has_a_palette_unless_it_is_readonly(page: &Page) {
    let _host = page.host(&format!(
        "<checkbox-life id=a>{BRAIN}</checkbox-life><checkbox-life id=b readonly>{BRAIN}</checkbox-life>"
    ));
    assert_eq!(page.eval_in("#b", "#palette", "it.hidden"), true);
    page.click_in("#b", "td:nth-child(2) input");
    assert_eq!(page.eval_in("#b", "td:nth-child(2) input", "it.indeterminate"), true);
    page.click_in("#a", "td:nth-child(2) input");
    page.press("g Right Space");
    assert_eq!(page.eval_in("#a", "#palette select", "it.value"), "2");
    assert_eq!(page.eval_in("#a", "td:nth-child(3) input", "it.indeterminate"), true);
}
