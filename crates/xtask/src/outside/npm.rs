//! Uses the npm package from a new project, whose own files are in `tests/outside`.

use crate::files::{self, root};
use crate::programs::NPM;
use crate::{dist, test};
use anyhow::Result;
use std::path::Path;
use xshell::{Shell, cmd};

const TOOLS: [&str; 2] = ["typescript@7.1", "vite@7"];

/// The test that plays what Vite builds.
const E2E_TEST: &str = "embedding::the_npm_package_plays";

/// Packs the package in `clone`, and installs it in the empty `folder`.
pub fn check(sh: &Shell, clone: &Path, folder: &Path) -> Result<()> {
    let npm = NPM.get(sh)?;
    {
        let _in_clone = sh.push_dir(clone);
        let builds = root().join("target/outside");
        cmd!(sh, "cargo xtask dist").env("CARGO_TARGET_DIR", builds).run()?;
    }
    let tarball = clone.join("target/dist").join(dist::TARBALL);
    {
        let _in_folder = sh.push_dir(sh.create_dir(folder)?);
        cmd!(sh, "{npm} install --no-audit --no-fund --prefix . {tarball} {TOOLS...}").run()?;
        for file in files::entries(&clone.join("tests/outside"))? {
            sh.copy_file(file, folder)?;
        }
        cmd!(sh, "node run.mjs").run()?;
        println!("ok: the npm package runs the R-pentomino in Node");
        cmd!(sh, "{npm} exec --no -- tsc --project .").run()?;
        println!("ok: a program that uses it type-checks");
        cmd!(sh, "{npm} exec --no -- vite build").run()?;
    }
    test::e2e_test(sh, clone, E2E_TEST, &[("LIFE_BUNDLE", &folder.join("dist"))])?;
    println!("ok: the element plays in a Vite build");
    Ok(())
}
