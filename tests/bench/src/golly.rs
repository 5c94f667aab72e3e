//! Runs a workload in native bgolly.

use std::env;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use browser::Value;

use crate::bench::Bench;
use crate::workload::Workload;

#[derive(Clone, Copy, Debug)]
pub enum Algorithm {
    QuickLife,
    HashLife,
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
    let generations = workload.generations.to_string();
    let output = Command::new(env::var_os("BGOLLY").context("BGOLLY is not set")?)
        .args(["-b", "-M", "1000", "-a", &format!("{:?}", workload.algorithm)])
        .args(["-m", &generations, "-i", &generations])
        .arg(workload.file(bench)?)
        .output()
        .context("cannot start bgolly")?;
    let [said, complained] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    read(&said.replace(',', ""), &generations)
        .filter(|_| output.status.success())
        .with_context(|| format!("bgolly did not finish {}:\n{said}{complained}", workload.name))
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
