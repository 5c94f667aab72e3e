//! Builds the page's one script. Browsers refuse modules and `fetch` on `file://`, so it is a
//! classic script that holds the bindings, the wasm deflated and as base64, the element and
//! the loader.

use crate::compile::{Compiled, Contents};
use crate::files::{self, root};
use crate::fingerprint;
use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use std::num::NonZeroU64;
use std::path::PathBuf;
use xshell::Shell;

/// Where the script lies within a site.
pub const PATH: &str = "www/generated/life.js";

/// The file beside a built script with the wasm as that has it.
const BASE64: &str = "wasm.base64";

const HAND_WRITTEN: [&str; 3] = ["www/element.js", "www/worker.js", "www/loader.js"];

/// Replaces the committed script.
pub fn build(sh: &Shell) -> Result<()> {
    files::replace(sh, &root().join(PATH), sh.read_binary_file(built(sh)?)?)?;
    eprintln!("Wrote {PATH}");
    Ok(())
}

pub fn committed_is_fresh() -> Result<bool> {
    Ok(fingerprint::is_on(&root().join(PATH), &fingerprint::of(root())?))
}

/// A script under `target/` for the sources as they are, built only if they have changed.
pub fn built(sh: &Shell) -> Result<PathBuf> {
    built_with(sh, Contents::Page)
}

pub fn built_with(sh: &Shell, contents: Contents) -> Result<PathBuf> {
    let script = contents.folder().join("life.js");
    let fingerprint = fingerprint::of(root())?;
    if !fingerprint::is_on(&script, &fingerprint) {
        let compiled = Compiled::get(sh, contents)?;
        let base64 = BASE64_STANDARD.encode(deflated(&compiled.multilingual_wasm(sh)?)?);
        sh.write_file(contents.folder().join(BASE64), &base64)?;
        let text = text(sh, &compiled, &format!("{{ base64: \"{base64}\" }}"))?;
        files::replace(sh, &script, fingerprint::header(&fingerprint) + &text)?;
    }
    Ok(script)
}

/// The markup and the script of a page that holds the wasm itself. A browser reads so long a text
/// faster in a `template` than in a script, which it must also compile and hash.
pub fn for_single_file(sh: &Shell) -> Result<(String, String)> {
    let base64 = sh.read_file(built(sh)?.with_file_name(BASE64))?;
    let wasm = r#"{ base64: document.getElementById("wasm").content.textContent }"#;
    let script = text(sh, &Compiled::get(sh, Contents::Page)?, wasm)?;
    Ok((format!("<template id=\"wasm\">{base64}</template>"), script))
}

/// A script that finds its wasm by `wasm`, which is what `www/loader.d.ts` calls `WASM`.
pub fn text(sh: &Shell, compiled: &Compiled, wasm: &str) -> Result<String> {
    let mut text =
        format!("(() => {{\n\"use strict\";\n{}const WASM = {wasm};\n", compiled.bindings);
    for file in HAND_WRITTEN {
        text += &sh.read_file(root().join(file))?;
    }
    Ok(text + "})();\n")
}

/// Zopfli's output is a twentieth smaller than zlib's best. More iterations gain next to nothing.
fn deflated(bytes: &[u8]) -> Result<Vec<u8>> {
    let iteration_count = NonZeroU64::try_from(3)?;
    let options = zopfli::Options { iteration_count, ..Default::default() };
    let mut deflated = Vec::new();
    zopfli::compress(options, zopfli::Format::Zlib, bytes, &mut deflated)?;
    Ok(deflated)
}
