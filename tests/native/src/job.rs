//! One jump of one file. Prints its milliseconds, and then the population.

use std::fs;
use std::num::NonZeroUsize;
use std::time::Instant;

use anyhow::{Context, Result, bail};
use life::{Life, Pattern};

use crate::args::Args;

pub fn run(mut args: Args) -> Result<()> {
    let threads = args.option("--threads")?.unwrap_or(NonZeroUsize::MIN);
    let [generations, file] = &args.rest()?[..] else { bail!("give GENERATIONS and FILE") };
    let generations: u64 = generations.parse().context("GENERATIONS is not a whole number")?;
    let bytes = fs::read(file).with_context(|| format!("reading {file}"))?;
    let mut life = Life::new(&Pattern::parse(&bytes)?.snapshot)?;
    life.set_threads(threads);

    let start = Instant::now();
    life.advance(generations)?;
    let milliseconds = milliseconds_since(start);
    println!("{milliseconds:.3} {}", life.population());
    Ok(())
}

pub fn milliseconds_since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1000.0
}
