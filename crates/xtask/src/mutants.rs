//! Breaks the code in small ways, to find what no test would notice.

use crate::tools;
use anyhow::Result;
use xshell::{Shell, cmd};

/// The folders in which a bug would lose cells or a player's work.
const FOLDERS: [&str; 5] = [
    "crates/life/src/cells",
    "crates/life/src/world",
    "crates/app/src/boards",
    "crates/app/src/game",
    "crates/app/src/store",
];

/// Flags go to cargo-mutants.
pub fn run(sh: &Shell, flags: &[String]) -> Result<()> {
    let mutants = tools::CARGO_MUTANTS.get(sh)?;
    let files = FOLDERS.map(|folder| format!("--file={folder}/**"));
    Ok(cmd!(sh, "{mutants} mutants --workspace --output target {files...} {flags...}").run()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A folder that has been moved would be left out, and nothing would say so.
    #[test]
    fn every_folder_exists() {
        for folder in FOLDERS {
            assert!(crate::files::root().join(folder).is_dir(), "{folder}");
        }
    }
}
