//! One workload, run by bgolly and by each browser in turn.

use std::cell::RefCell;

use anyhow::{Context, Result};
use browser::Browser;

use crate::bench::{Bench, check_sound, fresh_page, median, number};
use crate::golly::{self, Outcome};
use crate::workload::Workload;

/// Medians.
#[derive(Clone)]
pub struct Race {
    pub runs: usize,
    /// Milliseconds.
    pub golly: f64,
    /// For each browser, what [`advance`] gives.
    pub ours: Vec<[f64; 2]>,
}

pub fn run(bench: &Bench, workload: &Workload) -> Result<Race> {
    if let Some(race) = bench.races.borrow().get(workload.name) {
        return Ok(race.clone());
    }
    let runs = bench.runs.min(workload.most_runs);
    let outcomes = RefCell::new(Vec::new());
    let ours = bench.medians(
        runs,
        || golly::run(bench, workload).map(|outcome| outcomes.borrow_mut().push(outcome)),
        |browser| {
            advance(bench, browser, workload, outcomes.borrow().last().context("no outcome")?)
        },
    )?;
    let golly = median(outcomes.borrow().iter().map(|outcome| outcome.milliseconds).collect());
    let race = Race { runs, golly, ours };
    bench.races.borrow_mut().insert(workload.name, race.clone());
    Ok(race)
}

/// In a fresh page: the milliseconds that `advance` takes, and the bytes that the wasm's memory
/// grows by, reading the file included.
pub fn advance(
    bench: &Bench,
    browser: &Browser,
    workload: &Workload,
    expected: &Outcome,
) -> Result<[f64; 2]> {
    let (bytes, generations) = (workload.bytes(bench)?, workload.generations);
    let rules = workload.rule_files(bench)?;
    let page = fresh_page(browser);
    let result = page.eval(&format!(
        "{bytes}.then(bytes => {{
            const empty = probe.memory(), life = Life.parse(bytes, {{ rules: {rules} }});
            const start = performance.now();
            life.advance({generations}n);
            const figures = [performance.now() - start, probe.memory() - empty];
            // Golly's population counts History's marks too.
            const population = life.rule.endsWith('History') ? life.cells().length : life.population;
            return [...figures, String(population)];
        }})"
    ));
    expected.check(workload, &result[2])?;
    check_sound(&page)?;
    Ok([number(&result[0])?, number(&result[1])?])
}
