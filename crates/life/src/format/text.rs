//! A text as numbered lines, so that an error can name its line.

use crate::Error;

/// White space, and the marks that cannot be seen at all.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{fe0f}')
}

/// Part of a file, which knows the line that it starts on. It iterates over its lines.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    pub rest: &'a str,
    pub number: usize,
}

/// A line, counted from 1.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Without the blanks around it.
    pub text: &'a str,
    pub untrimmed: &'a str,
    /// This line and all that follows.
    pub onward: Text<'a>,
}

impl<'a> Text<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, number: 1 }
    }

    /// The lines that are not blank.
    pub fn non_blank(self) -> impl Iterator<Item = Line<'a>> + Clone {
        self.filter(|line| !line.text.is_empty())
    }

    /// Moves on by this many bytes.
    pub fn skipping(self, length: usize) -> Self {
        let (skipped, rest) = self.rest.split_at(length);
        Self { rest, number: self.number + memchr::memchr_iter(b'\n', skipped.as_bytes()).count() }
    }

    /// Moves on past these characters.
    pub fn past(self, skipped: impl Fn(char) -> bool) -> Self {
        self.skipping(self.rest.len() - self.rest.trim_start_matches(skipped).len())
    }

    /// The part that comes before `later`, which must end where this does.
    pub fn until(self, later: Self) -> Self {
        Self { rest: &self.rest[..self.rest.len() - later.rest.len()], ..self }
    }

    /// An error at the first line, in place of any line that it named. A rule file that is missing
    /// or damaged is no fault of the line that names it.
    pub fn error(self, cause: Error) -> Error {
        let is_about_rule_file = |error: &Error| {
            matches!(
                error,
                Error::RuleMissing { .. } | Error::RuleFile { .. } | Error::InFile { .. }
            )
        };
        let inner = if let Error::AtLine { cause, .. } = &cause { cause } else { &cause };
        if is_about_rule_file(inner) {
            return cause;
        }
        Error::AtLine { line: self.number, cause: inner.clone().into() }
    }
}

impl<'a> Iterator for Text<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let onward = Some(*self).filter(|text| !text.rest.is_empty())?;
        let (untrimmed, rest) = match memchr::memchr(b'\n', self.rest.as_bytes()) {
            Some(end) => (&self.rest[..end], &self.rest[end + 1..]),
            None => (self.rest, ""),
        };
        *self = Self { rest, number: self.number + 1 };
        Some(Line { text: untrimmed.trim_matches(is_blank), untrimmed, onward })
    }
}

impl<'a> Line<'a> {
    pub fn error(self, cause: Error) -> Error {
        self.onward.error(cause)
    }

    /// Whether it is a comment in some format.
    pub fn is_comment(self) -> bool {
        self.text.starts_with(['#', '!'])
    }

    /// The letter of a `#` line, in upper case, and what follows it. Where the `#` is followed by
    /// a word or a space, the letter is that of a comment.
    pub fn tagged(self) -> Option<(char, &'a str)> {
        let rest = self.text.strip_prefix('#')?;
        let mut characters = rest.chars();
        Some(match characters.next().filter(char::is_ascii_alphabetic) {
            Some(tag)
                if !characters
                    .as_str()
                    .trim_start_matches('-')
                    .starts_with(char::is_alphabetic) =>
            {
                (tag.to_ascii_uppercase(), characters.as_str())
            }
            _ => ('C', rest),
        })
    }
}
