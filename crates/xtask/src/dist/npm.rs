//! The npm package: `Life` and the element as ES modules. Its sources are in `npm/`.

use crate::compile::{Compiled, Contents};
use crate::files::root;
use crate::programs::NPM;
use crate::script;
use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use std::path::Path;
use xshell::{Shell, cmd};

const VERSION: &str = env!("CARGO_PKG_VERSION");

const FILES: [&str; 7] = [
    "README.md",
    "element.d.ts",
    "element.js",
    "index.d.ts",
    "index.js",
    "package.json",
    "wasm.js",
];

/// What npm calls the packed file.
pub const TARBALL: &str = concat!("checkbox-life-", env!("CARGO_PKG_VERSION"), ".tgz");

/// Writes the package to `npm/` in `dist`, which must hold the single file, and packs it beside that.
pub fn write(sh: &Shell, dist: &Path) -> Result<()> {
    let folder = sh.create_dir(dist.join("npm"))?;
    let whole = [
        root().join("LICENSE"),
        dist.join("life.html"),
        script::built_with(sh, Contents::Element)?,
    ];
    for file in FILES.map(|name| root().join("npm").join(name)).iter().chain(&whole) {
        sh.copy_file(file, &folder)?;
    }
    let compiled = Compiled::get(sh, Contents::Element)?;
    let _in_folder = sh.push_dir(&folder);
    let base64 = BASE64_STANDARD.encode(compiled.multilingual_wasm(sh)?);
    let head = format!("{}const WASM_BASE64 = \"{base64}\";\n", compiled.bindings);
    sh.write_file("wasm.js", head + &sh.read_file("wasm.js")?)?;
    let definition = sh.read_file(root().join("www/element.js"))?;
    sh.write_file("element.js", sh.read_file("element.js")? + "\n" + &definition)?;

    let npm = NPM.get(sh)?;
    cmd!(sh, "{npm} pkg set version={VERSION}").quiet().run()?;
    Ok(cmd!(sh, "{npm} pack --silent --pack-destination {dist}").quiet().ignore_stdout().run()?)
}
