//! The order in which the ways of reading a text are tried.

use super::kind::Kind;
use super::text::{Text, after};
use super::{informal, link, posted};
use crate::{Error, Pattern, Warning};

/// A pattern, with what a player should be told about its file.
pub struct Reading {
    pub pattern: Pattern,
    pub warnings: Vec<Warning>,
}

impl From<Pattern> for Reading {
    fn from(pattern: Pattern) -> Self {
        Self { pattern, warnings: Vec::new() }
    }
}

impl Reading {
    pub fn warn(&mut self, warning: Warning) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}

/// Whether a text may be a link. A link's own value may not, as that could go on for ever.
#[derive(Clone, Copy, PartialEq)]
pub enum Links {
    Followed,
    Refused,
}

/// Reads the text as it stands, or else what it quotes.
pub fn read(text: Text) -> Result<Reading, Error> {
    let refusal = match read_post(text, Links::Followed) {
        Ok(reading) => return Ok(reading),
        Err(refusal) => refusal,
    };
    let Some(quotation) = posted::quotation(text) else { return Err(refusal) };
    let quotation = Text::new(&quotation);
    let outcome = read_post(quotation, Links::Followed);
    if kind(quotation).is_ok_and(|kind| kind.is_announced()) {
        return outcome;
    }
    // A quoted `...`, `100` or `boo!` is prose, so cells with no header must fill some area.
    let bounds = outcome.as_ref().ok().and_then(|reading| reading.pattern.snapshot.cells.bounds());
    if bounds.is_some_and(|bounds| bounds.width().min(bounds.height()) > 1) {
        outcome
    } else {
        Err(refusal)
    }
}

/// Reads the first code block of a text, or all of it if it has none.
pub fn read_post(text: Text, links: Links) -> Result<Reading, Error> {
    let Some((inside, following)) = posted::block(text) else { return read_pattern(text, links) };
    let mut reading = read_pattern(inside, links)?;
    if posted::holds_pattern(following) {
        reading.warn(Warning::MorePatterns);
    }
    Ok(reading)
}

/// Reads a published format, or else an informal one.
fn read_pattern(text: Text, links: Links) -> Result<Reading, Error> {
    let refusal = match Kind::of(text) {
        Ok(Kind::Link(value)) if links == Links::Followed => return link::read(value),
        Ok(kind) if kind.is_announced() => return kind.read(),
        Ok(kind) => match kind.read() {
            Ok(reading) => return Ok(reading),
            Err(refusal) => refusal,
        },
        Err(refusal) => refusal,
    };
    if text.filled().any(|line| after(line.text, "#MCell").is_some()) {
        return Err(Error::MCellFile);
    }
    informal::read(text).unwrap_or(Err(refusal))
}

/// Whether [`read`] takes the text for a link or a code.
pub fn is_shared(text: Text) -> bool {
    let is_link = |text: Text| matches!(kind(text), Ok(Kind::Link(_) | Kind::Code(_)));
    if kind(text).is_ok() {
        return is_link(text);
    }
    posted::quotation(text).is_some_and(|quotation| is_link(Text::new(&quotation)))
}

fn kind(post: Text) -> Result<Kind, Error> {
    Kind::of(posted::block(post).map_or(post, |(inside, _)| inside))
}
