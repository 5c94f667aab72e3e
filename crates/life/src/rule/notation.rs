//! Tells the ways of writing a rule apart.

use std::fmt;
use std::str::FromStr;

use super::larger::check_states;
use super::{BinaryRule, CENTRE, Family, LargerRule, Marks, Rule, RuleTable, Table};
use super::{hensel, lists, map, names};
use crate::Error;
use crate::strings::excerpt;

/// Golly has these built in, with no file that could be opened.
const VON_NEUMANN_RULES: [&str; 3] = ["JvN29", "Nobili32", "Hutton32"];

/// The longest name of a rule file.
const MAX_NAME: usize = 150;

impl Rule {
    /// Reads a rule that may also be the name of one of these tables. A table cannot take the place
    /// of Life, or of a rule that is written out.
    ///
    /// # Errors
    ///
    /// [`Error::RuleMissing`] for a name that is not known, or else the variant of [`Error`]
    /// starting with `Rule` that says what is wrong.
    pub fn parse_among(text: &str, tables: &[Self]) -> Result<Self, Error> {
        let text = text.trim();
        let has_name = |rule: &&Self| rule.table().is_some_and(|table| table.name() == text);
        match (read_marked(text), tables.iter().find(has_name)) {
            (Some(rule), _) => rule,
            (None, Some(table)) if text != "Life" && read_notation(text).is_err() => {
                Ok(table.clone())
            }
            (None, _) => read(text),
        }
    }
}

/// A two-state rule with the suffix `History` or `Super`. With nothing before that, it is Life.
fn read_marked(text: &str) -> Option<Result<Rule, Error>> {
    Marks::SUFFIXES.into_iter().find_map(|(marks, suffix)| {
        let (base, end) = text.split_at_checked(text.len().checked_sub(suffix.len())?)?;
        let base = end.eq_ignore_ascii_case(suffix).then(|| base.trim())?;
        let base = if base.is_empty() { Rule::default() } else { read(base).ok()? };
        base.binary().map(|_| base.with_marks(marks))
    })
}

fn read(text: &str) -> Result<Rule, Error> {
    let text = names::spelling(text).unwrap_or(text);
    if let Some(table) = RuleTable::built_in(text) {
        return Ok(Rule(Family::Table(table)));
    }
    if VON_NEUMANN_RULES.iter().any(|name| name.eq_ignore_ascii_case(text)) {
        return Err(Error::RuleVonNeumann { rule: text.into() });
    }
    let has_word = text.as_bytes().windows(3).any(|it| it.iter().all(u8::is_ascii_alphabetic));
    match read_notation(text) {
        Err(Error::RuleUnreadable { .. } | Error::RuleMap)
            if has_word && text.len() <= MAX_NAME && is_name(text) =>
        {
            Err(Error::RuleMissing { name: text.into() })
        }
        outcome => outcome,
    }
}

/// Whether it could be the name of a rule file, and is not a `MAP` rule gone wrong.
fn is_name(text: &str) -> bool {
    !text.starts_with("MAP") && text.chars().all(|c| c.is_alphanumeric() || " _-+.'&".contains(c))
}

fn read_notation(text: &str) -> Result<Rule, Error> {
    let compact: String = text.split_whitespace().collect();
    let lower = compact.to_ascii_lowercase();
    let unreadable = || Error::RuleUnreadable { rule: excerpt(text) };
    if lower.is_empty() {
        return Err(Error::RuleEmpty);
    }
    if LargerRule::is_meant(&lower) {
        return Ok(Rule(Family::Larger(LargerRule::read(&lower)?.into())));
    }
    let wolfram = lower.strip_prefix('w').or(lower.strip_prefix("rule"));
    let (table, states) = if let Some(number) = wolfram.and_then(|it| it.parse::<u64>().ok()) {
        let number = u8::try_from(number).ok().filter(|number| number % 2 == 0);
        (wolfram_table(number.ok_or(Error::RuleWolfram { rule: excerpt(text) })?), 2)
    } else if lower.starts_with("map") {
        // A slash is one of the map's own characters too, so only the length tells.
        let with_states = compact[3..].rsplit_once('/').and_then(|(map, states)| {
            Some((map::read(map).ok()?, states.trim_start_matches(['C', 'G']).parse().ok()?))
        });
        with_states.map_or_else(|| map::read(&compact[3..]).map(|table| (table, 2)), Ok)?
    } else {
        let (lists, states) = split_states(&lower).unwrap_or((lower, 2));
        (lists::read(&lists).ok_or_else(unreadable)??, states)
    };
    match (BinaryRule::new(table), check_states(states)?) {
        (base, 2) => Ok(base.into()),
        (base, _) if base.has_b0() => Err(Error::RuleB0),
        (base, states) => Ok(Rule(Family::Generations { base, states })),
    }
}

/// The two lists of a Generations rule and its number of states, as in `345/2/4`, `b2/s345/c4` and
/// `g4b2s345`.
fn split_states(text: &str) -> Option<(String, u32)> {
    if let Some(rest) = text.strip_prefix('g') {
        let (states, lists) = rest.split_at(rest.find(['b', 's', '/'])?);
        return Some((lists.trim_start_matches('/').into(), states.parse().ok()?));
    }
    let (lists, last) = text.rsplit_once(['/', '_'])?;
    let (last, is_labelled) = last.strip_prefix(['c', 'g']).map_or((last, false), |it| (it, true));
    let (states, suffix) = last.split_at(last.find(['h', 'v']).unwrap_or(last.len()));
    let is_third = is_labelled || lists.contains(['/', '_']);
    Some((format!("{lists}{suffix}"), states.parse().ok().filter(|_| is_third)?))
}

/// Each row is the next generation of the row above, and a live cell stays alive.
fn wolfram_table(number: u8) -> Table {
    Table::from_fn(|block| block & CENTRE != 0 || number >> (block >> 6) & 1 == 1)
}

/// Reads a rule in any notation, or by its name. It fails as [`Rule::parse_among`] does.
impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse_among(text, &[])
    }
}

/// Writes the spelling that Golly reads. Equal rules are spelt alike.
impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.family() {
            Family::Binary(rule) => match wolfram_number(rule) {
                Some(number) => write!(f, "W{number}"),
                None => f.write_str(&spelling(rule)),
            },
            Family::Generations { base, states } => {
                let (text, suffix) = (spelling(base), base.neighbourhood.suffix());
                match text.strip_prefix('B').and_then(|lists| lists.split_once("/S")) {
                    Some((birth, survival)) => {
                        write!(f, "{}/{birth}/{states}{suffix}", survival.trim_end_matches(suffix))
                    }
                    None => write!(f, "{text}/{states}"),
                }
            }
            Family::Marked { base, marks } if *base == BinaryRule::default() => {
                write!(f, "Life{marks:?}")
            }
            Family::Marked { base, marks } => write!(f, "{}{marks:?}", spelling(base)),
            Family::Larger(rule) => rule.fmt(f),
            Family::Table(table) => f.write_str(table.name()),
        }
    }
}

fn wolfram_number(rule: &BinaryRule) -> Option<u8> {
    let number = (1..8).map(|above| u8::from(rule.table.get(above << 6)) << above).sum();
    (number != 0 && rule.table == wolfram_table(number)).then_some(number)
}

/// B/S counts if they can express the rule, or else Hensel letters, or else `MAP`.
fn spelling(rule: &BinaryRule) -> String {
    let BinaryRule { table, neighbourhood } = rule;
    if rule.is_totalistic() {
        lists::write_counts(table, *neighbourhood)
    } else if table.is_invariant_under(hensel::flipped)
        && table.is_invariant_under(hensel::transposed)
    {
        lists::write_letters(table)
    } else {
        map::write(table, *neighbourhood)
    }
}
