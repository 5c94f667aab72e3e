//! Find a place, against running Fate on each placement in turn.

use anyhow::Result;

use crate::bench::Bench;
use crate::native;
use crate::table::{Figure, Table, Target};

const METHOD: &str = "Eater 1 in its 8 orientations, at every cell within 8 of a point on a lane, on \
    one thread of the native release build. Fate has the work that the page gives it, and is timed on \
    every 23rd placement. The two must count the same number of placements.";

const EATER: &str = "2o$obo$2bo$2b2o!";

const GOSPER: &str = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$\
    10bo5bo7bo$11bo3bo$12b2o!";
const SIMKIN: &str = "2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$\
    20b2o$20bo$21b3o$23bo!";

/// Each board, and the point.
const BOARDS: [(&str, &str, [&str; 2]); 3] = [
    ("gosper", GOSPER, ["38", "24"]),
    ("simkin", SIMKIN, ["2", "-16"]),
    ("glider", "bo$2bo$3o!", ["20", "20"]),
];

pub fn run(bench: &Bench) -> Result<()> {
    let mut table = Table::native("Places", METHOD, ["Fate / search, ms", "Times as fast"]);
    for (name, board, near) in BOARDS {
        let row = format!("native/places/{name}");
        if bench.wants(&row) {
            let jobs = ["fate", "search"].map(|way| {
                let mut job = native::program();
                job.args(["places", way, board, EATER]).args(near);
                job
            });
            let [fate, search] = native::take_turns(bench, &row, jobs)?;
            let target = if name == "gosper" { Target::AtLeast(5.0) } else { Target::None };
            table.row(&row, target, [Figure(format!("{fate:.0} / {search:.0}"), fate / search)]);
        }
    }
    Ok(())
}
