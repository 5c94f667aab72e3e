//! The SAT searches: names backwards against a plain encoding, and `life search` against rlifesrc.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use anyhow::{Context, Result, bail, ensure};
use browser::json;

use crate::bench::{Bench, check_sound, fresh_page, median, number};
use crate::native;
use crate::table::{Table, Target, times};

const NAMES_METHOD: &str = "Geometric means over five names in a 5 x 7 font. Ours is `predecessor` in \
    a fresh page, and its answer must run into the name. The plain encoding is batsat natively, with \
    a variable for each cell and generation, 190 clauses for the rule and a margin of 3. It is \
    stopped after 10 s, and then counts as 10 s.";

const REPEAT_METHOD: &str = "Whole runs of `life search repeat` and of rlifesrc 0.6.1 with its \
    defaults, under B3/S23. Each is stopped after 10 s, and then counts as 10 s. Both must give the \
    known verdict.";

const LIMIT: Duration = Duration::from_secs(10);

const NAMES: [&str; 5] = ["HELLO", "ALICE", "JAMES", "MARIA", "PETER"];

/// Each letter's rows, as bits.
const FONT: [(char, [u8; 7]); 13] = [
    ('A', [14, 17, 17, 31, 17, 17, 17]),
    ('C', [14, 17, 16, 16, 16, 17, 14]),
    ('E', [31, 16, 16, 30, 16, 16, 31]),
    ('H', [17, 17, 17, 31, 17, 17, 17]),
    ('I', [14, 4, 4, 4, 4, 4, 14]),
    ('J', [7, 2, 2, 2, 2, 18, 12]),
    ('L', [16, 16, 16, 16, 16, 16, 31]),
    ('M', [17, 27, 21, 21, 17, 17, 17]),
    ('O', [14, 17, 17, 17, 17, 17, 14]),
    ('P', [30, 17, 17, 30, 16, 16, 16]),
    ('R', [30, 17, 17, 30, 20, 18, 17]),
    ('S', [15, 16, 16, 14, 1, 1, 30]),
    ('T', [31, 4, 4, 4, 4, 4, 4]),
];

/// A symmetry's name for us, and for rlifesrc.
const PLAIN: [&str; 2] = ["C1", "C1"];
const MIRRORED: [&str; 2] = ["D2", "D2|"];

/// The width, height, period, dx and dy; the symmetry; and whether there is an answer. They were
/// drawn at random, as `docs/performance.md` says. Do not tune on them.
const PROBLEMS: [([u32; 5], [&str; 2], bool); 20] = [
    ([15, 12, 3, 0, 0], PLAIN, true),
    ([7, 11, 3, 0, 0], PLAIN, true),
    ([6, 10, 4, 0, 0], PLAIN, true),
    ([9, 8, 4, 0, 0], MIRRORED, true),
    ([14, 16, 4, 0, 2], MIRRORED, true),
    ([14, 8, 4, 0, 2], PLAIN, true),
    ([5, 6, 4, 1, 1], PLAIN, true),
    ([6, 11, 4, 1, 1], PLAIN, true),
    ([15, 6, 4, 1, 1], PLAIN, true),
    ([9, 8, 4, 1, 1], PLAIN, true),
    ([5, 14, 3, 0, 0], MIRRORED, false),
    ([6, 10, 6, 0, 0], MIRRORED, false),
    ([11, 13, 2, 0, 1], PLAIN, false),
    ([16, 11, 2, 0, 1], PLAIN, false),
    ([9, 15, 3, 0, 1], MIRRORED, false),
    ([5, 14, 3, 0, 1], MIRRORED, false),
    ([8, 10, 4, 0, 2], MIRRORED, false),
    ([10, 15, 4, 0, 2], MIRRORED, false),
    ([7, 13, 5, 0, 2], MIRRORED, false),
    ([5, 15, 5, 0, 2], MIRRORED, false),
];

pub fn run(bench: &Bench) -> Result<()> {
    names(bench)?;
    repeats(bench)
}

fn geometric_mean(values: &[f64]) -> f64 {
    (values.iter().map(|it| it.ln()).sum::<f64>() / values.len() as f64).exp()
}

fn drawing(name: &str) -> String {
    let letters = || name.chars().filter_map(|letter| FONT.iter().find(|it| it.0 == letter));
    let row = |y: usize| String::from_iter(letters().map(|it| format!("{:05b}0", it.1[y])));
    Vec::from_iter((0..7).map(row)).join("\n").replace('0', ".").replace('1', "O")
}

fn names(bench: &Bench) -> Result<()> {
    let mut table =
        Table::new(bench, "A name backwards", NAMES_METHOD, ["plain / ours", "Times as fast"]);
    for generations in 1..=3 {
        let row = format!("searches/names/{generations}");
        if !bench.wants(&row) {
            continue;
        }
        let mut plain = Vec::new();
        let before_round = || {
            let time = |name| {
                let file = bench.scratch().join("name.cells");
                fs::write(&file, drawing(name))?;
                let words = ["earlier", &generations.to_string(), &LIMIT.as_secs().to_string()];
                Ok(native::time(native::program().args(words).arg(file))?.0)
            };
            plain.push(geometric_mean(&NAMES.map(time).into_iter().collect::<Result<Vec<_>>>()?));
            Ok(())
        };
        let ours = bench.medians(bench.runs, before_round, |browser| {
            let time = |name| {
                let (page, text) = (fresh_page(browser), json!(drawing(name)));
                let result = page.eval(&format!(
                    "const name = Life.parse({text}), start = performance.now(); \
                    const earlier = name.predecessor({{ generations: {generations} }}); \
                    const time = performance.now() - start; earlier.advance({generations}); \
                    [time, String(earlier.cells()) === String(name.cells())]"
                ));
                ensure!(result[1] == true, "the answer does not become {name}");
                check_sound(&page)?;
                number(&result[0])
            };
            Ok([geometric_mean(&NAMES.map(time).into_iter().collect::<Result<Vec<_>>>()?)])
        })?;
        let plain = median(plain);
        table.row(&row, Target::AtLeast(1.0), ours.iter().map(|&[ours]| times(plain, ours)));
    }
    Ok(())
}

fn repeats(bench: &Bench) -> Result<()> {
    if !bench.wants("native/searches") {
        return Ok(());
    }
    let rlifesrc = env::var_os("RLIFESRC").context("RLIFESRC is not set")?;
    let mut build = Command::new(env!("CARGO"));
    build.args(["build", "--quiet", "--release", "--package", "checkbox-life-cli"]);
    ensure!(build.env("CARGO_ENCODED_RUSTFLAGS", "").status()?.success(), "the build failed");
    let life = env::current_exe()?.with_file_name("../release/life");

    let mut table = Table::native(
        "Oscillators and spaceships",
        REPEAT_METHOD,
        ["rlifesrc / ours", "Times as fast"],
    );
    let mut all = [Vec::new(), Vec::new()];
    for (numbers, symmetry, has_answer) in PROBLEMS {
        let (mut theirs, mut ours) = (Command::new(&rlifesrc), Command::new(&life));
        theirs.args(numbers.map(|it| it.to_string())).args(["--symmetry", symmetry[1]]);
        ours.args(["search", "repeat", "--symmetry", symmetry[0]]);
        for (name, value) in ["width", "height", "period", "dx", "dy"].iter().zip(numbers) {
            ours.arg(format!("--{name}={value}"));
        }
        let statuses = if has_answer { [0, 0] } else { [1, 3] };
        let mut samples = [Vec::new(), Vec::new()];
        for _ in 0..bench.runs {
            samples[0].push(milliseconds(&mut theirs, statuses[0])?);
            samples[1].push(milliseconds(&mut ours, statuses[1])?);
        }
        let [theirs, ours] = samples.map(median);
        let [width, height, period, dx, dy] = numbers;
        let verdict = if has_answer { "found" } else { "none" };
        let row =
            format!("{width} x {height}, ({dx}, {dy}) in {period}, {}: {verdict}", symmetry[0]);
        table.row(&row, Target::None, [times(theirs, ours)]);
        all[0].push(theirs);
        all[1].push(ours);
    }
    let [theirs, ours] = all.map(|it| geometric_mean(&it));
    table.row("native/searches, geometric mean", Target::AtLeast(1.0), [times(theirs, ours)]);
    Ok(())
}

/// Runs a program up to the limit. If it ends, it must do so with this status.
fn milliseconds(program: &mut Command, expected: i32) -> Result<f64> {
    let start = Instant::now();
    let mut child = program.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    while start.elapsed() < LIMIT {
        match child.try_wait()? {
            Some(status) if status.code() != Some(expected) => bail!("{program:?} gave {status}"),
            Some(_) => return Ok(start.elapsed().as_secs_f64() * 1000.0),
            None => thread::sleep(Duration::from_micros(100)),
        }
    }
    child.kill()?;
    child.wait()?;
    Ok(LIMIT.as_secs_f64() * 1000.0)
}
