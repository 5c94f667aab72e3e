//! Rules with more states or a longer range, against native bgolly.

use anyhow::Result;

use crate::bench::Bench;
use crate::golly::{self, Algorithm};
use crate::race;
use crate::table::{Table, Target};
use crate::workload::{Workload, file, soup_of};

const METHOD: &str = "Measured as for soups, against the algorithm that bgolly has for each family. \
    A soup is a square on the infinite plane, 37% alive, and runs for 500 generations. Each of \
    Golly's files runs for the first of 2^10, 2^12, … 2^40 generations that takes bgolly 0.1 s.";

/// The name, the rule and the soup's side.
type Soup = (&'static str, &'static str, usize);

const GENERATIONS: [Soup; 5] = [
    ("brians-brain", "/2/3", 512),
    ("star-wars", "345/2/4", 512),
    ("frogs", "12/34/3", 512),
    ("fireworks", "2/13/21", 256),
    ("bloomerang", "234/34678/24", 256),
];

/// Bosco's soups die down to a few bugs, so these rules are like it but stay alive.
const LARGER: [Soup; 4] = [
    ("range-5", "R5,C0,M1,S30..58,B30..45,NM", 512),
    ("range-10", "R10,C0,M1,S100..200,B100..160,NM", 512),
    ("range-5-circle", "R5,C0,M1,S18..32,B18..26,NC", 128),
    ("range-10-diamond", "R10,C0,M1,S50..100,B50..80,NN", 128),
];

const HISTORY: [Soup; 1] = [("history", "LifeHistory", 1024)];

/// Every pattern in two of Golly's folders, but for the one in a zip.
const TABLES: [&str; 22] = [
    "Loops/Byl-Loop.rle",
    "Loops/Chou-Reggia-Loop-1.rle",
    "Loops/Chou-Reggia-Loop-2.rle",
    "Loops/Evoloop-finite.rle",
    "Loops/Evoloop.rle",
    "Loops/Langtons-Loops.rle",
    "Loops/Perrier-Loop.rle",
    "Loops/Perrier-Parenthesis-Checker.rle",
    "Loops/SDSR-Loop.rle",
    "Loops/Tempesti-Loop.rle",
    "WireWorld/NickGardner.mcl",
    "WireWorld/NylesHeise.mcl",
    "WireWorld/circuit.mcl",
    "WireWorld/clocks.mcl",
    "WireWorld/flip-flop.mcl",
    "WireWorld/gate-AND.mcl",
    "WireWorld/gate-NOT.mcl",
    "WireWorld/gate-OR.mcl",
    "WireWorld/gate-XOR.mcl",
    "WireWorld/memory-cell.mcl",
    "WireWorld/primes.mc",
    "WireWorld/unary-multiplier.mcl",
];

pub fn run(bench: &Bench) -> Result<()> {
    let mut table = Table::new(bench, "More states", METHOD, ["bgolly / ours", "Times as fast"]);
    let mut add_row = |workload: Workload, least: f64| -> Result<()> {
        let figures = race::run(bench, &workload)?;
        let name = format!("states/{} ({})", workload.name, workload.generations);
        table.row(&name, Target::AtLeast(least), figures);
        Ok(())
    };
    let is_wanted = |name: &str| bench.wants(&format!("states/{name}"));
    for (soups, algorithm, least) in [
        (&GENERATIONS[..], Algorithm::Generations, 5.0),
        (&LARGER, Algorithm::LargerThanLife, 1.5),
        (&HISTORY, Algorithm::RuleLoader, 1.0),
    ] {
        for &(name, rule, side) in soups.iter().filter(|soup| is_wanted(soup.0)) {
            add_row(Workload { algorithm, ..soup_of(name, side, 37, rule, 500) }, least)?;
        }
    }
    for path in TABLES.into_iter().filter(|path| is_wanted(path)) {
        add_row(long_enough(bench, path)?, 1.0)?;
    }
    Ok(())
}

fn long_enough(bench: &Bench, path: &'static str) -> Result<Workload> {
    let mut workload = file(path, path, 1 << 10, Algorithm::RuleLoader);
    while workload.generations < 1 << 40 && golly::run(bench, &workload)?.milliseconds < 100.0 {
        workload.generations *= 4;
    }
    Ok(workload)
}
