//! Checks thousands of real pattern files against the results that Golly gives for them.

use crate::files::root;
use crate::programs::{self, BGOLLY, XZ};
use anyhow::{Context, Result, bail, ensure};
use std::path::{self, Path, PathBuf};
use xshell::{Shell, cmd};

pub fn run(sh: &Shell, args: &[String]) -> Result<()> {
    let [folder] = args else { bail!("usage: cargo xtask corpus DIR") };
    let folder = path::absolute(folder)?;
    let collection = unpack(sh, &folder)?;
    cmd!(sh, "cargo run --quiet --release --package golly --")
        .args([folder.join("collection.tsv"), collection])
        .args([folder.join("golly.tsv"), golly_patterns(sh)?])
        .args([BGOLLY.get(sh)?, golly_patterns(sh)?])
        .args([folder.join("lexicon.tsv"), folder])
        .run()?;
    Ok(())
}

/// Unpacks the collection that is in `folder`, and returns where to.
pub fn unpack(sh: &Shell, folder: &Path) -> Result<PathBuf> {
    let archive = folder.join("collection.tar.xz");
    ensure!(archive.is_file(), "there is no {}", archive.display());
    programs::require(sh, &[&XZ])?;

    let collection = root().join("target/corpus");
    sh.remove_path(&collection)?;
    sh.create_dir(&collection)?;
    cmd!(sh, "tar -xf {archive} -C {collection}").run()?;
    Ok(collection)
}

/// Golly's own patterns: under its prefix when installed, or beside the program when unzipped.
pub fn golly_patterns(sh: &Shell) -> Result<PathBuf> {
    let program = BGOLLY.get(sh)?.canonicalize()?;
    let places = ["share/golly/Patterns", "Patterns"];
    let mut folders = program.ancestors().flat_map(|above| places.map(|place| above.join(place)));
    let found = folders.find(|folder| folder.is_dir());
    found.with_context(|| format!("there is no Patterns folder near {}", program.display()))
}
