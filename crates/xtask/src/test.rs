//! Runs the tests: native ones, those against Golly, the view's in a browser, and end-to-end tests of
//! the whole page.

use crate::browsers::{self, Browsers};
use crate::files::root;
use crate::programs::{self, BGOLLY};
use crate::system::System;
use crate::{script, site, tools, wasm};
use anyhow::{Result, ensure};
use std::path::Path;
use xshell::{Cmd, Shell, cmd};

/// The test that shows the committed page to work.
const SMOKE_TEST: &str = "basics::a_blinker_drawn_by_hand_blinks";

/// Without `--all`, Golly may be missing and Firefox plays only the core tests.
pub fn run(sh: &Shell, args: &[String]) -> Result<()> {
    let all = args.iter().any(|arg| arg == "--all");
    let filter: Vec<&String> = args.iter().filter(|arg| *arg != "--all").collect();
    native(sh).args(&filter).run()?;

    install_programs(sh, all)?;
    if let Some(bgolly) = BGOLLY.find(sh) {
        cmd!(sh, "cargo test --package golly --").args(&filter).env("BGOLLY", bgolly).run()?;
    }
    let browsers = Browsers::get(sh)?;
    view(sh, &browsers, "CHROMEDRIVER", &filter)?;
    if all {
        view(sh, &browsers, "GECKODRIVER", &filter)?;
    }
    let in_firefox = if all { "all" } else { "core" };
    e2e_command(sh, &site::build(sh)?)?.env("FIREFOX_TESTS", in_firefox).args(&filter).run()?;

    if let Err(advice) = programs::ensure_present(sh, &[&BGOLLY]) {
        println!("Not run: the checks against Golly.\n{advice}");
    }
    if !all {
        println!("Not run: in Firefox, all but the core tests. `--all` adds the rest.");
    }
    println!("Not run: the checks with Orca, which `cargo xtask screen-reader` runs on Linux.");
    Ok(())
}

/// Installs what the rest of the tests need from the system, or else lists all that is missing.
fn install_programs(sh: &Shell, golly_is_required: bool) -> Result<()> {
    let mut needed = browsers::programs(System::current());
    programs::install_missing(sh, &needed);
    // Apart from the rest, because one unknown package makes a package manager install none.
    programs::install_missing(sh, &[&BGOLLY]);
    if golly_is_required || !programs::missing(sh, &needed).is_empty() {
        needed.push(&BGOLLY);
    }
    programs::ensure_present(sh, &needed)
}

/// The command that runs every test that needs only Rust. A filter may follow.
pub fn native(sh: &Shell) -> Cmd<'_> {
    let page = wasm::PACKAGE;
    cmd!(sh, "cargo test --workspace --no-fail-fast").args([
        "--exclude",
        page,
        "--exclude",
        "browser",
        "--exclude",
        "golly",
        "--",
    ])
}

/// Runs the view's tests with the driver that `driver_variable` names.
fn view(sh: &Shell, browsers: &Browsers, driver_variable: &str, filter: &[&String]) -> Result<()> {
    let runner = tools::wasm_bindgen(sh, "wasm-bindgen-test-runner")?;
    let mut cargo = wasm::cargo(sh, "test")?.envs(browsers.variables(sh)?);
    // The runner takes the first driver that it is told of, so it is told of only one.
    for variable in ["CHROMEDRIVER", "GECKODRIVER"] {
        if variable != driver_variable {
            cargo = cargo.env_remove(variable);
        }
    }
    cargo
        .env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER", runner)
        .env("WASM_BINDGEN_TEST_WEBDRIVER_JSON", browsers.write_settings(sh)?)
        .env("WASM_BINDGEN_TEST_TIMEOUT", "120")
        .arg("--")
        .args(filter)
        .run()?;
    Ok(())
}

pub fn e2e(sh: &Shell, filter: &[String]) -> Result<()> {
    Ok(e2e_command(sh, &site::build(sh)?)?.args(filter).run()?)
}

/// Checks what a fresh clone opens: that it is built from these sources, and that it plays.
pub fn fresh(sh: &Shell) -> Result<()> {
    ensure!(
        script::committed_is_fresh()?,
        "{} is stale. Run `cargo xtask build` and commit it.",
        script::PATH
    );
    plays(sh, root())
}

/// Plays one test on the `index.html` in `site`, as it stands.
pub fn plays(sh: &Shell, site: &Path) -> Result<()> {
    e2e_test(sh, site, SMOKE_TEST, &[])
}

/// Plays the test with this name, which must exist, with more variables in its environment.
pub fn e2e_test(sh: &Shell, site: &Path, name: &str, variables: &[(&str, &Path)]) -> Result<()> {
    let listed = e2e_command(sh, site)?.args(["--list", name]).read()?;
    ensure!(listed.contains(name), "there is no test called {name}");
    Ok(e2e_command(sh, site)?.envs(variables.iter().copied()).arg(name).run()?)
}

/// The command that plays the tests on `site`. A filter may follow.
pub fn e2e_command<'a>(sh: &'a Shell, site: &Path) -> Result<Cmd<'a>> {
    let cargo = cmd!(sh, "cargo test --package browser --test e2e --");
    Ok(with_browsers(sh, cargo, site)?.env("AXE", tools::AXE.get(sh)?))
}

/// Tells a command that drives browsers where they are, and where the site is.
pub fn with_browsers<'a>(sh: &Shell, command: Cmd<'a>, site: &Path) -> Result<Cmd<'a>> {
    Ok(command.env("LIFE_SITE", site).envs(Browsers::get(sh)?.variables(sh)?))
}
