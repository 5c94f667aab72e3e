//! A rule file as sections of numbered lines.

use crate::strings::excerpt;
use crate::{Error, RuleFileError};

/// A line that is not blank, without its comment.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    /// Blames this line.
    pub fn error(self, cause: RuleFileError) -> Error {
        Error::AtLine { line: self.number, cause: Box::new(cause.into()) }
    }
}

/// A heading such as `@TABLE`, and the lines up to the next.
pub(super) struct Section<'a> {
    /// The heading's first word.
    pub title: &'a str,
    pub heading: Line<'a>,
    pub lines: Vec<Line<'a>>,
}

impl<'a> Section<'a> {
    pub fn split(text: &'a str) -> Vec<Self> {
        let mut sections = Vec::<Self>::new();
        let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
        for (number, line) in (1..).zip(lines) {
            let text = line.split('#').next().unwrap_or_default().trim();
            let line = Line { number, text };
            match (text.split_whitespace().next(), sections.last_mut()) {
                (Some(title), _) if title.starts_with('@') => {
                    sections.push(Self { title, heading: line, lines: Vec::new() });
                }
                (Some(_), Some(section)) => section.lines.push(line),
                _ => {}
            }
        }
        sections
    }

    pub fn write(&self, text: &mut String) {
        for line in [self.title].into_iter().chain(self.lines.iter().map(|line| line.text)) {
            text.extend([line, "\n"]);
        }
    }
}

/// The value of a setting, which must have been given.
pub(super) fn required<T>(value: Option<T>, setting: &str) -> Result<T, RuleFileError> {
    value.ok_or_else(|| RuleFileError::SettingMissing { setting: setting.into() })
}

pub(super) fn wrong_setting(setting: &str, value: &str) -> RuleFileError {
    RuleFileError::SettingWrong { setting: excerpt(setting), value: excerpt(value) }
}

/// Reads the number of states.
pub(super) fn state_count(value: &str) -> Option<usize> {
    value.parse().ok().filter(|states| (2..=256).contains(states))
}

/// Reads one state of a rule that has `states`.
pub(super) fn state(text: &str, states: usize) -> Result<u8, RuleFileError> {
    let state = text.parse().ok().filter(|&state| usize::from(state) < states);
    state.ok_or_else(|| RuleFileError::StateUnknown { text: excerpt(text), most: states - 1 })
}

pub(super) fn check_count(found: usize, expected: usize) -> Result<(), RuleFileError> {
    if found == expected { Ok(()) } else { Err(RuleFileError::EntryCount { found, expected }) }
}
