//! Compiles only the model's engines and inner loops for speed.
//!
//! Stable Rust has one `opt-level` for a whole crate. So cargo runs `xtask` in place of rustc, which
//! lists the model's functions in a first pass, and has LLVM mark the others for size in a second.

use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};
use xshell::Cmd;

/// Parts of the paths of the functions that keep `opt-level = 3`. Those in neither list get `"s"`.
pub const HOT: &[&str] = &[
    "life::analysis::",
    "life::cells::",
    "life::colour::",
    "life::engine::",
    "life::format::encoding::",
    "life::format::gzip::",
    "life::format::macrocell::",
    "life::format::rle::",
    "life::format::runs::",
    "life::format::text::",
    "life::geometry::",
    "life::grid::",
    "life::kernel::",
    "life::picture::",
    "life::rule::table::",
    "life::search::formula::",
    "life::search::solver::",
    "life::search::transition::",
    "life::world::",
];

/// These get `"z"`, which can halve their speed, even if they are in a hot module.
pub const COLD: &[&str] = &[
    "life::analysis::names::",
    "life::analysis::pick::",
    "life::analysis::why::",
    "life::error::",
    "life::format::apgcode::",
    "life::format::archive::",
    "life::format::cube::",
    "life::format::dblife::",
    "life::format::informal::",
    "life::format::labels::",
    "life::format::mcell::",
    "life::format::metadata::",
    "life::format::open::",
    "life::format::pastes::",
    "life::format::rules::",
    "life::format::scrape::",
    "life::format::viewer::",
    "life::rule::file::section::",
    "life::rule::file::styles::",
    "life::rule::file::symmetry::",
    "life::rule::file::transitions::",
    "life::rule::file::tree::",
    "life::rule::file::RuleTable::parse",
    "life::rule::larger::LargerRule::read",
    "life::rule::lists::",
    "life::rule::notation::",
    "life::rule_file_error::",
    "life::warning::",
    "life::world::suffix::",
    " as core::fmt::",
];

/// Set while `xtask` stands in for rustc, to a folder for its scratch files.
const FOLDER_VARIABLE: &str = "XTASK_OPTIMISE_IN";

pub fn with_wrapper(cargo: Cmd<'_>, folder: PathBuf) -> Result<Cmd<'_>> {
    Ok(cargo.env("RUSTC_WORKSPACE_WRAPPER", env::current_exe()?).env(FOLDER_VARIABLE, folder))
}

/// If this process stands in for rustc, does so.
pub fn wrap_rustc() -> Option<Result<()>> {
    env::var_os(FOLDER_VARIABLE).map(|folder| rustc(folder.into()))
}

fn rustc(folder: PathBuf) -> Result<()> {
    let mut args = Vec::from_iter(env::args_os().skip(1));
    if args.windows(2).any(|pair| pair == ["--crate-name", "life"]) {
        let (code, list) = (folder.join("life.ll"), folder.join("attributes.csv"));
        // Cargo must hear only of the second pass.
        let is_output = |arg: &str| arg.starts_with("--emit") || arg.starts_with("--json");
        let mut first = args.clone();
        first.retain(|arg| !arg.to_str().is_some_and(is_output));
        first.push(format!("--emit=llvm-ir={}", code.display()).into());
        first.extend(["-Cno-prepopulate-passes", "--cap-lints=allow"].map(OsString::from));
        run(&first)?;
        fs::write(&list, attributes(&fs::read_to_string(code)?))?;
        args.push(format!("-Cllvm-args=-forceattrs-csv-path={}", list.display()).into());
    }
    run(&args)
}

fn run(line: &[OsString]) -> Result<()> {
    let (program, args) = line.split_first().context("cargo named no compiler")?;
    ensure!(Command::new(program).args(args).status()?.success(), "rustc failed");
    Ok(())
}

/// Lines of `symbol,attribute`.
fn attributes(code: &str) -> String {
    let mut functions: Functions = code.split("\n\n").filter_map(Function::read).collect();
    remove(&mut functions, |it| it.is_in(HOT) && !it.is_in(COLD));
    let small = String::from_iter(functions.keys().map(|symbol| format!("{symbol},optsize\n")));
    remove(&mut functions, |it| !it.is_in(COLD));
    small + &String::from_iter(functions.keys().map(|symbol| format!("{symbol},minsize\n")))
}

/// Removes the model's functions that are chosen, and the generic ones of other crates that they use.
fn remove(functions: &mut Functions, is_chosen: fn(&Function) -> bool) {
    let mut removed =
        Vec::from_iter(functions.values().copied().filter(|it| it.is_own() && is_chosen(it)));
    functions.retain(|_, it| !(it.is_own() && is_chosen(it)));
    while let Some(caller) = removed.pop() {
        for symbol in symbols(caller.text) {
            if functions.get(symbol).is_some_and(|it| !it.is_own()) {
                removed.extend(functions.remove(symbol));
            }
        }
    }
}

type Functions<'a> = BTreeMap<&'a str, Function<'a>>;

/// A function in LLVM's text, where it follows a comment with its path.
#[derive(Clone, Copy)]
struct Function<'a> {
    comment: &'a str,
    text: &'a str,
}

impl<'a> Function<'a> {
    fn read(paragraph: &'a str) -> Option<(&'a str, Self)> {
        let (comment, text) = paragraph.split_once("\ndefine ")?;
        Some((symbols(text).next()?, Self { comment, text }))
    }

    fn is_own(&self) -> bool {
        self.comment.trim_start_matches([';', ' ', '<']).starts_with("life::")
    }

    fn is_in(&self, paths: &[&str]) -> bool {
        paths.iter().any(|path| self.comment.contains(path))
    }
}

fn symbols(text: &str) -> impl Iterator<Item = &str> {
    let after_marks = text.split('@').skip(1);
    after_marks.filter_map(|it| it.trim_start_matches('"').split(['"', '(', ')', ',', ' ']).next())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_generic_function_is_as_fast_as_its_fastest_caller() {
        let code = r#"; life::engine::step
; Function Attrs: nounwind
define void @step(ptr %0) {
  call void @"_ZN$LT$push"(ptr %0)
  call void @message(ptr %0)
}

; <life::error::Error as core::fmt::Display>::fmt
define internal range(i8 0, 2) i8 @message(ptr %0) {
  call void @"_ZN$LT$push"(ptr %0)
  call void @sort(ptr %0)
}

; alloc::vec::Vec<T>::push
define void @"_ZN$LT$push"(ptr %0) {
  call void @grow(ptr %0)
}

; life::image::draw
define void @draw(ptr %0) {
  call void @copy(ptr %0)
}

; core::ptr::copy
define void @copy(ptr %0) {
}

; alloc::raw_vec::grow
define void @grow(ptr %0) {
}

; core::slice::sort
define void @sort(ptr %0) {
}"#;
        let expected = "copy,optsize\ndraw,optsize\nmessage,optsize\nsort,optsize\nmessage,minsize\nsort,minsize\n";
        assert_eq!(attributes(code), expected);
    }
}
