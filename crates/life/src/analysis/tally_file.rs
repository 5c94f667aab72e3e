//! A tally as a file, which can be merged with others of the same search.

use std::fmt::{self, Display};
use std::str::FromStr;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::identity::Identity;
use super::names;
use super::soups::SoupSearch;
use super::tally::{Find, Methuselah, Tally};
use crate::{Point, Rule, Symmetry, format_count};

const FIRST_LINE: &str = "Checkbox Life tally 1";

/// A seed is escaped, so that it cannot break its line or be a formula in a spreadsheet.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'_');

/// A [`Tally`] with the search that it is of. It displays as lines of tab-separated values.
///
/// ```
/// use life::{Rule, SoupSearch, Symmetry, TallyFile};
///
/// let search = SoupSearch::new(Rule::default(), Symmetry::NONE, "k_abc");
/// let file = |numbers| TallyFile { search: search.clone(), tally: search.run(numbers) };
/// let both: TallyFile = format!("{}{}", file(0..10), file(10..30)).parse()?;
/// assert_eq!(both, file(0..30));
/// # Ok::<(), life::TallyError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TallyFile {
    /// Which soups the numbers stand for.
    pub search: SoupSearch,
    /// What they left.
    pub tally: Tally,
}

/// Why tallies could not be read or merged. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TallyError {
    /// The text is empty, or is something else.
    #[error("This is not a tally, which begins with the line “{FIRST_LINE}”.")]
    NotTally,
    /// This line is out of place, or its fields are wrong.
    #[error("Line {} is not what a tally has there.", format_count(.0))]
    BadLine(usize),
    /// The last line is missing.
    #[error("The tally is cut off: its last line should be “end”.")]
    CutOff,
    /// Two tallies differ in this: `rule`, `symmetry` or `seed`.
    #[error("The tallies are of different searches: they do not have the same {0}.")]
    OtherSearch(&'static str),
    /// Two tallies both have the soup with this number.
    #[error("Soup {} is in two tallies, and would be counted twice.", format_count(.0))]
    Overlap(u64),
}

impl TallyFile {
    /// Adds the tally of other soups.
    ///
    /// # Errors
    ///
    /// [`TallyError::OtherSearch`] and [`TallyError::Overlap`], which change nothing.
    pub fn merge(&mut self, other: &Self) -> Result<(), TallyError> {
        let (ours, theirs) = (&self.search, &other.search);
        let parts = [
            ("rule", ours.rule == theirs.rule),
            ("symmetry", ours.symmetry == theirs.symmetry),
            ("seed", ours.seed == theirs.seed),
        ];
        if let Some((part, _)) = parts.iter().find(|(_, is_same)| !is_same) {
            return Err(TallyError::OtherSearch(part));
        }
        if let Some(number) = other.tally.numbers.iter().find_map(|it| self.tally.first_of(it)) {
            return Err(TallyError::Overlap(number));
        }
        self.tally.merge(&other.tally);
        Ok(())
    }
}

impl Display for TallyFile {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { search: SoupSearch { rule, symmetry, seed }, tally } = self;
        let (symmetry, seed) = (symmetry.name(), utf8_percent_encode(seed, ESCAPED));
        writeln!(out, "{FIRST_LINE}\nsearch\t{rule}\t{symmetry}\t{seed}")?;
        for numbers in &tally.numbers {
            writeln!(out, "soups\t{}\t{}", numbers.end - numbers.start, numbers.start)?;
        }
        if let Some(first) = tally.first_exploded {
            writeln!(out, "exploded\t{}\t{first}", tally.exploded)?;
        }
        if let Some(first) = tally.first_unsettled {
            writeln!(out, "unsettled\t{}\t{first}", tally.unsettled)?;
        }
        for Methuselah { soup, lifespan } in &tally.methuselahs {
            writeln!(out, "lifespan\t{lifespan}\t{soup}")?;
        }
        for Find { identity, count, soup } in tally.finds() {
            let Identity { period, step: Point { x, y }, name, .. } = *identity;
            let (key, name) = (identity.key(), name.unwrap_or_default());
            writeln!(out, "object\t{count}\t{soup}\t{key}\t{period}\t{x}\t{y}\t{name}")?;
        }
        writeln!(out, "end")
    }
}

/// Reads a tally, or several in a row, which it merges.
impl FromStr for TallyFile {
    type Err = TallyError;

    fn from_str(text: &str) -> Result<Self, TallyError> {
        let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim_end);
        let mut lines = (1..).zip(lines).filter(|(_, line)| !line.is_empty());
        if lines.next().is_none_or(|(_, line)| line != FIRST_LINE) {
            return Err(TallyError::NotTally);
        }
        let mut all = read_one(&mut lines)?;
        while let Some((number, line)) = lines.next() {
            if line != FIRST_LINE {
                return Err(TallyError::BadLine(number));
            }
            all.merge(&read_one(&mut lines)?)?;
        }
        Ok(all)
    }
}

/// Reads from after the first line to the last.
fn read_one(lines: &mut dyn Iterator<Item = (usize, &str)>) -> Result<TallyFile, TallyError> {
    let (number, line) = lines.next().ok_or(TallyError::CutOff)?;
    let search = read_search(line).ok_or(TallyError::BadLine(number))?;
    let mut tally = Tally::default();
    for (number, line) in lines {
        if line == "end" {
            return Ok(TallyFile { search, tally });
        }
        read_count(line, &mut tally).ok_or(TallyError::BadLine(number))?;
    }
    Err(TallyError::CutOff)
}

fn read_search(line: &str) -> Option<SoupSearch> {
    let mut fields = line.strip_prefix("search\t")?.splitn(3, '\t');
    let rule = fields.next()?.parse::<Rule>().ok().filter(|rule| rule.binary().is_some())?;
    let symmetry = Symmetry::named(fields.next()?)?;
    let seed = percent_decode_str(fields.next().unwrap_or_default()).decode_utf8().ok()?;
    Some(SoupSearch::new(rule, symmetry, &seed))
}

/// Every such line has a word, a count and the number of a soup.
fn read_count(line: &str, tally: &mut Tally) -> Option<()> {
    let fields = Vec::from_iter(line.split('\t'));
    let [word, count, soup, rest @ ..] = &fields[..] else { return None };
    let (count, soup): (u64, u64) = (count.parse().ok()?, soup.parse().ok()?);
    let is_listed = tally.first_of(&(soup..soup.checked_add(1)?)).is_some();
    let settled = tally.soups - tally.exploded - tally.unsettled;
    match (*word, rest) {
        ("soups", []) if count > 0 => {
            let numbers = soup..soup.checked_add(count)?;
            tally.first_of(&numbers).is_none().then(|| tally.add_numbers(numbers))?
        }
        _ if !is_listed => return None,
        ("exploded", []) if count <= settled => tally.add_exploded(count, soup),
        ("unsettled", []) if count <= settled => tally.add_unsettled(count, soup),
        ("lifespan", []) => tally.add_methuselah(Methuselah { soup, lifespan: count }),
        ("object", fields) => tally.add_objects(&read_identity(fields)?, count, soup),
        _ => return None,
    }
    Some(())
}

fn read_identity(fields: &[&str]) -> Option<Identity> {
    let ([key, period, x, y] | [key, period, x, y, _]) = fields else { return None };
    let step = Point::new(x.parse::<i16>().ok()?.into(), y.parse::<i16>().ok()?.into());
    let mut identity = Identity::with_key(key, period.parse::<u16>().ok()?.into(), step)?;
    identity.name = fields.get(4).and_then(|name| names::known(name));
    Some(identity)
}
