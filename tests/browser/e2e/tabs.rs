//! Several tabs on the browser's own database and locks. `crates/app/tests/tabs.rs` tries many more
//! orders of events without a browser.

use std::collections::BTreeSet;

use browser::{Page, e2e_tests};
use fastrand::Rng;
use life::{Pattern, Point};

use crate::storage::load_soup;

e2e_tests![
    clearing_a_second_tab_leaves_the_first_its_board,
    an_edit_outlasts_closing_its_tab_at_once,
    an_edit_of_a_large_board_outlasts_leaving_at_once_or_the_browser_asks,
    no_edited_state_that_a_tab_has_left_is_ever_missing,
];

fn clearing_a_second_tab_leaves_the_first_its_board(page: &Page) {
    page.draw(4, 5, "###");
    page.reload();
    let other = page.second_tab("index.html");
    other.assert_board(4, 5, "###");
    other.click_cell(4, 5);
    other.click("#clear");
    other.click_cell(0, 0);
    other.wait_until_stored();
    for (tab, x, y, picture) in [(page, 4, 5, "###"), (&other, 0, 0, "#")] {
        tab.bring_to_front();
        assert_eq!(tab.text("#notice") + &tab.text("#problem"), "");
        tab.reload();
        tab.assert_board(x, y, picture);
    }
}

fn an_edit_outlasts_closing_its_tab_at_once(page: &Page) {
    // No timer fires, so the page is always left before it has stored the edit.
    page.stop_clock();
    for x in 0..4 {
        let tab = page.second_tab("index.html");
        tab.assert_board(0, 0, &"#".repeat(x));
        tab.click_cell(x, 0);
        tab.close();
    }
}

fn an_edit_of_a_large_board_outlasts_leaving_at_once_or_the_browser_asks(page: &Page) {
    let mut tab = page.second_tab("index.html");
    load_soup(&tab, 4096);
    // With its history, the board no longer fits into `localStorage`.
    for (has_history, closes) in [(false, false), (false, true), (true, false), (true, true)] {
        if has_history {
            tab.click("#next");
        }
        tab.wait_until_stored();
        tab.click("#tool-draw");
        tab.click_cell(3, 3);
        if has_history && tab.asks_on_leaving() {
            tab.wait_until_stored();
        }
        let population = tab.text("#population");
        if closes {
            tab.close();
            tab = page.second_tab("index.html");
        } else {
            tab.reload();
        }
        assert_eq!(tab.text("#population"), population, "{has_history} {closes}");
    }
}

/// Once `isGone` is set, the page hears nothing of being left.
const CRASH: &str = "for (const kind of ['beforeunload', 'pagehide', 'visibilitychange'])
    addEventListener(kind, event => globalThis.isGone && event.stopImmediatePropagation(), true)";

type Cells = BTreeSet<(i64, i64)>;

fn cells_on_show(tab: &Page) -> Cells {
    let board = tab.board();
    let rows = board.lines().zip(0..);
    rows.flat_map(|(row, y)| row.match_indices('#').map(move |(x, _)| (x as i64, y))).collect()
}

/// Whether each listed board is a save, and its cells.
fn listed(page: &Page) -> Vec<(bool, Cells)> {
    let tab = page.second_tab("index.html");
    tab.open_panel("boards");
    let file = String::from_utf8(tab.download("#download-saves").1).unwrap();
    let board = |text: &str| {
        let code = text.split("%0Aboard=").nth(1).unwrap().split('%').next().unwrap();
        let cells = Pattern::from_code(code).unwrap().snapshot.live().to_vec();
        (!text.starts_with('\n'), cells.into_iter().map(|Point { x, y }| (x, y)).collect())
    };
    file.split("\nname=").skip(1).map(board).collect()
}

/// Each edit ticks a box that no edit has ticked before. So a board is a later state of another
/// exactly if it holds all of that one's cells.
fn no_edited_state_that_a_tab_has_left_is_ever_missing(page: &Page) {
    let seed = std::env::var("LIFE_SEED").map_or(0, |seed| seed.parse().unwrap());
    let mut random = Rng::with_seed(seed);
    page.preload(CRASH);
    // Each tab with the states and saves that a crash may still lose.
    let open = || (page.second_tab("index.html"), Vec::<(bool, Cells)>::new());
    let (mut tabs, mut promised) = (vec![open(), open()], Vec::new());
    for step in 0..100 {
        let index = random.usize(..tabs.len());
        let count = tabs.len();
        let (tab, unsafe_work) = &mut tabs[index];
        tab.bring_to_front();
        match random.u8(..16) {
            0..=5 => {
                tab.eval_on(&tab.cell(step % 12, step / 12), "it.click()");
                unsafe_work.push((false, cells_on_show(tab)));
            }
            6 => tab.click("#clear"),
            7 => tab.load((12, 12), 0, 0, ""),
            8 => {
                tab.open_panel("boards");
                tab.click("#save");
                unsafe_work.push((true, cells_on_show(tab)));
            }
            9 | 10 => {
                tab.open_panel("boards");
                let pick = format!(
                    "const all = document.querySelectorAll('#saves [name=open]');
                     all[{} % all.length].click()",
                    random.u8(..)
                );
                if tab.has("#saves [name=open]") {
                    tab.until_told("Opened", || _ = tab.eval(&pick));
                }
            }
            11 | 12 => {
                let shown = cells_on_show(tab);
                tab.reload();
                promised.append(unsafe_work);
                assert!(
                    shown.is_empty() || cells_on_show(tab) == shown,
                    "seed {seed}, step {step}"
                );
            }
            13 => {
                tab.eval("globalThis.isGone = true");
                tab.reload();
                unsafe_work.clear();
            }
            _ if count == 2 || count == 3 && random.bool() => tabs.push(open()),
            _ => {
                promised.append(unsafe_work);
                tabs.remove(index).0.close();
            }
        }
    }
    for (tab, mut work) in tabs {
        promised.append(&mut work);
        tab.close();
    }
    let boards = listed(page);
    assert!(promised.len() > 20);
    for (is_save, cells) in promised {
        let is_kept = |it: &(bool, Cells)| {
            it.0 == is_save && if is_save { it.1 == cells } else { it.1.is_superset(&cells) }
        };
        assert!(boards.iter().any(is_kept), "seed {seed}: {cells:?} is missing");
    }
}
