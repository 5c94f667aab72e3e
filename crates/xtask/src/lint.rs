//! The checks that run no code.

use crate::shell::{self, Run, command, root};
use crate::{tools, wasm};
use anyhow::Result;

pub fn run() -> Result<()> {
    let strictly = ["--all-targets", "--", "-D", "warnings"];
    command("cargo").args(["fmt", "--all", "--check"]).run()?;
    command("cargo")
        .args(["clippy", "--workspace", "--exclude", wasm::PACKAGE])
        .args(strictly)
        .run()?;
    wasm::cargo("clippy")?.args(strictly).run()?;
    for project in ["tsconfig.json", "www/install/tsconfig.json"] {
        command(tools::TSC.get()?).args(["--project", project]).run()?;
    }
    let workflows = shell::files(&root().join(".github/workflows"))?;
    command(tools::ACTIONLINT.get()?).args(workflows).run()
}
