//! The search of soups: natively against a naive loop, and in the page against natively.

use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::bench::{Bench, check_sound, fresh_page, median, number};
use crate::native;
use crate::table::{Figure, Table, Target};

const NATIVE_METHOD: &str = "The same 10,000 soups of 16 x 16 under B3/S23, on one thread of the \
    native release build. The naive loop steps a game until its population repeats after 120 \
    generations and its census finds nothing active. The two counts of objects must agree to 1%.";

const PAGE_METHOD: &str = "The Soups panel searches the same series for five seconds, on every core \
    and with its lists on show, in turn with the native search on one thread.";

const SOUPS: f64 = 10_000.0;
const IN_PAGE: Duration = Duration::from_secs(5);

pub fn run(bench: &Bench) -> Result<()> {
    natively(bench)?;
    in_page(bench)
}

/// Soups a second, and the objects found.
fn rate(way: &str) -> Result<(f64, f64)> {
    let mut job = native::program();
    job.args(["soups", way, &SOUPS.to_string()]);
    let (milliseconds, objects) = native::time(&mut job)?;
    Ok((1000.0 * SOUPS / milliseconds, objects as f64))
}

fn natively(bench: &Bench) -> Result<()> {
    if !bench.wants("native/soups") {
        return Ok(());
    }
    let (mut ours, mut naive) = (Vec::new(), Vec::new());
    for _ in 0..bench.runs {
        let [search, plain] = [rate("search")?, rate("naive")?];
        ensure!((search.1 / plain.1 - 1.0).abs() < 0.01, "{} objects, not {}", search.1, plain.1);
        ours.push(search.0);
        naive.push(plain.0);
    }
    let (ours, naive) = (median(ours), median(naive));
    let rates = format!("{ours:.0} / {naive:.0}");
    let mut table = Table::native("Soups", NATIVE_METHOD, ["Search / naive, a second", "Value"]);
    table.row(
        "native/soups, a second",
        Target::AtLeast(2000.0),
        [Figure(rates.clone(), ours.round())],
    );
    table.row("native/soups, times as fast", Target::None, [Figure(rates, ours / naive)]);
    Ok(())
}

fn in_page(bench: &Bench) -> Result<()> {
    if !bench.wants("page/soups") {
        return Ok(());
    }
    let mut natively = Vec::new();
    let before_round = || {
        natively.push(rate("search")?.0);
        Ok(())
    };
    let rates = bench.medians(bench.runs, before_round, |browser| {
        let page = fresh_page(browser);
        page.open_panel("search");
        page.submit("#seed", "bench");
        let toggle = || number(&page.eval_on("#search-soups", "(it.click(), performance.now())"));
        let start = toggle()?;
        thread::sleep(IN_PAGE);
        let milliseconds = toggle()? - start;
        check_sound(&page)?;
        let summary = page.text("#search-summary");
        let digits = summary.split('.').next().unwrap_or_default().matches(char::is_numeric);
        Ok([1000.0 * digits.collect::<String>().parse::<f64>()? / milliseconds])
    })?;
    let natively = median(natively);
    let mut table =
        Table::new(bench, "Soups in the page", PAGE_METHOD, ["page / native, a second", "Share"]);
    let figure = |&[rate]: &[f64; 1]| Figure(format!("{rate:.0} / {natively:.0}"), rate / natively);
    table.row("page/soups", Target::AtLeast(1.0), rates.iter().map(figure));
    Ok(())
}
