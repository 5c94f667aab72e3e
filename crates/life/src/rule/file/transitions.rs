//! `@TABLE`: settings, variables, and transitions of which the first to match applies.

use std::collections::BTreeMap;

use super::compiler::{Compiler, Transition};
use super::section::{Section, check_count, required, state, state_count, wrong_setting};
use super::symmetry::{Symmetry, neighbourhood};
use super::tree::Tree;
use crate::strings::excerpt;
use crate::{Error, RuleFileError};

pub(super) fn read(section: &Section) -> Result<Tree, Error> {
    let mut reader = Reader::default();
    for line in &section.lines {
        reader.read_line(line.text).map_err(|cause| line.error(cause))?;
    }
    let (states, order, _) = reader.settings().map_err(|cause| section.heading.error(cause))?;
    Ok(reader.compiler.finish(states, order)?)
}

#[derive(Default)]
struct Reader<'a> {
    states: Option<usize>,
    order: Option<&'static [u8]>,
    symmetry: Option<&'a str>,
    variables: BTreeMap<&'a str, Vec<u8>>,
    compiler: Compiler,
}

impl<'a> Reader<'a> {
    fn read_line(&mut self, line: &'a str) -> Result<(), RuleFileError> {
        if let Some(("var", definition)) = line.split_once([' ', '\t']) {
            let (name, values) = definition.split_once(['=', '{']).unwrap_or((definition, ""));
            self.variables.insert(name.trim(), self.values(values)?);
        } else if let Some((setting, value)) = line.split_once([':', '=']) {
            self.set(setting.trim(), value.trim())?;
        } else {
            self.add_transition(line)?;
        }
        Ok(())
    }

    fn set(&mut self, setting: &str, value: &'a str) -> Result<(), RuleFileError> {
        let wrong = || wrong_setting(setting, value);
        match setting.to_ascii_lowercase().as_str() {
            "n_states" => {
                let states = state_count(value).filter(|&it| self.states.unwrap_or(it) == it);
                self.states = Some(states.ok_or_else(wrong)?);
            }
            "neighborhood" | "neighbourhood" => {
                let order = neighbourhood(&value.to_ascii_lowercase());
                let order = order.filter(|&it| self.order.unwrap_or(it) == it);
                self.order = Some(order.ok_or_else(wrong)?);
            }
            "symmetries" => self.symmetry = Some(value),
            _ => return Err(wrong()),
        }
        // A symmetry that does not suit the neighbourhood is blamed on the later of the two.
        match self.settings() {
            Err(RuleFileError::SettingMissing { .. }) => Ok(()),
            settings => settings.map(drop),
        }
    }

    fn settings(&self) -> Result<(usize, &'static [u8], Symmetry), RuleFileError> {
        let order = required(self.order, "neighborhood")?;
        let name = required(self.symmetry, "symmetries")?;
        let symmetry = Symmetry::parse(&name.to_ascii_lowercase(), order.len() - 1);
        let symmetry = symmetry.ok_or_else(|| wrong_setting("symmetries", name))?;
        Ok((required(self.states, "n_states")?, order, symmetry))
    }

    /// The states of a number, a variable or a set of those, each once and in their order.
    fn values(&self, text: &str) -> Result<Vec<u8>, RuleFileError> {
        let states = required(self.states, "n_states")?;
        let (mut values, mut seen) = (Vec::new(), [false; 256]);
        for word in text.split([' ', '\t', ',', '{', '}']).filter(|word| !word.is_empty()) {
            let named = match self.variables.get(word) {
                Some(named) => named.as_slice(),
                None => &[state(word, states)?],
            };
            let is_new = |&&it: &&u8| !std::mem::replace(&mut seen[usize::from(it)], true);
            values.extend(named.iter().filter(is_new));
        }
        if values.is_empty() { Ok(vec![state(text.trim(), states)?]) } else { Ok(values) }
    }

    fn add_transition(&mut self, line: &str) -> Result<(), RuleFileError> {
        let (_, order, symmetry) = self.settings()?;
        let entries = entries(line);
        check_count(entries.len(), order.len() + 1)?;
        let mut values = entries.iter().map(|it| self.values(it)).collect::<Result<Vec<_>, _>>()?;

        // A variable that occurs twice has the same state in both places. Its states are tried in
        // turn, with the first name in the alphabet changing fastest, as in Golly.
        let is_repeated = |name: &&str| entries.iter().filter(|&it| it == name).count() > 1;
        let mut bound: Vec<&str> = entries.iter().copied().filter(is_repeated).collect();
        bound.sort_unstable();
        bound.dedup();
        bound.retain(|name| self.variables.contains_key(name));
        let output = order.len();
        if values[output].len() > 1 && !bound.contains(&entries[output]) {
            return Err(RuleFileError::OutputUnbound { text: excerpt(entries[output]) });
        }
        for turn in 0.. {
            let mut rest = turn;
            for name in &bound {
                let states = &self.variables[name];
                for (_, value) in entries.iter().zip(&mut values).filter(|it| it.0 == name) {
                    *value = vec![states[rest % states.len()]];
                }
                rest /= states.len();
            }
            if rest > 0 {
                break;
            }
            let sets: Vec<u32> = values[..output].iter().map(|it| self.compiler.set(it)).collect();
            let (output, permutes) = (values[output][0], symmetry.permutes);
            for sets in symmetry.images(&sets) {
                self.compiler.add(Transition { sets, output, permutes })?;
            }
        }
        Ok(())
    }
}

/// Splits a transition at the commas and spaces outside braces, or else into its characters.
fn entries(line: &str) -> Vec<&str> {
    let mut is_in_set = false;
    let is_separator = |c: char| {
        is_in_set = c == '{' || (is_in_set && c != '}');
        !is_in_set && (c == ',' || c.is_whitespace())
    };
    let entries: Vec<&str> = line.split(is_separator).filter(|it| !it.is_empty()).collect();
    if entries.len() > 1 { entries } else { line.split_inclusive(|_| true).collect() }
}
