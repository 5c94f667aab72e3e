//! Links and codes.

use browser::{Page, e2e_tests, json};

e2e_tests![
    a_link_opens_paused_and_keeps_the_visitors_own_board,
    a_file_gives_a_code_that_can_be_pasted,
    a_damaged_link_is_refused_and_the_board_stays,
    a_board_too_large_for_a_link_is_told_so,
    the_share_sheet_is_offered_where_there_is_one,
    the_link_follows_its_options_even_when_the_share_sheet_fails,
];

/// Presses Copy link, and returns the link or code.
fn copy(page: &Page) -> String {
    page.open_panel("share");
    page.click("#copy-link");
    page.wait_for_text("#notice", "copied");
    page.value("#link")
}

fn a_link_opens_paused_and_keeps_the_visitors_own_board(page: &Page) {
    let server = page.serve();
    let home = server.address("index.html");
    page.visit(&home);
    page.load((9, 7), 4, 5, "###");
    page.open_panel("world");
    page.choose("#world", "Wraps around (torus)");
    page.click("#next");
    let link = copy(page);
    assert!(link.starts_with(&format!("{home}#pattern=")), "{link}");

    let visitor = page.stranger();
    visitor.visit(&home);
    visitor.draw(0, 0, "##");
    visitor.visit(&link);
    visitor.assert_board(5, 4, "# # #");
    visitor.build_panel("world");
    let fields = ["#width", "#height", "#world"].map(|field| visitor.value(field));
    assert_eq!(fields, ["9", "7", "torus"]);
    assert!(visitor.text("#generation") == "1" && visitor.has("#autoplay:not(:checked)"));
    visitor.click_cell(6, 4);
    visitor.reload();
    visitor.assert_board(5, 4, "## # #");
    visitor.wait_for_boards(2);
    visitor.click_until_told("#saves li:last-child [name=open]", "Opened");
    visitor.assert_board(0, 0, "##");

    // A link put into the address bar of the open page changes only the fragment.
    visitor.eval(&format!("location.href = {}", json!(link)));
    visitor.wait_for_text("#population", "3");
}

fn a_file_gives_a_code_that_can_be_pasted(page: &Page) {
    page.draw(4, 5, "###");
    let code = copy(page);
    page.assert_says("#notice", "Code copied");
    assert!(!code.contains("file:"), "{code}");
    page.click("#clear");
    page.open_panel("patterns");
    page.focus("#paste");
    page.press("Ctrl+v");
    assert_eq!(page.value("#paste"), code);
    page.click("#open-text");
    page.assert_board(4, 5, "###");

    page.click("#clear");
    page.press("Ctrl+v");
    page.assert_board(4, 5, "###");

    page.click("#clear");
    page.submit("#paste", &format!("https://life.example/#pattern={code}"));
    page.assert_board(4, 5, "###");
}

fn a_damaged_link_is_refused_and_the_board_stays(page: &Page) {
    page.draw(4, 5, "###");
    let code = copy(page);
    page.click("#next");
    page.open(&format!("index.html#pattern={}", &code[..code.len() - 3]));
    page.assert_says("#problem", "cut off or damaged");
    page.assert_board(5, 4, "# # #");
    page.reload();
    assert_eq!(page.text("#problem"), "");
}

fn a_board_too_large_for_a_link_is_told_so(page: &Page) {
    page.load((600, 600), 0, 0, ".");
    page.click("#fit");
    page.click("#random");
    page.open_panel("share");
    page.click("#copy-link");
    page.assert_says("#problem", "too large for a link");
    assert!(page.has("#link-box[hidden]"));
}

fn the_share_sheet_is_offered_where_there_is_one(page: &Page) {
    page.build_panel("share");
    assert_eq!(page.eval("!!navigator.share"), !page.has("#share[hidden]"));
    page.preload("navigator.share = async data => { globalThis.shared = data }");
    let server = page.serve();
    page.visit(&server.address("index.html"));
    page.click_cell(0, 0);
    page.open_panel("share");
    page.click("#share");
    assert_eq!(page.eval("shared"), json!({ "url": copy(page) }));
}

fn the_link_follows_its_options_even_when_the_share_sheet_fails(page: &Page) {
    page.preload("navigator.share = async () => { throw new TypeError('no sheet') }");
    let server = page.serve();
    page.visit(&server.address("index.html"));
    page.draw(4, 5, "###");
    copy(page);
    page.click("#link-plays");
    let link = page.value("#link");
    assert!(link.contains("#play"), "{link}");
    page.click("#share");
    page.wait_for_text("#notice", "copied");
    assert_eq!(page.clipboard(), link);
}
