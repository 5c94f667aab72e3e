//! Runs a workload in native bgolly.

use std::env;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use browser::Value;

use crate::bench::Bench;
use crate::workload::{Workload, golly_rules};

#[derive(Clone, Copy)]
pub enum Algorithm {
    QuickLife,
    HashLife,
    Generations,
    LargerThanLife,
    RuleLoader,
}

impl Algorithm {
    pub fn name(self) -> &'static str {
        match self {
            Self::QuickLife => "QuickLife",
            Self::HashLife => "HashLife",
            Self::Generations => "Generations",
            Self::LargerThanLife => "Larger than Life",
            Self::RuleLoader => "RuleLoader",
        }
    }
}

pub struct Outcome {
    pub milliseconds: f64,
    population: String,
}

impl Outcome {
    /// Fails unless the page's population, a string of digits, is the same.
    pub fn check(&self, workload: &Workload, ours: &Value) -> Result<()> {
        let Self { population, .. } = self;
        let name = workload.name;
        ensure!(ours == population, "{name}: the population is {ours}, but {population} in bgolly");
        Ok(())
    }
}

pub fn run(bench: &Bench, workload: &Workload) -> Result<Outcome> {
    let generations = workload.generations;
    let (said, _) = bgolly(bench, workload, &["-b"], generations)?;
    let mut outcome = read(&said.replace(',', ""), &generations.to_string())
        .with_context(|| format!("bgolly did not finish {}:\n{said}", workload.name))?;
    // In a bounded grid it prints and counts every generation, which is no part of the work.
    if said.contains("Step size must be 1") {
        let quiet = |generations| bgolly(bench, workload, &["-q", "-q"], generations);
        outcome.milliseconds = quiet(generations)?.1 - quiet(0)?.1;
    }
    Ok(outcome)
}

/// What it prints, and the milliseconds that it takes in all.
fn bgolly(
    bench: &Bench,
    workload: &Workload,
    options: &[&str],
    generations: u64,
) -> Result<(String, f64)> {
    let mut command = Command::new(env::var_os("BGOLLY").context("BGOLLY is not set")?);
    command.args(options).args(["-M", "1000", "-a", workload.algorithm.name()]);
    command.args(["-m", &generations.to_string(), "-i", &generations.max(1).to_string()]);
    command.arg("-s").args([golly_rules()?, workload.file(bench)?]);
    let start = Instant::now();
    let output = command.output().context("cannot start bgolly")?;
    let milliseconds = start.elapsed().as_secs_f64() * 1000.0;
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    ensure!(output.status.success(), "bgolly failed on {}:\n{said}", workload.name);
    Ok((said, milliseconds))
}

/// With `-b`, bgolly prints `SECONDS GENERATION` and then `SECONDS pop POPULATION`, once the
/// pattern is loaded and again after each step.
fn read(output: &str, generations: &str) -> Option<Outcome> {
    let stamped: Vec<(f64, &str)> = (output.lines())
        .filter_map(|line| line.split_once(' '))
        .filter_map(|(seconds, rest)| Some((seconds.parse().ok()?, rest)))
        .collect();
    let [(_, "0"), (start, _), .., (end, reached), (_, population)] = stamped[..] else {
        return None;
    };
    let population = population.strip_prefix("pop ")?.to_owned();
    (reached == generations).then_some(Outcome { milliseconds: (end - start) * 1000.0, population })
}
