//! One jump of one file. Prints its milliseconds, and then the population or `capped`.

use std::fs;
use std::num::NonZeroUsize;
use std::time::Instant;

use anyhow::{Context, Result, bail};
use life::{Budget, Life, Pattern};

use crate::args::Args;
use crate::attempt::{SLICE, milliseconds_since};

pub fn run(mut args: Args) -> Result<()> {
    let threads = args.option("--threads")?.unwrap_or(NonZeroUsize::MIN);
    let cap = args.cap()?;
    let [generations, file] = &args.rest()?[..] else { bail!("give GENERATIONS and FILE") };
    let generations: u64 = generations.parse().context("GENERATIONS is not a whole number")?;
    let bytes = fs::read(file).with_context(|| format!("reading {file}"))?;
    let mut life = Life::new(&Pattern::parse(&bytes)?.snapshot)?;
    life.set_threads(threads);

    let target = life.generation() + generations;
    let slice = if cap.is_some() { SLICE } else { Budget::unlimited() };
    let start = Instant::now();
    while !life.advance_towards(&target, &mut slice.clone())? {
        let milliseconds = milliseconds_since(start);
        if cap.is_some_and(|cap| milliseconds > cap) {
            println!("{milliseconds:.3} capped");
            return Ok(());
        }
    }
    let milliseconds = milliseconds_since(start);
    println!("{milliseconds:.3} {}", life.population());
    Ok(())
}
