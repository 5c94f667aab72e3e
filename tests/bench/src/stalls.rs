//! The longest that each action on a large board stops the page.

use anyhow::Result;

use crate::bench::{Bench, check_sound, fresh_page, number};
use crate::table::{Figure, Table, Target};

const METHOD: &str = "The longest wait of a timer during each action, and while its result is \
    stored, on a soup of 4096 by 4096. The actions are those of `pages/stalls.js`, in turn.";

/// How many of the slowest actions get a row.
const ROWS: usize = 8;

pub fn run(bench: &Bench) -> Result<()> {
    if !bench.wants("stalls") {
        return Ok(());
    }
    let mut names = Vec::new();
    let results = bench.measure(|browser| {
        let page = fresh_page(browser);
        page.eval(include_str!("../pages/stalls.js"));
        let list = page.eval("stalls.names.join()");
        names = Vec::from_iter(list.as_str().unwrap_or_default().split(',').map(String::from));
        let mut stalls = [0.0; 32];
        for (index, name) in names.iter().enumerate() {
            stalls[index] = number(&page.eval(&format!("stalls.of({name:?})")))?;
        }
        check_sound(&page)?;
        Ok(stalls)
    })?;
    let mut slowest = Vec::from_iter(names.iter().enumerate());
    slowest.sort_by(|a, b| results[0][b.0].total_cmp(&results[0][a.0]));
    let mut table = Table::new(bench, "Stalls", METHOD, ["", "Longest wait, ms"]);
    for (index, name) in slowest.into_iter().take(ROWS) {
        let figures = results.iter().map(|stalls| Figure(String::new(), stalls[index]));
        table.row(&format!("stalls/{name}"), Target::AtMost(100.0), figures);
    }
    Ok(())
}
