//! Long work, with a progress bar if it takes a while in a terminal.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use life::{Budget, Error, Generation, Job, Life, Snapshot};
use num_traits::ToPrimitive;
use words::Catalogue;

/// The work between two looks at the clock: some hundredths of a second.
const SLICE: u64 = 1 << 21;

/// A shorter run shows no bar.
const PATIENCE: Duration = Duration::from_millis(500);

/// The bar counts in parts of the run, whose length may not fit a machine word.
const PARTS: u64 = 1 << 20;

pub fn advance(
    snapshot: &mut Snapshot,
    generations: Generation,
    threads: NonZeroUsize,
) -> Result<(), Error> {
    // Describing or converting a pattern needs no engine, which it may be too large for.
    if generations == Generation::ZERO {
        return Ok(());
    }
    let mut life = Life::new(snapshot)?;
    life.set_threads(threads);
    let target = life.generation() + &generations;
    let (start, words, bar) =
        (Instant::now(), Catalogue::default(), bar(PARTS, "generation {msg}"));
    while !life.advance_towards(&target, &mut Budget::new(SLICE))? {
        if start.elapsed() > PATIENCE {
            let done = (life.generation() - &snapshot.generation) * PARTS / &generations;
            bar.set_position(done.to_u64().unwrap_or(PARTS));
            bar.set_message(words.number(life.generation()));
        }
    }
    *snapshot = life.snapshot();
    Ok(())
}

/// Works on a job to its end.
pub fn finish<T>(mut job: Job<T>, label: &str) -> T {
    let (start, bar) = (Instant::now(), bar(PARTS, label));
    loop {
        if let Some(result) = job.work(&mut Budget::new(SLICE)) {
            return result;
        }
        if start.elapsed() > PATIENCE {
            bar.set_position((job.progress() * PARTS as f64) as u64);
        }
    }
}

/// It draws on standard error, and only if that is a terminal. `label` is part of its template.
pub fn bar(length: u64, label: &str) -> ProgressBar {
    let template = format!("{{wide_bar}} {{percent:>3}}%  {label}  {{elapsed}}");
    let style = ProgressStyle::with_template(&template).expect("the template is valid");
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}
