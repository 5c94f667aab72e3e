//! The engines against native bgolly.

use anyhow::Result;

use crate::bench::Bench;
use crate::race;
use crate::table::{Figure, Table, Target, times};
use crate::workload::{BREEDER, LIDKA, SIX, SOUP, Workload};

const METHOD: &str = "`Life.advance` in a fresh page, against one step of bgolly (`-M 1000`) with \
    the algorithm named. bgolly's time is the difference of its own `-b` timestamps around the \
    step, so neither side counts loading. Populations are checked equal.";

/// No workload of the six may fall below this.
const FLOOR: Target = Target::AtLeast(0.7);

pub fn run(bench: &Bench) -> Result<()> {
    let mut table = Table::new(bench, "Speed", METHOD, ["bgolly / ours", "Times as fast"]);
    let mut ratios = Vec::new();
    for workload in &SIX {
        let must_lead = [SOUP.name, LIDKA.name].contains(&workload.name);
        let target = if must_lead { Target::AtLeast(1.5) } else { FLOOR };
        ratios.extend(row(bench, &mut table, workload, target)?);
    }
    if ratios.len() > 1 {
        summarise(bench, &mut table, &ratios);
    }
    row(bench, &mut table, &BREEDER, Target::AtLeast(1.0)).map(drop)
}

/// Each browser's ratio, if the row is wanted.
fn row(
    bench: &Bench,
    table: &mut Table,
    workload: &Workload,
    target: Target,
) -> Result<Option<Vec<f64>>> {
    let name = format!("speed/{}", workload.name);
    if !bench.wants(&name) {
        return Ok(None);
    }
    let race = race::run(bench, workload)?;
    let runs = if race.runs == 1 { "one run".into() } else { format!("{} runs", race.runs) };
    let figures = race.ours.iter().map(|&[ours, _]| times(race.golly, ours));
    table.row(&format!("{name} ({}, {runs})", workload.algorithm.name()), target, figures.clone());
    Ok(Some(figures.map(|Figure(_, ratio)| ratio).collect()))
}

/// The targets hold only for all six together.
fn summarise(bench: &Bench, table: &mut Table, ratios: &[Vec<f64>]) {
    let count = ratios.len();
    let mut summary = |name: &str, target, combine: &dyn Fn(Vec<f64>) -> f64| {
        let of = |browser: usize| combine(ratios.iter().map(|row| row[browser]).collect());
        table.row(
            &format!("{name} of the {count} above"),
            if count == SIX.len() { target } else { Target::None },
            (0..bench.browsers.len()).map(|browser| Figure(String::new(), of(browser))),
        );
    };
    summary("Geometric mean", Target::AtLeast(1.25), &|all| {
        all.iter().product::<f64>().powf(1.0 / count as f64)
    });
    summary("Least", FLOOR, &|all| all.into_iter().fold(f64::INFINITY, f64::min));
}
