//! Markdown tables that print a row at a time.

use browser::Engine;

use crate::bench::Bench;

#[derive(Clone, Copy)]
pub enum Target {
    None,
    AtLeast(f64),
    AtMost(f64),
}

/// One browser's result: what was measured, and the value that the target is about.
pub struct Figure(pub String, pub f64);

pub struct Table<'a> {
    bench: &'a Bench,
    /// Printed with the first row, so that a table with no rows leaves no trace.
    head: Option<String>,
}

impl<'a> Table<'a> {
    /// `columns` names the two parts of a [`Figure`].
    pub fn new(bench: &'a Bench, title: &str, method: &str, columns: [&str; 2]) -> Self {
        let [measured, value] = columns;
        let mut head = format!("\n## {title}\n\n{method}\n\n| Row |");
        for (engine, _) in &bench.browsers {
            head += &format!(" {engine:?}: {measured} | {value} |");
        }
        let rule = "--:|--:|".repeat(bench.browsers.len());
        head += &format!(" Target | In Chromium |\n|---|{rule}---|---|");
        Self { bench, head: Some(head) }
    }

    /// Prints a figure for each browser. The target is held to Chromium's, as it is printed.
    pub fn row(&mut self, name: &str, target: Target, figures: impl IntoIterator<Item = Figure>) {
        if let Some(head) = self.head.take() {
            println!("{head}");
        }
        let (mut line, mut judged) = (format!("| {name} |"), None);
        for ((engine, _), Figure(measured, value)) in self.bench.browsers.iter().zip(figures) {
            let value = (value * 100.0).round() / 100.0;
            line += &format!(" {measured} | {value:.2} |");
            judged = judged.or((*engine == Engine::Chromium).then_some(value));
        }
        let (target, met) = match target {
            Target::None => (String::new(), None),
            Target::AtLeast(least) => (format!("at least {least}"), judged.map(|it| it >= least)),
            Target::AtMost(most) => (format!("at most {most}"), judged.map(|it| it <= most)),
        };
        let verdict = met.map_or("", |met| if met { "met" } else { "**missed**" });
        println!("{line} {target} | {verdict} |");
    }
}

/// Two times in milliseconds, and the first over the second.
pub fn times(first: f64, second: f64) -> Figure {
    Figure(format!("{first:.1} / {second:.1} ms"), first / second)
}

pub fn mebibytes(bytes: f64) -> f64 {
    bytes / f64::from(1 << 20)
}
