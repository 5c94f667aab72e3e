//! Measures the built page, and prints Markdown tables. `cargo xtask bench` runs this.
//!
//! Each kind of measurement is one file and one entry of `KINDS`.

mod bench;
mod cube;
mod drawing;
mod generating;
mod golly;
mod keys;
mod loading;
mod memory;
mod race;
mod scale;
mod speed;
mod table;
mod wide;
mod workload;

use anyhow::Result;

use bench::Bench;

const KINDS: &[fn(&Bench) -> Result<()>] = &[
    speed::run,
    memory::run,
    scale::run,
    drawing::run,
    cube::run,
    wide::run,
    keys::run,
    generating::run,
    loading::run,
];

fn main() -> Result<()> {
    let bench = Bench::new(std::env::args().skip(1))?;
    KINDS.iter().try_for_each(|kind| kind(&bench))?;
    bench.finish()
}
