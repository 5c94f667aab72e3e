//! Runs the tests: native ones, the view's in a browser, and journeys through the whole page.

use crate::shell::{Run, command, root};
use crate::{script, site, tools, wasm};
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;

const BROWSER_PACKAGE: &str = "browser";
/// The journey that shows the committed page to work.
const FIRST_JOURNEY: &str = "playing::a_blinker_drawn_by_hand_blinks";

pub fn all(filter: &[String]) -> Result<()> {
    native()?.args(filter).run()?;
    view(filter)?;
    journeys(filter)
}

/// The command that runs every test that needs no browser. A filter may follow.
pub fn native() -> Result<Command> {
    let mut cargo = command("cargo");
    cargo.env("BGOLLY", tools::BGOLLY.get()?);
    cargo.args(["test", "--workspace", "--no-fail-fast"]);
    cargo.args(["--exclude", wasm::PACKAGE, "--exclude", BROWSER_PACKAGE, "--"]);
    Ok(cargo)
}

fn view(filter: &[String]) -> Result<()> {
    let runner = tools::wasm_bindgen("wasm-bindgen-test-runner")?;
    let drivers = drivers()?;
    for (variable, driver) in &drivers {
        let mut cargo = wasm::cargo("test")?;
        // The runner takes the first driver it is told of.
        for (other, _) in &drivers {
            cargo.env_remove(other);
        }
        cargo
            .env(variable, driver)
            .env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER", &runner)
            .env("WASM_BINDGEN_TEST_WEBDRIVER_JSON", root().join("tests/browser/webdriver.json"))
            .env("WASM_BINDGEN_TEST_TIMEOUT", "120")
            .arg("--")
            .args(filter)
            .run()?;
    }
    Ok(())
}

pub fn journeys(filter: &[String]) -> Result<()> {
    journeys_on(&site::build()?)?.args(filter).run()
}

/// Checks what a fresh clone opens: that it is built from these sources, and that it plays.
pub fn fresh() -> Result<()> {
    ensure!(
        script::committed_is_fresh()?,
        "{} is stale. Run `cargo xtask build` and commit it.",
        script::PATH
    );
    plays(root())
}

/// Plays one journey on the `index.html` in `site`, as it stands.
pub fn plays(site: &Path) -> Result<()> {
    let listed = journeys_on(site)?.args(["--list", FIRST_JOURNEY]).read()?;
    ensure!(listed.contains(FIRST_JOURNEY), "there is no journey called {FIRST_JOURNEY}");
    journeys_on(site)?.arg(FIRST_JOURNEY).run()
}

pub fn journeys_on(site: &Path) -> Result<Command> {
    let mut cargo = browser_cargo("test", site)?;
    cargo.env("AXE", tools::AXE.get()?).args(["--test", "journeys", "--"]);
    Ok(cargo)
}

/// `cargo SUBCOMMAND` for the package that drives browsers, pointed at `site`.
pub fn browser_cargo(subcommand: &str, site: &Path) -> Result<Command> {
    let mut cargo = command("cargo");
    cargo.args([subcommand, "--package", BROWSER_PACKAGE]).env("LIFE_SITE", site).envs(drivers()?);
    Ok(cargo)
}

/// Each driver, by the variable that names it. A driver finds its own browser, which on other
/// systems than Linux is not on `PATH`.
pub fn drivers() -> Result<[(&'static str, PathBuf); 2]> {
    if cfg!(target_os = "linux") {
        tools::CHROMIUM.get()?;
        tools::FIREFOX.get()?;
    }
    Ok([("CHROMEDRIVER", tools::CHROMEDRIVER.get()?), ("GECKODRIVER", tools::GECKODRIVER.get()?)])
}
