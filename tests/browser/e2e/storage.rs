//! What outlasts a reload, and what happens when the storage fails.

use browser::{Page, e2e_tests, json};

e2e_tests![
    a_reload_brings_back_the_board_and_the_settings,
    an_edit_outlasts_a_reload_in_the_same_moment,
    a_large_board_is_stored_and_saved_with_its_history,
    a_teachers_draft_comes_back_by_undo_and_after_a_reload,
    a_board_without_room_is_not_left_behind_unasked,
    the_page_works_where_storage_is_blocked,
    what_cannot_be_read_is_named_and_kept,
    what_the_release_stored_moves_once_though_it_is_interrupted,
    a_tab_of_the_release_that_is_still_open_loses_nothing,
];

const TORUS: &str = include_str!("../../../crates/app/tests/frozen/torus.board");
const CUBE: &str = include_str!("../../../crates/app/tests/frozen/cube.board");

/// While `full` is set, the database refuses whatever is put into it.
const FILL_DATABASE: &str = "globalThis.full = true;
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...values) {
      if (full) throw new DOMException('', 'QuotaExceededError');
      return put.apply(this, values);
    }";

fn a_reload_brings_back_the_board_and_the_settings(page: &Page) {
    page.draw(4, 5, "###");
    page.open_panel("world");
    page.fill("#width", "15");
    page.choose("#world", "Wraps around (torus)");
    page.open_panel("search");
    page.fill("#density", "60");
    page.click("#zoom-out");
    page.go_to("7");
    page.open_panel("explain");
    page.click("#pause-when-settled");
    page.focus("#speed");
    page.press("End");
    page.open("index.html");
    page.assert_board(5, 4, "# # #");
    page.build_panel("world");
    page.build_panel("search");
    page.build_panel("explain");
    let fields = ["#width", "#density", "#world", "#speed"].map(|field| page.value(field));
    assert_eq!(fields, ["15", "60", "torus", "29"]);
    assert_eq!([page.text("#generation"), page.style("#grid input", "width")], ["7", "36px"]);
    assert!(page.has("#pause-when-settled:checked") && page.has("#autoplay:not(:checked)"));
    page.click("#back");
    page.assert_board(4, 5, "###");
}

fn an_edit_outlasts_a_reload_in_the_same_moment(page: &Page) {
    for x in 0..6 {
        page.eval_on(&page.cell(x, 0), "globalThis.old = true; it.click(); location.reload()");
        page.wait_until("!globalThis.old && document.querySelector('[data-ready]')");
        page.assert_board(0, 0, &"#".repeat(x + 1));
    }
    page.wait_for_boards(1);
}

/// A soup that fills a torus, seen as checkboxes.
pub fn load_soup(page: &Page, side: usize) {
    page.eval(&format!(
        "const row = () => crypto.getRandomValues(new Uint8Array({side})).map(it => it & 1);
         lifePage.load(new Life(Array.from({{ length: {side} }}, row), {{ world: 'torus' }}))"
    ));
    page.wait_for_paint();
    page.focus("#overview");
    page.press("Enter");
    page.click("#tool-draw");
}

fn a_large_board_is_stored_and_saved_with_its_history(page: &Page) {
    let counters = || [page.text("#generation"), page.text("#population")];
    load_soup(page, 4096);
    page.click_cell(3, 3);
    let start = counters();
    page.click("#next");
    page.wait_for_text("#generation", "1");
    page.open_panel("boards");
    page.click("#save");
    page.wait_until_stored();
    let present = counters();
    page.reload();
    assert_eq!(counters(), present);
    page.wait_for_boards(2);
    page.click("#reset");
    assert_eq!((counters(), page.text("#notice") + &page.text("#problem")), (start, String::new()));
}

fn a_teachers_draft_comes_back_by_undo_and_after_a_reload(page: &Page) {
    page.open_panel("learn");
    page.click("#set-puzzle");
    page.focus("#puzzle-task");
    page.type_text("My own task");
    page.reload();
    page.open_panel("learn");
    page.click("#puzzles li:nth-child(2) button");
    page.open_panel("learn");
    page.click("#adapt-puzzle");
    assert_ne!(page.value("#puzzle-task"), "My own task");
    page.click("#undo");
    assert_eq!(page.value("#puzzle-task"), "My own task");
}

fn a_board_without_room_is_not_left_behind_unasked(page: &Page) {
    page.eval(FILL_DATABASE);
    page.eval(
        "for (let size = 1 << 22, key = 0; size; )
           try { localStorage[key++] = 'x'.repeat(size) } catch { size >>= 1 }",
    );
    page.draw(4, 5, "###");
    page.wait_for_text("#problem", "The browser is full");
    page.open_text("2o$2o!");
    assert!(page.asks_on_leaving());
    page.wait_for_boards(1);
    page.wait_until("document.querySelector('#saves .is-unstored').checkVisibility()");
    page.eval("full = false");
    page.wait_until_stored();
    assert_eq!(page.text("#problem"), "");
    page.reload();
    page.wait_for_boards(1);
    page.click_until_told("#saves [name=open]", "Opened");
    page.assert_board(4, 5, "###");
}

fn the_page_works_where_storage_is_blocked(page: &Page) {
    page.preload(
        "for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
           Object.defineProperty(window, name, {
             get() { throw new DOMException('denied', 'SecurityError') },
           });
         delete Navigator.prototype.locks",
    );
    page.reload();
    page.assert_says("#problem", "does not let the page save");
    page.draw(4, 5, "###");
    page.click("#next");
    page.assert_board(5, 4, "# # #");
    page.wait_for_text("#problem", "does not let the page save");
    assert!(page.asks_on_leaving());
    page.wait_for_boards(1);
    assert!(page.download("#download-saves").1.starts_with(b"checkbox-life saves 1\nname=\n"));
}

fn what_cannot_be_read_is_named_and_kept(page: &Page) {
    let newer = "new TextEncoder().encode('checkbox-life 2')";
    for (count, value, cause) in [(1, "'no bytes'", "is damaged"), (2, newer, "newer version")] {
        page.click_cell(3, 3);
        page.wait_until_stored();
        let id = "sessionStorage['checkbox-life.tab'].padStart(16, 0)";
        page.in_database(&format!("store.put({value}, `line/${{{id}}}/00000000`)"));
        page.reload();
        page.assert_says("#problem", cause);
        page.assert_board(0, 0, ".");
        page.wait_for_boards(count);
    }

    // A later version has changed the database itself.
    page.eval("new Promise(done => indexedDB.open('checkbox-life', 2).onsuccess = done)");
    page.click_cell(3, 3);
    page.wait_for_text("#problem", "A newer Checkbox Life");
    page.reload();
    page.assert_board(3, 3, "#");
}

fn store_as_released(page: &Page, key: &str, value: &str) {
    page.eval(&format!("localStorage['checkbox-life.{key}'] = {}", json!(value)));
}

const OLD_KEYS: &str = "Object.keys(localStorage).filter(key => /\\.(board|save|date)/.test(key))";

fn what_the_release_stored_moves_once_though_it_is_interrupted(page: &Page) {
    for (key, value) in [("board", TORUS), ("save.Cube", CUBE), ("date.Cube", "1700000000000")] {
        store_as_released(page, key, value);
    }
    // The first load is stopped in its transaction, and the second before the old keys go.
    page.preload(
        "if (location.protocol == 'file:') {
           const load = name = +name + 1;
           const { put } = IDBObjectStore.prototype, { removeItem } = Storage.prototype;
           IDBObjectStore.prototype.put = function (value, key) {
             const request = put.call(this, value, key);
             if (load == 1 && key.startsWith('entry')) this.transaction.abort();
             return request;
           };
           Storage.prototype.removeItem = function (key) {
             if (load == 2 && this == localStorage) globalThis.stopped = true;
             else removeItem.call(this, key);
           };
         }",
    );
    page.reload();
    page.wait_for_text("#problem", "does not let");
    page.reload();
    page.wait_until("stopped");
    assert_eq!(page.eval(&format!("{OLD_KEYS}.length")), 3);
    page.reload();
    page.wait_until(&format!("{OLD_KEYS}.length == 0"));
    assert_eq!([page.text("#generation"), page.text("#population")], ["1", "9"]);
    page.wait_for_boards(2);
    assert_eq!(page.eval_on("#saves time", "it.dateTime"), "2023-11-14T22:13:20.000Z");
}

fn a_tab_of_the_release_that_is_still_open_loses_nothing(page: &Page) {
    let release = page.second_tab("www/generated/no-script.html");
    store_as_released(&release, "board", TORUS);
    page.bring_to_front();
    page.wait_until(&format!("{OLD_KEYS}.length == 1"));
    page.reload();
    release.wait_until(&format!("{OLD_KEYS}.length == 0"));
    store_as_released(&release, "board", CUBE);
    page.wait_until(&format!("{OLD_KEYS}.length == 1"));
    page.reload();
    page.build_panel("world");
    assert_eq!(page.value("#world"), "torus");
    page.wait_for_boards(2);
    page.click_until_told("#saves [name=open]", "Opened");
    assert_eq!(page.value("#world"), "cube");
}
