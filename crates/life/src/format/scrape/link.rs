//! Links and codes, as they arrive in mail and chat.

use std::ops::Range;

use percent_encoding::percent_decode_str;

use crate::format::code::split_version;
use crate::format::encoding::decode;
use crate::format::reading::Reading;
use crate::format::text::{Text, is_blank};
use crate::{Error, Pattern, Warning};

/// What comes before the pattern in a link.
pub const LINK_MARK: &str = "#pattern=";

/// Inside prose, a shorter word such as `life1.rle` is not taken for a code.
const SHORTEST_CODE: usize = 16;

/// A link or a code, with all the text that follows it.
pub enum Shared<'a> {
    /// From just after [`LINK_MARK`].
    Link(&'a str),
    Code(&'a str),
}

/// The first link or code that is not in a comment.
pub fn find(text: Text) -> Option<Shared> {
    let is_fragment = |text| marks(text).next().is_some_and(|mark| mark.start == 0);
    let mut lines = text.non_blank().filter(|line| !line.is_comment() || is_fragment(line.text));
    lines.find_map(|line| {
        if let Some(mark) = marks(line.untrimmed).next() {
            return Some(Shared::Link(&line.onward.rest[mark.end..]));
        }
        let is_code = |&start: &usize| {
            let stands_alone = line.untrimmed[..start].chars().rev().all(is_blank);
            let rest = &line.untrimmed[start..];
            let head = rest.char_indices().nth(2 * SHORTEST_CODE).map_or(rest, |it| &rest[..it.0]);
            split_version(head).is_some_and(|it| stands_alone || word(it.1).len() >= SHORTEST_CODE)
        };
        let start = line.untrimmed.match_indices("life").map(|found| found.0).find(is_code)?;
        Some(Shared::Code(&line.onward.rest[start..]))
    })
}

/// The place of each [`LINK_MARK`], with any options inside it, as in `#play&speed=5&pattern=`.
fn marks(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.match_indices('#').filter_map(|(start, _)| {
        let is_in_option = |c: char| c.is_ascii_alphanumeric() || "=&;.,%^-_".contains(c);
        let fragment = text[start + 1..].split(|c| !is_in_option(c)).next()?;
        let key = &LINK_MARK[1..];
        // In HTML, the `&` before it is written `&amp;`.
        let starts_option = |&at: &usize| at == 0 || fragment[..at].ends_with(['&', ';']);
        let at = fragment.match_indices(key).map(|found| found.0).find(starts_option)?;
        Some(start..start + 1 + at + key.len())
    })
}

/// Reads what follows [`LINK_MARK`]. `read_value` reads the link's value once it is decoded.
pub fn read(
    rest: &str,
    read_value: &dyn Fn(Text) -> Result<Reading, Error>,
) -> Result<Reading, Error> {
    let mut words = rest.split(is_blank).filter(|word| !word.is_empty());
    let first = words.next().unwrap_or_default();
    if ["life1.", "life2."].iter().any(|it| it.starts_with(first)) && words.clone().next().is_none()
    {
        return Err(Error::CodeDamaged);
    }
    // An encoded value holds no blanks: more of it is a wrapped line, and anything else is prose.
    let value = if first.contains('%') && split_version(first).is_none() {
        let wrapped = words.take_while(|word| word.contains(['%', '$', '!']));
        [first].into_iter().chain(wrapped).collect()
    } else {
        rest.to_owned()
    };
    let read = |value: &str| {
        let text = decode(&percent_decode_str(value).collect::<Vec<u8>>())?;
        read_value(Text::new(&text))
    };
    // Forms encode a space as `+`, which a rule may also hold.
    let spaced = value.contains('+').then(|| value.replace('+', " "));
    // A later link, such as the same one again in Markdown, is no part of this one.
    let cut = marks(&value).next().map(|later| value[..later.start].to_owned());
    let mut others = spaced.into_iter().chain(cut);
    let mut reading =
        read(&value).or_else(|why| others.find_map(|it| read(&it).ok()).ok_or(why))?;
    if marks(rest).any(|later| is_another(rest, &rest[later.end..])) {
        reading.warn(Warning::MorePatterns);
    }
    Ok(reading)
}

/// Reads the code that `rest` starts with, however it is wrapped and whatever follows it.
pub fn read_code(rest: &str) -> Result<Reading, Error> {
    let (version, body) = rest.split_once('.').ok_or(Error::CodeDamaged)?;
    let mut joined: String =
        body.chars().filter(|&c| !is_blank(c)).take_while(|&c| is_base64(c)).collect();
    // The zipped data knows its own end, so words after it need only be valid base64.
    if joined.len() > word(body).len() {
        joined.push_str(&"AAA"[..joined.len().wrapping_neg() % 4]);
    }
    let mut reading = Reading::from(Pattern::from_code(&format!("{version}.{joined}"))?);
    let mut later = ["life1.", "life2."].into_iter().flat_map(|mark| body.split(mark).skip(1));
    if later.any(|later| word(later).len() >= SHORTEST_CODE && is_another(body, later)) {
        reading.warn(Warning::MorePatterns);
    }
    Ok(reading)
}

/// Whether a later link or code differs from the first. Markdown and HTML give the same one twice.
fn is_another(first: &str, later: &str) -> bool {
    let end = later.find(|c| !is_base64(c) && !".%$".contains(c)).unwrap_or(later.len());
    !first.starts_with(later[..end].trim_end_matches('.'))
}

fn word(text: &str) -> &str {
    text.split(|c| !is_base64(c)).next().unwrap_or_default()
}

fn is_base64(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '-' | '_')
}
