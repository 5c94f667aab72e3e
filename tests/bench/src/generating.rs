//! The time to generate the largest example page, against the time a browser takes to open it.

use std::time::Instant;

use anyhow::{Result, anyhow, ensure};
use browser::Page;
use words::Catalogue;

use crate::bench::Bench;
use crate::table::{Table, Target, times};

const METHOD: &str = "Generating all 5,478 positions of tic-tac-toe in an unoptimised build, \
    against opening the result with scripts off.";

const ROW: &str = "generating/tic-tac-toe";

pub fn run(bench: &Bench) -> Result<()> {
    if !bench.wants(ROW) {
        return Ok(());
    }
    let milliseconds = |start: Instant| start.elapsed().as_secs_f64() * 1000.0;
    let results = bench.measure(|browser| {
        let page = Page::new(browser);
        let scriptless = page.without_scripts();
        let start = Instant::now();
        let html = games::tic_tac_toe(None, &Catalogue::default()).map_err(|it| anyhow!("{it}"))?;
        let (generating, start) = (milliseconds(start), Instant::now());
        scriptless.show(&html);
        let opening = milliseconds(start);
        ensure!(page.count(".view") == 5478, "the page lacks positions");
        Ok([generating, opening])
    })?;
    let figures = results.iter().map(|&[generating, opening]| times(generating, opening));
    let mut table =
        Table::new(bench, "A page without script", METHOD, ["generate / open", "Ratio"]);
    table.row(ROW, Target::AtMost(1.0), figures);
    Ok(())
}
