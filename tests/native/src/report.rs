//! What the sweep prints: a line of tab-separated values for each row, and a Markdown table.

use std::path::Path;

use life::Algorithm;

use crate::mode::Mode;
use crate::row::{ALLOWANCE, FLOOR, GOAL, Row};

pub fn tsv_head() -> String {
    let engines: Vec<&str> = Algorithm::NAMES.iter().map(|&(_, name)| name).collect();
    format!("file\tmode\tauto\t{}\tended on\truns\tlag\tverdict", engines.join("\t"))
}

pub fn tsv_line(row: &Row) -> String {
    let Row { file, mode, auto, ended_on, runs, .. } = row;
    let forced: Vec<String> = row.forced.iter().map(ToString::to_string).collect();
    let (mode, forced, lag) = (mode.name, forced.join("\t"), row.lag());
    let verdict = if row.is_capped() {
        "capped"
    } else if lag > FLOOR {
        "over floor"
    } else if lag > GOAL {
        "over goal"
    } else {
        "met"
    };
    format!("{file}\t{mode}\t{auto}\t{forced}\t{ended_on:?}\t{runs}\t{lag:.2}\t{verdict}")
}

pub fn print_table(rows: &[Row], modes: &[Mode], files: usize) {
    println!(
        "\n| Row | Measured | Capped | Over the floor | Over the goal \
         | Worst (auto - {ALLOWANCE} ms) / best | Target | Verdict |\n|---|--:|--:|--:|--:|---|---|---|"
    );
    for &mode in modes {
        print_mode(rows, mode, files);
    }
    if modes.iter().filter(|mode| mode.is_jump()).count() > 1 {
        print_overtaken(rows);
    }
}

fn print_mode(rows: &[Row], mode: Mode, files: usize) {
    let rows: Vec<&Row> = rows.iter().filter(|row| row.mode == mode && !row.is_capped()).collect();
    let over = |most: f64| rows.iter().filter(|row| row.lag() > most).count();
    let worst =
        rows.iter().filter(|row| row.lag() > 0.0).max_by(|a, b| a.lag().total_cmp(&b.lag()));
    let worst = worst.and_then(|row| {
        let (engine, best) = row.best()?;
        Some(format!("{:.2}: {}, auto {} / {engine} {best:.1} ms", row.lag(), name(row), row.auto))
    });
    println!(
        "| selection/{} | {} | {} | {} | {} | {} | none over the floor | {} |",
        mode.name,
        rows.len(),
        files - rows.len(),
        over(FLOOR),
        over(GOAL),
        worst.unwrap_or_default(),
        verdict(over(FLOOR))
    );
}

/// Counts the jumps that any longer jump of their file has overtaken.
fn print_overtaken(rows: &[Row]) {
    let time = |row: &Row| row.auto.milliseconds();
    let mut cases = Vec::new();
    for shorter in rows {
        let faster = rows.iter().filter(|longer| shorter.is_overtaken_by(longer));
        if let Some(longer) = faster.min_by(|a, b| time(a).total_cmp(&time(b))) {
            cases.push((shorter.lag_behind(time(longer)), shorter, longer));
        }
    }
    let worst = cases.iter().max_by(|a, b| a.0.total_cmp(&b.0)).map(|(lag, shorter, longer)| {
        let [first, second] =
            [shorter, longer].map(|row| format!("{} {}", row.mode.name, row.auto));
        format!("{lag:.2}: {}, {first} / {second} ms", name(shorter))
    });
    println!(
        "| selection, a shorter jump took longer than a longer one |  |  |  | {} | {} | none | {} |",
        cases.len(),
        worst.unwrap_or_default(),
        verdict(cases.len())
    );
}

fn name(row: &Row) -> String {
    format!("`{}`", Path::new(&row.file).file_name().unwrap_or_default().display())
}

fn verdict(misses: usize) -> &'static str {
    if misses == 0 { "met" } else { "**missed**" }
}
