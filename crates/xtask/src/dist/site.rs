//! The static site. Its wasm and its translations are files of their own.

use super::html;
use crate::compile::{self, Compiled, Contents};
use crate::files::root;
use crate::script;
use anyhow::{Result, ensure};
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;
use std::io::Write;
use xshell::Shell;

/// The most gzipped bytes that a visitor, and a page with an element, fetch before the first click.
const MOST_FOR_VISITOR: usize = 1_410_000;
const MOST_FOR_ELEMENT: usize = 1_080_000;

const POLICY: &str = "form-action 'none'; img-src 'self' data: blob:; manifest-src 'self'; \
    worker-src 'self' blob:; connect-src 'self'";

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

/// `inlined` gives the page with this script inside it.
pub fn build(sh: &Shell, inlined: impl Fn(&str) -> Result<String>) -> Result<Site> {
    let source = |name: &str| root().join("www/install").join(name);
    let compiled = Compiled::get(sh, Contents::Page)?;
    let wasm = versioned_name("life", "wasm", &compiled.wasm);
    let page = inlined(&script::text(sh, &compiled, &format!("{{ file: {wasm:?} }}"))?)?;
    let mut site = script_free_pages(sh)?;
    site.insert(wasm.clone(), compiled.wasm);

    let (mut head, mut translations) = (String::from(APP_HEAD), BTreeMap::new());
    for (code, text) in compile::translations(sh)? {
        let name = versioned_name(&code, "ftl", text.as_bytes());
        head += &format!("<meta name=\"catalogue-{code}\" content=\"{name}\">");
        site.insert(name.clone(), text.into());
        translations.insert(code, name);
    }
    for file in html::linked_files(&page)? {
        ensure!(site.contains_key(&file), "index.html links to {file}, which the site lacks");
    }
    let page = html::with_script(&page, &sh.read_file(source("register.js"))?)?;
    let page = html::with_policy(&html::with_head(&page, &head)?, POLICY)?;
    site.insert("index.html".into(), page.into());
    for name in APP_FILES {
        site.insert(name.to_string(), sh.read_binary_file(source(name))?);
    }

    let first = [&["index.html", &wasm], APP_FILES].concat();
    let worker = format!(
        "const VERSION = \"{}\";\nconst FILES = {:?};\nconst FIRST_FILES = {first:?};\n\
         const TRANSLATIONS = {translations:?};\n{}",
        version(&site),
        Vec::from_iter(site.keys()),
        sh.read_file(source("service-worker.js"))?
    );
    site.insert("service-worker.js".into(), worker.into());
    // These are for other people's pages, so the app does not keep them for use offline.
    let element = script::built_with(sh, Contents::Element)?;
    site.insert(script::PATH.into(), sh.read_binary_file(element)?);
    site.insert(EXAMPLE.into(), sh.read_binary_file(EXAMPLE)?);
    check_downloads(&site, &first, &translations)?;
    Ok(site)
}

/// A name that changes with the contents, so that no cache can pair the page with another version's.
fn versioned_name(stem: &str, extension: &str, contents: &[u8]) -> String {
    format!("{stem}-{:.16x}.{extension}", Sha256::digest(contents))
}

/// Browsers look for an update only in the service worker, so that names the version of all the rest.
fn version(site: &Site) -> String {
    let mut hash = Sha256::new();
    for (path, contents) in site {
        hash.update(format!("{path} {}\n", contents.len()));
        hash.update(contents);
    }
    format!("{:x}", hash.finalize())
}

fn check_downloads(
    site: &Site,
    first: &[&str],
    translations: &BTreeMap<String, String>,
) -> Result<()> {
    let gzipped = |path: &str| {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        let bytes = encoder.write_all(&site[path]).and_then(|()| encoder.finish());
        bytes.expect("a Vec takes every write").len()
    };
    // The service worker fetches the page a second time.
    let files = first.iter().chain(&["index.html", "service-worker.js"]);
    let english: usize = files.map(|path| gzipped(path)).sum();
    let visitor = english + translations.values().map(|path| gzipped(path)).max().unwrap_or(0);
    let element = gzipped(script::PATH);
    eprintln!(
        "Gzipped bytes: {visitor} for a visitor ({english} in English), {element} for an element"
    );
    ensure!(visitor <= MOST_FOR_VISITOR, "a visitor may fetch only {MOST_FOR_VISITOR} bytes");
    ensure!(element <= MOST_FOR_ELEMENT, "an element may fetch only {MOST_FOR_ELEMENT} bytes");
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_to_any_file_changes_the_version() {
        let of = |text: &str| {
            version(&Site::from([("a".into(), "same".into()), ("b".into(), text.into())]))
        };
        assert_eq!(of("one"), of("one"));
        assert_ne!(of("one"), of("two"));
    }
}
