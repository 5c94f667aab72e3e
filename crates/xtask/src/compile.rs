//! Compiles the wasm and its bindings.

use crate::files::{self, root};
use crate::{bindings, fingerprint, optimise, tools, wasm};
use anyhow::{Result, ensure};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use wasm_encoder::{CustomSection, Section};
use xshell::{Shell, cmd};

/// The files in the folder of a build. The bindings are written last, and carry the fingerprint.
const BINDINGS: &str = "bindings.js";
const WASM: &str = "optimised.wasm";

const FEATURES: &[&str] = &[
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-simd",
];

/// A browser optimises a function only after it has run for a while, and a small one sooner. So the
/// engines' loops must not be merged into their callers. Functions that stay apart also pack better.
const KEEP_APART: &str = "--one-caller-inline-max-function-size=0";

/// Deflate sees only 32 KB back, so the copies of a generic function pack well only side by side.
/// The names themselves are left out of the result.
const ALIKE_TOGETHER: &str = "--reorder-functions-by-name";

#[derive(Clone, Copy, PartialEq)]
pub enum Contents {
    /// The page, the element and `Life`.
    Page,
    /// Only the element and `Life`.
    Element,
}

impl Contents {
    pub fn folder(self) -> PathBuf {
        root().join(if self == Self::Page { "target/script" } else { "target/element" })
    }
}

pub struct Compiled {
    pub bindings: String,
    /// It has only the English catalogue.
    pub wasm: Vec<u8>,
}

impl Compiled {
    /// For the sources as they are, compiled only if they have changed.
    pub fn get(sh: &Shell, contents: Contents) -> Result<Self> {
        let (folder, fingerprint) = (sh.create_dir(contents.folder())?, fingerprint::of(root())?);
        let header = fingerprint::header(&fingerprint);
        if !fingerprint::is_on(&folder.join(BINDINGS), &fingerprint) {
            let bindings = compile(sh, contents, &folder)?;
            files::replace(sh, &folder.join(BINDINGS), format!("{header}{bindings}"))?;
        }
        let bindings = sh.read_file(folder.join(BINDINGS))?.replacen(&header, "", 1);
        Ok(Self { bindings, wasm: sh.read_binary_file(folder.join(WASM))? })
    }

    /// The wasm with each translation in a custom section that is named for its language.
    pub fn multilingual_wasm(&self, sh: &Shell) -> Result<Vec<u8>> {
        let mut wasm = self.wasm.clone();
        for (code, text) in translations(sh)? {
            CustomSection { name: code.into(), data: text.as_bytes().into() }.append_to(&mut wasm);
        }
        Ok(wasm)
    }
}

/// The text of each catalogue but the English one, by its language's code.
pub fn translations(sh: &Shell) -> Result<BTreeMap<String, String>> {
    let mut texts = BTreeMap::new();
    for file in files::entries(&root().join("crates/words/catalogues"))? {
        texts.insert(files::name(&file).replace(".ftl", ""), sh.read_file(&file)?);
    }
    texts.remove("en");
    Ok(texts)
}

/// Writes the optimised wasm, and gives its bindings.
fn compile(sh: &Shell, contents: Contents, folder: &Path) -> Result<String> {
    let local = local_folders(sh)?;
    let mut flags: Vec<String> = local
        .iter()
        .map(|(folder, alias)| format!("--remap-path-prefix={}={alias}", folder.display()))
        .collect();
    // Nothing reads this, but cargo compiles again when it changes.
    flags.push(format!(
        "--cfg=tiers={:?}",
        [optimise::HOT.concat(), optimise::COLD.concat()].join(";")
    ));
    let flags = format!("target.{}.rustflags={flags:?}", wasm::TARGET);
    optimise::with_wrapper(wasm::cargo(sh, "build")?, folder.into())?
        .args(["--profile", "page", "--config", &flags])
        .args((contents == Contents::Element).then_some("--no-default-features"))
        .run()?;

    let bindgen = tools::wasm_bindgen(sh, "wasm-bindgen")?;
    let compiled = wasm::target_dir().join(wasm::TARGET).join("page/page.wasm");
    cmd!(sh, "{bindgen} --target no-modules --no-typescript --out-dir {folder} {compiled}")
        .arg("--remove-producers-section")
        .run()?;
    let wasm_opt = tools::WASM_OPT.get(sh)?;
    let (bound, optimised) = (folder.join("page_bg.wasm"), folder.join(WASM));
    let passes = ["-O2", KEEP_APART, ALIKE_TOGETHER, bindings::SHORT_NAMES];
    let renamed = cmd!(sh, "{wasm_opt} {bound} {FEATURES...} {passes...} -o {optimised}").read()?;

    let wasm = sh.read_binary_file(optimised)?;
    let text = String::from_utf8_lossy(&wasm);
    for (folder, _) in &local {
        let path = folder.to_string_lossy();
        ensure!(!text.contains(&*path), "the wasm contains the path {path}");
    }

    bindings::minified(sh, &sh.read_file(folder.join("page.js"))?, &renamed)
}

/// The folders of this machine that panic messages would name, and what to call each instead.
/// The project's own files are not among them, because cargo names those relatively.
fn local_folders(sh: &Shell) -> Result<Vec<(PathBuf, &'static str)>> {
    let cargo_home = home::cargo_home()?;
    let sysroot = wasm::toolchain(sh, "rustc")?.args(["--print", "sysroot"]).read()?;
    let registries = files::entries(&cargo_home.join("registry/src")).unwrap_or_default();
    let mut folders = vec![
        (Path::new(&sysroot).join("lib/rustlib"), "rust"),
        (wasm::target_dir(), "target"),
        (cargo_home, "cargo"),
    ];
    // These lie inside cargo's home, and come after it because rustc uses the last prefix that fits.
    folders.extend(registries.into_iter().map(|registry| (registry, "deps")));
    Ok(folders)
}
