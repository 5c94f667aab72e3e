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
    // The fuzz targets are a workspace of their own. Nothing is linked, so libFuzzer need not be built.
    let fuzz = ["--manifest-path", "fuzz/Cargo.toml"];
    command("cargo").args(["fmt", "--check"]).args(fuzz).run()?;
    let mut clippy = command("cargo");
    clippy.env("CUSTOM_LIBFUZZER_PATH", "unused/libunused.a");
    clippy
        .args(["clippy", "--locked", "--target-dir", "target"])
        .args(fuzz)
        .args(strictly)
        .run()?;
    for project in ["tsconfig.json", "www/install/tsconfig.json"] {
        command(tools::TSC.get()?).args(["--project", project]).run()?;
    }
    let workflows = shell::files(&root().join(".github/workflows"))?;
    command(tools::ACTIONLINT.get()?).args(workflows).run()
}
