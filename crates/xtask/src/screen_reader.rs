//! Plays the page through the Orca screen reader, on a desktop of its own.

use crate::shell::{Run, command};
use crate::{site, tools};
use anyhow::{Result, ensure};

pub fn run(filter: &[String]) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "Orca runs only on Linux");
    for tool in tools::ORCA_DESKTOP {
        tool.get()?;
    }
    command("cargo")
        .env("LIFE_SITE", site::build()?)
        .env("CHROMIUM", tools::CHROMIUM.get()?)
        .env("FIREFOX", tools::FIREFOX.get()?)
        .args(["test", "--package", "browser", "--test", "screen_reader", "--"])
        .args(filter)
        .run()
}
