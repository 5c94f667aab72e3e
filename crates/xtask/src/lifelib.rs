//! Builds the benchmark's driver for lifelib.

use crate::files::root;
use crate::programs::GXX;
use crate::tools::LIFELIB;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

/// lifelib's kernels are x86-64 assembly, and on Windows it needs Cygwin.
pub const RUNS_HERE: bool = cfg!(all(unix, target_arch = "x86_64"));

/// The path of the driver, which is compiled first if it is missing or stale.
pub fn driver(sh: &Shell) -> Result<PathBuf> {
    let header = LIFELIB.get(sh)?;
    let source = root().join("tests/bench/lifelib.cpp");
    let driver = root().join("target/lifelib");
    let changed = |path: &Path| path.metadata().and_then(|it| it.modified()).ok();
    if changed(&driver) < changed(&source).max(changed(&header)) {
        let (gxx, headers) = (GXX.get(sh)?, header.parent().context("lifelib has no folder")?);
        sh.create_dir(root().join("target"))?;
        cmd!(sh, "{gxx} -O3 -march=native -isystem {headers} {source} -o {driver}").run()?;
    }
    Ok(driver)
}
