//! The list of saved and recent boards.

use browser::{Page, Value, e2e_tests, json};

e2e_tests![
    boards_are_saved_opened_deleted_and_put_back,
    the_list_is_worked_by_keys_alone,
    a_board_is_stamped_and_opened_in_a_new_tab,
    a_thousand_boards_are_restored_searched_and_downloaded,
];

fn names(page: &Page) -> Value {
    page.eval("[...document.querySelectorAll('#saves b')].map(it => it.textContent)")
}

fn boards_are_saved_opened_deleted_and_put_back(page: &Page) {
    let second_click =
        "it.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail: 2 }))";
    page.eval(
        "const persist = async () => globalThis.asked = true;
         Object.defineProperty(navigator, 'storage', { value: { persist } }); 0",
    );
    page.draw(4, 5, "###");
    page.open_panel("boards");
    page.submit("#save-name", "<b>a</b>");
    page.click("#next");
    page.click("#save");
    page.eval_on("#save", second_click);
    assert_eq!(page.eval("asked"), true);
    page.click("#clear");
    page.reload();
    page.wait_for_boards(3);
    assert_eq!(names(page), json!(["<b>a</b>", "<b>a</b>", "Untitled"]));
    let shape = "const { width, height } = it.getBBox(); width / height";
    assert_eq!(page.eval_on("#saves li:nth-child(2) path", shape), 3);
    let is_today = "Math.abs(new Date(it.dateTime) - Date.now()) < 864e5
        && it.textContent.includes(new Date(it.dateTime).getFullYear())";
    assert_eq!(page.eval_on("#saves time", is_today), true);

    page.click_until_told("#saves li:nth-child(2) [name=open]", "Opened");
    page.assert_board(4, 5, "###");
    page.click_until_told("#saves [name=delete]", "Deleted");
    page.eval_on("#saves [name=delete]", second_click);
    page.wait_for_boards(2);
    page.click("#offer");
    page.wait_for_boards(3);
    page.click_until_told("#saves [name=open]", "Opened");
    page.assert_board(5, 4, "# # #");
}

fn the_list_is_worked_by_keys_alone(page: &Page) {
    let focused = || page.eval("document.activeElement.name || document.activeElement.id");
    page.draw(4, 5, "###");
    page.wait_for_boards(1);
    page.focus("#saves [name=rename]");
    page.press("Enter Escape");
    assert!(focused() == "rename" && page.has("#boards-panel[open]"));
    page.press("Enter");
    page.type_text("Blinker");
    page.press("Enter");
    page.wait_for_text("#saved-boards", "Blinker");
    assert_eq!((names(page), focused()), (json!(["Blinker"]), json!("open")));
    page.press("Tab Tab Tab Tab Enter");
    page.wait_for_boards(0);
    assert_eq!(focused(), "save");
    page.press("Ctrl+z");
    page.wait_for_boards(1);
    page.assert_board(4, 5, "###");
}

fn a_board_is_stamped_and_opened_in_a_new_tab(page: &Page) {
    page.draw(4, 5, "###");
    page.open_panel("boards");
    page.click("#save");
    page.click("#clear");
    page.click("#saves [name=stamp]");
    page.wait_until("document.getElementById('place').checkVisibility()");
    page.click("#place");
    assert_eq!(page.text("#population"), "3");
    page.wait_until_stored();

    let fragment = page.eval_on("#saves a[target=_blank]", "it.hash");
    let other = page.second_tab(&format!("index.html{}", fragment.as_str().unwrap()));
    other.click_cell(7, 5);
    other.reload();
    other.assert_board(4, 5, "####");
    // The first tab's open list hears of it.
    page.bring_to_front();
    page.wait_for_boards(4);
}

fn a_thousand_boards_are_restored_searched_and_downloaded(page: &Page) {
    let record = include_str!("../../../crates/app/tests/frozen/torus.board").replace('\n', "%0A");
    let boards = (0..1000).rev().map(|n| format!("name=Run {n}\nrecord={record}%0Adate={n}\n"));
    let file = format!("checkbox-life saves 1\n{}end\n", String::from_iter(boards));
    page.open_panel("boards");
    page.pick_file_in("#restore-saves", "saves.txt", file.as_bytes());
    page.wait_for_text("#notice", "Loaded 1,000 boards.");
    page.wait_until_stored();
    page.reload();
    page.wait_for_boards(8);
    page.click("#more-saved");
    page.wait_for_boards(48);
    page.fill("#find-board", "run 123");
    assert_eq!(names(page), json!(["Run 123"]));
    assert!(page.download("#download-saves").1 == file.as_bytes());
}
