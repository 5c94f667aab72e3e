//! `life soups`.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{iter, thread};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use life::limits::{SOUP_CELLS, SOUP_GENERATIONS};
use life::{Format, Pattern, Rule, SoupSearch, Symmetry, Tally, TallyFile};
use num_traits::ToPrimitive;
use serde_json::{Map, Value, json};
use words::Catalogue;

use crate::progress;
use crate::source::{Failure, Source};

/// The letters in a seed that is made up.
const SEED_LETTERS: usize = 8;

/// The soups that a thread takes at a time.
const SHARE: usize = 16;

const NO_PANIC: &str = "a search does not panic";

#[derive(Args)]
pub struct Soups {
    /// How many soups to run, such as 1000 or 1e6
    #[arg(short = 'n', long, value_name = "N", value_parser = parse_count, required_unless_present = "merge")]
    count: Option<u64>,
    /// The number of the first soup
    #[arg(long, value_name = "N", value_parser = parse_count, default_value = "0")]
    first: u64,
    /// Any text. A soup's id is the seed and then its number, as on Catagolue [default: a new one]
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    seed: Option<String>,
    /// The rule, such as B36/S23
    #[arg(long, value_name = "R", default_value = "B3/S23")]
    rule: Rule,
    /// The symmetry of the soups, by Catagolue's name for it
    #[arg(long, value_name = "S", default_value = "C1", ignore_case = true, value_parser = symmetry())]
    symmetry: Symmetry,
    /// Add up these tallies instead of running soups; - is standard input
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["count", "first", "seed", "rule", "symmetry"])]
    merge: Vec<PathBuf>,
    /// Write a tally, which --merge reads
    #[arg(long, conflicts_with = "json")]
    tally: bool,
    /// Write one JSON object
    #[arg(long)]
    json: bool,
}

fn parse_count(text: &str) -> Result<u64, &'static str> {
    let count = life::parse_count(text).and_then(|count| count.to_u64());
    count.ok_or("expected a whole number below 2^64, such as 1000 or 1e6")
}

pub fn symmetry() -> impl TypedValueParser<Value = Symmetry> {
    let names = PossibleValuesParser::new(Symmetry::ALL.iter().map(|symmetry| symmetry.name()));
    names.try_map(|name| Symmetry::named(&name).ok_or("unknown symmetry"))
}

impl Soups {
    pub fn output(self, threads: NonZeroUsize) -> Result<String, Failure> {
        let file = match self.merge.split_first() {
            Some((first, others)) => merge(first, others)?,
            None => self.search(threads)?,
        };
        let TallyFile { search, tally } = &file;
        Ok(match self {
            Self { tally: true, .. } => file.to_string(),
            Self { json: true, .. } => json(search, tally),
            _ => text(search, tally),
        })
    }

    fn search(&self, threads: NonZeroUsize) -> Result<TallyFile, Failure> {
        let made_up = || iter::repeat_with(fastrand::lowercase).take(SEED_LETTERS).collect();
        let seed = self.seed.clone().unwrap_or_else(made_up);
        let search = SoupSearch::new(self.rule.clone(), self.symmetry, &seed);
        search.rule.require_binary().map_err(|cause| Failure::new("life soups", cause))?;
        let too_far = || Failure::new("life soups", "--first plus --count must be below 2^64");
        let end = self.first.checked_add(self.count.unwrap_or_default()).ok_or_else(too_far)?;
        Ok(TallyFile { tally: run(&search, self.first..end, threads), search })
    }
}

fn merge(first: &Path, others: &[PathBuf]) -> Result<TallyFile, Failure> {
    let read = |path: &Path| {
        let source = Source::from(path.to_owned());
        source.text()?.parse::<TallyFile>().map_err(|cause| source.failure(cause))
    };
    let mut all = read(first)?;
    for path in others {
        all.merge(&read(path)?).map_err(|cause| Failure::new(path.display(), cause))?;
    }
    Ok(all)
}

/// Each thread takes the next few soups that no other has.
fn run(search: &SoupSearch, numbers: Range<u64>, threads: NonZeroUsize) -> Tally {
    let bar = progress::bar(numbers.end - numbers.start, "{human_pos} soups");
    let (left, tally) = (Mutex::new(numbers), Mutex::new(Tally::default()));
    let next = || {
        let share = Vec::from_iter(left.lock().expect(NO_PANIC).by_ref().take(SHARE));
        bar.inc(share.len() as u64);
        Some(share).filter(|share| !share.is_empty())
    };
    let work = || {
        let own = search.run(iter::from_fn(next).flatten());
        tally.lock().expect(NO_PANIC).merge(&own);
    };
    thread::scope(|scope| (0..threads.get()).for_each(|_| _ = scope.spawn(work)));
    tally.into_inner().expect(NO_PANIC)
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
    let sample =
        |soup: u64| json!({ "number": soup, "id": search.id(soup), "rle": rle(search, soup) });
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
