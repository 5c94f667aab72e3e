//! The checks that run no code.

use crate::shell::{Run, command};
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
    command(tools::TSC.get()?).args(["--project", "tsconfig.json"]).run()
}
