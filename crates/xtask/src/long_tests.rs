//! Browser tests that are too long for every change, or need a third browser.

use crate::programs::{self, WEBKIT_DRIVER, XVFB_RUN};
use crate::site;
use crate::test::{e2e_command, with_browsers};
use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

const MONKEY: &str = "monkey::random_play_never_parts_the_boxes_from_the_model::chromium";

pub fn monkey(sh: &Shell, args: &[String]) -> Result<()> {
    let actions = args.first().map_or("10000", String::as_str);
    let mut tests = e2e_command(sh, &site::build(sh)?)?.env("MONKEY_ACTIONS", actions);
    if let Some(seed) = args.get(1) {
        tests = tests.env("MONKEY_SEED", seed);
    }
    Ok(tests.arg(MONKEY).run()?)
}

pub fn soak(sh: &Shell) -> Result<()> {
    let soak = cmd!(sh, "cargo run --quiet --package browser --example soak");
    Ok(with_browsers(sh, soak, &site::build(sh)?)?.run()?)
}

pub fn webkit(sh: &Shell, filter: &[String]) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "WebKitGTK runs only on Linux");
    programs::require(sh, &[&WEBKIT_DRIVER, &XVFB_RUN])?;
    // WebKit has no headless mode, so the tests get a screen of their own.
    let xvfb_run = XVFB_RUN.get(sh)?;
    cmd!(sh, "{xvfb_run} --auto-servernum '--server-args=-screen 0 1600x1200x24'")
        .args(["cargo", "test", "--package", "browser", "--test", "e2e", "--"])
        .args(filter)
        .env("LIFE_SITE", site::build(sh)?)
        .env("WEBKITWEBDRIVER", WEBKIT_DRIVER.get(sh)?)
        .run()?;
    Ok(())
}
