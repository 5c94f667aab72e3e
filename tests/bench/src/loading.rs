//! How soon the single file is ready, against the plain baseline.

use std::path::Path;

use anyhow::{Result, ensure};
use browser::{Browser, Page, dist};

use crate::bench::{Bench, check_sound, number};
use crate::table::{Table, Target, times};
use crate::workload::address;

const METHOD: &str = "From the start of navigation to the first paint after `data-ready`, from a \
    file, with empty storage, in a tab that has shown only the baseline, and so has no compiled \
    WebAssembly to reuse. The baseline has no board by then.";
const NAME: &str = "loading/life.html";

const STOPWATCH: &str = "globalThis.paintedAt = new Promise(done => {
    const afterPaint = () => requestAnimationFrame(() => setTimeout(() => done(performance.now())));
    new MutationObserver(afterPaint).observe(document, { subtree: true, attributeFilter: ['data-ready'] });
})";

pub fn run(bench: &Bench) -> Result<()> {
    if !bench.wants(NAME) {
        return Ok(());
    }
    let baseline = Path::new(env!("CARGO_MANIFEST_DIR")).join("pages/baseline.html");
    let file = dist("life.html");
    let results = bench.measure(|browser| {
        Ok([load(browser, &baseline, &file)?, load(browser, &baseline, &baseline)?])
    })?;
    let figures = results.iter().map(|&[own, plain]| times(own, plain));
    let mut table = Table::new(bench, "Loading", METHOD, ["ours / baseline", "Times as long"]);
    table.row(NAME, Target::AtMost(4.5), figures);
    Ok(())
}

fn load(browser: &Browser, first: &Path, file: &Path) -> Result<f64> {
    let page = Page::empty(browser);
    page.preload(STOPWATCH);
    page.visit(&address(first)?);
    page.visit("about:blank");
    page.visit(&address(file)?);
    ensure!(page.has("html[data-ready]"), "{} did not start", file.display());
    check_sound(&page)?;
    number(&page.eval("paintedAt"))
}
