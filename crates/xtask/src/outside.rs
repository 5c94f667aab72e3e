//! Uses the last commit as a stranger would, from a folder outside the checkout.

use crate::shell::{self, Run, command, root};
use crate::test;
use anyhow::{Context, Result, bail, ensure};
use std::path::Path;
use std::process::Command;

const MODEL: &str = "checkbox-life";
const COMMAND: &str = "checkbox-life-cli";
const VERSION: &str = env!("CARGO_PKG_VERSION");

pub fn run(args: &[String]) -> Result<()> {
    let address = match args {
        [] => format!("file://{}", root().display()),
        [address] => address.clone(),
        _ => bail!("usage: cargo xtask outside [GIT_URL]"),
    };
    let scratch = tempfile::tempdir()?;
    let (folder, clone) = (scratch.path(), scratch.path().join("clone"));
    command("git").args(["clone", "--quiet", &address]).arg(&clone).run()?;
    test::plays(&clone)?;
    println!("ok: a clone opens and plays");

    check_install(folder, "from-git", &["--locked", "--git", &address, COMMAND])?;
    println!("ok: `life` installs from the git address");

    unpack_crates(&clone, folder)?;
    check_install(folder, "from-crates", &["--path", &format!("{COMMAND}-{VERSION}")])?;
    println!("ok: `life` installs from the packaged crates");

    check_example(folder)?;
    println!("ok: a new crate runs the example in the model's documentation");
    Ok(())
}

/// Every build shares one folder, and none is optimised.
fn cargo(folder: &Path, subcommand: &str) -> Command {
    let mut cargo = command("cargo");
    cargo.current_dir(folder).env("CARGO_TARGET_DIR", root().join("target/outside"));
    cargo.args([subcommand, "--quiet", "--config", "profile.dev.debug=false"]);
    cargo.args(["--config", &format!("profile.dev.package.{MODEL}.opt-level=0")]);
    cargo
}

/// Installs the command, and has it run the R-pentomino, which settles at 116 cells.
fn check_install(folder: &Path, name: &str, source: &[&str]) -> Result<()> {
    let (home, pattern) = (folder.join(name), folder.join("r.rle"));
    cargo(folder, "install").args(["--debug", "--root"]).arg(&home).args(source).run()?;
    shell::write(&pattern, "x = 3, y = 3\nb2o$2o$bo!")?;
    let mut life = command(home.join("bin/life"));
    let info = life.current_dir(folder).args(["info", "r.rle", "-g", "1103"]).read()?;
    let population = info.lines().find(|line| line.to_lowercase().starts_with("population"));
    ensure!(population.is_some_and(|line| line.ends_with(" 116")), "`life info` said:\n{info}");
    Ok(())
}

/// Packages the crates and unpacks them in `folder`, where they stand in for published ones.
fn unpack_crates(clone: &Path, folder: &Path) -> Result<()> {
    let packages = root().join("target/outside/package");
    shell::remove_folder(&packages)?;
    let mut package = cargo(clone, "package");
    for member in shell::entries(&clone.join("crates"))? {
        let manifest = shell::read_text(&member.join("Cargo.toml"))?;
        if !manifest.contains("publish = false") {
            package.args(["--package", manifest.split('"').nth(1).context("a crate has a name")?]);
        }
    }
    package.arg("--no-verify").run()?;

    let mut patches = "[patch.crates-io]\n".to_owned();
    for file in shell::entries(&packages)? {
        let Some(name) = shell::name(&file).strip_suffix(&format!("-{VERSION}.crate")) else {
            continue;
        };
        command("tar").arg("-xf").arg(&file).arg("-C").arg(folder).run()?;
        patches += &format!("{name} = {{ path = \"{name}-{VERSION}\" }}\n");
    }
    shell::write(&folder.join(".cargo/config.toml"), patches)
}

fn check_example(folder: &Path) -> Result<()> {
    let source = shell::read_text(&folder.join(format!("{MODEL}-{VERSION}/src/lib.rs")))?;
    let example = source.split("//! ```").nth(1).context("the model has no example")?;
    let example = example.replace("//! # ", "").replace("//!", "");
    let manifest = format!(
        "[package]\nname = \"newcomer\"\nedition = \"2024\"\n\
         [dependencies]\n{MODEL} = \"{VERSION}\"\n"
    );
    let newcomer = folder.join("newcomer");
    shell::write(&newcomer.join("Cargo.toml"), manifest)?;
    let main = format!("fn main() -> Result<(), life::Error> {{{example}}}\n");
    shell::write(&newcomer.join("src/main.rs"), main)?;
    cargo(&newcomer, "run").run()
}
