//! The Explain panel and the lesson.

use browser::{Page, e2e_tests, json};

e2e_tests![the_panel_explains_cells_and_objects, the_lesson_borrows_the_board_and_gives_it_back];

fn the_panel_explains_cells_and_objects(page: &Page) {
    page.draw(1, 1, "###...## ......##");
    page.open_panel("explain");
    page.wait_for_text("#census-heading", "Generation 0: 2 objects.");
    page.hover(&page.cell(1, 1));
    page.wait_for_text("#why", "Alive, 1 live neighbour: dies of loneliness.");
    assert_eq!(page.text("#why-place"), "row 2, column 2");

    page.open_panel("view");
    page.click("#preview");
    assert_eq!([page.count("[data-changes]:checked"), page.count("[data-changes]")], [2, 4]);
    let shape = |x, y| page.style(&page.cell(x, y), "background-image");
    assert!(shape(2, 0).starts_with("radial") && shape(1, 1).starts_with("linear"));
    assert!(shape(2, 1).starts_with("url"), "a cell that lives on keeps its tick");
    page.click("#counts");
    let counts =
        "[...it.querySelectorAll('input')].slice(0, 6).map(box => box.dataset.count ?? '')";
    assert_eq!(page.eval_on("#grid", counts), json!(["1", "2", "3", "2", "1", ""]));
    page.click("#preview");
    assert!(!page.has("[data-changes]"));

    page.open_panel("explain");
    page.click("#describe");
    page.wait_for_text("#description", "1 × block at row 2, column 8.");
    page.click("#dismiss");
    assert!(page.has("#description[hidden]"));
    let block =
        page.eval("[...census.children].findIndex(it => it.textContent == '1 × block') + 1");
    page.click(&format!("#census li:nth-child({block}) button"));
    assert_eq!(page.focused_cell(), Some((7, 1)));
    page.assert_says("#why", "Alive, 3 live neighbours: survives.");
}

fn the_lesson_borrows_the_board_and_gives_it_back(page: &Page) {
    let start = || {
        page.open_panel("learn");
        page.click("#start-lesson");
        page.assert_board(0, 0, ".");
        assert!(page.focused_cell().is_some());
    };
    page.draw(7, 8, "#.#");
    start();
    page.draw(1, 1, "## ##");
    page.assert_says("#lesson-text", "That is a block.");
    page.press("n Enter");
    page.assert_says("#lesson-text", "Lesson 2 of 3.");
    page.click("#continue-lesson");
    page.draw(1, 1, ".#. ..# ###");
    page.press("n n n n");
    page.assert_says("#lesson-text", "Those are all the rules.");
    page.click("#end-lesson");
    page.assert_board(7, 8, "#.#");
    assert!(page.focused_cell().is_some() && page.has("#lesson[hidden]"));

    start();
    page.draw(1, 1, "##");
    page.reload();
    page.assert_board(7, 8, "#.#");
}
