//! What is handed to other people: the page as one file, as a site, and the npm package.

mod html;
mod npm;
mod site;

use crate::files::root;
use crate::{script, tools};
use anyhow::{Result, ensure};
pub use npm::TARBALL;
use xshell::{Shell, cmd};

const MOST_BYTES: usize = 1_900_000;

pub fn run(sh: &Shell) -> Result<()> {
    let esbuild = tools::ESBUILD.get(sh)?;
    // No element of the page keeps its white space, so the indentation can go.
    let markup = sh.read_file("index.html")?;
    let markup = Vec::from_iter(markup.lines().map(str::trim_start)).join("\n");
    let inlined = |markup: &str, script: &str| {
        html::inlined(markup, |address| match address {
            script::PATH => Ok(script.into()),
            _ if address.ends_with(".css") => {
                Ok(cmd!(sh, "{esbuild} {address} --minify-whitespace").quiet().read()?)
            }
            _ => Ok(sh.read_file(address)?),
        })
    };
    let folder = root().join("target/dist");
    sh.remove_path(&folder)?;

    let (wasm, script) = script::for_single_file(sh)?;
    let file = html::with_head(&inlined(&html::without_file_links(&markup)?, &script)?, &wasm)?;
    let file =
        html::with_policy(&file, "form-action 'none'; img-src data: blob:; worker-src blob:")?;
    let size = file.len();
    ensure!(size <= MOST_BYTES, "life.html would be {size} bytes, and may be {MOST_BYTES}");
    sh.write_file(folder.join("life.html"), file)?;

    for (path, contents) in site::build(sh, |script| inlined(&markup, script))? {
        sh.write_file(folder.join("site").join(path), contents)?;
    }
    npm::write(sh, &folder)?;
    eprintln!("Wrote life.html ({size} bytes), site, npm and {TARBALL} to target/dist");
    Ok(())
}
