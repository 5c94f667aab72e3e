//! Finds a tool in the project's cache, or installs it there.

use crate::programs::{NPM, PIP};
use anyhow::{Context, Result, bail};
use std::env;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

pub struct Tool<'a> {
    /// Its folder in the cache. A new name makes every machine install it afresh.
    pub folder: &'a str,
    pub program: &'a str,
    /// Whether a copy on `PATH` will do instead.
    pub any_version: bool,
    /// The first source that this machine can use is the one used.
    pub sources: &'a [Source<'a>],
}

/// A package manager, and what to ask it for.
pub enum Source<'a> {
    Conda(&'a [&'a str]),
    Npm(&'a str),
    Cargo(&'a [&'a str]),
    /// The same in a release build, for a program that is timed.
    OptimisedCargo(&'a [&'a str]),
    /// One package, without its dependencies.
    Pip(&'a str),
}

impl Tool<'_> {
    /// The path of the program, which is installed first if it is missing.
    pub fn get(&self, sh: &Shell) -> Result<PathBuf> {
        let (cache, program) = (cache()?, self.program);
        if let Some(path) = self.find_in(&cache) {
            return Ok(path);
        }
        let is_usable = |source: &&Source| !matches!(source, Source::Conda(_)) || has_micromamba();
        let Some(source) = self.sources.iter().find(is_usable) else {
            bail!("{program} is missing. Put it on PATH, or micromamba, which would install it.");
        };
        eprintln!("Installing {}", self.folder);
        let folder = cache.join(self.folder);
        sh.write_file(self.unfinished_mark(&cache), "")?;
        sh.remove_path(&folder)?;
        source.install(sh, &folder).with_context(|| format!("cannot install {program}"))?;
        sh.remove_path(self.unfinished_mark(&cache))?;
        self.find_in(&cache).with_context(|| format!("{} has no {program}", folder.display()))
    }

    /// The path of the program, if it is already there.
    pub fn find(&self) -> Result<Option<PathBuf>> {
        Ok(self.find_in(&cache()?))
    }

    fn find_in(&self, cache: &Path) -> Option<PathBuf> {
        if !self.unfinished_mark(cache).exists() {
            let folder = cache.join(self.folder);
            // conda uses `Library/bin` on Windows.
            for bin in ["bin", "Library/bin", "node_modules/.bin"] {
                if let Ok(path) = which::which(folder.join(bin).join(self.program)) {
                    return Some(path);
                }
            }
            for packages in ["node_modules", "site-packages"] {
                let file = folder.join(packages).join(self.program);
                if file.is_file() {
                    return Some(file);
                }
            }
        }
        if self.any_version { which::which(self.program).ok() } else { None }
    }

    /// A file that exists while the tool is being installed, and so outlives an interruption.
    /// Installing elsewhere and renaming would not do: conda writes the folder's path into it.
    fn unfinished_mark(&self, cache: &Path) -> PathBuf {
        cache.join(format!("{}.unfinished", self.folder))
    }
}

pub fn cache() -> Result<PathBuf> {
    let caches = match env::var_os("XDG_CACHE_HOME") {
        Some(folder) if !folder.is_empty() => PathBuf::from(folder),
        _ => home::home_dir().context("there is no home folder")?.join(".cache"),
    };
    Ok(caches.join("checkbox-life"))
}

pub fn has_micromamba() -> bool {
    which::which("micromamba").is_ok()
}

impl Source<'_> {
    fn install(&self, sh: &Shell, folder: &Path) -> Result<()> {
        let command = match *self {
            Source::Conda(packages) => {
                cmd!(sh, "micromamba create -qy -p {folder} -c conda-forge {packages...}")
            }
            Source::Npm(package) => {
                let npm = NPM.get(sh)?;
                cmd!(sh, "{npm} install --no-audit --no-fund --prefix {folder} {package}")
            }
            Source::Pip(package) => {
                let (pip, packages) = (PIP.get(sh)?, folder.join("site-packages"));
                cmd!(sh, "{pip} install --quiet --no-deps --target {packages} {package}")
            }
            Source::OptimisedCargo(arguments) => {
                cmd!(sh, "cargo install --root {folder} {arguments...}")
            }
            // These tools run briefly, so optimising them costs more time than it saves.
            Source::Cargo(arguments) => {
                cmd!(sh, "cargo install --debug --root {folder} {arguments...}")
                    .env("CARGO_PROFILE_DEV_DEBUG", "false")
            }
        };
        Ok(command.run()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_half_finished_install_does_not_count() -> Result<()> {
        let sh = Shell::new()?;
        let folder = sh.create_temp_dir()?;
        let cache = folder.path();
        let tool = Tool { folder: "saw", program: "cut", any_version: false, sources: &[] };
        let program = cache.join(format!("saw/bin/cut{}", env::consts::EXE_SUFFIX));
        assert_eq!(tool.find_in(cache), None);
        sh.create_dir(cache.join("saw/bin"))?;
        sh.copy_file(env::current_exe()?, &program)?;
        assert_eq!(tool.find_in(cache), Some(program));
        sh.write_file(tool.unfinished_mark(cache), "")?;
        assert_eq!(tool.find_in(cache), None);
        Ok(())
    }
}
