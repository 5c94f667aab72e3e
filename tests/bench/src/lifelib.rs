//! The native build against lifelib.

use std::env;
use std::process::Command;

use anyhow::Result;

use crate::bench::Bench;
use crate::native;
use crate::table::{Table, Target, times};
use crate::workload::{GALAXY, LIDKA, SOUP, TURING};

const METHOD: &str = "The `life` crate on one thread, in a release build for no particular \
    processor, against the engine named of lifelib 2.5.6, built with `g++ -O3 -march=native`. Each \
    run is a fresh process that times the step alone. Populations are checked equal.";

pub fn run(bench: &Bench) -> Result<()> {
    let mut table = Table::native("Native speed", METHOD, ["lifelib / ours", "Times as fast"]);
    let rows = [(SOUP, "tiles"), (LIDKA, "tiles"), (TURING, "hashlife"), (GALAXY, "hashlife")];
    for (workload, engine) in rows {
        let name = format!("native/{}", workload.name);
        if !bench.wants(&name) {
            continue;
        }
        let Some(driver) = env::var_os("LIFELIB") else {
            eprintln!("{name} is left out: lifelib needs x86-64 and a Unix");
            continue;
        };
        let (file, generations) = (workload.unzipped_file(bench)?, workload.generations);
        let mut theirs = Command::new(driver);
        theirs.args([engine, &generations.to_string()]).arg(&file);
        let jobs = [theirs, native::job(&file, generations, 1)];
        let [theirs, ours] = native::take_turns(bench, &name, jobs)?;
        table.row(&format!("{name} ({engine})"), Target::AtLeast(1.0), [times(theirs, ours)]);
    }
    Ok(())
}
