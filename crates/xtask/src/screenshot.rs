//! Photographs the page.

use crate::shell::{Run, root};
use crate::site;
use crate::test::browser_cargo;
use anyhow::Result;

pub fn run(args: &[String]) -> Result<()> {
    browser_cargo("run", &site::build()?)?
        .arg("--manifest-path")
        .arg(root().join("Cargo.toml"))
        .current_dir(std::env::current_dir()?)
        .args(["--quiet", "--example", "screenshot", "--"])
        .args(args)
        .run()
}
