//! What is left to the player when the wasm crashes.

use browser::{Page, e2e_tests};

e2e_tests![
    a_crash_in_play_offers_a_reload_that_brings_back_the_last_save,
    a_crash_that_is_no_trap_is_noticed_too,
    a_stored_board_that_crashes_is_left_in_the_list,
    stored_settings_that_crash_are_given_up,
    an_error_in_another_script_is_no_crash,
    a_copy_of_a_tab_that_is_still_opening_reports_no_crash,
    a_load_that_never_got_to_its_board_counts_as_a_crash,
];

/// Calls a module whose one function is `unreachable`, which is how a panic ends.
const TRAP: &str = "new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array([
    0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 7, 5, 1, 1, 102, 0, 0,
    10, 5, 1, 3, 0, 0, 11]))).exports.f()";

/// From the next load on, `crash` runs inside the wasm's call whenever it checks this box.
fn mine(page: &Page, selector: &str, crash: &str) {
    page.preload(&format!(
        "const real = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'checked');
         Object.defineProperty(HTMLInputElement.prototype, 'checked', {{ ...real, set(on) {{
           if (on && this.matches('{selector}')) {{ {crash} }}
           real.set.call(this, on);
         }} }})"
    ));
}

#[track_caller]
fn reload_as_offered(page: &Page) {
    page.wait_for_text("#problem", "The game has crashed");
    assert_eq!(page.eval_on("#problem", "it.checkVisibility()"), true);
    page.eval("globalThis.old = true");
    page.click("#reload a");
    page.wait_until("!globalThis.old && document.querySelector('[data-ready], [data-failed]')");
    // The crash itself is rightly in the console.
    page.take_faults();
}

#[track_caller]
fn assert_plays(page: &Page) {
    assert!(page.has("#reload[hidden]") && page.text("#problem").is_empty());
    page.click_cell(9, 9);
    assert_eq!(page.eval("lifePage.life.board[9][9]"), 1);
}

fn crash_in_play(page: &Page, crash: &str, button: &str) {
    mine(page, &page.cell(5, 4), crash);
    page.load((12, 12), 4, 5, "###");
    page.wait_until_stored();
    page.reload();
    page.click(button);
    reload_as_offered(page);
    page.assert_board(4, 5, "###");
    assert_plays(page);
}

fn a_crash_in_play_offers_a_reload_that_brings_back_the_last_save(page: &Page) {
    crash_in_play(page, TRAP, "label[for=autoplay]");
}

/// A stack overflow, or a call into the browser that throws, ends the wasm's work just as well.
fn a_crash_that_is_no_trap_is_noticed_too(page: &Page) {
    crash_in_play(page, "throw new RangeError('too deep')", "#next");
}

fn a_stored_board_that_crashes_is_left_in_the_list(page: &Page) {
    page.load((12, 12), 4, 5, "###");
    page.wait_until_stored();
    mine(page, &page.cell(4, 5), TRAP);
    page.reload();
    reload_as_offered(page);
    page.assert_board(0, 0, ".");
    page.assert_says("#problem", "crashed while opening your last board");
    page.wait_for_boards(1);
    page.click("#dismiss");
    assert_plays(page);
    page.reload();
    page.assert_board(9, 9, "#");
}

fn stored_settings_that_crash_are_given_up(page: &Page) {
    page.eval_on("#unfold", "it.click()");
    mine(page, "#unfold", "throw new RangeError('too deep')");
    page.reload();
    reload_as_offered(page);
    assert_plays(page);
    page.reload();
    assert!(page.has("[data-ready] #unfold:not(:checked)"));
}

fn an_error_in_another_script_is_no_crash(page: &Page) {
    page.eval("reportError(new Error('not ours'))");
    page.wait_for_paint();
    page.take_faults();
    assert_plays(page);
}

/// A duplicated tab starts with a copy of the other's `sessionStorage`, as it is at that moment.
fn a_copy_of_a_tab_that_is_still_opening_reports_no_crash(page: &Page) {
    page.load((12, 12), 4, 5, "###");
    page.wait_until_stored();
    for mark in ["reading", "", "shown"] {
        page.preload(&format!(
            "if (location.protocol == 'file:') sessionStorage['checkbox-life.opening'] = '{mark}'"
        ));
        let copy = page.second_tab("index.html");
        copy.assert_board(4, 5, "###");
        assert_eq!(copy.text("#problem"), "");
    }
}

/// A page that hangs, or that the system stops, has no chance to say so.
fn a_load_that_never_got_to_its_board_counts_as_a_crash(page: &Page) {
    page.load((12, 12), 4, 5, "###");
    page.wait_until_stored();
    page.eval("sessionStorage['checkbox-life.opening'] = ''");
    page.reload();
    page.assert_says("#problem", "crashed while opening your last board");
}
