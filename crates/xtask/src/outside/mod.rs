//! Uses the last commit as a stranger would, from a folder outside the checkout.

mod npm;

use crate::files::{self, root};
use crate::test;
use anyhow::{Context, Result, bail, ensure};
use std::path::Path;
use xshell::{Cmd, Shell, cmd};

const MODEL: &str = "checkbox-life";
const COMMAND: &str = "checkbox-life-cli";
const VERSION: &str = env!("CARGO_PKG_VERSION");

pub fn run(sh: &Shell, args: &[String]) -> Result<()> {
    let address = match args {
        [] => format!("file://{}", root().display()),
        [address] => address.clone(),
        _ => bail!("usage: cargo xtask outside [GIT_URL]"),
    };
    let scratch = sh.create_temp_dir()?;
    let clone = scratch.path().join("clone");
    cmd!(sh, "git clone --quiet {address} {clone}").run()?;
    test::plays(sh, &clone)?;
    println!("ok: a clone opens and plays");

    npm::check(sh, &clone, &scratch.path().join("npm-user"))?;

    let _in_scratch = sh.push_dir(scratch.path());
    check_install(sh, "from-git", &["--locked", "--git", &address, COMMAND])?;
    println!("ok: `life` installs from the git address");

    unpack_crates(sh, &clone)?;
    check_install(sh, "from-crates", &["--path", &format!("{COMMAND}-{VERSION}")])?;
    println!("ok: `life` installs from the packaged crates");

    check_example(sh)?;
    println!("ok: a new crate runs the example in the model's documentation");
    Ok(())
}

/// Every build shares one folder, and none is optimised.
fn cargo<'a>(sh: &'a Shell, subcommand: &str) -> Cmd<'a> {
    cmd!(sh, "cargo {subcommand} --quiet --config profile.dev.debug=false")
        .args(["--config", &format!("profile.dev.package.{MODEL}.opt-level=0")])
        .env("CARGO_TARGET_DIR", root().join("target/outside"))
}

/// Installs the command, and has it run the R-pentomino, which settles at 116 cells.
fn check_install(sh: &Shell, name: &str, source: &[&str]) -> Result<()> {
    let prefix = sh.current_dir().join(name);
    cargo(sh, "install").args(["--debug", "--root"]).arg(&prefix).args(source).run()?;
    sh.write_file("r.rle", "x = 3, y = 3\nb2o$2o$bo!")?;
    let life = prefix.join("bin/life");
    let info = cmd!(sh, "{life} info r.rle -g 1103").read()?;
    let population = info.lines().find(|line| line.to_lowercase().starts_with("population"));
    ensure!(population.is_some_and(|line| line.ends_with(" 116")), "`life info` said:\n{info}");
    Ok(())
}

/// Unpacks the packaged crates in the shell's folder, where they stand in for published ones.
fn unpack_crates(sh: &Shell, clone: &Path) -> Result<()> {
    let packages = root().join("target/outside/package");
    sh.remove_path(&packages)?;
    package_crates(sh, clone)?;
    let mut patches = "[patch.crates-io]\n".to_owned();
    for file in files::entries(&packages)? {
        let Some(name) = files::name(&file).strip_suffix(&format!("-{VERSION}.crate")) else {
            continue;
        };
        cmd!(sh, "tar -xf {file}").run()?;
        patches += &format!("{name} = {{ path = \"{name}-{VERSION}\" }}\n");
    }
    Ok(sh.write_file(".cargo/config.toml", patches)?)
}

fn package_crates(sh: &Shell, clone: &Path) -> Result<()> {
    let _in_clone = sh.push_dir(clone);
    let metadata = cmd!(sh, "cargo metadata --no-deps --format-version 1").read()?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
    let members = metadata["packages"].as_array().context("cargo lists no packages")?;
    let mut package = cargo(sh, "package").arg("--no-verify");
    // `publish` lists the registries that are allowed, and `publish = false` empties it.
    for member in members.iter().filter(|member| member["publish"] != serde_json::json!([])) {
        package = package.args(["--package", member["name"].as_str().context("it has no name")?]);
    }
    Ok(package.run()?)
}

fn check_example(sh: &Shell) -> Result<()> {
    let source = sh.read_file(format!("{MODEL}-{VERSION}/src/lib.rs"))?;
    let example = source.split("//! ```").nth(1).context("the model has no example")?;
    let example = example.replace("//! # ", "").replace("//!", "");
    let manifest = format!(
        "[package]\nname = \"newcomer\"\nedition = \"2024\"\n\
         [dependencies]\n{MODEL} = \"{VERSION}\"\n"
    );
    sh.write_file("newcomer/Cargo.toml", manifest)?;
    let main = format!("fn main() -> Result<(), life::Error> {{{example}}}\n");
    sh.write_file("newcomer/src/main.rs", main)?;
    Ok(cargo(sh, "run").arg("--manifest-path=newcomer/Cargo.toml").run()?)
}
