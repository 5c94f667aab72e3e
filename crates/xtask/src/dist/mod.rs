//! What is handed to other people: the page as one file, as a site, and the npm package.

mod html;
mod npm;

use crate::files::root;
use crate::{script, tools};
use anyhow::{Result, ensure};
pub use npm::TARBALL;
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;
use std::path::Path;
use xshell::{Shell, cmd};

const MOST_BYTES: usize = 1_900_000;

/// What makes the site an app, as the browser asks for it. The files are in `www/install`.
const APP_FILES: &[&str] = &["manifest.webmanifest", "icon-192.png", "icon-512.png"];
const APP_HEAD: &str = "<link rel=\"manifest\" href=\"manifest.webmanifest\">
  <link rel=\"apple-touch-icon\" href=\"icon-192.png\">";

const EXAMPLE: &str = "www/embed/example.html";

/// The name of each page without script, and what `life page` is asked for.
const SCRIPT_FREE: &[(&str, &str)] = &[
    ("no-script", "life"),
    ("tic-tac-toe", "tic-tac-toe --computer"),
    ("connect-four", "connect-four"),
    ("click-order", "click-order"),
];

/// Each file of the site, by its path.
type Site = BTreeMap<String, Vec<u8>>;

pub fn run(sh: &Shell) -> Result<()> {
    let script = script::built(sh)?;
    let esbuild = tools::ESBUILD.get(sh)?;
    // No element of the page keeps its white space, so the indentation can go.
    let markup = sh.read_file("index.html")?;
    let markup = Vec::from_iter(markup.lines().map(str::trim_start)).join("\n");
    let inlined = |markup: &str| {
        html::inlined(markup, |address| match address {
            script::PATH => Ok(sh.read_file(&script)?),
            _ if address.ends_with(".css") => {
                Ok(cmd!(sh, "{esbuild} {address} --minify-whitespace").quiet().read()?)
            }
            _ => Ok(sh.read_file(address)?),
        })
    };
    let folder = root().join("target/dist");
    sh.remove_path(&folder)?;

    let file = inlined(&html::without_file_links(&markup)?)?;
    let file =
        html::with_policy(&file, "form-action 'none'; img-src data: blob:; worker-src blob:")?;
    let size = file.len();
    ensure!(size <= MOST_BYTES, "life.html would be {size} bytes, and may be {MOST_BYTES}");
    sh.write_file(folder.join("life.html"), file)?;

    let mut site = script_free_pages(sh)?;
    for file in html::linked_files(&markup)? {
        ensure!(site.contains_key(&file), "index.html links to {file}, which the site lacks");
    }
    add_app(sh, &mut site, &inlined(&markup)?)?;
    // These are for other people's pages, so the app does not keep them for use offline.
    site.insert(script::PATH.into(), sh.read_binary_file(&script)?);
    site.insert(EXAMPLE.into(), sh.read_binary_file(EXAMPLE)?);
    for (path, contents) in site {
        sh.write_file(folder.join("site").join(path), contents)?;
    }
    npm::write(sh, &folder)?;
    eprintln!("Wrote life.html ({size} bytes), site, npm and {TARBALL} to target/dist");
    Ok(())
}

/// These carry a policy of their own, which allows no script at all.
fn script_free_pages(sh: &Shell) -> Result<Site> {
    let mut site = Site::new();
    for (name, arguments) in SCRIPT_FREE {
        let page = crate::no_script::page(sh, arguments)?;
        // Without an icon Firefox asks the server for one, and reports the policy's refusal.
        let page = page.replacen("default-src 'none';", "default-src 'none'; img-src data:;", 1);
        let page = page.replacen("<title>", "<link rel=icon href=data:,><title>", 1);
        site.insert(format!("www/generated/{name}.html"), page.into());
    }
    Ok(site)
}

/// Adds the page, and last the service worker that keeps everything. The page is one file here
/// too, so no cache can pair the markup of one version with the script of another.
fn add_app(sh: &Shell, site: &mut Site, page: &str) -> Result<()> {
    let source = |name: &str| root().join("www/install").join(name);
    let page = html::with_script(page, &sh.read_file(source("register.js"))?)?;
    let allowed = "form-action 'none'; img-src 'self' data: blob:; manifest-src 'self'; worker-src 'self' blob:";
    let page = html::with_policy(&html::with_head(&page, APP_HEAD)?, allowed)?;
    site.insert("index.html".into(), page.into());
    for name in APP_FILES {
        site.insert(name.to_string(), sh.read_binary_file(source(name))?);
    }
    let worker = service_worker(sh, site, &source("service-worker.js"))?;
    site.insert("service-worker.js".into(), worker.into());
    Ok(())
}

/// Browsers look for an update in this one file, so it changes whenever any other does.
fn service_worker(sh: &Shell, site: &Site, source: &Path) -> Result<String> {
    let mut hash = Sha256::new();
    for (path, contents) in site {
        hash.update(format!("{path} {}\n", contents.len()));
        hash.update(contents);
    }
    let (version, files) = (hash.finalize(), Vec::from_iter(site.keys()));
    let source = sh.read_file(source)?;
    Ok(format!("const VERSION = \"{version:x}\";\nconst FILES = {files:?};\n{source}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_to_any_file_changes_the_service_worker() -> Result<()> {
        let worker = |text: &str| {
            let site = Site::from([("a".into(), "same".into()), ("b".into(), text.into())]);
            service_worker(&Shell::new()?, &site, &root().join("www/install/service-worker.js"))
        };
        assert_eq!(worker("one")?, worker("one")?);
        assert_ne!(worker("one")?, worker("two")?);
        Ok(())
    }
}
