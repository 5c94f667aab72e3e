//! Words and pictures, as the browser draws them.

use browser::{Page, e2e_tests};

e2e_tests![a_typed_word_opens_and_follows_its_size, a_picture_becomes_cells_or_says_why_not];

fn population(page: &Page) -> u32 {
    page.text("#population").replace(',', "").parse().unwrap()
}

fn a_typed_word_opens_and_follows_its_size(page: &Page) {
    page.stop_clock();
    page.submit("#word", "Ada");
    assert_eq!([page.text("#about-name"), page.text("#generation")], ["Ada", "0"]);
    assert!(!page.has("#word:focus"), "a phone's keyboard would stay open");
    let usual = population(page);
    assert!((80..400).contains(&usual), "{usual}");

    page.open_panel("patterns");
    page.eval_on("#tracing-size", "it.focus()");
    page.press("Right Right Right Right");
    // Twice the size has about four times the cells.
    assert!((3 * usual..5 * usual).contains(&population(page)));
    page.click("#undo");
    page.assert_board(0, 0, ".");
}

fn a_picture_becomes_cells_or_says_why_not(page: &Page) {
    let png =
        "const canvas = Object.assign(document.createElement('canvas'), { width: 9, height: 9 });
        canvas.getContext('2d').fillRect(3, 3, 2, 2);
        [...atob(canvas.toDataURL().split(',')[1])].map(it => it.charCodeAt())";
    let png: Vec<u8> = serde_json::from_value(page.eval(png)).unwrap();
    page.drop_file("#board", "block.png", &png);
    page.wait_for_text("#about-name", "block.png");
    assert_eq!(population(page), 4);

    page.pick_file_in("#picture-file", "cut.png", &png[..20]);
    page.wait_for_text("#problem", "cannot open the picture “cut.png”");
    assert_eq!(population(page), 4);

    let svg = "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'><path d='M1 1h6v3H1z'/></svg>";
    page.pick_file_in("#picture-file", "bar.svg", svg.as_bytes());
    page.wait_for_text("#about-name", "bar.svg");
    page.click("#offer");
    page.wait_for_text("#tracing-cells", "112 × 56");
}
