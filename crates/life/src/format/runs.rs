//! The cells of an RLE file: runs, each a count and a tag.

use super::metadata::{Metadata, unexpected};
use super::text::{Text, is_blank};
use crate::cells::CellsBuilder;
use crate::{Cells, Error, Point};

/// The letters that may stand for cells.
#[derive(Clone, Copy, PartialEq)]
pub enum Tags {
    /// Only `b` and `o`, since nothing else says that the text is RLE.
    Plain,
    /// All that two-state files use.
    Any,
    /// States from `A` on, of which the odd ones are alive.
    Layered,
}

pub struct Runs<'a> {
    pub cells: Cells,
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
        builder: CellsBuilder::default(),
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
            cursor.take(c, metadata).map_err(|cause| line.error(cause))?;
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
    builder: CellsBuilder,
}

impl Cursor {
    fn take(&mut self, c: char, metadata: &mut Metadata) -> Result<(), Error> {
        let prefix = self.prefix.take();
        if prefix.is_some() && !c.is_ascii_uppercase() {
            self.run(true)?;
        }
        match (c, self.tags) {
            ('0'..='9', _) => {
                let count = self
                    .count
                    .unwrap_or(0)
                    .checked_mul(10)
                    .and_then(|tens| tens.checked_add(c as i64 - '0' as i64));
                self.count = Some(count.ok_or(Error::EdgeOfCoordinates)?);
                Ok(())
            }
            ('$', _) => {
                self.at = Point::new(self.start.x, self.at.y.saturating_add(self.length()));
                Ok(())
            }
            ('b' | 'o', _) => self.run(c == 'o'),
            ('.', Tags::Layered) => self.run(false),
            ('A'..='X', Tags::Layered) => self.run(metadata.take_state(state(prefix, c))),
            ('p'..='y', Tags::Layered) => {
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
                    None => self.run(!matches!(c, '.' | 'B')),
                }
            }
            ('a'..='z', Tags::Any) => self.run(true),
            ('C'..='W', Tags::Any) if self.dotted => {
                Err(Error::TooManyStates { state: c.into(), states: 2 })
            }
            _ => Err(unexpected(c)),
        }
    }

    fn length(&mut self) -> i64 {
        self.count.take().unwrap_or(1).max(1)
    }

    fn run(&mut self, alive: bool) -> Result<(), Error> {
        let length = self.length();
        if alive {
            self.builder.add_run(self.at, length as u64)?;
        }
        self.at.x = self.at.x.saturating_add(length);
        Ok(())
    }

    fn finish(mut self, following: Option<Text>) -> Result<Runs, Error> {
        if self.prefix.is_some() {
            self.run(true)?;
        }
        Ok(Runs { cells: self.builder.finish_within_limit()?, following })
    }
}

/// `A` to `X` are states 1 to 24. A `p` before them adds 24, a `q` 48, and so on.
fn state(prefix: Option<char>, capital: char) -> u64 {
    let place = |letter: char, first: char| u64::from(letter) - u64::from(first) + 1;
    24 * prefix.map_or(0, |prefix| place(prefix, 'p')) + place(capital, 'A')
}
