//! The frame rate of real checkboxes, against the plain baseline.

use std::path::Path;

use anyhow::{Result, ensure};
use browser::{Browser, Page, Value, json};

use crate::bench::{Bench, check_sound, fresh_page, number};
use crate::table::{Table, Target, times};
use crate::workload::{address, random_rows};

const METHOD: &str = "A 35% soup at 6 px a cell, all in a window of 1700 x 1500, \
    with one click on Next at the start \
    of each of 40 frames. Script to paint is the main thread's time. Frame to frame adds \
    rasterising and the wait for the display, so it is never under a sixtieth of a second.";

/// The side of the board, and how many times the baseline's rate it must reach.
const ROWS: [(usize, f64); 2] = [(150, 2.0), (64, 1.0)];
const GENERATIONS: usize = 40;
const PIXELS: usize = 6;

pub fn run(bench: &Bench) -> Result<()> {
    let mut table = Table::new(bench, "Checkboxes", METHOD, ["baseline / ours", "Times as fast"]);
    for (side, least) in ROWS {
        let name = format!("drawing/{side}x{side}");
        if !bench.wants(&name) {
            continue;
        }
        let seed = json!(random_rows(side, 35));
        let results = bench.measure(|browser| {
            let (plain, expected) = play(&baseline(browser, &seed)?, side)?;
            let page = ours(browser, &seed);
            let (own, shown) = play(&page, side)?;
            let model = "lifePage.life.board.map(row => row.map(it => '.#'[it]).join(''))";
            let model = page.eval(&format!("{model}.join('\\n')"));
            ensure!(model == shown, "{name}: the boxes differ from the model");
            ensure!(shown == expected, "{name}: the boxes differ from the baseline's");
            Ok([plain[0], own[0], plain[1], own[1]])
        })?;
        let target = Target::AtLeast(least);
        let to_paint = results.iter().map(|&[plain, own, ..]| times(plain, own));
        table.row(&format!("{name}, script to paint"), target, to_paint);
        let to_frame = results.iter().map(|&[.., plain, own]| times(plain, own));
        table.row(&format!("{name}, frame to frame"), target, to_frame);
    }
    Ok(())
}

fn large_page(browser: &Browser) -> Page<'_> {
    let page = fresh_page(browser);
    page.viewport(1700, 1500);
    page
}

fn baseline<'a>(browser: &'a Browser, seed: &Value) -> Result<Page<'a>> {
    let page = large_page(browser);
    page.visit(&address(&Path::new(env!("CARGO_MANIFEST_DIR")).join("pages/baseline.html"))?);
    page.eval(&format!("load({seed})"));
    Ok(page)
}

fn ours<'a>(browser: &'a Browser, seed: &Value) -> Page<'a> {
    let page = large_page(browser);
    page.eval(&format!("lifePage.load(new Life({seed}))"));
    page.wait_for_paint();
    page.wait_until(&format!(
        "document.querySelector('#grid input').offsetWidth == {PIXELS} \
         || document.querySelector('#zoom-out').click()"
    ));
    page
}

/// The milliseconds to paint and to the next frame, and the boxes at the end.
fn play(page: &Page, side: usize) -> Result<([f64; 2], String)> {
    page.wait_for_paint();
    let boxes = page.count("#grid input[type=checkbox]");
    ensure!(boxes == side * side, "there are {boxes} checkboxes for a board of side {side}");
    let place = page.eval_on("#grid", "it.getBoundingClientRect()");
    let fits = format!(
        "const {{ left, top, right, bottom, height }} = {place};
         left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight
            && Math.round(height / {side}) == {PIXELS}"
    );
    ensure!(page.eval(&fits) == true, "the board is not all in view at {PIXELS} px: {place}");
    let frames = page.eval(&format!("probe.steps({GENERATIONS})"));
    check_sound(page)?;
    Ok(([number(&frames["toPaint"])?, number(&frames["toFrame"])?], page.board()))
}
