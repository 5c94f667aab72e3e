//! Markdown tables that print a row at a time.

use browser::Engine;

use crate::bench::Bench;

#[derive(Clone, Copy)]
pub enum Target {
    None,
    AtLeast(f64),
    AtMost(f64),
}

/// One result: what was measured, and the value that the target is about.
pub struct Figure(pub String, pub f64);

pub struct Table {
    /// Printed with the first row, so that a table with no rows leaves no trace.
    head: Option<String>,
    /// Which of a row's figures is held to the target.
    judged: Option<usize>,
}

impl Table {
    /// A table with a figure for each browser, of which Chromium's is held to the target.
    /// `columns` names the two parts of a [`Figure`].
    pub fn new(bench: &Bench, title: &str, method: &str, columns: [&str; 2]) -> Self {
        let [measured, value] = columns;
        let engines = || bench.browsers.iter().map(|&(engine, _)| engine);
        let figures: Vec<_> = engines().map(|it| format!("{it:?}: {measured} | {value}")).collect();
        let head = Some(head(title, method, &figures, "In Chromium"));
        Self { head, judged: engines().position(|it| it == Engine::Chromium) }
    }

    /// A table with one figure a row.
    pub fn native(title: &str, method: &str, columns: [&str; 2]) -> Self {
        Self { head: Some(head(title, method, &[columns.join(" | ")], "Verdict")), judged: Some(0) }
    }

    /// The target is held to the value as it is printed. A value that is not finite is left blank.
    pub fn row(&mut self, name: &str, target: Target, figures: impl IntoIterator<Item = Figure>) {
        if let Some(head) = self.head.take() {
            println!("{head}");
        }
        let (mut line, mut judged) = (format!("| {name} |"), None);
        for (index, Figure(measured, value)) in figures.into_iter().enumerate() {
            let value = (value * 100.0).round() / 100.0;
            let shown = if value.is_finite() { format!("{value:.2}") } else { String::new() };
            line += &format!(" {measured} | {shown} |");
            judged = judged.or((self.judged == Some(index)).then_some(value));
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

fn head(title: &str, method: &str, figures: &[String], verdict: &str) -> String {
    let (rule, figures) = ("--:|--:|".repeat(figures.len()), figures.join(" | "));
    format!(
        "\n## {title}\n\n{method}\n\n| Row | {figures} | Target | {verdict} |\n|---|{rule}---|---|"
    )
}

/// Two times in milliseconds, and the first over the second.
pub fn times(first: f64, second: f64) -> Figure {
    Figure(format!("{first:.1} / {second:.1} ms"), first / second)
}

pub fn mebibytes(bytes: f64) -> f64 {
    bytes / f64::from(1 << 20)
}
