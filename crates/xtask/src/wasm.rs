//! A cargo that can build for the browser.

use crate::shell::{Run, command, on_path, root};
use crate::tools::WASM_RUST;
use anyhow::{Context, Result};
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const PACKAGE: &str = "checkbox-life-page";
pub const TARGET: &str = "wasm32-unknown-unknown";

/// Apart from native output, because the two may come from different compilers.
pub fn target_dir() -> PathBuf {
    root().join("target/wasm")
}

/// `cargo SUBCOMMAND` for the page's package and the wasm target.
pub fn cargo(subcommand: &str) -> Result<Command> {
    let mut cargo = toolchain("cargo")?;
    cargo.args([subcommand, "--package", PACKAGE, "--target", TARGET]);
    cargo.env("CARGO_TARGET_DIR", target_dir());
    // Either would replace the flags in .cargo/config.toml rather than add to them.
    cargo.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
    Ok(cargo)
}

/// A program of the Rust that has the wasm target: the machine's own if it has it, else
/// conda-forge's, else the machine's own after rustup has added it.
pub fn toolchain(program: &str) -> Result<Command> {
    let libraries =
        command("rustc").args(["--print", "target-libdir", "--target", TARGET]).read()?;
    if Path::new(&libraries).is_dir() {
        return Ok(command(program));
    }
    if WASM_RUST.find()?.is_none() && on_path("micromamba").is_none() {
        eprintln!("Installing the {TARGET} target");
        let added = command("rustup").args(["target", "add", TARGET]).run();
        added.with_context(|| format!("Rust has no {TARGET} target"))?;
        return Ok(command(program));
    }
    let cargo = WASM_RUST.get()?;
    let bin = cargo.parent().context("cargo has no folder")?;
    let path = env::var_os("PATH").unwrap_or_default();
    let mut command = command(bin.join(program));
    command
        .env("PATH", env::join_paths([bin.to_owned()].into_iter().chain(env::split_paths(&path)))?);
    // The cargo that runs xtask leaves these pointing at its own toolchain.
    command.env_remove("RUSTC").env_remove("CARGO").env_remove("RUSTUP_TOOLCHAIN");
    Ok(command)
}
