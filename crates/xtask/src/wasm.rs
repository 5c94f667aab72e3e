//! A cargo that can build for the browser.

use crate::files::root;
use crate::tools::{WASM_RUST, has_micromamba, in_toolchain};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use xshell::{Cmd, Shell, cmd};

pub const PACKAGE: &str = "checkbox-life-page";
pub const TARGET: &str = "wasm32-unknown-unknown";

/// Apart from native output, because the two may come from different compilers.
pub fn target_dir() -> PathBuf {
    root().join("target/wasm")
}

/// `cargo SUBCOMMAND` for the page's package and the wasm target.
pub fn cargo<'a>(sh: &'a Shell, subcommand: &str) -> Result<Cmd<'a>> {
    Ok(toolchain(sh, "cargo")?
        .args([subcommand, "--package", PACKAGE, "--target", TARGET])
        .env("CARGO_TARGET_DIR", target_dir())
        // Either would replace the flags in .cargo/config.toml rather than add to them.
        .env_remove("RUSTFLAGS")
        .env_remove("CARGO_ENCODED_RUSTFLAGS"))
}

/// A program of the Rust that has the wasm target: the machine's own if it has it, else
/// conda-forge's, else the machine's own after rustup has added it.
pub fn toolchain<'a>(sh: &'a Shell, program: &str) -> Result<Cmd<'a>> {
    let libraries = cmd!(sh, "rustc --print target-libdir --target {TARGET}").read()?;
    if Path::new(&libraries).is_dir() {
        return Ok(cmd!(sh, "{program}"));
    }
    if WASM_RUST.find()?.is_none() && !has_micromamba() {
        let added = cmd!(sh, "rustup target add {TARGET}").run();
        added.with_context(|| format!("Rust has no {TARGET} target"))?;
        return Ok(cmd!(sh, "{program}"));
    }
    in_toolchain(sh, &WASM_RUST.get(sh)?, program)
}
