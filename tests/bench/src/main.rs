//! Measures the built page and the native model, and prints Markdown tables.
//! `cargo xtask bench` runs this.
//!
//! Each kind of measurement is one file and one entry of `KINDS`.

mod bench;
mod cube;
mod drawing;
mod elements;
mod files;
mod generating;
mod golly;
mod keys;
mod lifelib;
mod loading;
mod memory;
mod native;
mod places;
mod race;
mod rules;
mod searches;
mod soups;
mod stalls;
mod states;
mod storing;
mod table;
mod threads;
mod wide;
mod workload;

use anyhow::Result;

use bench::Bench;

const KINDS: &[fn(&Bench) -> Result<()>] = &[
    files::run,
    rules::run,
    states::run,
    memory::run,
    drawing::run,
    cube::run,
    wide::run,
    keys::run,
    stalls::run,
    storing::run,
    generating::run,
    loading::run,
    elements::run,
    lifelib::run,
    threads::run,
    soups::run,
    places::run,
    searches::run,
];

fn main() -> Result<()> {
    let bench = Bench::new(std::env::args().skip(1))?;
    KINDS.iter().try_for_each(|kind| kind(&bench))?;
    bench.finish()
}
