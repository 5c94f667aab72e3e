//! Writes the page that the site offers where its script cannot run.

use crate::shell::{self, Run, command, root};
use anyhow::Result;

const PATH: &str = "www/generated/no-script.html";

/// Replaces the committed page. A test of the `life` command fails while it is stale.
pub fn build() -> Result<()> {
    shell::write(&root().join(PATH), page("life")? + "\n")?;
    eprintln!("Wrote {PATH}");
    Ok(())
}

/// What `life page` writes for these arguments.
pub fn page(arguments: &str) -> Result<String> {
    let mut life = command("cargo");
    life.args(["run", "--quiet", "--package", "checkbox-life-cli", "--", "page"]);
    life.args(arguments.split(' ')).read()
}
