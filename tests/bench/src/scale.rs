//! How time and memory grow with the size of a soup.

use anyhow::Result;

use crate::bench::Bench;
use crate::table::{Figure, Table, Target, mebibytes, times};
use crate::workload::{SOUP, SOUP_SIDE, Workload, soup};
use crate::{golly, race};

const METHOD: &str = "The soup of `speed/soup-1k`, and one of ten times its area, measured as \
    for speed and memory.";

const LARGE: Workload =
    soup("large", (10 * SOUP_SIDE * SOUP_SIDE).isqrt(), "B3/S23", SOUP.generations);

pub fn run(bench: &Bench) -> Result<()> {
    let name = "scale/area";
    if !bench.wants(name) {
        return Ok(());
    }
    let (large, small) = (golly::run(bench, &LARGE)?, golly::run(bench, &SOUP)?);
    let results = bench.measure(|browser| {
        let [large_time, large_bytes] = race::advance(bench, browser, &LARGE, &large)?;
        let [small_time, small_bytes] = race::advance(bench, browser, &SOUP, &small)?;
        Ok([large_time, small_time, mebibytes(large_bytes), mebibytes(small_bytes)])
    })?;
    let mut table = Table::new(bench, "Ten times the area", METHOD, ["large / small", "Ratio"]);
    let target = Target::AtMost(12.0);
    let durations = results.iter().map(|&[large, small, ..]| times(large, small));
    table.row(&format!("{name}, time"), target, durations);
    let sizes = (results.iter())
        .map(|&[.., large, small]| Figure(format!("{large:.1} / {small:.1} MiB"), large / small));
    table.row(&format!("{name}, memory"), target, sizes);
    Ok(())
}
