//! Runs a workload in native bgolly.

use std::process::{Command, Output, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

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
    /// The milliseconds for the step, and before it for reading the file.
    pub milliseconds: f64,
    pub reading: f64,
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
    let mut outcome = outcome(workload, &said)?;
    // In a bounded grid it prints and counts every generation, which is no part of the work.
    if said.contains("Step size must be 1") {
        let quiet = |generations| bgolly(bench, workload, &["-q", "-q"], generations);
        outcome.milliseconds = quiet(generations)?.1 - quiet(0)?.1;
    }
    Ok(outcome)
}

/// The same on the plane, or `None` if bgolly has to be stopped.
pub fn run_within(bench: &Bench, workload: &Workload, limit: Duration) -> Result<Option<Outcome>> {
    let mut command = command(bench, workload, &["-b"], workload.generations)?;
    let start = Instant::now();
    let mut child = command.spawn().context("cannot start bgolly")?;
    while child.try_wait()?.is_none() {
        if start.elapsed() > limit {
            child.kill()?;
            child.wait()?;
            return Ok(None);
        }
        thread::sleep(Duration::from_millis(2));
    }
    outcome(workload, &said(workload, child.wait_with_output()?)?).map(Some)
}

/// What it prints, and the milliseconds that it takes in all.
fn bgolly(
    bench: &Bench,
    workload: &Workload,
    options: &[&str],
    generations: u64,
) -> Result<(String, f64)> {
    let mut command = command(bench, workload, options, generations)?;
    let start = Instant::now();
    let output = command.output().context("cannot start bgolly")?;
    let milliseconds = start.elapsed().as_secs_f64() * 1000.0;
    Ok((said(workload, output)?, milliseconds))
}

fn command(
    bench: &Bench,
    workload: &Workload,
    options: &[&str],
    generations: u64,
) -> Result<Command> {
    let mut command = Command::new(env::var_os("BGOLLY").context("BGOLLY is not set")?);
    command.args(options).args(["-M", "1000", "-a", workload.algorithm.name()]);
    command.args(["-m", &generations.to_string(), "-i", &generations.max(1).to_string()]);
    command.arg("-s").args([golly_rules()?, workload.file(bench)?]);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    Ok(command)
}

fn said(workload: &Workload, output: Output) -> Result<String> {
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    ensure!(output.status.success(), "bgolly failed on {}:\n{said}", workload.name);
    Ok(said)
}

fn outcome(workload: &Workload, said: &str) -> Result<Outcome> {
    read(&said.replace(',', ""), &workload.generations.to_string())
        .with_context(|| format!("bgolly did not finish {}:\n{said}", workload.name))
}

/// With `-b`, bgolly prints `SECONDS GENERATION` and then `SECONDS pop POPULATION`, once the
/// pattern is loaded and again after each step.
fn read(output: &str, generations: &str) -> Option<Outcome> {
    let stamped: Vec<(f64, &str)> = (output.lines())
        .filter_map(|line| line.split_once(' '))
        .filter_map(|(seconds, rest)| Some((seconds.parse().ok()?, rest)))
        .collect();
    let [(loaded, "0"), (start, _), .., (end, reached), (_, population)] = stamped[..] else {
        return None;
    };
    let population = population.strip_prefix("pop ")?.to_owned();
    let (milliseconds, reading) = ((end - start) * 1000.0, loaded * 1000.0);
    (reached == generations).then_some(Outcome { milliseconds, reading, population })
}
