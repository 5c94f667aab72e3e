//! Soups under two-state rules, against native bgolly.

use std::sync::LazyLock;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};

use crate::bench::Bench;
use crate::race;
use crate::table::{Table, Target};
use crate::workload::soup_of;

const METHOD: &str = "Square soups on the infinite plane: `Life.advance` in a fresh page, against one \
    step of bgolly's QuickLife (`-M 1000`), so neither side counts reading. Each row gives its \
    rule, the soup's side and share alive, and the generations. The \
    MAP rule is a random table without B0, the same in every run.";

/// The name, the rule, the soup's side and percentage alive, and the generations.
type Row = (&'static str, &'static str, usize, u8, u64);

const COUNTING: [Row; 8] = [
    ("life", "B3/S23", 2048, 37, 1000),
    ("highlife", "B36/S23", 2048, 37, 1000),
    ("day-and-night", "B3678/S34678", 2048, 37, 1000),
    ("2x2", "B36/S125", 2048, 37, 1000),
    ("move", "B368/S245", 2048, 37, 2000),
    ("maze", "B3/S12345", 2048, 37, 2000),
    // A thinner soup dies out, and a thicker one turns solid.
    ("diamoeba", "B35678/S5678", 2048, 48, 1000),
    ("replicator", "B1357/S1357", 1024, 37, 500),
];

const HENSEL: [Row; 4] = [
    ("tlife", "B3/S2-i34q", 2048, 37, 1000),
    ("just-friends", "B2-a/S12", 2048, 37, 1000),
    ("snowflakes", "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e", 4096, 37, 8000),
    ("many-letters", "B2ek3-ajny4ajqr5a6cn/S02ack3ackny4aqy5-ekr6ik", 1024, 37, 1000),
];

static MAP: LazyLock<String> = LazyLock::new(|| {
    let mut table = [0; 64];
    fastrand::Rng::with_seed(1).fill(&mut table);
    // The first bit is the answer for an empty neighbourhood.
    table[0] &= 0x7f;
    format!("MAP{}", BASE64_STANDARD_NO_PAD.encode(table))
});

pub fn run(bench: &Bench) -> Result<()> {
    let mut table = Table::new(bench, "Soups", METHOD, ["bgolly / ours", "Times as fast"]);
    let map = [("map", MAP.as_str(), 1024, 37, 500)];
    for (rows, least) in [(&COUNTING[..], 1.5), (&HENSEL, 1.0), (&map, 1.0)] {
        for &(name, rule, side, percent, generations) in rows {
            if !bench.wants(&format!("rules/{name}")) {
                continue;
            }
            let figures = race::run(bench, &soup_of(name, side, percent, rule, generations))?;
            let rule = if rule.starts_with("MAP") { "MAP" } else { rule };
            let name = format!("rules/{name} ({rule}, {side}, {percent}%, {generations})");
            table.row(&name, Target::AtLeast(least), figures);
        }
    }
    Ok(())
}
