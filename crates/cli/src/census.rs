//! What `life census` says about a board.

use life::{Census, Kind};
use serde_json::Value;
use words::Catalogue;

/// A line for each kind of object: how many there are, its apgcode and its name.
pub fn text(census: &Census) -> String {
    let (words, counts) = (Catalogue::default(), census.counts());
    let width = counts.iter().map(|kind| words.number(&kind.2).len()).max().unwrap_or_default();
    let mut text = String::new();
    for (key, identity, count) in counts {
        let name = match identity.kind {
            Kind::Unsettled if count == 1 => "cell",
            Kind::Unsettled => "cells",
            kind => identity.name.unwrap_or(kind.name()),
        };
        text += &format!("{:>width$} {key} {name}\n", words.number(&count));
    }
    text
}

/// One object, with the commonest first.
pub fn json(census: &Census) -> String {
    let field = |(key, _, count): (&str, _, u64)| format!("{}:{count}", Value::from(key));
    format!("{{{}}}\n", Vec::from_iter(census.counts().into_iter().map(field)).join(","))
}
