//! Measures the automatic choice of engine on many files, in every mode.

use std::fs::{self, File};
use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use life::{Pattern, Snapshot};

use crate::args::Args;
use crate::mode::{MODES, Mode};
use crate::report;
use crate::row::{GOAL, Row};

/// Milliseconds.
const CAP: f64 = 1000.0;

/// After this many capped jumps in a row, a file's longer jumps are skipped.
const MOST_CAPPED: usize = 2;

pub fn run(mut args: Args) -> Result<()> {
    let cap = args.cap()?.unwrap_or(CAP);
    let modes = args.option::<String>("--modes")?.map_or(Ok(MODES.into()), |it| named(&it))?;
    let mut tsv: Box<dyn Write> = match args.option::<String>("--tsv")? {
        Some(path) => Box::new(File::create(&path).with_context(|| format!("writing {path}"))?),
        None => Box::new(io::stdout()),
    };
    let files = args.rest()?;
    writeln!(tsv, "{}", report::tsv_head())?;
    let (mut rows, mut accepted) = (Vec::new(), 0);
    for file in &files {
        let bytes = fs::read(file).with_context(|| format!("reading {file}"))?;
        let Ok(pattern) = Pattern::parse(&bytes) else { continue };
        accepted += 1;
        for row in measure(file, &pattern.snapshot, &modes, cap).with_context(|| file.clone())? {
            writeln!(tsv, "{}", report::tsv_line(&row))?;
            rows.push(row);
        }
    }
    ensure!(accepted > 0, "none of the {} files is a pattern", files.len());
    report::print_table(&rows, &modes, accepted);
    Ok(())
}

fn named(list: &str) -> Result<Vec<Mode>> {
    let (names, known): (Vec<&str>, _) = (list.split(',').collect(), MODES.map(|mode| mode.name));
    ensure!(names.iter().all(|name| known.contains(name)), "the modes are {}", known.join(", "));
    Ok(MODES.into_iter().filter(|mode| names.contains(&mode.name)).collect())
}

fn measure(file: &str, snapshot: &Snapshot, modes: &[Mode], cap: f64) -> Result<Vec<Row>> {
    let (mut rows, mut capped) = (Vec::new(), 0);
    for &mode in modes {
        if mode.is_jump() && capped == MOST_CAPPED {
            continue;
        }
        let mut row = Row::measure(file, snapshot, mode, cap)?;
        if row.lag() > GOAL {
            row.confirm(snapshot, cap)?;
        }
        capped = if row.is_capped() { capped + 1 } else { 0 };
        rows.push(row);
    }
    for longer in 0..rows.len() {
        for shorter in 0..longer {
            if rows[shorter].is_overtaken_by(&rows[longer]) {
                rows[shorter].confirm(snapshot, cap)?;
                rows[longer].confirm(snapshot, cap)?;
            }
        }
    }
    Ok(rows)
}
