//! Times the model natively. `cargo xtask bench` runs this in a release build.

mod args;
mod earlier;
mod job;
mod places;
mod soups;

use anyhow::{Result, bail};

use args::Args;

const USAGE: &str = "usage: native run [--threads N] GENERATIONS FILE
       native places search|fate BOARD STAMP X Y
       native soups search|naive COUNT
       native earlier GENERATIONS SECONDS FILE";

fn main() -> Result<()> {
    let mut words = std::env::args().skip(1);
    match words.next().as_deref() {
        Some("run") => job::run(Args::new(words)),
        Some("places") => places::run(Args::new(words)),
        Some("soups") => soups::run(Args::new(words)),
        Some("earlier") => earlier::run(Args::new(words)),
        _ => bail!(USAGE),
    }
}
