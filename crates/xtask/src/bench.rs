//! Measures the optimised page against native Golly and a plain JavaScript page.

use crate::shell::{Run, command};
use crate::{corpus, site, test, tools};
use anyhow::Result;

pub fn run(args: &[String]) -> Result<()> {
    command("cargo")
        .env("LIFE_SITE", site::build()?)
        .env("BGOLLY", tools::BGOLLY.get()?)
        .env("GOLLY_PATTERNS", corpus::golly_patterns()?)
        .envs(test::drivers()?)
        .args(["run", "--quiet", "--package", "bench", "--"])
        .args(args)
        .run()
}
