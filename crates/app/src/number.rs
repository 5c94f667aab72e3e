//! Numbers as people type them.

use std::ops::RangeInclusive;

use life::Generation;
use life::limits::GENERATION_DIGITS;

use crate::message::Message;

/// A whole number in a range; `what` names it in the refusal.
pub fn in_range<T>(text: &str, range: RangeInclusive<T>, what: Message) -> Result<T, Message>
where
    T: Copy + PartialOrd + Into<u64> + TryFrom<Generation>,
{
    let number = life::parse_count(text).and_then(|count| T::try_from(count).ok());
    number.filter(|number| range.contains(number)).ok_or_else(|| Message::OutOfRange {
        what: what.into(),
        least: (*range.start()).into(),
        most: (*range.end()).into(),
    })
}

pub fn generation(text: &str) -> Result<Generation, Message> {
    life::parse_count(text).ok_or(Message::NotAGeneration { digits: GENERATION_DIGITS })
}

/// A number of cells to move by, which may be negative. An empty field is 0.
pub fn step(text: &str) -> Result<i64, Message> {
    match text.trim() {
        "" => Ok(0),
        text => text.replace('−', "-").parse::<i32>().map(i64::from).or(Err(Message::NotAStep)),
    }
}
