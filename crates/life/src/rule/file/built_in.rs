//! The rule tables that are known without a file.

use std::sync::{Arc, OnceLock};

use super::RuleTable;

const FILES: [(&str, &str); 2] = [
    ("WireWorld", include_str!("WireWorld.rule")),
    ("Langtons-Ant", include_str!("Langtons-Ant.rule")),
];

impl RuleTable {
    /// The built-in table of this name, in either case.
    pub(crate) fn built_in(name: &str) -> Option<Arc<Self>> {
        static TABLES: [OnceLock<Arc<RuleTable>>; FILES.len()] = [const { OnceLock::new() }; _];
        let index = FILES.iter().position(|file| file.0.eq_ignore_ascii_case(name))?;
        let compile = || Arc::new(Self::parse(FILES[index].1).expect("a built-in table is valid"));
        Some(TABLES[index].get_or_init(compile).clone())
    }

    /// Whether every copy of the program has this very table, so that its text need not travel.
    pub fn is_built_in(&self) -> bool {
        Self::built_in(&self.name).is_some_and(|table| table.text == self.text)
    }
}
