//! Every outside program the project uses, and where it comes from.

use crate::install::Source::{Apt, Cargo, Conda, Npm};
use crate::install::{Source, Tool};
use crate::shell::{read_text, root};
use anyhow::{Context, Result};
use std::path::PathBuf;

/// A second Rust, for machines whose own cannot get the wasm target.
pub const WASM_RUST: Tool = Tool {
    name: "rust",
    program: "cargo",
    or_on_path: &[],
    sources: &[Conda(&["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"])],
};

pub const WASM_OPT: Tool = Tool {
    name: "binaryen",
    program: "wasm-opt",
    or_on_path: &[],
    sources: &[Conda(&["binaryen=121"]), Npm("binaryen@121")],
};

pub const TSC: Tool = Tool {
    name: "typescript-7.1",
    program: "tsc",
    or_on_path: &[],
    sources: &[Npm("typescript@7.1")],
};

pub const ACTIONLINT: Tool = Tool {
    name: "actionlint",
    program: "actionlint",
    or_on_path: &["actionlint"],
    sources: &[Conda(&["actionlint=1.7"])],
};

pub const NPM: Tool =
    Tool { name: "npm", program: "npm", or_on_path: &["npm"], sources: &[Apt(&["nodejs", "npm"])] };

pub const CHROMIUM: Tool = Tool {
    name: "chromium",
    program: "chromium",
    or_on_path: &["chromium", "chromium-browser", "google-chrome"],
    sources: &[Apt(&["chromium", "chromium-driver"])],
};

pub const CHROMEDRIVER: Tool = Tool {
    name: "chromedriver",
    program: "chromedriver",
    or_on_path: &["chromedriver"],
    sources: &[Apt(&["chromium-driver"])],
};

pub const FIREFOX: Tool = Tool {
    name: "firefox",
    program: "firefox",
    or_on_path: &["firefox", "firefox-esr"],
    sources: &[Apt(&["firefox-esr"])],
};

pub const GECKODRIVER: Tool = Tool {
    name: "geckodriver",
    program: "geckodriver",
    or_on_path: &["geckodriver"],
    sources: &[Conda(&["geckodriver"]), Cargo("geckodriver")],
};

/// The accessibility checker. It is a script for the page, and no program.
pub const AXE: Tool = Tool {
    name: "axe-core-4.14",
    program: "axe-core/axe.min.js",
    or_on_path: &[],
    sources: &[Npm("axe-core@4.14")],
};

/// The screen reader, and the programs that stand in for a desktop around it.
pub const ORCA_DESKTOP: [Tool; 6] = [
    from_apt(&["orca"], &[Apt(&["orca", "at-spi2-core"])]),
    from_apt(&["speech-dispatcher"], &[Apt(&["speech-dispatcher"])]),
    from_apt(&["Xvfb"], &[Apt(&["xvfb", "x11-xkb-utils", "xkb-data"])]),
    from_apt(&["dbus-launch"], &[Apt(&["dbus-x11"])]),
    from_apt(&["openbox"], &[Apt(&["openbox"])]),
    from_apt(&["xdotool"], &[Apt(&["xdotool"])]),
];

/// WebKit's driver, which brings its browser, and a screen for it.
pub const WEBKIT: [Tool; 2] = [
    from_apt(&["WebKitWebDriver"], &[Apt(&["webkit2gtk-driver"])]),
    from_apt(&["xvfb-run"], &[Apt(&["xvfb", "xauth"])]),
];

pub const CARGO_FUZZ: Tool = Tool {
    name: "cargo-fuzz",
    program: "cargo-fuzz",
    or_on_path: &["cargo-fuzz"],
    sources: &[Cargo("cargo-fuzz")],
};

pub const CARGO_MUTANTS: Tool = Tool {
    name: "cargo-mutants",
    program: "cargo-mutants",
    or_on_path: &["cargo-mutants"],
    sources: &[Cargo("cargo-mutants")],
};

const fn from_apt<'a>(or_on_path: &'a [&'a str], sources: &'a [Source<'a>]) -> Tool<'a> {
    Tool { name: or_on_path[0], program: or_on_path[0], or_on_path, sources }
}

/// Golly without its window: the reference for pattern files.
pub const BGOLLY: Tool =
    Tool { name: "golly", program: "bgolly", or_on_path: &["bgolly"], sources: &[Apt(&["golly"])] };

pub const XZ: Tool =
    Tool { name: "xz", program: "xz", or_on_path: &["xz"], sources: &[Apt(&["xz-utils"])] };

/// One of wasm-bindgen's programs, which work only with the very same version of the crate.
pub fn wasm_bindgen(program: &str) -> Result<PathBuf> {
    let lock = read_text(&root().join("Cargo.lock"))?;
    let mut entry = lock.lines().skip_while(|line| *line != r#"name = "wasm-bindgen""#);
    let version = entry.nth(1).and_then(|line| line.split('"').nth(1));
    let version = version.context("Cargo.lock has no wasm-bindgen")?;
    Tool {
        name: &format!("wasm-bindgen-{version}"),
        program,
        or_on_path: &[],
        sources: &[Cargo(&format!("wasm-bindgen-cli@{version}"))],
    }
    .get()
}
