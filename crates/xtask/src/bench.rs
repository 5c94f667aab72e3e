//! Measures the optimised page and the native model against Golly, lifelib and a plain page.

use crate::files::root;
use crate::programs::BGOLLY;
use crate::{corpus, lifelib, site, test, tools};
use anyhow::Result;
use xshell::{Shell, cmd};

pub fn run(sh: &Shell, args: &[String]) -> Result<()> {
    let mut bench = cmd!(sh, "cargo run --quiet --package bench -- {args...}")
        .env("BGOLLY", BGOLLY.get(sh)?)
        .env("RLIFESRC", tools::RLIFESRC.get(sh)?)
        .env("GOLLY_PATTERNS", corpus::golly_patterns(sh)?);
    if lifelib::RUNS_HERE {
        bench = bench.env("LIFELIB", lifelib::driver(sh)?);
    }
    let patterns = root().join("../shared/patterns");
    if patterns.is_dir() {
        bench = bench.env("COLLECTION", corpus::unpack(sh, &patterns)?);
    }
    if is_native_only(args) {
        return Ok(bench.env_remove("LIFE_SITE").run()?);
    }
    Ok(test::with_browsers(sh, bench, &site::build(sh)?)?.run()?)
}

fn is_native_only(args: &[String]) -> bool {
    let mut filter = args.to_vec();
    if let Some(index) = args.iter().position(|arg| arg == "--runs") {
        filter.drain(index..args.len().min(index + 2));
    }
    !filter.is_empty() && filter.iter().all(|word| word.starts_with("native"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn browsers_are_left_out_only_if_every_word_names_native_rows() {
        for (line, expected) in [
            ("native", true),
            ("native/lidka --runs 1 native/soup", true),
            ("", false),
            ("--runs 1", false),
            ("lidka", false),
            ("native rules", false),
        ] {
            let args: Vec<String> = line.split_whitespace().map(String::from).collect();
            assert_eq!(is_native_only(&args), expected, "{line}");
        }
    }
}
