//! Runs the `life` binary in a scratch folder.

use std::io::Write;
use std::process::{Child, Command, Stdio};

pub fn start(arguments: &str) -> Child {
    let mut life = Command::new(env!("CARGO_BIN_EXE_life"));
    life.args(arguments.split_whitespace()).current_dir(env!("CARGO_TARGET_TMPDIR"));
    life.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit status, standard output and standard error.
pub fn finish(mut life: Child, input: &str) -> (i32, String, String) {
    life.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = life.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

pub fn life(arguments: &str, input: &str) -> (i32, String, String) {
    finish(start(arguments), input)
}
