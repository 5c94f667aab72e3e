//! The tools that are installed into the project's own cache, and where each comes from.
//! Those that come from the system are in `programs`.

mod install;

use anyhow::{Context, Result};
use install::Source::{Cargo, Conda, Npm, OptimisedCargo, Pip};
use install::Tool;
pub use install::{cache, has_micromamba};
use std::env;
use std::path::{Path, PathBuf};
use xshell::{Cmd, Shell, cmd};

/// A second Rust, for machines whose own cannot get the wasm target.
pub const WASM_RUST: Tool = Tool {
    folder: "rust",
    program: "cargo",
    any_version: false,
    sources: &[Conda(&["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"])],
};

pub const WASM_OPT: Tool = Tool {
    folder: "binaryen",
    program: "wasm-opt",
    any_version: false,
    sources: &[Conda(&["binaryen=121"]), Npm("binaryen@121")],
};

pub const ESBUILD: Tool = Tool {
    folder: "esbuild-0.25",
    program: "esbuild",
    any_version: false,
    sources: &[Conda(&["esbuild=0.25"]), Npm("esbuild@0.25")],
};

pub const TSC: Tool = Tool {
    folder: "typescript-7.1",
    program: "tsc",
    any_version: false,
    sources: &[Npm("typescript@7.1")],
};

pub const ACTIONLINT: Tool = Tool {
    folder: "actionlint",
    program: "actionlint",
    any_version: true,
    sources: &[Conda(&["actionlint=1.7"])],
};

pub const GECKODRIVER: Tool = Tool {
    folder: "geckodriver",
    program: "geckodriver",
    any_version: true,
    sources: &[Conda(&["geckodriver"]), Cargo(&["geckodriver"])],
};

/// Google's downloader, which can fetch the chromedriver for any version of Chrome.
pub const CHROME_DOWNLOADER: Tool = Tool {
    folder: "puppeteer-browsers-2",
    program: "browsers",
    any_version: false,
    sources: &[Npm("@puppeteer/browsers@2")],
};

/// The accessibility checker, which is a script to run in the page.
pub const AXE: Tool = Tool {
    folder: "axe-core-4.14",
    program: "axe-core/axe.min.js",
    any_version: false,
    sources: &[Npm("axe-core@4.14")],
};

/// The benchmark's native peer, of which only the C++ headers are used.
pub const LIFELIB: Tool = Tool {
    folder: "lifelib-2.5.6",
    program: "lifelib/upattern.h",
    any_version: false,
    sources: &[Pip("python-lifelib==2.5.6")],
};

/// The searches' peer in the benchmark.
pub const RLIFESRC: Tool = Tool {
    folder: "rlifesrc-0.6.1",
    program: "rlifesrc",
    any_version: false,
    sources: &[OptimisedCargo(&["--no-default-features", "rlifesrc@0.6.1"])],
};

pub const CARGO_FUZZ: Tool = Tool {
    folder: "cargo-fuzz",
    program: "cargo-fuzz",
    any_version: true,
    sources: &[Cargo(&["--locked", "cargo-fuzz"])],
};

pub const CARGO_MUTANTS: Tool = Tool {
    folder: "cargo-mutants",
    program: "cargo-mutants",
    any_version: true,
    sources: &[Cargo(&["--locked", "cargo-mutants"])],
};

/// One of wasm-bindgen's programs, which work only with the very same version of the crate.
pub fn wasm_bindgen(sh: &Shell, program: &str) -> Result<PathBuf> {
    let lock = sh.read_file(crate::files::root().join("Cargo.lock"))?;
    let mut entry = lock.lines().skip_while(|line| *line != r#"name = "wasm-bindgen""#);
    let version = entry.nth(1).and_then(|line| line.split('"').nth(1));
    let version = version.context("Cargo.lock has no wasm-bindgen")?;
    Tool {
        folder: &format!("wasm-bindgen-{version}"),
        program,
        any_version: false,
        sources: &[Cargo(&[&format!("wasm-bindgen-cli@{version}")])],
    }
    .get(sh)
}

/// The cargo of conda-forge's Rust of this version.
pub fn rust(sh: &Shell, version: &str) -> Result<PathBuf> {
    Tool {
        folder: &format!("rust-{version}"),
        program: "cargo",
        any_version: false,
        sources: &[Conda(&[&format!("rust={version}")])],
    }
    .get(sh)
}

/// A program of the Rust that `cargo` belongs to, set to use that Rust's compiler.
pub fn in_toolchain<'a>(sh: &'a Shell, cargo: &Path, program: &str) -> Result<Cmd<'a>> {
    let bin = cargo.parent().context("cargo has no folder")?;
    let mut path = vec![bin.to_owned()];
    path.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    let program = bin.join(program);
    Ok(cmd!(sh, "{program}")
        .env("PATH", env::join_paths(path)?)
        // The cargo that runs xtask leaves these pointing at its own toolchain.
        .env_remove("RUSTC")
        .env_remove("CARGO")
        .env_remove("RUSTUP_TOOLCHAIN"))
}
