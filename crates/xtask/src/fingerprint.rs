//! Tells whether a built script is stale, without building it. Compilers differ from machine to
//! machine, so it is the sources that are compared and not the output.

use crate::files::{below, entries, name};
use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use std::fs;
use std::path::{Path, PathBuf};

/// What goes into the script besides the crates. `script.rs` and `wasm.rs` are the recipe,
/// and the markup and stylesheets are built into the wasm.
const SOURCES: &[&str] = &[
    ".cargo/config.toml",
    "Cargo.lock",
    "Cargo.toml",
    "crates/xtask/src/bindings.rs",
    "crates/xtask/src/script.rs",
    "crates/xtask/src/wasm.rs",
    "src",
    "style.css",
    "www/board.css",
    "www/cube.css",
    "www/states.css",
    "www/puzzle.css",
    "www/element.js",
    "www/embed/player.css",
    "www/embed/player.html",
    "www/loader.js",
    "www/overlays.css",
    "www/panels",
    "www/puzzle.html",
    "www/worker.js",
];
const CRATES_LEFT_OUT: &[&str] = &["cli", "xtask"];
const PARTS_LEFT_OUT: &[&str] =
    &["LICENSE", "README.md", "benches", "examples", "proptest-regressions", "tests"];

/// A hash of the names and contents of the script's sources in the project at `root`.
pub fn of(root: &Path) -> Result<String> {
    let mut hash = Sha256::new();
    for file in sources(root)? {
        let path = file.strip_prefix(root)?.to_string_lossy().replace('\\', "/");
        let contents = fs::read(&file).with_context(|| format!("reading {path}"))?;
        hash.update(format!("{path} {}\n", contents.len()));
        hash.update(contents);
    }
    Ok(format!("{:x}", hash.finalize()))
}

/// The line by which a script carries its fingerprint.
pub fn line(fingerprint: &str) -> String {
    format!("// Sources: {fingerprint}")
}

pub fn is_on(script: &Path, fingerprint: &str) -> bool {
    fs::read_to_string(script).is_ok_and(|text| text.lines().nth(1) == Some(&line(fingerprint)))
}

fn sources(root: &Path) -> Result<Vec<PathBuf>> {
    let mut parts: Vec<PathBuf> = SOURCES.iter().map(|source| root.join(source)).collect();
    for package in entries(&root.join("crates"))? {
        if !CRATES_LEFT_OUT.contains(&name(&package)) {
            let all = entries(&package)?.into_iter();
            parts.extend(all.filter(|part| !PARTS_LEFT_OUT.contains(&name(part))));
        }
    }
    Ok(parts.iter().map(|part| below(part)).collect::<Result<Vec<_>>>()?.concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_goes_into_the_script_changes_the_fingerprint() -> Result<()> {
        let sh = xshell::Shell::new()?;
        let folder = sh.create_temp_dir()?;
        let root = folder.path();
        for source in SOURCES.iter().filter(|source| **source != "src").chain(&["src/lib.rs"]) {
            sh.write_file(root.join(source), "")?;
        }
        for (file, counts) in [
            ("src/lib.rs", true),
            ("Cargo.lock", true),
            ("www/loader.js", true),
            ("crates/life/Cargo.toml", true),
            ("crates/life/src/cells/mod.rs", true),
            ("crates/words/catalogues/en.ftl", true),
            ("crates/life/tests/model/rules.rs", false),
            ("crates/cli/src/main.rs", false),
            ("crates/xtask/src/main.rs", false),
            ("src/.lib.rs.swp", false),
            ("tests/view.rs", false),
            ("style.css", true),
            ("www/panels.css", false),
        ] {
            let before = of(root)?;
            sh.write_file(root.join(file), "changed")?;
            assert_eq!(of(root)? != before, counts, "{file}");
        }
        Ok(())
    }
}
