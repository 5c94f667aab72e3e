//! How soon a page of twenty small elements is ready, against a page of one.

use std::path::Path;
use std::{env, fs};

use anyhow::{Result, ensure};
use browser::{Browser, Page};

use crate::bench::{Bench, check_sound, number};
use crate::table::{Table, Target, times};
use crate::workload::address;

const METHOD: &str = "From the start of navigation until the first paint after every element has \
    fired `load`, from a file, in a browser that is already running. Each element is 200 by 200 \
    pixels, and all are in sight. The one has a glider; the twenty have five patterns in turn.";
const NAME: &str = "elements/twenty";

/// A glider, a blinker, a pulsar, a lightweight spaceship and the R-pentomino.
const PATTERNS: [&str; 5] = [
    "bo$2bo$3o!",
    "3o!",
    "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401",
    "bo2bo$o$o3bo$4o!",
    "b2o$2o$bo!",
];

const STOPWATCH: &str = "<script>
    let loaded = 0;
    const onLoad = event => {
      if (event.target.localName != 'checkbox-life') return;
      if (++loaded < document.querySelectorAll('checkbox-life').length) return;
      requestAnimationFrame(() => setTimeout(() => (globalThis.readyAt = performance.now())));
    };
    document.addEventListener('load', onLoad, true);
    </script>";

pub fn run(bench: &Bench) -> Result<()> {
    if !bench.wants(NAME) {
        return Ok(());
    }
    let results = bench.measure(|browser| {
        Ok([load(browser, bench.scratch(), 20)?, load(browser, bench.scratch(), 1)?])
    })?;
    let figures = results.iter().map(|&[twenty, one]| times(twenty, one));
    let mut table = Table::new(bench, "Elements", METHOD, ["twenty / one", "Times as long"]);
    table.row(NAME, Target::AtMost(2.0), figures);
    Ok(())
}

fn load(browser: &Browser, folder: &Path, count: usize) -> Result<f64> {
    let script = address(&Path::new(&env::var("LIFE_SITE")?).join("www/generated/life.js"))?;
    let mut markup = format!("<!doctype html>{STOPWATCH}<script src=\"{script}\" defer></script>");
    for pattern in PATTERNS.iter().cycle().take(count) {
        markup += &format!("<checkbox-life width=200 height=200>{pattern}</checkbox-life>");
    }
    let file = folder.join(format!("elements-{count}.html"));
    fs::write(&file, markup)?;

    let page = Page::new(browser);
    page.visit("about:blank");
    page.visit(&address(&file)?);
    page.wait_until("globalThis.readyAt");
    let has_cells = "it => it.shadowRoot.querySelector('#grid :checked')";
    let shown = page.eval(&format!("[...document.body.children].filter({has_cells}).length"));
    ensure!(shown == count, "only {shown} of {count} elements show checkboxes");
    check_sound(&page)?;
    number(&page.eval("readyAt"))
}
