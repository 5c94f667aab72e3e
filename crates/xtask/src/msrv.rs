//! Compiles the published crates with the oldest Rust that they claim to support.

use crate::files::root;
use crate::tools::{self, has_micromamba};
use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Cmd, Shell, cmd};

/// The workspace's `rust-version`, which every crate inherits.
const VERSION: &str = env!("CARGO_PKG_RUST_VERSION");

pub fn run(sh: &Shell) -> Result<()> {
    let packages = published(sh)?.into_iter().map(|name| format!("--package={name}"));
    old_cargo(sh)?
        .args(["check", "--locked"])
        .args(packages)
        .env("CARGO_TARGET_DIR", root().join("target/msrv"))
        .run()
        .with_context(|| format!("`rust-version` in Cargo.toml promises Rust {VERSION}"))
}

fn published(sh: &Shell) -> Result<Vec<String>> {
    let metadata = cmd!(sh, "cargo metadata --no-deps --format-version 1").read()?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let packages = metadata["packages"].as_array().context("cargo lists no packages")?;
    let published = packages.iter().filter(|package| package["publish"].is_null());
    Ok(published.filter_map(|package| package["name"].as_str()).map(String::from).collect())
}

/// From conda-forge if `micromamba` is there, and otherwise from rustup.
fn old_cargo(sh: &Shell) -> Result<Cmd<'_>> {
    if has_micromamba() {
        return tools::in_toolchain(sh, &tools::rust(sh, VERSION)?, "cargo");
    }
    cmd!(sh, "rustup toolchain install {VERSION} --profile minimal --no-self-update").run()?;
    Ok(cmd!(sh, "rustup run {VERSION} cargo"))
}
