//! Runs native programs that time one job each: `tests/native`, and lifelib's driver.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::bench::{Bench, median};

/// `tests/native`, which is built on first use: in release, and for no particular processor.
pub fn program() -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.args(["run", "--quiet", "--release", "--package", "native", "--"]);
    command.env("CARGO_ENCODED_RUSTFLAGS", "");
    command
}

/// One jump of ours.
pub fn job(file: &Path, generations: u64, threads: usize) -> Command {
    let mut command = program();
    command.args(["run", "--threads", &threads.to_string(), &generations.to_string()]).arg(file);
    command
}

/// Runs the jobs in turn, each time in a fresh process, and gives each one's median milliseconds.
/// They must all end with one population.
pub fn take_turns<const N: usize>(
    bench: &Bench,
    row: &str,
    mut jobs: [Command; N],
) -> Result<[f64; N]> {
    let (mut samples, mut expected) = ([const { Vec::new() }; N], None);
    for _ in 0..bench.runs {
        for (job, samples) in jobs.iter_mut().zip(&mut samples) {
            let (milliseconds, population) = time(job)?;
            let expected = *expected.get_or_insert(population);
            ensure!(population == expected, "{row}: {job:?} gives {population}, not {expected}");
            samples.push(milliseconds);
        }
    }
    Ok(samples.map(median))
}

/// The milliseconds and the count that it prints.
pub fn time(job: &mut Command) -> Result<(f64, u128)> {
    let output = job.output().with_context(|| format!("cannot start {job:?}"))?;
    let [said, complained] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    ensure!(output.status.success(), "{job:?} failed:\n{said}{complained}");
    let last = said.lines().last().and_then(|line| line.split_once(' '));
    let (milliseconds, count) = last.with_context(|| format!("{job:?} gave no result"))?;
    Ok((milliseconds.parse()?, count.parse()?))
}
