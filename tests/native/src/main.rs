//! Times the model natively. `cargo xtask bench` runs this in a release build.

mod args;
mod attempt;
mod job;
mod mode;
mod report;
mod row;
mod soups;
mod sweep;

use anyhow::{Result, bail};

use args::Args;

const USAGE: &str = "usage: native run [--threads N] [--cap SECONDS] GENERATIONS FILE
       native selection [--modes MODE,...] [--cap SECONDS] [--tsv OUT] FILE...
       native soups search|naive COUNT";

fn main() -> Result<()> {
    let mut words = std::env::args().skip(1);
    match words.next().as_deref() {
        Some("run") => job::run(Args::new(words)),
        Some("selection") => sweep::run(Args::new(words)),
        Some("soups") => soups::run(Args::new(words)),
        _ => bail!(USAGE),
    }
}
