//! How long a key press waits during a long jump.

use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::bench::{Bench, check_sound, fresh_page, number};
use crate::golly;
use crate::table::{Figure, Table, Target};
use crate::workload::{GALAXY, LONG_SOUP, TURING};

const METHOD: &str = "Arrow keys are pressed on the board throughout Go to generation. They can \
    miss the worst moment, so the longest wait is that of the slowest key or the longest stall of \
    a timer, whichever is more.";

const BETWEEN_KEYS: Duration = Duration::from_millis(50);

pub fn run(bench: &Bench) -> Result<()> {
    let columns = ["key, stall", "Longest wait, ms"];
    let mut table = Table::new(bench, "Keys during a jump", METHOD, columns);
    for workload in [LONG_SOUP, TURING, GALAXY] {
        let name = format!("keys/{}", workload.name);
        if !bench.wants(&name) {
            continue;
        }
        let (bytes, expected) = (workload.bytes(bench)?, golly::run(bench, &workload)?);
        let results = bench.measure(|browser| {
            let page = fresh_page(browser);
            page.eval(&format!("{bytes}.then(bytes => lifePage.load(Life.parse(bytes)))"));
            page.wait_for_paint();
            page.focus("#overview");
            page.eval(&format!("probe.jump('{}')", workload.generations));
            let waits = loop {
                page.press("Right");
                let waits = page.eval("probe.waits");
                if waits["done"] == true {
                    break waits;
                }
                thread::sleep(BETWEEN_KEYS);
            };
            check_sound(&page)?;
            ensure!(waits["keys"] != 0, "{name}: no key was answered before the jump ended");
            expected.check(&workload, &page.eval("String(lifePage.life.population)"))?;
            Ok([number(&waits["key"])?, number(&waits["stall"])?])
        })?;
        let figures = (results.iter())
            .map(|&[key, stall]| Figure(format!("{key:.0}, {stall:.0} ms"), key.max(stall)));
        table.row(&name, Target::AtMost(100.0), figures);
    }
    Ok(())
}
