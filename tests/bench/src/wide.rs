//! The cost of a frame in a very wide world, against a small one.

use anyhow::{Result, ensure};
use browser::Browser;

use crate::bench::{Bench, check_sound, fresh_page, number};
use crate::table::{Table, Target, times};

const METHOD: &str = "Script to paint, over 40 frames, with a glider in the same window on worlds \
    1,000,000 and 256 cells square. The same cost is taken to mean within a quarter.";

const WIDE: u32 = 1_000_000;

/// Too large for one window of checkboxes, so that there is somewhere to pan to.
const SMALL: u32 = 256;

/// Turns the wheel by the width of a cell, there and back.
const PAN: &str = "const box = document.querySelector('#grid input'), width = box.offsetWidth;
    const turn = frame => box.dispatchEvent(new WheelEvent('wheel',
        { deltaX: frame % 2 ? -width : width, bubbles: true, cancelable: true }));
    probe.frames(40, turn, () => box.ariaLabel)";

const ROWS: [(&str, &str); 2] = [("wide/pan", PAN), ("wide/step", "probe.steps(40)")];

pub fn run(bench: &Bench) -> Result<()> {
    let mut table = Table::new(bench, "A wide world", METHOD, ["wide / small", "Ratio"]);
    for (name, script) in ROWS.into_iter().filter(|(name, _)| bench.wants(name)) {
        let results = bench.measure(|browser| {
            let (wide, wide_boxes) = play(browser, WIDE, script)?;
            let (small, small_boxes) = play(browser, SMALL, script)?;
            ensure!(wide_boxes == small_boxes, "{name}: the two windows differ");
            Ok([wide, small])
        })?;
        let figures = results.iter().map(|&[wide, small]| times(wide, small));
        table.row(name, Target::AtMost(1.25), figures);
    }
    Ok(())
}

/// The milliseconds to paint, and the boxes at the end.
fn play(browser: &Browser, side: u32, script: &str) -> Result<(f64, String)> {
    let page = fresh_page(browser);
    let glider = format!("x = 3, y = 3, rule = B3/S23:P{side},{side}\nbo$2bo$3o!");
    page.eval(&format!("lifePage.load(Life.parse({glider:?}))"));
    page.wait_for_paint();
    let frames = page.eval(script);
    ensure!(page.count("#grid input:checked") == 5, "the glider is not in view");
    check_sound(&page)?;
    Ok((number(&frames["toPaint"])?, page.board()))
}
