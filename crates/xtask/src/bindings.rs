//! Makes wasm-bindgen's JavaScript small. Unlike the wasm it is not deflated, so every name counts.

use crate::tools;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use xshell::{Shell, cmd};

/// Has wasm-opt give the imports, their module and the exports short names, and list them.
pub const SHORT_NAMES: &str = "--minify-imports-and-exports-and-modules";

/// The one name that minifying must not take from the console.
const CLASS_NAME: &str = r#"Object.defineProperty(wasm_bindgen.Life, "name", { value: "Life" });"#;

/// `renamed` is what wasm-opt printed: lines of `old => new`. The bindings are made by a function,
/// whose text is also the start of each worker's script.
pub fn minified(sh: &Shell, bindings: &str, renamed: &str) -> Result<String> {
    let esbuild = tools::ESBUILD.get(sh)?;
    let body = with_short_names(bindings, renamed)? + CLASS_NAME;
    let source = format!(
        "function makeBindings() {{ {body} return wasm_bindgen; }} const wasm_bindgen = makeBindings();"
    );
    Ok(cmd!(sh, "{esbuild} --minify --log-level=warning").stdin(source).read()? + "\n")
}

/// An import is a key, as in `name: function`, and an export is read as `wasm.name`.
fn with_short_names(bindings: &str, renamed: &str) -> Result<String> {
    let names = renamed.lines().map(|line| line.split_once(" => "));
    let names: BTreeMap<_, _> = names.collect::<Option<_>>().context("a line is no renaming")?;
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let mut short = String::new();
    for piece in bindings.split_inclusive(|c| !is_in_name(c)) {
        let name = piece.trim_end_matches(|c| !is_in_name(c));
        let is_import = name.starts_with("__wb") && piece.ends_with(':');
        match names.get(name).filter(|_| is_import || short.ends_with("wasm.")) {
            Some(new) => short += &piece.replacen(name, new, 1),
            None => short += piece,
        }
    }
    let module = "\"./page_bg.js\":";
    ensure!(short.contains(module), "the bindings do not name the imports' module as {module}");
    Ok(short.replace(module, "a:"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_imports_and_the_wasm_s_own_exports_are_renamed() -> Result<()> {
        let bindings = r#"exports.start = wasm.start(); i = { __wbg_now_1: f }; "./page_bg.js": i"#;
        let short = with_short_names(bindings, "start => b\n__wbg_now_1 => $c")?;
        assert_eq!(short, "exports.start = wasm.b(); i = { $c: f }; a: i");
        assert!(with_short_names("", "start => b").is_err());
        Ok(())
    }
}
