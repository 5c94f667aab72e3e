//! One workload, run by bgolly and by each browser in turn.

use std::cell::RefCell;

use anyhow::{Context, Result};
use browser::Page;

use crate::bench::{Bench, check_sound, fresh_page, median, number};
use crate::golly::{self, Outcome};
use crate::table::{Figure, times};
use crate::workload::Workload;

/// Milliseconds.
#[derive(Clone, Copy)]
pub struct Times {
    pub reading: f64,
    pub step: f64,
}

/// For each browser, bgolly's median time for the step against that of a fresh page.
pub fn run(bench: &Bench, workload: &Workload) -> Result<Vec<Figure>> {
    let outcomes = RefCell::new(Vec::new());
    let ours = bench.medians(
        bench.runs,
        || golly::run(bench, workload).map(|outcome| outcomes.borrow_mut().push(outcome)),
        |browser| {
            let outcomes = outcomes.borrow();
            let expected = outcomes.last().context("no outcome")?;
            Ok([advance(bench, &fresh_page(browser), workload, expected)?.step])
        },
    )?;
    let golly = median(outcomes.borrow().iter().map(|outcome| outcome.milliseconds).collect());
    Ok(ours.into_iter().map(|[ours]| times(golly, ours)).collect())
}

/// Has a page read the file and run it.
pub fn advance(
    bench: &Bench,
    page: &Page,
    workload: &Workload,
    expected: &Outcome,
) -> Result<Times> {
    let (bytes, generations) = (workload.bytes(bench)?, workload.generations);
    let rules = workload.rule_files(bench)?;
    let result = page.eval(&format!(
        "{bytes}.then(bytes => {{
            const start = performance.now(), life = Life.parse(bytes, {{ rules: {rules} }});
            const read = performance.now();
            life.advance({generations}n);
            const times = [read - start, performance.now() - read];
            // Golly's population counts History's marks too.
            const population = life.rule.endsWith('History') ? life.cells().length : life.population;
            life.free();
            return [...times, String(population)];
        }})"
    ));
    expected.check(workload, &result[2])?;
    check_sound(page)?;
    Ok(Times { reading: number(&result[0])?, step: number(&result[1])? })
}
