//! The automatic choice of engine against the best forced one. `tests/native` does the sweep.

use std::cmp::Reverse;
use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use walkdir::WalkDir;

use crate::bench::Bench;
use crate::native;
use crate::workload::golly_patterns;

const METHOD: &str = "Each is played natively from a fresh `Life`, by the automatic choice and by \
    each engine that can be forced on it: in one jump, or as Autoplay, which is 200 single steps, \
    each with its population and a picture of the whole pattern. The time includes making the \
    `Life` and counting its cells, but not parsing. A row is capped if nothing finishes it, or the \
    two jumps before it, in 1 s. The floor is 2 times the best engine's time plus 50 ms, and the \
    goal 1.25 times plus 50 ms; the goal also holds between a jump and a longer one. What looks \
    like a miss is the median of three runs. Populations are checked equal.";

const MODES: [&str; 6] = ["jump-1", "jump-100", "jump-2^10", "jump-2^16", "jump-2^20", "autoplay"];

/// How many of the collection's files are swept.
const LARGEST: usize = 100;

pub fn run(bench: &Bench) -> Result<()> {
    let modes: Vec<&str> =
        MODES.into_iter().filter(|mode| bench.wants(&format!("selection/{mode}"))).collect();
    if modes.is_empty() {
        return Ok(());
    }
    let mut files = files_below(&golly_patterns()?)?;
    let others = match env::var_os("COLLECTION") {
        Some(folder) => {
            let mut all = files_below(Path::new(&folder))?;
            all.sort_by_cached_key(|file| Reverse(file.metadata().map_or(0, |it| it.len())));
            files.extend(all.into_iter().take(LARGEST));
            format!("and the {LARGEST} largest files of the collection")
        }
        None => "alone, because the collection is absent".into(),
    };
    println!("\n## The choice of engine\n\nGolly's patterns {others}. {METHOD}");
    let mut sweep = native::program();
    sweep
        .args(["selection", "--tsv", "target/selection.tsv", "--modes", &modes.join(",")])
        .args(files);
    ensure!(sweep.status()?.success(), "the sweep failed");
    Ok(())
}

fn files_below(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name() {
        files.push(entry?.into_path());
    }
    files.retain(|path| path.is_file());
    Ok(files)
}
