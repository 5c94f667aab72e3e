//! Writes the page that the site offers where its script cannot run.

use crate::shell::{self, Run, command, root};
use anyhow::Result;

const PATH: &str = "www/generated/no-script.html";

/// Replaces the committed page. A test of the `life` command fails while it is stale.
pub fn build() -> Result<()> {
    let page = command("cargo")
        .args(["run", "--quiet", "--package", "checkbox-life-cli", "--", "page", "life"])
        .read()?;
    shell::write(&root().join(PATH), page + "\n")?;
    eprintln!("Wrote {PATH}");
    Ok(())
}
