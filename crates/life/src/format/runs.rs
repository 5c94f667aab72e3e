//! The cells of an RLE file: runs, each a count and a tag.

use super::metadata::{Metadata, checked_state, unexpected};
use super::text::{Text, is_blank};
use crate::grid::GridBuilder;
use crate::{Error, Grid, Point, Rule};

/// The letters that may stand for cells.
#[derive(Clone, Copy, PartialEq)]
pub enum Tags {
    /// Only `b` and `o`, since nothing else says that the text is RLE.
    Plain,
    /// All that two-state files use.
    Any,
    /// `.`, and letters from `A` on, for a rule with this many states.
    States(u16),
}

impl Tags {
    /// These, unless the rule has more states than they can tell.
    pub fn under(self, rule: &Rule) -> Self {
        if rule.states() > 2 { Self::States(rule.states()) } else { self }
    }
}

pub struct Runs<'a> {
    pub cells: Grid,
    /// The text after the closing `!`, if there is one.
    pub following: Option<Text<'a>>,
}

/// Reads up to `!` or the end. `#` lines on the way, and all after `!`, are comments.
pub fn read<'a>(
    mut text: Text<'a>,
    start: Point,
    tags: Tags,
    metadata: &mut Metadata,
) -> Result<Runs<'a>, Error> {
    let mut cursor = Cursor {
        tags,
        start,
        at: start,
        count: None,
        prefix: None,
        dotted: false,
        capital: None,
        builder: GridBuilder::default(),
    };
    let (mut last, mut stray) = (text, None);
    while let Some(line) = text.next() {
        if let Some((tag, remark)) = line.tagged() {
            metadata.remark(tag, remark);
            continue;
        }
        let (runs, end) =
            line.text.split_once('!').map_or((line.text, None), |(runs, end)| (runs, Some(end)));
        for c in runs.chars().filter(|&c| !is_blank(c)) {
            last = line.onward;
            if matches!(c, 'a' | 'c'..='n' | 'p'..='w' | 'z') && tags == Tags::Any {
                stray.get_or_insert((line, c));
            }
            cursor.take(c).map_err(|cause| line.error(cause))?;
        }
        if let Some(end) = end {
            if !end.is_empty() {
                metadata.comment(end);
            }
            for line in text {
                metadata.comment(line.tagged().map_or(line.text, |remark| remark.1));
            }
            return cursor.finish(Some(line.onward.past(|c| c != '!').skipping(1)));
        }
    }
    // With no `!` to end the runs, rare letters are more likely the prose that follows them.
    match stray {
        Some((line, letter)) => Err(line.error(unexpected(letter))),
        None if cursor.count.is_some() && cursor.prefix.is_none() => Err(last.error(Error::CutOff)),
        None => cursor.finish(None),
    }
}

struct Cursor {
    tags: Tags,
    start: Point,
    at: Point,
    count: Option<i64>,
    /// A letter from `p` to `y`, which waits to see if a capital follows.
    prefix: Option<char>,
    /// `B` and `O` are `b` and `o` in the wrong case, unless `.` or `A` shows them to be states.
    dotted: bool,
    capital: Option<char>,
    builder: GridBuilder,
}

impl Cursor {
    fn take(&mut self, c: char) -> Result<(), Error> {
        let prefix = self.prefix.take();
        if prefix.is_some() && !c.is_ascii_uppercase() {
            self.run(1)?;
        }
        match (c, self.tags) {
            ('0'..='9', _) => {
                // A checked product of 64 bits is a slow call in WebAssembly.
                let tens = self.count.unwrap_or(0);
                let count = (tens <= i64::MAX / 10).then(|| tens * 10);
                let count = count.and_then(|it| it.checked_add(c as i64 - '0' as i64));
                self.count = Some(count.ok_or(Error::EdgeOfCoordinates)?);
                Ok(())
            }
            ('$', _) => {
                self.at = Point::new(self.start.x, self.at.y.saturating_add(self.length()));
                Ok(())
            }
            ('b' | 'o', _) => self.run((c == 'o').into()),
            ('.', Tags::States(_)) => self.run(0),
            ('A'..='X', Tags::States(states)) => self.run(checked_state(state(prefix, c), states)?),
            ('p'..='y', Tags::States(_)) => {
                self.prefix = Some(c);
                Ok(())
            }
            ('B' | 'O', _) | ('.' | 'A' | 'X' | 'Y', Tags::Any) => {
                if matches!(c, '.' | 'A') {
                    self.dotted = true;
                } else {
                    self.capital = Some(c);
                }
                match self.capital.filter(|_| self.dotted) {
                    Some(state) => Err(Error::TooManyStates { state: state.into(), states: 2 }),
                    None => self.run((!matches!(c, '.' | 'B')).into()),
                }
            }
            ('a'..='z', Tags::Any) => self.run(1),
            ('C'..='W', Tags::Any) if self.dotted => {
                Err(Error::TooManyStates { state: c.into(), states: 2 })
            }
            _ => Err(unexpected(c)),
        }
    }

    fn length(&mut self) -> i64 {
        self.count.take().unwrap_or(1).max(1)
    }

    fn run(&mut self, state: u8) -> Result<(), Error> {
        let length = self.length();
        self.builder.add_run(self.at, length as u64, state)?;
        self.at.x = self.at.x.saturating_add(length);
        Ok(())
    }

    fn finish(mut self, following: Option<Text>) -> Result<Runs, Error> {
        if self.prefix.is_some() {
            self.run(1)?;
        }
        Ok(Runs { cells: self.builder.finish_within_limit()?, following })
    }
}

/// `A` to `X` are states 1 to 24. A `p` before them adds 24, a `q` 48, and so on.
fn state(prefix: Option<char>, capital: char) -> i64 {
    let place = |letter: char, first: char| letter as i64 - first as i64 + 1;
    24 * prefix.map_or(0, |prefix| place(prefix, 'p')) + place(capital, 'A')
}

/// The letters for a state of a rule that has more than two.
pub fn tag(state: u8) -> String {
    let Some(index) = state.checked_sub(1) else { return ".".into() };
    let prefix = (index / 24).checked_sub(1).map(|place| b'p' + place);
    prefix.into_iter().chain([b'A' + index % 24]).map(char::from).collect()
}
