//! Real pattern files against native bgolly.
//!
//! The files are drawn by a seed. Tune on `files/tuning`, and look at `files/report` only to report
//! it. Once a file of that draw has guided a change, give the draw a new seed.

use std::cmp::Reverse;
use std::env;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use browser::Page;
use walkdir::WalkDir;

use crate::bench::{Bench, fresh_page, median};
use crate::golly::{self, Algorithm, Outcome};
use crate::race::{self, Times};
use crate::table::{Figure, Table, Target};
use crate::workload::{Source, TURING, Workload, soup};

const METHOD: &str = "`Life.advance` against one step of bgolly (`-M 1000`), with the faster of \
    QuickLife and HashLife. bgolly's times come from its own `-b` timestamps. The figures say how \
    many times as fast the page is. A row is left out if bgolly needs over 10 s, and is run once if \
    it needs over 1 s. The summaries are of the rows that take bgolly at least 10 ms. Populations \
    are checked equal.";

/// Each draw takes so many of the collection's largest RLE files. They have none in common.
const DRAWS: [(&str, u64); 2] = [("tuning", 1), ("report", 2)];
const DRAWN: usize = 30;
const LARGEST: usize = 90;

/// The generations, as powers of two.
const POWERS: [u32; 2] = [12, 18];

const PATIENCE: Duration = Duration::from_secs(10);
const LONG_MILLISECONDS: f64 = 1000.0;
const SHORT_MILLISECONDS: f64 = 10.0;

/// What a page has run before it is measured.
const WARM_UP: [Workload; 2] =
    [soup("warm-up", 512, "B3/S23", 1000), Workload { generations: 1 << 14, ..TURING }];

struct Row {
    name: String,
    workload: Workload,
    golly: Outcome,
    /// For each browser: how many times as fast the step is, and the step with reading.
    ratios: Vec<[f64; 2]>,
}

pub fn run(bench: &Bench) -> Result<()> {
    let Some(collection) = env::var_os("COLLECTION") else {
        if bench.wants("files/") {
            eprintln!("files/ is left out: the collection is absent");
        }
        return Ok(());
    };
    let mut files = largest(Path::new(&collection))?;
    for (draw, seed) in DRAWS {
        fastrand::Rng::with_seed(seed).shuffle(&mut files);
        let mut rows = rows(bench, draw, files.drain(..DRAWN))?;
        if !rows.is_empty() {
            in_one_page(bench, &mut rows)?;
            print(bench, "in a page that has run something", &rows, Target::AtLeast(0.8));
            in_fresh_pages(bench, &mut rows)?;
            print(bench, "each in a fresh page, once", &rows, Target::None);
        }
    }
    Ok(())
}

/// Their paths within the collection, largest first.
fn largest(collection: &Path) -> Result<Vec<&'static str>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(collection) {
        let entry = entry?;
        let path = entry.path().strip_prefix(collection)?.to_string_lossy().into_owned();
        if path.ends_with(".rle") {
            files.push((Reverse(entry.metadata()?.len()), &*path.leak()));
        }
    }
    files.sort();
    let largest = files.get(..LARGEST).context("the collection has too few files")?;
    Ok(largest.iter().map(|file| file.1).collect())
}

/// The wanted rows, each with bgolly's faster algorithm.
fn rows(bench: &Bench, draw: &str, files: impl Iterator<Item = &'static str>) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for (path, power) in files.flat_map(|path| POWERS.map(|power| (path, power))) {
        let name = format!("files/{draw}/2^{power}/{path}");
        if !bench.wants(&name) {
            continue;
        }
        let (mut best, mut patience) = (None::<(Workload, Outcome)>, PATIENCE);
        for algorithm in [Algorithm::HashLife, Algorithm::QuickLife] {
            let source = Source::Collection(path);
            let workload = Workload { name: path, source, generations: 1 << power, algorithm };
            if let Some(outcome) = golly::run_within(bench, &workload, patience)?
                && best.as_ref().is_none_or(|best| outcome.milliseconds < best.1.milliseconds)
            {
                let milliseconds = outcome.reading + outcome.milliseconds + SHORT_MILLISECONDS;
                patience = Duration::from_secs_f64(milliseconds / 1000.0);
                best = Some((workload, outcome));
            }
        }
        match best {
            Some((workload, golly)) => rows.push(Row { name, workload, golly, ratios: Vec::new() }),
            None => eprintln!("{name} is left out: bgolly needs over {PATIENCE:?}"),
        }
    }
    Ok(rows)
}

/// Golly and the browsers take turns, and each row gets their medians.
fn in_one_page(bench: &Bench, rows: &mut [Row]) -> Result<()> {
    let pages = Vec::from_iter(bench.browsers.iter().map(|(_, browser)| fresh_page(browser)));
    for workload in &WARM_UP {
        let expected = golly::run(bench, workload)?;
        pages
            .iter()
            .try_for_each(|page| race::advance(bench, page, workload, &expected).map(drop))?;
    }
    for row in rows {
        let is_long = row.golly.milliseconds > LONG_MILLISECONDS;
        let (mut golly, mut ours) = (Vec::new(), vec![Vec::new(); pages.len()]);
        for _ in 0..if is_long { 1 } else { bench.runs } {
            if !is_long {
                row.golly = golly::run(bench, &row.workload)?;
            }
            golly.push(Times { reading: row.golly.reading, step: row.golly.milliseconds });
            for (page, ours) in pages.iter().zip(&mut ours) {
                ours.push(row.time(bench, page)?);
            }
        }
        Times { reading: row.golly.reading, step: row.golly.milliseconds } = medians(&golly);
        row.ratios = ours.iter().map(|runs| row.ratios_to(medians(runs))).collect();
    }
    Ok(())
}

fn in_fresh_pages(bench: &Bench, rows: &mut [Row]) -> Result<()> {
    for row in rows {
        let measure = |browser: &_| Ok(row.ratios_to(row.time(bench, &fresh_page(browser))?));
        row.ratios = bench.medians(1, || Ok(()), measure)?;
    }
    Ok(())
}

impl Row {
    fn time(&self, bench: &Bench, page: &Page) -> Result<Times> {
        race::advance(bench, page, &self.workload, &self.golly)
    }

    fn ratios_to(&self, ours: Times) -> [f64; 2] {
        let Outcome { reading, milliseconds, .. } = self.golly;
        [milliseconds / ours.step, (reading + milliseconds) / (ours.reading + ours.step)]
    }
}

fn medians(runs: &[Times]) -> Times {
    let of = |part: fn(&Times) -> f64| median(runs.iter().map(part).collect());
    Times { reading: of(|run| run.reading), step: of(|run| run.step) }
}

fn print(bench: &Bench, setting: &str, rows: &[Row], floor: Target) {
    let title = format!("Real files, {setting}");
    let mut table = Table::new(bench, &title, METHOD, ["with reading", "Step alone"]);
    let figure = |[step, with_reading]: [f64; 2]| Figure(format!("{with_reading:.2}"), step);
    for Row { name, workload, golly, ratios } in rows {
        let name = format!("{name} ({}, {:.1} ms)", workload.algorithm.name(), golly.milliseconds);
        table.row(&name, Target::None, ratios.iter().copied().map(figure));
    }
    for power in POWERS {
        let counts = |row: &&Row| {
            row.workload.generations == 1 << power && row.golly.milliseconds >= SHORT_MILLISECONDS
        };
        let rows = Vec::from_iter(rows.iter().filter(counts));
        if rows.is_empty() {
            continue;
        }
        let mut summary = |name: &str, target, combine: fn(Vec<f64>) -> f64| {
            let of = |browser: usize| {
                [0, 1].map(|part| combine(rows.iter().map(|it| it.ratios[browser][part]).collect()))
            };
            let name = format!("{name} of {} at 2^{power}", rows.len());
            table.row(&name, target, (0..bench.browsers.len()).map(of).map(figure));
        };
        summary("Geometric mean", Target::AtLeast(2.0), |all| {
            all.iter().product::<f64>().powf(1.0 / all.len() as f64)
        });
        summary("Worst", floor, |all| all.into_iter().fold(f64::INFINITY, f64::min));
    }
}
