//! Breaks the code in small ways, to find what no test would notice.

use crate::shell::{Run, command};
use crate::tools;
use anyhow::Result;

/// Where a slip loses cells or a player's work.
const FOLDERS: [&str; 4] = [
    "crates/life/src/cells",
    "crates/life/src/world",
    "crates/app/src/game",
    "crates/app/src/store",
];

/// Flags go to cargo-mutants.
pub fn run(flags: &[String]) -> Result<()> {
    let mut mutants = command(tools::CARGO_MUTANTS.get()?);
    mutants.args(["mutants", "--workspace", "--output", "target"]);
    for folder in FOLDERS {
        mutants.arg("--file").arg(format!("{folder}/**"));
    }
    mutants.args(flags).run()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A folder that has been moved would be left out without a word.
    #[test]
    fn every_folder_exists() {
        for folder in FOLDERS {
            assert!(crate::shell::root().join(folder).is_dir(), "{folder}");
        }
    }
}
