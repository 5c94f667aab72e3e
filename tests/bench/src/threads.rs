//! The native build on two threads, against one.

use anyhow::Result;

use crate::bench::Bench;
use crate::native;
use crate::table::{Table, Target, times};
use crate::workload::{Workload, soup};

const METHOD: &str = "A 4096 x 4096 soup for 1,000 generations, on the infinite plane and on a torus \
    of its own size, which runs on the array. Each run is a fresh process of the native release \
    build that times the step alone. Populations are checked equal.";

const WORKLOADS: [Workload; 2] = [
    soup("threads-plane", 4096, "B3/S23", 1000),
    soup("threads-torus", 4096, "B3/S23:T4096,4096", 1000),
];

pub fn run(bench: &Bench) -> Result<()> {
    let mut table = Table::native("Threads", METHOD, ["One thread / two", "Times as fast"]);
    for workload in WORKLOADS {
        let name = format!("native/{}", workload.name);
        if bench.wants(&name) {
            let file = workload.file(bench)?;
            let jobs = [1, 2].map(|threads| native::job(&file, workload.generations, threads));
            let [one, two] = native::take_turns(bench, &name, jobs)?;
            table.row(&name, Target::AtLeast(1.5), [times(one, two)]);
        }
    }
    Ok(())
}
