//! How soon a page of twenty small elements is ready, against a page of one.

use std::path::Path;
use std::{env, fs};

use anyhow::{Result, ensure};
use browser::{Browser, Page};

use crate::bench::{Bench, check_sound, number};
use crate::table::{Table, Target, times};
use crate::workload::address;

const METHOD: &str = "From the start of navigation, from a file, in a browser that is already \
    running. A page is ready, as under Loading, when its boards are built and wired: every element \
    has fired `load`. It is painted a frame later. Each element is 200 by 200 pixels, and all are in \
    sight. The one is a glider. The mixed twenty are a glider, a blinker, a pulsar, a lightweight \
    spaceship and the R-pentomino in turn, with 2.4 times the checkboxes of twenty gliders.";

const GLIDER: &str = "bo$2bo$3o!";
const PULSAR: &str = "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401";

const ROWS: [(&str, &[&str]); 2] = [
    ("elements/twenty gliders", &[GLIDER]),
    ("elements/twenty mixed", &[GLIDER, "3o!", PULSAR, "bo2bo$o$o3bo$4o!", "b2o$2o$bo!"]),
];

const STOPWATCH: &str = "<script>
    let loaded = 0;
    const onLoad = event => {
      if (event.target.localName != 'checkbox-life') return;
      if (++loaded < document.querySelectorAll('checkbox-life').length) return;
      globalThis.readyAt = performance.now();
      requestAnimationFrame(() => setTimeout(() => (globalThis.paintedAt = performance.now())));
    };
    document.addEventListener('load', onLoad, true);
    </script>";

pub fn run(bench: &Bench) -> Result<()> {
    let mut table = Table::new(bench, "Elements", METHOD, ["twenty / one", "Times as long"]);
    for (name, patterns) in ROWS.into_iter().filter(|row| bench.wants(row.0)) {
        let results = bench.measure(|browser| {
            let load = |count| load(browser, bench.scratch(), patterns, count);
            let ([ready, painted], [one_ready, one_painted]) = (load(20)?, load(1)?);
            Ok([ready, one_ready, painted, one_painted])
        })?;
        let ready = results.iter().map(|it| times(it[0], it[1]));
        table.row(&format!("{name}, ready"), Target::AtMost(2.0), ready);
        let painted = results.iter().map(|it| times(it[2], it[3]));
        table.row(&format!("{name}, painted"), Target::None, painted);
    }
    Ok(())
}

fn load(browser: &Browser, folder: &Path, patterns: &[&str], count: usize) -> Result<[f64; 2]> {
    let script = address(&Path::new(&env::var("LIFE_SITE")?).join("www/generated/life.js"))?;
    let mut markup = format!("<!doctype html>{STOPWATCH}<script src=\"{script}\" defer></script>");
    for pattern in patterns.iter().cycle().take(count) {
        markup += &format!("<checkbox-life width=200 height=200>{pattern}</checkbox-life>");
    }
    let file = folder.join(format!("elements-{count}.html"));
    fs::write(&file, markup)?;

    let page = Page::new(browser);
    page.visit("about:blank");
    page.visit(&address(&file)?);
    page.wait_until("globalThis.paintedAt");
    let has_cells = "it => it.shadowRoot.querySelector('#grid :checked')";
    let shown = page.eval(&format!("[...document.body.children].filter({has_cells}).length"));
    ensure!(shown == count, "only {shown} of {count} elements show checkboxes");
    check_sound(&page)?;
    Ok([number(&page.eval("readyAt"))?, number(&page.eval("paintedAt"))?])
}
