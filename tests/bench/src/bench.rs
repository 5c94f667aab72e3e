//! What every measurement shares: the options, the browsers, and taking turns.

use std::cell::Cell;
use std::env;
use std::num::NonZero;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use browser::{Browser, Engine, Page, Value};
use tempfile::TempDir;

const USAGE: &str = "usage: cargo xtask bench [FILTER] [--runs N]";
const ENGINES: [Engine; 2] = [Engine::Chromium, Engine::Firefox];

/// The longest workload is one call that takes minutes.
const PATIENCE: Duration = Duration::from_secs(3600);

pub struct Bench {
    pub runs: usize,
    pub browsers: Vec<(Engine, Browser)>,
    words: Vec<String>,
    matched: Cell<bool>,
    scratch: TempDir,
}

impl Bench {
    pub fn new(mut args: impl Iterator<Item = String>) -> Result<Self> {
        let (mut runs, mut words, mut named) = (3, Vec::new(), Vec::new());
        while let Some(arg) = args.next() {
            if arg == "--runs" {
                let count = args.next().and_then(|count| count.parse::<NonZero<usize>>().ok());
                runs = count.context("--runs needs a whole number of at least 1")?.get();
            } else if let Some(engine) = ENGINES.into_iter().find(|it| it.to_string() == arg) {
                named.push(engine);
            } else {
                ensure!(!arg.starts_with('-'), "there is no option {arg}; {USAGE}");
                words.push(arg);
            }
        }
        let mut browsers = Vec::new();
        // There is no site when the filter picks only native rows.
        let has_site = env::var_os("LIFE_SITE").is_some();
        let is_wanted = |it: &Engine| has_site && (named.is_empty() || named.contains(it));
        for engine in ENGINES.into_iter().filter(is_wanted) {
            let browser = Browser::launch(engine)?;
            browser.allow_scripts(PATIENCE)?;
            browsers.push((engine, browser));
        }
        Ok(Self { runs, browsers, words, matched: Cell::new(false), scratch: tempfile::tempdir()? })
    }

    /// Whether the filter picks this row: it does if any of its words is part of the name.
    pub fn wants(&self, row: &str) -> bool {
        let wanted = self.words.is_empty() || self.words.iter().any(|word| row.contains(word));
        self.matched.set(self.matched.get() || wanted);
        wanted
    }

    pub fn finish(self) -> Result<()> {
        ensure!(self.matched.get(), "no row's name contains {}", self.words.join(" or "));
        Ok(())
    }

    pub fn scratch(&self) -> &Path {
        self.scratch.path()
    }

    /// Measures in each browser in turn, `runs` times over. Gives each browser's medians.
    pub fn medians<const N: usize>(
        &self,
        runs: usize,
        mut before_round: impl FnMut() -> Result<()>,
        mut measure: impl FnMut(&Browser) -> Result<[f64; N]>,
    ) -> Result<Vec<[f64; N]>> {
        let mut samples = vec![Vec::new(); self.browsers.len()];
        for _ in 0..runs {
            before_round()?;
            for ((engine, browser), samples) in self.browsers.iter().zip(&mut samples) {
                samples.push(measure(browser).with_context(|| format!("in {engine}"))?);
            }
        }
        let medians = |runs: &Vec<[f64; N]>| {
            std::array::from_fn(|index| median(runs.iter().map(|run| run[index]).collect()))
        };
        Ok(samples.iter().map(medians).collect())
    }

    /// The same, for the usual number of runs with nothing between them.
    pub fn measure<const N: usize>(
        &self,
        measure: impl FnMut(&Browser) -> Result<[f64; N]>,
    ) -> Result<Vec<[f64; N]>> {
        self.medians(self.runs, || Ok(()), measure)
    }
}

/// A page with a wasm instance and storage of its own, and with `probe.js` in it.
pub fn fresh_page(browser: &Browser) -> Page<'_> {
    let page = Page::new(browser);
    page.preload(include_str!("../pages/probe.js"));
    page.reload();
    page
}

/// A figure from a page that reported a fault is worth nothing.
pub fn check_sound(page: &Page) -> Result<()> {
    let mut faults = page.take_faults();
    if page.has("#problem:not(:empty)") {
        faults.push(page.text("#problem"));
    }
    ensure!(faults.is_empty(), "the page reported: {}", faults.join("; "));
    Ok(())
}

pub fn number(value: &Value) -> Result<f64> {
    value.as_f64().with_context(|| format!("{value} is not a number"))
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}
