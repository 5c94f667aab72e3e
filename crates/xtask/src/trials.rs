//! Browser tests that are too long for every change, or need a third browser.

use crate::shell::Run;
use crate::test::{browser_cargo, journeys_on};
use crate::{site, tools};
use anyhow::{Result, ensure};

const MONKEY: &str = "monkey::random_play_never_parts_the_boxes_from_the_model::chromium";

pub fn monkey(args: &[String]) -> Result<()> {
    let names = ["MONKEY_ACTIONS", "MONKEY_SEED"];
    let mut cargo = journeys_on(&site::build()?)?;
    cargo.env(names[0], "10000").envs(names.into_iter().zip(args)).arg(MONKEY).run()
}

pub fn soak() -> Result<()> {
    browser_cargo("run", &site::build()?)?.args(["--quiet", "--example", "soak"]).run()
}

pub fn webkit(filter: &[String]) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "WebKitGTK runs only on Linux");
    let [driver, screen] = tools::WEBKIT.map(|tool| tool.get());
    let cargo = journeys_on(&site::build()?)?;
    // WebKit has no headless mode, so the journeys get a screen of their own.
    crate::shell::command(screen?)
        .args(["--auto-servernum", "--server-args=-screen 0 1600x1200x24"])
        .arg(cargo.get_program())
        .args(cargo.get_args())
        .args(filter)
        .envs(cargo.get_envs().filter_map(|(name, value)| Some((name, value?))))
        .env("WEBKITWEBDRIVER", driver?)
        .run()
}
