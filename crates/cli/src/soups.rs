//! `life soups`.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{iter, thread};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use life::limits::{SOUP_CELLS, SOUP_GENERATIONS};
use life::{Format, Pattern, Rule, SoupSearch, Symmetry, Tally};
use num_traits::ToPrimitive;
use serde_json::{Map, Value, json};
use words::Catalogue;

use crate::progress;
use crate::source::Failure;

/// The letters in a seed that is made up.
const SEED_LETTERS: usize = 8;

#[derive(Args)]
pub struct Soups {
    /// How many soups to run, such as 1000 or 1e6
    #[arg(short = 'n', long, value_name = "N", value_parser = parse_count)]
    count: u64,
    /// Any text. The same seed gives the same soups [default: a new one]
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    seed: Option<String>,
    /// The rule, such as B36/S23
    #[arg(long, value_name = "R", default_value = "B3/S23")]
    rule: Rule,
    /// The symmetry of the soups, by Catagolue's name for it
    #[arg(long, value_name = "S", default_value = "C1", ignore_case = true, value_parser = symmetry())]
    symmetry: Symmetry,
    /// Write one JSON object
    #[arg(long)]
    json: bool,
}

fn parse_count(text: &str) -> Result<u64, &'static str> {
    let count = life::parse_count(text).and_then(|count| count.to_u64());
    count.ok_or("expected a whole number below 2^64, such as 1000 or 1e6")
}

fn symmetry() -> impl TypedValueParser<Value = Symmetry> {
    let names = PossibleValuesParser::new(Symmetry::ALL.iter().map(|symmetry| symmetry.name()));
    names.try_map(|name| Symmetry::named(&name).ok_or("unknown symmetry"))
}

impl Soups {
    pub fn search(self, threads: NonZeroUsize) -> Result<String, Failure> {
        let made_up = || iter::repeat_with(fastrand::lowercase).take(SEED_LETTERS).collect();
        let search = SoupSearch::new(self.rule, self.symmetry, &self.seed.unwrap_or_else(made_up));
        search.rule.require_binary().map_err(|cause| Failure::new("life soups", cause))?;
        let tally = run(&search, self.count, threads);
        Ok(if self.json { json(&search, &tally) } else { text(&search, &tally) })
    }
}

/// Each thread takes the next soup that no other has.
fn run(search: &SoupSearch, count: u64, threads: NonZeroUsize) -> Tally {
    let (taken, bar) = (AtomicU64::new(0), progress::bar(count, "{human_pos} soups"));
    let next = || {
        let number = taken.fetch_add(1, Ordering::Relaxed) + 1;
        bar.inc(1);
        (number <= count).then_some(number)
    };
    let mut tally = Tally::default();
    thread::scope(|scope| {
        let spawn = |_| scope.spawn(|| search.run(iter::from_fn(next)));
        for worker in Vec::from_iter((0..threads.get()).map(spawn)) {
            tally.merge(&worker.join().expect("a search does not panic"));
        }
    });
    tally
}

fn rle(search: &SoupSearch, number: u64) -> String {
    Pattern::from(search.soup(number)).write(Format::Rle).expect("a soup is small")
}

/// The same as one line, without a header.
fn rle_line(search: &SoupSearch, number: u64) -> String {
    rle(search, number).lines().filter(|line| !line.starts_with(['#', 'x'])).collect()
}

fn text(search: &SoupSearch, tally: &Tally) -> String {
    let words = Catalogue::default();
    let number = |number: u64| words.number(&number);
    let sample = |soup: u64| format!("soup {} {}", number(soup), rle_line(search, soup));
    let apart = |count: u64, first: Option<u64>| match first {
        Some(soup) => format!("{}, first {}", number(count), sample(soup)),
        None => number(count),
    };
    let average = tally.objects_per_soup();
    let mut lines = vec![
        format!("rule: {}", search.rule),
        format!("symmetry: {}", search.symmetry.name()),
        // Control characters would command the terminal.
        format!("seed: {}", search.seed.replace(char::is_control, " ")),
        format!("soups: {}", number(tally.soups)),
        format!("objects: {}, or {average:.2} for each soup that settled", number(tally.objects())),
        format!(
            "exploded past {} cells: {}",
            words.number(&SOUP_CELLS),
            apart(tally.exploded, tally.first_exploded)
        ),
        format!(
            "unsettled after {} generations: {}",
            number(SOUP_GENERATIONS),
            apart(tally.unsettled, tally.first_unsettled)
        ),
    ];
    for long in &tally.methuselahs {
        lines.push(format!("lived {} generations: {}", number(long.lifespan), sample(long.soup)));
    }
    let finds = tally.finds();
    let width = finds.first().map_or(0, |find| number(find.count).len());
    for find in finds {
        let name = find.identity.name.unwrap_or(find.identity.kind.name());
        let (count, key) = (number(find.count), find.identity.key());
        lines.push(format!("{count:>width$} {key} {name}: {}", sample(find.soup)));
    }
    lines.join("\n") + "\n"
}

fn json(search: &SoupSearch, tally: &Tally) -> String {
    let sample = |soup: u64| json!({ "number": soup, "rle": rle(search, soup) });
    let mut objects = Map::new();
    for find in tally.finds() {
        let entry =
            json!({ "count": find.count, "name": find.identity.name, "soup": sample(find.soup) });
        objects.insert(find.identity.key().into(), entry);
    }
    let longest = tally.methuselahs.iter();
    let report = json!({
        "rule": search.rule.to_string(),
        "symmetry": search.symmetry.name(),
        "seed": search.seed,
        "soups": tally.soups,
        "exploded": { "count": tally.exploded, "soup": tally.first_exploded.map(sample) },
        "unsettled": { "count": tally.unsettled, "soup": tally.first_unsettled.map(sample) },
        "longest": Value::from_iter(longest.map(|it| json!({ "lifespan": it.lifespan, "soup": sample(it.soup) }))),
        "objects": objects,
    });
    format!("{report}\n")
}
