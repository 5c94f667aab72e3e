//! Finds a tool, or installs it. The tools themselves are listed in `tools`.

use crate::shell::{self, Run, command, on_path, program_in};
use crate::tools;
use anyhow::{Context, Result, bail};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Tool<'a> {
    /// Its folder in the cache. A new name makes every machine install it afresh.
    pub name: &'a str,
    pub program: &'a str,
    /// Programs on `PATH` that will do instead. Empty when the version matters.
    pub or_on_path: &'a [&'a str],
    /// The first source that this machine can use is the one used.
    pub sources: &'a [Source<'a>],
}

/// A package manager, and what to ask it for.
pub enum Source<'a> {
    Apt(&'a [&'a str]),
    Conda(&'a [&'a str]),
    Npm(&'a str),
    Cargo(&'a str),
}

impl Tool<'_> {
    /// The path of the program, which is installed first if it is missing.
    pub fn get(&self) -> Result<PathBuf> {
        self.get_in(&cache()?)
    }

    /// The path of the program, if it is already there.
    pub fn find(&self) -> Result<Option<PathBuf>> {
        Ok(self.find_in(&cache()?))
    }

    fn get_in(&self, cache: &Path) -> Result<PathBuf> {
        if let Some(program) = self.find_in(cache) {
            return Ok(program);
        }
        let Some(source) = self.sources.iter().find(|source| source.is_usable()) else {
            let line = self.sources[0].line(&cache.join(self.name));
            bail!(
                "{} is missing. Put it on PATH with your system's package manager, as this would:\n  {line}",
                self.program
            );
        };
        eprintln!("Installing {}", self.name);
        let folder = cache.join(self.name);
        shell::write(&self.unfinished(cache), "")?;
        shell::remove_folder(&folder)?;
        source.install(&folder).with_context(|| {
            format!("cannot install {}. This would:\n  {}\nCause", self.name, source.line(&folder))
        })?;
        fs::remove_file(self.unfinished(cache))?;
        self.find_in(cache).with_context(|| format!("{} has no {}", self.name, self.program))
    }

    fn find_in(&self, cache: &Path) -> Option<PathBuf> {
        let folder = cache.join(self.name);
        let bins = ["bin", "node_modules/.bin", "node_modules"].map(|bin| folder.join(bin));
        let cached = bins.iter().find_map(|bin| program_in(bin, self.program));
        let cached = cached.filter(|_| !self.unfinished(cache).exists());
        cached.or_else(|| self.or_on_path.iter().find_map(|program| on_path(program)))
    }

    /// A file that exists while the tool is being installed, and so outlives an interruption.
    /// Installing elsewhere and renaming would not do: conda writes the folder's path into it.
    fn unfinished(&self, cache: &Path) -> PathBuf {
        cache.join(format!("{}.unfinished", self.name))
    }
}

fn cache() -> Result<PathBuf> {
    Ok(shell::user_folder("XDG_CACHE_HOME", ".cache")?.join("checkbox-life"))
}

impl Source<'_> {
    fn is_usable(&self) -> bool {
        match self {
            Source::Apt(_) => {
                on_path("apt-get").is_some() && (is_root() || on_path("sudo").is_some())
            }
            Source::Conda(_) => on_path("micromamba").is_some(),
            Source::Npm(_) | Source::Cargo(_) => true,
        }
    }

    /// The command that installs into `folder`, word by word.
    fn words(&self, folder: &Path) -> Vec<String> {
        let folder = &*folder.to_string_lossy();
        let (manager, packages): (&[&str], &[&str]) = match self {
            Source::Apt(packages) => {
                (&["apt-get", "install", "-y", "--no-install-recommends"], packages)
            }
            Source::Conda(packages) => {
                (&["micromamba", "create", "-qy", "-p", folder, "-c", "conda-forge"], packages)
            }
            Source::Npm(package) => {
                (&["npm", "install", "--no-audit", "--no-fund", "--prefix", folder], &[package])
            }
            // These tools run briefly, so optimising them costs more time than it saves.
            Source::Cargo(package) => {
                (&["cargo", "install", "--debug", "--root", folder], &[package])
            }
        };
        manager.iter().chain(packages).map(|word| word.to_string()).collect()
    }

    fn line(&self, folder: &Path) -> String {
        let sudo = if matches!(self, Source::Apt(_)) && !is_root() { "sudo " } else { "" };
        format!("{sudo}{}", self.words(folder).join(" "))
    }

    fn install(&self, folder: &Path) -> Result<()> {
        let words = self.words(folder);
        match self {
            Source::Apt(_) => {
                // One unreachable source fails the update, yet the install may well succeed.
                if let Err(error) = as_root().args(["apt-get", "update", "-qq"]).run() {
                    eprintln!("warning: {error}");
                }
                as_root().args(words).run()
            }
            Source::Npm(_) => command(tools::NPM.get()?).args(&words[1..]).run(),
            Source::Conda(_) | Source::Cargo(_) => command(&words[0]).args(&words[1..]).run(),
        }
    }
}

fn is_root() -> bool {
    command("id").arg("-u").read().is_ok_and(|id| id == "0")
}

fn as_root() -> std::process::Command {
    let mut command = command(if is_root() { "env" } else { "sudo" });
    command.args(["env", "DEBIAN_FRONTEND=noninteractive"]);
    command
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_half_finished_install_does_not_count() -> Result<()> {
        let cache = std::env::temp_dir().join(format!("xtask-cache-{}", std::process::id()));
        let tool = Tool { name: "saw", program: "cut", or_on_path: &[], sources: &[] };
        let program = cache.join(format!("saw/bin/cut{}", std::env::consts::EXE_SUFFIX));
        assert_eq!(tool.find_in(&cache), None);
        shell::write(&program, "")?;
        assert_eq!(tool.find_in(&cache), Some(program));
        shell::write(&tool.unfinished(&cache), "")?;
        assert_eq!(tool.find_in(&cache), None);
        shell::remove_folder(&cache)
    }
}
