//! The words of the command line.

use std::str::FromStr;

use anyhow::{Context, Result, bail};

pub struct Args(Vec<String>);

impl Args {
    pub fn new(words: impl Iterator<Item = String>) -> Self {
        Self(words.collect())
    }

    /// Takes out an option and its value, if it is there.
    pub fn option<T: FromStr>(&mut self, name: &str) -> Result<Option<T>> {
        let Some(index) = self.0.iter().position(|word| word == name) else { return Ok(None) };
        let value = self.0.get(index + 1).and_then(|word| word.parse().ok());
        let value = value.with_context(|| format!("{name} lacks a proper value"))?;
        self.0.drain(index..index + 2);
        Ok(Some(value))
    }

    /// The words that are left once the options are taken out.
    pub fn rest(self) -> Result<Vec<String>> {
        if let Some(word) = self.0.iter().find(|word| word.starts_with("--")) {
            bail!("there is no option {word}");
        }
        Ok(self.0)
    }
}
