//! Autoplay and its one timer.

use browser::{Page, e2e_tests};

e2e_tests![
    it_keeps_stepping_on_the_real_clock,
    it_steps_at_once_and_then_once_a_second,
    turning_it_off_cancels_the_pending_step,
    quick_toggling_never_leaves_two_timers,
    it_disables_next,
    an_edit_while_it_runs_is_in_the_next_generation,
    it_works_from_the_keyboard,
    it_is_off_after_a_reload,
    it_is_off_even_if_the_browser_restores_the_box,
    the_slider_sets_the_speed_at_once,
    a_hidden_tab_does_not_pile_up_steps,
];

const AUTOPLAY: &str = "label[for=autoplay]";

/// Starts a blinker on a stopped clock, which leaves it upright at generation 1.
fn start_blinker(page: &Page) {
    page.stop_clock();
    page.draw(4, 5, "###");
    page.click(AUTOPLAY);
}

/// Asserts that exactly one step comes in the next `milliseconds`, at their end.
#[track_caller]
fn assert_steps_after(page: &Page, milliseconds: u32) {
    let before: u32 = page.text("#generation").parse().unwrap();
    page.pass_time(milliseconds - 10);
    assert_eq!(page.text("#generation"), before.to_string(), "a step came early");
    page.pass_time(10);
    assert_eq!(page.text("#generation"), (before + 1).to_string());
}

/// Asserts that no step comes, and that no timer is left once the board has been saved.
#[track_caller]
fn assert_rests(page: &Page) {
    let generation = page.text("#generation");
    page.pass_time(5000);
    assert_eq!(page.text("#generation"), generation);
    assert_eq!(page.timers(), [0; 0]);
}

fn it_keeps_stepping_on_the_real_clock(page: &Page) {
    page.draw(4, 5, "###");
    page.click(AUTOPLAY);
    page.wait_until("document.getElementById('generation').textContent >= 3");
}

fn it_steps_at_once_and_then_once_a_second(page: &Page) {
    start_blinker(page);
    page.assert_board(5, 4, "# # #");
    assert_steps_after(page, 1000);
    page.assert_board(4, 5, "###");
    page.pass_time(5000);
    assert_eq!(page.text("#generation"), "7");
    assert_steps_after(page, 1000);
}

fn turning_it_off_cancels_the_pending_step(page: &Page) {
    start_blinker(page);
    page.pass_time(500);
    page.click(AUTOPLAY);
    assert_rests(page);
    assert_eq!(page.text("#generation"), "1");
}

fn quick_toggling_never_leaves_two_timers(page: &Page) {
    start_blinker(page);
    for _ in 0..4 {
        page.pass_time(100);
        page.click(AUTOPLAY);
        page.click(AUTOPLAY);
    }
    assert_eq!(page.text("#generation"), "5");
    assert_steps_after(page, 1000);
    assert_steps_after(page, 1000);
}

fn it_disables_next(page: &Page) {
    start_blinker(page);
    assert!(page.has("#next:disabled"));
    page.click("#next");
    assert_eq!(page.text("#generation"), "1");
    page.click(AUTOPLAY);
    page.click("#next");
    assert_eq!(page.text("#generation"), "2");
}

fn an_edit_while_it_runs_is_in_the_next_generation(page: &Page) {
    start_blinker(page);
    page.pass_time(400);
    page.click_cell(5, 6);
    page.click_cell(6, 4);
    assert_steps_after(page, 600);
    page.assert_board(5, 4, "## ##");
}

fn it_works_from_the_keyboard(page: &Page) {
    page.stop_clock();
    page.draw(4, 5, "###");
    page.focus("#next");
    page.press("Tab Space");
    assert!(page.has("input#autoplay[type=checkbox]:checked:focus"));
    assert_eq!(page.text("#generation"), "1");
    page.press("Space");
    assert!(page.has("#autoplay:not(:checked)"));
    assert_rests(page);
}

#[track_caller]
fn assert_off(page: &Page) {
    assert!(page.has("#autoplay:not(:checked)"), "Autoplay is checked");
    assert!(page.has("#next:enabled"), "Next is disabled");
    assert_rests(page);
}

/// Firefox restores both `checked` and `disabled` on a reload.
fn it_is_off_after_a_reload(page: &Page) {
    start_blinker(page);
    page.reload();
    assert_off(page);
    page.click(AUTOPLAY);
    page.eval("globalThis.old = true; location.reload()");
    page.wait_until("!globalThis.old && document.querySelector('html[data-ready]')");
    assert_off(page);
}

fn it_is_off_even_if_the_browser_restores_the_box(page: &Page) {
    page.preload(
        "document.addEventListener('readystatechange', () => {
           globalThis.restored = document.getElementById('autoplay').checked = true;
           document.getElementById('next').disabled = true;
         }, { once: true })",
    );
    page.stop_clock();
    assert_eq!(page.eval("restored"), true);
    assert_off(page);
}

fn the_slider_sets_the_speed_at_once(page: &Page) {
    start_blinker(page);
    assert_eq!(page.text("#speed-name"), "1 a second");
    page.pass_time(200);
    page.focus("#speed");
    page.press("Right");
    assert_eq!(page.text("#speed-name"), "2 a second");
    assert_steps_after(page, 300);
    page.press("Home");
    assert_eq!(page.text("#speed-name"), "1 every 2 seconds");
    assert_steps_after(page, 2000);
    page.press(&["Right"; 9].join(" "));
    assert!(page.has("#speed[aria-valuetext='60 a second']"));
    page.pass_time(1005);
    assert_eq!(page.text("#generation"), "63");
    page.press("End");
    assert_eq!(page.text("#speed-name"), "1,048,576 a frame");
}

fn a_hidden_tab_does_not_pile_up_steps(page: &Page) {
    start_blinker(page);
    let _other = page.second_tab("index.html");
    page.wait_until("document.hidden");
    page.pass_time(60_000);
    assert_eq!(page.text("#generation"), "1");
    page.bring_to_front();
    page.wait_until("!document.hidden");
    page.pass_time(0);
    assert_eq!(page.text("#generation"), "2");
    assert_steps_after(page, 1000);
}
