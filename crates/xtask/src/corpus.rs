//! Checks thousands of real pattern files against the results that Golly gives for them.

use crate::shell::{self, Run, command, root};
use crate::tools;
use anyhow::{Context, Result, bail, ensure};
use std::fs;
use std::path::{self, PathBuf};

pub fn run(args: &[String]) -> Result<()> {
    let [folder] = args else { bail!("usage: cargo xtask corpus DIR") };
    let folder = path::absolute(folder)?;
    let archive = folder.join("collection.tar.xz");
    ensure!(archive.is_file(), "there is no {}", archive.display());

    let collection = root().join("target/corpus");
    shell::remove_folder(&collection)?;
    fs::create_dir_all(&collection)?;
    tools::XZ.get()?;
    command("tar").arg("-xf").arg(archive).arg("-C").arg(&collection).run()?;

    command("cargo")
        .args(["run", "--quiet", "--release", "--package", "golly", "--"])
        .args([folder.join("collection.tsv"), collection])
        .args([folder.join("golly.tsv"), golly_patterns()?])
        .args([folder.join("lexicon.tsv"), folder])
        .run()
}

/// Golly's own patterns: under its prefix when installed, or beside the program when unzipped.
pub fn golly_patterns() -> Result<PathBuf> {
    let program = tools::BGOLLY.get()?.canonicalize()?;
    let places = ["share/golly/Patterns", "Patterns"];
    let mut folders = program.ancestors().flat_map(|above| places.map(|place| above.join(place)));
    let found = folders.find(|folder| folder.is_dir());
    found.with_context(|| format!("there is no Patterns folder near {}", program.display()))
}
