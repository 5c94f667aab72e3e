//! The rule tables that a pattern can name: those in its own text, and then the caller's.

use super::text::Text;
use crate::{Error, Rule, RuleFileError, RuleTable, World};

/// Looks for the `.rule` file of a name, and gives the rule in it. It is asked about every rule
/// that a pattern names, even one such as `B3/S23`.
pub type FindRule<'a> = dyn Fn(&str) -> Result<Option<Rule>, Error> + 'a;

#[derive(Clone, Copy)]
pub struct Rules<'a> {
    /// Each starts with `@RULE`. Only the one that is named gets compiled.
    pub posted: &'a [Text<'a>],
    pub find: &'a FindRule<'a>,
}

impl Rules<'_> {
    pub const BUILT_IN: Rules<'static> = Rules { posted: &[], find: &|_| Ok(None) };

    pub fn parse_with_grid(self, text: &str) -> Result<(Rule, Option<World>), Error> {
        let (name, grid) = text.split_at(text.find(':').unwrap_or(text.len()));
        let name = name.trim();
        let posted = self.posted.iter().find(|file| name_of(**file).eq_ignore_ascii_case(name));
        let found = match posted.map(|&file| compile(file)) {
            Some(rule) if !has_only_colours(&rule) => Some(rule?),
            _ => (self.find)(name).transpose().filter(|it| !has_only_colours(it)).transpose()?,
        };
        match found {
            Some(rule) => Ok((rule, Rule::parse_with_grid(&format!("Life{grid}"))?.1)),
            None => Rule::parse_with_grid(text),
        }
    }
}

/// Golly's users write such files to colour a rule that is defined elsewhere.
fn has_only_colours(outcome: &Result<Rule, Error>) -> bool {
    let mut error = outcome.as_ref().err();
    if let Some(Error::InFile { cause, .. }) = error {
        error = Some(cause);
    }
    matches!(error, Some(Error::RuleFile { cause: RuleFileError::NoTransitions { .. } }))
}

/// The word after `@RULE`.
pub fn name_of(file: Text<'_>) -> &str {
    file.rest.lines().next().and_then(|line| line.split_whitespace().nth(1)).unwrap_or_default()
}

/// The rule in a file, with the lines of an error counted in the whole text.
pub fn compile(file: Text) -> Result<Rule, Error> {
    Ok(as_named(RuleTable::parse(&("\n".repeat(file.number - 1) + file.rest))?.into()))
}

/// The rule that a table's name stands for, which is not the table if that is `LifeHistory`, say.
pub fn as_named(table: Rule) -> Rule {
    Rule::parse_among(&table.to_string(), std::slice::from_ref(&table)).unwrap_or(table)
}
