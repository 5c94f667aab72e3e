//! The checks that run no code.

use crate::files::{self, root};
use crate::{tools, wasm};
use anyhow::Result;
use xshell::{Shell, cmd};

const STRICTLY: [&str; 4] = ["--all-targets", "--", "-D", "warnings"];

pub fn run(sh: &Shell) -> Result<()> {
    let page = wasm::PACKAGE;
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --workspace --exclude {page} {STRICTLY...}").run()?;
    wasm::cargo(sh, "clippy")?.args(STRICTLY).run()?;

    // The fuzz targets are a workspace of their own.
    let fuzz = "--manifest-path=fuzz/Cargo.toml";
    cmd!(sh, "cargo fmt --check {fuzz}").run()?;
    cmd!(sh, "cargo clippy --locked --target-dir target {fuzz} {STRICTLY...}")
        // Nothing is linked, so libFuzzer need not be built.
        .env("CUSTOM_LIBFUZZER_PATH", "unused/libunused.a")
        .run()?;

    let tsc = tools::TSC.get(sh)?;
    for project in ["tsconfig.json", "www/install/tsconfig.json", "npm/tsconfig.json"] {
        cmd!(sh, "{tsc} --project {project}").run()?;
    }
    let actionlint = tools::ACTIONLINT.get(sh)?;
    let workflows = files::below(&root().join(".github/workflows"))?;
    Ok(cmd!(sh, "{actionlint} {workflows...}").run()?)
}
