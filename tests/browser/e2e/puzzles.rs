//! Solving puzzles, and setting one.

use browser::{Page, Pointer, e2e_tests, json};

e2e_tests![
    a_pupil_learns_from_a_wrong_prediction_and_gets_their_own_board_back,
    a_puzzle_is_solved_by_keys_alone_and_outlasts_a_reload,
    a_teacher_sets_a_puzzle_and_marks_a_pupil_s_answer,
    a_puzzle_is_solved_in_an_element_and_in_an_iframe,
    on_a_phone_the_task_the_board_and_the_buttons_are_all_in_view,
    on_a_phone_the_longest_task_leaves_room_for_the_result,
    the_second_half_of_a_double_click_does_nothing_of_its_own,
    live_long_knows_every_lifespan_that_fate_does,
];

const TASK: &str = "<img src=x onerror=alert(1)> Make a <b>tub</b> & stop";

/// The box in a row and a column of the world, counted as the page does.
fn place(row: i64, column: i64) -> String {
    format!("#grid [aria-label='Row {row}, column {column}']")
}

fn a_pupil_learns_from_a_wrong_prediction_and_gets_their_own_board_back(page: &Page) {
    page.draw(4, 5, "##");
    page.open_panel("learn");
    assert_eq!(page.count("#puzzles button"), 20);
    page.click("#puzzles button");
    page.assert_says("#task", "one generation from now");
    page.draw(1, 2, "##");
    page.click("#check");
    page.assert_says("#result", "Row 3, column 2. Alive, 1 live neighbour: dies of loneliness.");
    assert_eq!(page.count("[data-role~=wrong]"), 3);
    let description = page.eval_on(&place(3, 2), "it.getAttribute('aria-description')");
    assert_eq!(description, "alive now, marked wrong");

    page.click("#try-again");
    page.click("#give-hint");
    page.assert_says("#task-hint", "Count each cell");
    page.draw(2, 1, "# # #");
    page.click("#check");
    page.click("#next-puzzle");
    page.assert_says("#task-title", "2 of 20");
    assert_eq!(page.eval_on(&place(3, 3), "it.parentElement.ariaLabel"), "alive");
    page.eval("history.back()");
    page.wait_until("document.getElementById('puzzle').hidden");
    page.assert_board(4, 5, "##");
    page.eval("history.forward()");
    page.wait_until("!document.getElementById('puzzle').hidden");
    page.click("#leave-puzzle");
    page.assert_board(4, 5, "##");
    assert_eq!(page.eval("location.hash"), "");
    page.reload();
    page.open_panel("learn");
    assert_eq!(page.count("#puzzles [data-solved]"), 1);
}

fn a_puzzle_is_solved_by_keys_alone_and_outlasts_a_reload(page: &Page) {
    page.open("index.html#puzzle=eater");
    page.wait_for_text("#announcer", "17 of 20: The eater. Complete the eater");
    page.press("Left Space");
    page.wait_for_text("#announcer", "That cell is locked.");
    page.press("Right Right Space Enter");
    page.wait_for_text("#announcer", "Not yet.");
    page.reload();
    page.assert_says("#task-terms", "Changed: 1.");
    page.press("Right Right Down Space p");
    page.wait_for_text("#verdict", "Eater 1: still");
    page.press("Enter");
    page.wait_for_text("#announcer", "Solved!");
    page.press("Enter");
    assert_eq!(page.eval("location.hash"), "#puzzle=pond");
}

fn a_teacher_sets_a_puzzle_and_marks_a_pupil_s_answer(page: &Page) {
    let server = page.serve();
    page.visit(&server.address("index.html"));
    page.draw(4, 4, ".#. #.#");
    page.open_panel("learn");
    page.click("#set-puzzle");
    page.click("#select");
    page.drag(Pointer::Mouse, &[page.cell_centre(4, 6), page.cell_centre(6, 7)]);
    page.click("#mark-open");
    page.focus("#puzzle-task");
    page.type_text(TASK);
    page.click("#copy-puzzle");
    page.wait_for_text("#notice", "copied");

    let pupil = page.stranger();
    pupil.visit(&page.value("#handout"));
    assert_eq!((pupil.text("#task"), pupil.count("#task *")), (TASK.into(), 0));
    pupil.assert_says("#task-terms", "rows 7 to 8, columns 5 to 7");
    pupil.click_cell(5, 6);
    pupil.click("#check");
    pupil.click("#copy-answer");
    let answer = pupil.value("#answer-link");

    page.visit(&answer);
    page.assert_says("#result", "The answer in this link is right.");
    page.assert_board(4, 4, ".#. #.# .#.");
    page.visit(&answer[..answer.len() - 9]);
    page.assert_says("#problem", "cut off or damaged");
    page.assert_board(4, 4, ".#. #.#");
}

fn a_puzzle_is_solved_in_an_element_and_in_an_iframe(page: &Page) {
    let _host = page.host("<checkbox-life id=a width=500 height=500>#puzzle=hive</checkbox-life>");
    page.click_in("#a", &place(4, 6));
    page.press("Enter");
    assert_eq!(page.eval_in("#a", "#result", "it.textContent.split('!')[0]"), "Solved");
    assert_eq!(page.eval("localStorage.length"), 0);

    page.open("index.html#embed&puzzle=snuff");
    page.click(&place(3, 4));
    page.click("#check");
    page.visit(page.eval_on("#full-app", "it.href").as_str().unwrap());
    page.assert_says("#result", "The answer in this link is right. It dies out at generation 1.");
}

fn on_a_phone_the_task_the_board_and_the_buttons_are_all_in_view(page: &Page) {
    page.build_panel("learn");
    page.eval(include_str!("layout.js"));
    let keys = page.eval("[...document.querySelectorAll('#puzzles button')].map(it => it.name)");
    for (width, height) in [(360, 640), (667, 375)] {
        page.viewport(width, height);
        for key in keys.as_array().unwrap() {
            page.eval(&format!("document.querySelector('#puzzles [name={key}]').click()"));
            page.tap("#check");
            page.wait_for_paint();
            let faults = page.eval("outOfReach('#check, #give-hint, #try-again, #undo')");
            assert_eq!(faults, json!([]), "{key} at {width} by {height}");
            let is_whole = "it.checkVisibility() && it.scrollHeight <= it.clientHeight";
            assert_eq!(page.eval_on("#task", is_whole), true, "{key} at {width} by {height}");
            assert!(page.cell_size() >= 14, "{key} has cells of {}", page.cell_size());
        }
    }
}

fn on_a_phone_the_longest_task_leaves_room_for_the_result(page: &Page) {
    page.build_panel("learn");
    page.eval_on("#set-puzzle", "it.click()");
    page.press("Escape");
    page.viewport(360, 640);
    page.click_cell(4, 4);
    page.eval_on(
        "#puzzle-task",
        "(it.value = 'Read this. '.repeat(54), it.dispatchEvent(new Event('change')))",
    );
    page.eval_on("#try-puzzle", "it.click()");
    page.tap("#check");
    let heights = page
        .eval("['task', 'task-text'].map(id => document.getElementById(id).clientHeight >= 48)");
    assert_eq!(heights, json!([true, true]));
    let offset = "it.getBoundingClientRect().top - it.parentElement.getBoundingClientRect().top";
    assert_eq!(page.eval_on("#result", &format!("Math.abs({offset}) < 2")), true);
}

fn the_second_half_of_a_double_click_does_nothing_of_its_own(page: &Page) {
    for pointer in
        [Pointer::Mouse, Pointer::Touch].into_iter().filter(|it| page.pointers().contains(it))
    {
        page.viewport(360, 640);
        for (key, row, column) in [("hive", 4, 6), ("snuff", 3, 4)] {
            page.open(&format!("index.html#puzzle={key}"));
            page.click("#try-again");
            page.wait_for_paint();
            page.click(&place(row, column));
        }
        page.double_click(pointer, "#check");
        assert!(page.has("#result[data-right]"));
        page.double_click(pointer, "#next-puzzle");
        assert!(page.has(&format!("{}:checked", place(4, 6))));
        page.click("#leave-puzzle");

        page.open_panel("learn");
        page.click("#start-lesson");
        page.click("#continue-lesson");
        let chapter = page.text("#lesson-text");
        page.click("#end-lesson");
        page.open_panel("learn");
        page.click("#start-lesson");
        page.double_click(pointer, "#continue-lesson");
        assert_eq!(page.text("#lesson-text"), chapter);
        page.click("#end-lesson");
    }
}

/// The wasm spends more units of work on it than a native build does, so this is tested here.
fn live_long_knows_every_lifespan_that_fate_does(page: &Page) {
    // Emerson J. Perkins's methuselah of 18 cells lives for 40,514 generations.
    page.eval(
        "const upright = (x, y) => [[x, y], [x, y + 1], [x, y + 2]];
         const flat = (x, y) => [[x, y], [x + 1, y], [x + 2, y]];
         const parts = [upright(77, 0), flat(0, 23), upright(3, 43), flat(20, 50), flat(9, 51)];
         const cells = [...parts.flat(), [22, 51], [22, 52], [21, 53]];
         lifePage.load(Life.parse('x,y\\n' + cells.join('\\n')))",
    );
    page.press("Down u");
    page.wait_for_text("#fate-status", "40,514");
    page.open_panel("learn");
    page.click("#set-puzzle");
    page.eval_on("#puzzle-goal", "it.value = 'live'; it.dispatchEvent(new Event('change'))");
    page.fill("#puzzle-least", "9999");
    page.click("#try-puzzle");
    page.wait_for_text("#problem", "meets this goal already");
}
