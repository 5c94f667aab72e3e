//! A copy of the site under `target/`, so that tests leave the committed script alone.

use crate::script;
use crate::shell::{self, root};
use anyhow::Result;
use std::path::PathBuf;

/// Everything a browser loads.
const PARTS: &[&str] = &["index.html", "style.css", "www"];

/// Makes the copy, with a script built from the sources as they are, and returns its folder.
pub fn build() -> Result<PathBuf> {
    let script = script::built()?;
    let site = root().join("target/site");
    shell::remove_folder(&site)?;
    for part in PARTS {
        for file in shell::files(&root().join(part))? {
            shell::write(&site.join(file.strip_prefix(root())?), shell::read(&file)?)?;
        }
    }
    shell::write(&site.join(script::PATH), shell::read(&script)?)?;
    Ok(site)
}
