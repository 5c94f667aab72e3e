//! What outlasts a reload, and what happens when the storage fails.

use browser::{Page, journeys, json};

journeys![
    a_reload_brings_back_the_board_and_the_settings,
    named_saves_are_listed_opened_and_deleted,
    full_storage_is_reported_until_there_is_room,
    the_page_works_where_storage_is_blocked,
    what_cannot_be_read_is_never_written_over,
    a_second_tab_never_loses_the_work_of_the_first,
    a_reload_that_shows_another_tabs_board_says_where_its_own_is,
    a_save_is_updated_and_all_are_downloaded_and_restored,
    leaving_is_questioned_while_work_cannot_be_stored,
];

const STORED: &str = "localStorage['checkbox-life.board']";

fn a_reload_brings_back_the_board_and_the_settings(page: &Page) {
    page.draw(4, 5, "###");
    page.open_panel("world");
    page.fill("#width", "15");
    page.choose("#world", "Torus");
    page.open_panel("soups");
    page.fill("#density", "60");
    page.click("#zoom-out");
    page.go_to("7");
    page.click("#pause-when-settled");
    page.focus("#speed");
    page.press("End");
    page.open("index.html");
    page.assert_board(5, 4, "# # #");
    let fields = ["#width", "#density", "#world", "#speed"].map(|field| page.value(field));
    assert_eq!(fields, ["15", "60", "torus", "29"]);
    assert_eq!([page.text("#generation"), page.style("#grid input", "width")], ["7", "36px"]);
    assert!(page.has("#pause-when-settled:checked") && page.has("#autoplay:not(:checked)"));
    page.click("#back");
    page.assert_board(4, 5, "###");
}

fn named_saves_are_listed_opened_and_deleted(page: &Page) {
    let names =
        || page.eval("[...document.querySelectorAll('#saves span')].map(it => it.textContent)");
    page.draw(4, 5, "###");
    page.open_panel("share");
    page.submit("#save-name", "<b>a</b>");
    page.click("#clear");
    page.draw(4, 5, "###");
    page.click("#next");
    page.click("#save");
    page.click("#clear");
    page.reload();
    page.open_panel("share");
    assert_eq!(names(), json!(["<b>a</b>", "<b>a</b> (2)"]));
    page.click("#saves li:last-child [name=open]");
    page.assert_board(5, 4, "# # #");
    assert_eq!(page.text("#generation"), "1");
    page.click("#saves [name=delete]");
    let second_click = "it.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 2 }))";
    page.eval_on("#saves [name=delete]", second_click);
    assert_eq!(names(), json!(["<b>a</b> (2)"]));
    page.click("#offer");
    page.click("#saves [name=open]");
    page.assert_board(4, 5, "###");
}

fn full_storage_is_reported_until_there_is_room(page: &Page) {
    page.eval(
        "for (let size = 1 << 22, key = 0; size; )
           try { localStorage[key++] = 'x'.repeat(size) } catch { size >>= 1 }",
    );
    page.click_cell(0, 0);
    page.wait_for_text("#problem", "storage is too full");
    page.open_panel("share");
    page.click("#save");
    assert!(!page.has("#saves li"));
    page.eval("localStorage.clear()");
    page.click_cell(1, 0);
    page.wait_until(STORED);
    assert_eq!(page.text("#problem"), "");
    page.reload();
    page.assert_board(0, 0, "##");
}

fn the_page_works_where_storage_is_blocked(page: &Page) {
    page.preload(
        "Object.defineProperty(window, 'localStorage', {
           get() { throw new DOMException('denied', 'SecurityError') },
         })",
    );
    page.reload();
    page.draw(4, 5, "###");
    page.click("#next");
    page.assert_board(5, 4, "# # #");
    page.assert_says("#problem", "blocks storage");
}

fn what_cannot_be_read_is_never_written_over(page: &Page) {
    page.stop_clock();
    for (text, cause) in
        [("checkbox-life 1\nboard=?", "is damaged"), ("checkbox-life 2\nboard=?", "newer version")]
    {
        page.eval(&format!("{STORED} = {}", json!(text)));
        page.reload();
        page.click_cell(3, 3);
        page.pass_time(5000);
        page.assert_says("#problem", cause);
        assert_eq!(page.eval(STORED), text);
        page.click("#offer");
        page.reload();
        page.assert_board(3, 3, "#");
        assert_eq!(page.text("#problem"), "");
        let kept = page.eval("Object.values(localStorage)");
        assert!(kept.as_array().unwrap().contains(&json!(text)), "{kept}");
    }
}

fn a_second_tab_never_loses_the_work_of_the_first(page: &Page) {
    let idle = page.second_tab("index.html");
    page.bring_to_front();
    page.click_cell(2, 2);
    idle.wait_until(STORED);
    idle.bring_to_front();
    idle.reload();
    idle.assert_board(2, 2, "#");

    idle.eval(&format!("globalThis.before = {STORED}"));
    page.bring_to_front();
    page.click_cell(3, 2);
    idle.wait_until(&format!("{STORED} != before"));
    idle.bring_to_front();
    idle.click_cell(9, 9);
    idle.wait_for_text("#saves", "From another tab");
    idle.open_panel("share");
    idle.click("#saves [name=open]");
    idle.assert_board(2, 2, "##");
}

fn a_reload_that_shows_another_tabs_board_says_where_its_own_is(page: &Page) {
    page.click_cell(2, 2);
    page.wait_until(STORED);
    let other = page.second_tab("index.html");
    other.click_cell(3, 2);
    page.wait_for_text("#notice", "From another tab");
    page.bring_to_front();
    page.reload();
    page.assert_board(2, 2, "##");
    page.assert_says("#notice", "Your earlier board is kept as a save called “From another tab”.");
    page.reload();
    assert_eq!(page.text("#notice"), "");
}

fn a_save_is_updated_and_all_are_downloaded_and_restored(page: &Page) {
    page.eval("navigator.storage.persist = async () => globalThis.asked = true");
    page.draw(4, 5, "###");
    page.open_panel("share");
    page.click("#save");
    page.click("#save");
    page.click("#next");
    page.click("#save");
    page.assert_says("#notice", "Updated “My board”.");
    assert_eq!((page.count("#saves li"), page.eval("asked")), (1, json!(true)));
    let (name, bytes) = page.download("#download-saves");

    let other = page.stranger();
    other.open_panel("share");
    other.pick_file_in("#restore-saves", &name, &bytes);
    other.wait_for_text("#notice", "Restored 1 save.");
    other.click("#saves [name=open]");
    other.assert_board(5, 4, "# # #");
    assert_eq!(other.value("#save-name"), "My board");
}

fn leaving_is_questioned_while_work_cannot_be_stored(page: &Page) {
    let is_questioned =
        || page.eval("!dispatchEvent(new Event('beforeunload', { cancelable: true }))");
    page.stop_clock();
    page.click_cell(0, 0);
    assert_eq!(is_questioned(), false);
    page.eval(
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
    );
    page.click_cell(1, 0);
    assert_eq!(is_questioned(), true);
    page.open_panel("share");
    page.download("#download");
    assert_eq!(is_questioned(), false);
}
