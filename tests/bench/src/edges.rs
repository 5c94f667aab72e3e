//! Long jumps in finite worlds, where the edges come into play.

use std::fs;
use std::process::Command;

use anyhow::Result;

use crate::bench::Bench;
use crate::native;
use crate::table::{Figure, Table, Target};

const GENERATIONS: u64 = 1_000_000_000;
const CAP_SECONDS: f64 = 15.0;

/// The side of the bounded world.
const SIDE: i64 = 2_000_000_000;

pub fn run(bench: &Bench) -> Result<()> {
    beside_an_edge(bench)?;
    round_a_torus(bench)
}

fn beside_an_edge(bench: &Bench) -> Result<()> {
    let name = "edges/block";
    if !bench.wants(name) {
        return Ok(());
    }
    let method = format!(
        "A block two cells from the left edge of a bounded world 2,000,000,000 cells square, with a \
         glider 8 cells to its right flying south-east, against the same in the middle of that \
         world. Each runs natively to generation 10^9, and is stopped after {CAP_SECONDS} s."
    );
    let at = |x: i64| {
        let head = format!("#CXRLE Pos={x},0\nx = 13, y = 3, rule = B3/S23:P{SIDE},{SIDE}");
        job(bench, &format!("block{x}"), &format!("{head}\n2o9bo$2o10bo$10b3o!"))
    };
    let [edge, middle] = native::take_turns(bench, name, Some(9), [at(2 - SIDE / 2)?, at(0)?])?;
    let figure = Figure(format!("{} / {}", time(edge), time(middle)), edge / middle);
    let mut table = Table::native("Beside an edge", &method, ["Edge / middle", "Ratio"]);
    table.row(name, Target::AtMost(10.0), [figure]);
    Ok(())
}

fn round_a_torus(bench: &Bench) -> Result<()> {
    let method = format!(
        "A lone glider, run natively to generation 10^9, and stopped after {CAP_SECONDS} s."
    );
    let mut table = Table::native("Round a torus", &method, ["Time", "Share of the cap"]);
    for (width, height) in [(1000, 1001), (10_000, 10_001)] {
        let name = format!("edges/torus-{width}x{height}");
        if bench.wants(&name) {
            let glider = format!("x = 3, y = 3, rule = B3/S23:T{width},{height}\nbo$2bo$3o!");
            let jobs = [job(bench, "glider", &glider)?];
            let [milliseconds] = native::take_turns(bench, &name, Some(5), jobs)?;
            let figure = Figure(time(milliseconds), milliseconds / 1000.0 / CAP_SECONDS);
            table.row(&name, Target::AtMost(1.0), [figure]);
        }
    }
    Ok(())
}

fn job(bench: &Bench, name: &str, rle: &str) -> Result<Command> {
    let file = bench.scratch().join(name).with_extension("rle");
    fs::write(&file, rle)?;
    let mut job = native::job(&file, GENERATIONS, 1);
    job.args(["--cap", &CAP_SECONDS.to_string()]);
    Ok(job)
}

fn time(milliseconds: f64) -> String {
    if milliseconds.is_finite() {
        format!("{milliseconds:.2} ms")
    } else {
        format!("over {CAP_SECONDS} s")
    }
}
