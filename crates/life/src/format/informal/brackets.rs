//! Data as JSON and programming languages write it. The pattern is the one list of rows in it,
//! whatever names, calls and other values stand around that.

use csv::StringRecord;

use super::grid::{Found, Outcome, number};
use super::{lines, table};
use crate::Error;
use crate::format::metadata::Metadata;
use crate::format::text::{Text, is_blank};
use crate::strings::excerpt;

/// No pattern lies deeper, and each level takes memory.
const DEEPEST: usize = 64;
const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];
const QUOTES: [char; 2] = ['"', '\''];
const TRANSPOSES: [&str; 6] = [").T", "].T", "]'", "transpose(", "cbind(", "matrix(c("];

struct List<'a> {
    /// From its opening bracket to its closing one.
    text: Text<'a>,
    /// The lists in it that have no lists in them.
    rows: Vec<Text<'a>>,
    has_words: bool,
    has_lists: bool,
}

/// Brackets, quoted strings and words, each with its offset. `:` and `=` are words of their own.
fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_gap = |c: char| is_blank(c) || c == ',' || c == ';';
    let is_sign = |c: char| OPENING.contains(&c) || CLOSING.contains(&c) || c == ':' || c == '=';
    let is_comment = |text: &str| text.starts_with(['#', '%']) || text.starts_with("//");
    let mut rest = text;
    let all = std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_gap);
        let length = match rest.chars().next()? {
            quote @ ('"' | '\'') => rest[1..].find([quote, '\n']).map(|end| end + 2),
            _ if is_comment(rest) => rest.find('\n'),
            c if is_sign(c) => Some(1),
            _ => rest.find(|c| is_gap(c) || is_sign(c)),
        };
        let (offset, token) = (text.len() - rest.len(), &rest[..length.unwrap_or(rest.len())]);
        rest = &rest[token.len()..];
        // The `array` of `array(…)` and the `vec!` of `vec![…]` are part of the bracket.
        let is_call = rest.starts_with(OPENING) && token.starts_with(char::is_alphabetic);
        // A call on one number, such as `np.int64(3)`, is that number.
        let call = rest.strip_prefix('(').filter(|_| is_call).and_then(|it| it.split_once(')'));
        if let Some((value, after)) = call.filter(|call| number(call.0).is_some()) {
            rest = after;
            return Some(Some((offset, value)));
        }
        Some((!is_call && !is_comment(token)).then_some((offset, token)))
    });
    all.flatten()
}

fn inside(list: Text<'_>) -> &str {
    list.rest[1..list.rest.len() - 1].trim()
}

/// The keys and the values in a list that has no lists in it.
fn items(list: Text) -> (StringRecord, StringRecord) {
    let (mut keys, mut values) = (StringRecord::new(), StringRecord::new());
    let mut words = tokens(inside(list)).map(|(_, word)| word.trim_matches(QUOTES)).peekable();
    while let Some(word) = words.next() {
        let is_key = words.next_if(|&next| next == ":" || next == "=").is_some();
        if is_key { keys.push_field(word) } else { values.push_field(word) }
    }
    (keys, values)
}

pub fn read(text: Text, metadata: &mut Metadata) -> Outcome {
    text.rest.find(OPENING)?;
    let open = |text| List { text, rows: Vec::new(), has_words: false, has_lists: false };
    let (mut list, mut outer, mut found) = (open(text), Vec::new(), Vec::new());
    let (mut place, mut recent, mut rule) = (text, ["", ""], None);
    for (offset, token) in tokens(text.rest) {
        if token.starts_with(OPENING) {
            (outer.len() < DEEPEST).then_some(())?;
            place = place.skipping(offset + place.rest.len() - text.rest.len());
            outer.push(std::mem::replace(&mut list, open(place)));
        } else if let Some(parent) = outer.pop_if(|_| token.starts_with(CLOSING)) {
            let mut inner = std::mem::replace(&mut list, parent);
            inner.text = inner.text.until(Text::new(&text.rest[offset + 1..]));
            if inner.rows.is_empty() && !inner.has_lists {
                list.rows.push(inner.text);
            } else {
                list.has_lists = true;
                found.extend(patterns(&inner));
            }
        } else {
            list.has_words = true;
            if token.starts_with(QUOTES) && matches!(recent, ["rule", ":" | "="]) {
                rule = Some(token.trim_matches(QUOTES));
            }
            recent = [recent[1], token.trim_matches(QUOTES)];
        }
    }
    outer.push(list);
    if let Some(cut) = outer[1..].iter().find(|list| !list.rows.is_empty()) {
        return Some(Err(cut.text.error(Error::CutOff)));
    }
    found.extend(patterns(&outer[0]));
    found.sort_by_key(|(list, _)| std::cmp::Reverse(list.rest.len()));
    let mut found = found.into_iter();
    let (longest, outcome) = found.next()?;
    if let Some((other, _)) = found.find(|other| outcome.is_ok() && other.1.is_ok()) {
        let [first, second] = [longest, other].map(|list| excerpt(&list.rest.replace('\n', "")));
        return Some(Err(Error::TwoLists { first, second }));
    }
    let transpose = TRANSPOSES.into_iter().find(|code| outcome.is_ok() && text.rest.contains(code));
    if let Some(code) = transpose.filter(|_| !text.rest.replace(' ', "").contains("byrow=T")) {
        return Some(Err(Error::Transposed { code: code.into() }));
    }
    Some(rule.map_or(Ok(()), |rule| metadata.set_rule(rule)).and(outcome))
}

/// The list as one pattern, or else each of its rows that is a pattern by itself.
fn patterns<'a>(list: &List<'a>) -> Vec<(Text<'a>, Result<Found, Error>)> {
    let outcomes = match read_rows(list) {
        Some(outcome) => vec![(list.text, outcome)],
        None => list.rows.iter().filter_map(|&row| Some((row, read_flat(row)?))).collect(),
    };
    outcomes.into_iter().filter(|(_, it)| it.as_ref().map_or(true, Found::has_area)).collect()
}

/// `[[0, 1], [1, 1]]`, `{(0, 1), (1, 1)}` or `[{"x": 0, "y": 1}, …]`.
fn read_rows(list: &List) -> Outcome {
    let [first, _, ..] = list.rows[..] else { return None };
    let names = Some(items(first).0).filter(|_| !list.has_words && !list.has_lists)?;
    let mut rows = list.rows.iter().map(|&row| {
        let (keys, values) = items(row);
        let value = |name| values.get(keys.iter().position(|key| key == name)?);
        let named = names.iter().map(|name| value(name).unwrap_or_default());
        (row, if names.is_empty() { values } else { named.collect() })
    });
    let are_tuples = first.rest.starts_with('(') && !list.text.rest.starts_with("((");
    table::read(names.clone(), &mut rows, are_tuples)
}

/// `[".O", "OO"]` or `[0 1; 1 1]`.
fn read_flat(list: Text) -> Outcome {
    let rows = match inside(list) {
        strings if strings.starts_with(QUOTES) => Vec::from_iter(&items(list).1).join("\n"),
        matrix => matrix.contains([';', '\n']).then(|| matrix.replace(';', "\n"))?,
    };
    Some(lines::read_rows(None, Text::new(&rows), false)?.map_err(|error| list.error(error)))
}
